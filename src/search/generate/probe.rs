//! Places words in a roomy grid by trying random positions.

use super::board::Board;
use crate::random::Random;
use crate::search::grid::{Axis, Span};
use crate::search::{Cell, Crossing, Direction};

/// The share of words that look for a crossing first. With chance ones, about half end up crossing.
const CROSSING_PERCENT: usize = 38;
const CROSSING_CANDIDATES: usize = 40;
const STARTS_PER_DIRECTION: usize = 40;

/// Places every word and returns the slots they cover, or gives up at the first that finds no place.
pub fn place_all(board: &mut Board, random: &mut Random) -> Option<Vec<usize>> {
    let (plan, rules) = (board.plan, board.rules);
    let direction_tries = (board.outline.cell_count() / STARTS_PER_DIRECTION).clamp(12, 400);
    let mut covered = Vec::with_capacity(plan.letter_count);
    for &word in &plan.longest_first {
        let wants_crossing = rules.crossing == Crossing::Allowed && random.chance(CROSSING_PERCENT);
        // Choosing the direction before the position keeps diagonals, which have fewer starts, as common as the rest.
        let span = (0..direction_tries).find_map(|_| {
            let direction = *random.pick(&rules.direction_bag)?;
            let crossed =
                wants_crossing.then(|| place_across(board, word, direction, &covered, random)).flatten();
            crossed.or_else(|| place_anywhere(board, word, direction, random))
        })?;
        covered.extend(span.slots());
    }
    Some(covered)
}

/// The span of `length` cells in a direction, yet to be moved from slot 0.
pub fn span_at_origin(board: &Board, length: usize, direction: Direction) -> Span {
    let (axis, backwards) = Axis::of(direction);
    Span { first: 0, step: board.outline.size.step(axis), length, axis, backwards }
}

/// The span moved to a random place within the grid's rectangle, if it is short enough to have one.
#[inline]
pub fn move_anywhere(board: &Board, span: Span, random: &mut Random) -> Option<Span> {
    let (size, reach) = (board.outline.size, span.length - 1);
    let (down, left, right) = match span.axis {
        Axis::East => (0, 0, reach),
        Axis::South => (reach, 0, 0),
        Axis::SouthEast => (reach, 0, reach),
        Axis::SouthWest => (reach, reach, 0),
    };
    let (rows, cols) =
        (size.height().checked_sub(down + 1)? + 1, size.width().checked_sub(left + right + 1)? + 1);
    Some(Span {
        first: size.slot(Cell { row: 1 + random.below(rows), col: 1 + left + random.below(cols) }),
        ..span
    })
}

fn place_anywhere(board: &mut Board, word: usize, direction: Direction, random: &mut Random) -> Option<Span> {
    let span = span_at_origin(board, board.plan.words[word].length(), direction);
    for _ in 0..STARTS_PER_DIRECTION {
        let span = move_anywhere(board, span, random)?;
        if board.try_place(word, span) {
            return Some(span);
        }
    }
    None
}

fn place_across(
    board: &mut Board,
    word: usize,
    direction: Direction,
    covered: &[usize],
    random: &mut Random,
) -> Option<Span> {
    let span = span_at_origin(board, board.plan.words[word].length(), direction);
    let (before, after) = covered.split_at(random.below(covered.len()));
    for &slot in after.iter().chain(before).take(CROSSING_CANDIDATES) {
        let there = board.grid.slots[slot];
        for (offset, letter) in board.letters(word, span) {
            if there == Some(letter)
                && offset <= slot
                && board.try_place(word, Span { first: slot - offset, ..span })
            {
                return board.spans[word];
            }
        }
    }
    None
}
