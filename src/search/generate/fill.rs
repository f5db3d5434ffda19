//! Fills the cells that no word covers, and passes the grid only when the scanner finds no stray.

use std::hint::select_unpredictable;

use super::board::Board;
use super::probe::{Starts, span_at_origin};
use super::repair;
use crate::random::Random;
use crate::search::Difficulty;
use crate::search::grid::Span;
use crate::words::Letter;

const MESSAGE_SHUFFLES: usize = 10;

/// Fills with random letters. The error is a stray that could not be removed.
pub fn with_filler(board: &mut Board, random: &mut Random) -> Result<(), Span> {
    if board.rules.difficulty == Difficulty::Expert {
        scatter_near_misses(board, random);
    }
    // Drawing for every slot is cheaper than branching on which need it.
    let drawn = board.plan.filler.draw_many(board.grid.slots.len(), random);
    for ((slot, &inside), letter) in board.grid.slots.iter_mut().zip(&board.outline.inside).zip(drawn) {
        *slot = select_unpredictable(slot.is_none() & inside, letter, *slot);
    }
    repair::remove_strays(board, random)
}

/// Writes, where there is room, the start of each word with its last letter wrong.
fn scatter_near_misses(board: &mut Board, random: &mut Random) {
    const TRIES: usize = 60;
    let plan = board.plan;
    for word in plan.words.iter().filter(|word| word.length() >= 4) {
        for attempt in 0..TRIES {
            let length = (word.length() - attempt * word.length() / TRIES).max(4);
            let mut decoy: Vec<Letter> = word.letters[..length - 1].to_vec();
            decoy.extend(plan.filler.draw(random).filter(|&wrong| wrong != word.letters[length - 1]));
            let Some(&direction) = random.pick(&board.rules.direction_bag) else { return };
            let Some(starts) = Starts::of(board, span_at_origin(board, length, direction)) else { continue };
            let span = starts.draw(random);
            if span.backwards {
                decoy.reverse();
            }
            let has_room = |(slot, letter): (usize, &Letter)| {
                board.outline.inside[slot] && board.grid.slots[slot].is_none_or(|there| there == *letter)
            };
            if decoy.len() == length && span.slots().zip(&decoy).all(has_room) {
                span.slots().zip(decoy).for_each(|(slot, letter)| board.grid.slots[slot] = Some(letter));
                break;
            }
        }
    }
}

/// Fills with a message that has one letter for each free cell. The error is a stray that it makes.
pub fn with_message(board: &mut Board, message: &[Letter], random: &mut Random) -> Result<(), Span> {
    let free: Vec<usize> = board.outline.slots.iter().copied().filter(|&slot| board.is_free(slot)).collect();
    let shuffles = board.rules.difficulty.shuffles_message();
    let (mut letters, mut tries) = (message.to_vec(), 0);
    loop {
        if shuffles {
            random.shuffle(&mut letters);
            if letters == message {
                letters.rotate_left(1);
            }
        }
        free.iter().zip(&letters).for_each(|(&slot, &letter)| board.grid.slots[slot] = Some(letter));
        tries += 1;
        match board.strays().first() {
            None => return Ok(()),
            Some(&stray) if !shuffles || tries == MESSAGE_SHUFFLES => return Err(stray),
            Some(_) => {}
        }
    }
}
