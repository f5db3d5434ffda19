//! Fills the cells that no word covers, and passes the grid only when the scanner finds no stray.

use std::hint::select_unpredictable;

use super::canvas::Canvas;
use super::probe::StartArea;
use super::repair;
use crate::random::Random;
use crate::search::Difficulty;
use crate::search::span::Span;
use crate::words::Letter;

/// How many orders of a shuffled message are tried before the words are moved instead.
const MESSAGE_SHUFFLES: usize = 10;
/// How many places a near miss tries. It gets shorter as they fail.
const NEAR_MISS_TRIES: usize = 60;
/// Shorter than this, a near miss misleads nobody.
const MIN_NEAR_MISS: usize = 4;

/// Fills with random letters. The error is a stray that could not be removed.
pub fn with_filler(canvas: &mut Canvas, random: &mut Random) -> Result<(), Span> {
    if canvas.settings.difficulty == Difficulty::Expert {
        scatter_near_misses(canvas, random);
    }
    // Drawing for every slot is cheaper than branching on which need it.
    let drawn = canvas.plan.filler.draw_many(canvas.grid.slots.len(), random);
    for ((slot, &inside), letter) in canvas.grid.slots.iter_mut().zip(&canvas.outline.inside).zip(drawn) {
        *slot = select_unpredictable(slot.is_none() & inside, letter, *slot);
    }
    repair::remove_strays(canvas, random)
}

/// Writes, where there is room, the start of each word with its last letter wrong.
fn scatter_near_misses(canvas: &mut Canvas, random: &mut Random) {
    let plan = canvas.plan;
    for word in plan.words.iter().filter(|word| word.length() >= MIN_NEAR_MISS) {
        for attempt in 0..NEAR_MISS_TRIES {
            let length = (word.length() - attempt * word.length() / NEAR_MISS_TRIES).max(MIN_NEAR_MISS);
            let mut decoy: Vec<Letter> = word.letters[..length - 1].to_vec();
            decoy.extend(plan.filler.draw(random).filter(|&wrong| wrong != word.letters[length - 1]));
            let Some(&direction) = random.pick(&canvas.settings.direction_bag) else { return };
            let size = canvas.outline.size;
            let Some(starts) = StartArea::of(size, Span::new(size, direction, length)) else { continue };
            let span = starts.draw(random);
            if span.backwards {
                decoy.reverse();
            }
            let has_room = |(slot, letter): (usize, &Letter)| {
                canvas.outline.inside[slot] && canvas.grid.slots[slot].is_none_or(|there| there == *letter)
            };
            if decoy.len() == length && span.slots().zip(&decoy).all(has_room) {
                for (slot, letter) in span.slots().zip(decoy) {
                    canvas.grid.slots[slot] = Some(letter);
                }
                break;
            }
        }
    }
}

/// Fills with a message that has one letter for each free cell. The error is a stray that it makes.
pub fn with_message(canvas: &mut Canvas, message: &[Letter], random: &mut Random) -> Result<(), Span> {
    let size = canvas.outline.size;
    let slots = size.cells_as_read(canvas.settings.reading).map(|cell| size.slot(cell));
    let free: Vec<usize> =
        slots.filter(|&slot| canvas.outline.inside[slot] && canvas.is_free(slot)).collect();
    let shuffles = canvas.settings.difficulty.shuffles_message();
    let mut letters = message.to_vec();
    let mut tries = 0;
    loop {
        if shuffles {
            random.shuffle(&mut letters);
            if letters == message {
                letters.rotate_left(1);
            }
        }
        for (&slot, &letter) in free.iter().zip(&letters) {
            canvas.grid.slots[slot] = Some(letter);
        }
        tries += 1;
        match canvas.strays().first() {
            None => return Ok(()),
            Some(&stray) if !shuffles || tries == MESSAGE_SHUFFLES => return Err(stray),
            Some(_) => {}
        }
    }
}
