//! Removes the strays from a full grid.
//!
//! One scan finds them all. After that, every cell that changes is scanned again in every direction, so
//! when no stray is left on the list there is none in the grid.

use super::canvas::{Canvas, StrayCheck};
use super::probe;
use crate::random::Random;
use crate::search::span::Span;

/// A slot first tries this many letters drawn as filler is, so that repairs do not favour rare letters.
const DRAWS_BY_FREQUENCY: usize = 6;
/// Enough for a whole alphabet, and a bound for scripts with thousands of letters.
const MAX_LETTERS_TRIED: usize = 64;

/// Draws again a filler cell of whatever looks like a stray, and returns the strays that are left. Filler makes
/// about one in twenty cells, and this removes nearly all of them for much less than it costs to repair each.
pub fn redraw_likely_strays(canvas: &mut Canvas, random: &mut Random) -> Vec<Span> {
    let (scanner, filler) = (&canvas.plan.scanner, canvas.filler);
    // The scan itself redraws a stray's first letter, which is cheapest. It leaves those that begin in a word.
    let mut starts = canvas.likely_starts_redrawing(|unwanted| {
        (0..DRAWS_BY_FREQUENCY)
            .filter_map(|_| filler.draw(random))
            .find(|&letter| !unwanted.has(Some(letter)))
    });
    // With many short words a new letter is no better than the old, and this would not end by itself.
    let mut redraws_left = 2 * starts.len();
    let mut kept = Vec::with_capacity(starts.len());
    while let Some(start) = starts.pop() {
        let step = canvas.outline.size.step(start.axis);
        let free = (0..3).map(|index| start.slot + index * step).find(|&slot| canvas.is_free(slot));
        match free {
            Some(slot) if redraws_left > 0 => {
                redraws_left -= 1;
                canvas.grid.slots[slot] = filler.draw(random);
                // This adds the same start again if it is still likely.
                scanner.add_likely_starts_near(&canvas.grid, slot, &mut starts);
            }
            _ => kept.push(start),
        }
    }
    canvas.strays_from(&kept)
}

/// Takes all of the grid's strays, and moves words no more than `max_moves` times. The error is a stray that could
/// not be removed.
pub fn remove_strays(
    canvas: &mut Canvas,
    mut strays: Vec<Span>,
    max_moves: usize,
    random: &mut Random,
) -> Result<(), Span> {
    // Each repair can make new strays, so both kinds are counted to make sure of an end.
    let mut dead_ends_left = canvas.outline.cell_count() / 50 + 100;
    let mut moves_left = max_moves;
    while let Some(stray) = strays.pop() {
        if !canvas.still_has(stray) {
            continue;
        }
        if canvas.work.is_spent() {
            return Err(stray);
        }
        let free = || stray.slots().filter(|&slot| canvas.is_free(slot));
        if let Some(slot) = free().nth(random.below(free().count())) {
            if !redraw(canvas, slot, &mut strays, random) {
                dead_ends_left = dead_ends_left.checked_sub(1).ok_or(stray)?;
            }
        } else {
            moves_left = moves_left.checked_sub(1).ok_or(stray)?;
            move_a_word(canvas, stray, &mut strays, random).ok_or(stray)?;
        }
    }
    debug_assert_eq!(canvas.strays(), []);
    Ok(())
}

/// Gives a slot a letter that makes no stray: by frequency if it can, else any. If there is none, it takes
/// the least bad, adds its strays to the list and returns false.
fn redraw(canvas: &mut Canvas, slot: usize, strays: &mut Vec<Span>, random: &mut Random) -> bool {
    let filler = canvas.filler;
    let known = strays.len();
    let (before, after) = filler.alphabet.split_at(random.below(filler.alphabet.len()));
    let by_frequency = (0..DRAWS_BY_FREQUENCY).filter_map(|_| filler.draw(random));
    let mut fewest_made = usize::MAX;
    let mut best = None;
    for letter in by_frequency.chain(after.iter().chain(before).copied()).take(MAX_LETTERS_TRIED) {
        canvas.grid.slots[slot] = Some(letter);
        canvas.find_strays_through(slot, strays);
        let made = strays.len() - known;
        strays.truncate(known);
        if made == 0 {
            return true;
        }
        if made < fewest_made {
            fewest_made = made;
            best = Some(letter);
        }
    }
    canvas.grid.slots[slot] = best;
    canvas.find_strays_through(slot, strays);
    false
}

/// Moves the shortest of the words that spell a stray between them, since it is the easiest to place.
fn move_a_word(canvas: &mut Canvas, stray: Span, strays: &mut Vec<Span>, random: &mut Random) -> Option<()> {
    // A word that is alone in one of its cells takes the stray with it.
    let spellers = stray.slots().flat_map(|slot| canvas.words_through(slot).map(move |word| (slot, word)));
    let (_, word) = spellers
        .min_by_key(|&(slot, word)| (canvas.words_through(slot).count(), canvas.plan.length(word)))?;
    let from = canvas.lift(word)?;
    let to = probe::place(canvas, word, &[], StrayCheck::Later, random)?;
    for slot in from.slots() {
        canvas.grid.slots[slot] = canvas.grid.slots[slot].or(canvas.filler.draw(random));
    }
    for slot in from.slots().chain(to.slots()) {
        canvas.find_strays_through(slot, strays);
    }
    Some(())
}
