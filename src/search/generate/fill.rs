//! Fills the cells that no word covers, and passes the grid only when a full scan finds no stray.

use super::board::Board;
use super::probe::{move_anywhere, span_at_origin};
use crate::random::Random;
use crate::search::Difficulty;
use crate::search::grid::{Axis, Span};
use crate::words::Letter;

const MOST_SCANS: usize = 100;
const DRAWS_BY_FREQUENCY: usize = 6;
const MOST_LETTERS_TRIED: usize = 64;
const MESSAGE_SHUFFLES: usize = 10;

/// Fills with random letters. The error is a stray that could not be removed.
pub fn with_filler(board: &mut Board, random: &mut Random) -> Result<(), Span> {
    if board.rules.difficulty == Difficulty::Expert {
        scatter_near_misses(board, random);
    }
    for &slot in &board.outline.slots {
        // Drawing for every slot is cheaper than branching on which need it.
        board.grid.slots[slot] = board.grid.slots[slot].or(board.plan.filler.draw(random));
    }
    let (mut scans, mut redraws_left) = (0, 2 * board.outline.cell_count() + 200);
    loop {
        let strays = board.strays();
        let Some(&first) = strays.first() else { return Ok(()) };
        scans += 1;
        redraws_left = redraws_left.checked_sub(strays.len()).filter(|_| scans < MOST_SCANS).ok_or(first)?;
        for stray in strays {
            let free: Vec<usize> = stray.slots().filter(|&slot| board.is_free(slot)).collect();
            redraw(board, *random.pick(&free).ok_or(stray)?, random);
        }
    }
}

/// Gives a slot a letter that makes no stray: by frequency if it can, else any, else the least bad.
fn redraw(board: &mut Board, slot: usize, random: &mut Random) {
    let filler = &board.plan.filler;
    let (before, after) = filler.alphabet.split_at(random.below(filler.alphabet.len()));
    let by_frequency = (0..DRAWS_BY_FREQUENCY).filter_map(|_| filler.draw(random));
    let mut best = (usize::MAX, None);
    for letter in by_frequency.chain(after.iter().chain(before).copied()).take(MOST_LETTERS_TRIED) {
        board.grid.slots[slot] = Some(letter);
        match Axis::ALL.into_iter().map(|axis| board.strays_through(slot, axis)).sum() {
            0 => return,
            strays if strays < best.0 => best = (strays, Some(letter)),
            _ => {}
        }
    }
    board.grid.slots[slot] = best.1;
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
            let Some(span) = move_anywhere(board, span_at_origin(board, length, direction), random) else {
                continue;
            };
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
