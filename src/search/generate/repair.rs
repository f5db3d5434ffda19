//! Removes the strays from a full grid.
//!
//! One scan finds them all. After that, every cell that changes is scanned again in every direction, so
//! when no stray is left on the list there is none in the grid.

use super::board::{Board, Care};
use super::probe;
use crate::random::Random;
use crate::search::grid::Span;

const DRAWS_BY_FREQUENCY: usize = 6;
const MOST_LETTERS_TRIED: usize = 64;

/// The error is a stray that could not be removed.
pub fn remove_strays(board: &mut Board, random: &mut Random) -> Result<(), Span> {
    let mut strays = board.strays();
    let mut dead_ends_left = board.outline.cell_count() / 50 + 100;
    let mut moves_left = board.spans.len() / 2 + 2;
    while let Some(stray) = strays.pop() {
        if !board.still_has(stray) {
            continue;
        }
        let free = || stray.slots().filter(|&slot| board.is_free(slot));
        if let Some(slot) = free().nth(random.below(free().count())) {
            if !redraw(board, slot, &mut strays, random) {
                dead_ends_left = dead_ends_left.checked_sub(1).ok_or(stray)?;
            }
        } else {
            moves_left = moves_left.checked_sub(1).ok_or(stray)?;
            move_a_word(board, stray, &mut strays, random).ok_or(stray)?;
        }
    }
    debug_assert_eq!(board.strays(), []);
    Ok(())
}

/// Gives a slot a letter that makes no stray: by frequency if it can, else any. If there is none, it takes
/// the least bad, adds its strays to the list and returns false.
fn redraw(board: &mut Board, slot: usize, strays: &mut Vec<Span>, random: &mut Random) -> bool {
    let (filler, known) = (&board.plan.filler, strays.len());
    let (before, after) = filler.alphabet.split_at(random.below(filler.alphabet.len()));
    let by_frequency = (0..DRAWS_BY_FREQUENCY).filter_map(|_| filler.draw(random));
    let mut best = (usize::MAX, None);
    for letter in by_frequency.chain(after.iter().chain(before).copied()).take(MOST_LETTERS_TRIED) {
        board.grid.slots[slot] = Some(letter);
        board.find_strays_through(slot, strays);
        match strays.drain(known..).len() {
            0 => return true,
            made if made < best.0 => best = (made, Some(letter)),
            _ => {}
        }
    }
    board.grid.slots[slot] = best.1;
    board.find_strays_through(slot, strays);
    false
}

/// Moves the shortest of the words that spell a stray between them, since it is the easiest to place.
fn move_a_word(board: &mut Board, stray: Span, strays: &mut Vec<Span>, random: &mut Random) -> Option<()> {
    // A word that is alone in one of its cells takes the stray with it.
    let spellers = stray.slots().flat_map(|slot| board.words_through(slot).map(move |word| (slot, word)));
    let (_, word) = spellers
        .min_by_key(|&(slot, word)| (board.words_through(slot).count(), board.plan.words[word].length()))?;
    let from = board.lift(word)?;
    let to = probe::place(board, word, &[], Care::Hasty, random)?;
    for slot in from.slots() {
        board.grid.slots[slot] = board.grid.slots[slot].or(board.plan.filler.draw(random));
    }
    from.slots().chain(to.slots()).for_each(|slot| board.find_strays_through(slot, strays));
    Some(())
}
