//! Places words in a roomy grid by trying random positions.

use super::board::{Board, Care};
use crate::random::Random;
use crate::search::grid::{Axis, Span};
use crate::search::{Cell, Crossing, Direction};

/// The share of words that look for a crossing first. With chance ones, about half end up crossing.
const CROSSING_PERCENT: usize = 38;
const CROSSING_CANDIDATES: usize = 40;
const STARTS_PER_DIRECTION: usize = 40;

/// Places every word and returns the slots they cover, or gives up at the first that finds no place.
pub fn place_all(board: &mut Board, care: Care, random: &mut Random) -> Option<Vec<usize>> {
    let mut covered = Vec::with_capacity(board.plan.letter_count);
    for &word in &board.plan.longest_first {
        let wants_crossing = board.rules.crossing == Crossing::Allowed && random.chance(CROSSING_PERCENT);
        let span = place(board, word, if wants_crossing { &covered } else { &[] }, care, random)?;
        covered.extend(span.slots());
    }
    Some(covered)
}

/// Places one word, through one of the slots `to_cross` if it can.
pub fn place(
    board: &mut Board,
    word: usize,
    to_cross: &[usize],
    care: Care,
    random: &mut Random,
) -> Option<Span> {
    let direction_tries = (board.outline.cell_count() / STARTS_PER_DIRECTION).clamp(12, 400);
    // Choosing the direction before the position keeps diagonals, which have fewer starts, as common as the rest.
    (0..direction_tries).find_map(|_| {
        let direction = *random.pick(&board.rules.direction_bag)?;
        let span = span_at_origin(board, board.plan.words[word].length(), direction);
        place_across(board, word, span, to_cross, care, random).or_else(|| {
            let starts = Starts::of(board, span)?;
            let mut spans = (0..STARTS_PER_DIRECTION).map(|_| starts.draw(random));
            spans.find(|&span| board.try_place(word, span, care))
        })
    })
}

fn place_across(
    board: &mut Board,
    word: usize,
    span: Span,
    to_cross: &[usize],
    care: Care,
    random: &mut Random,
) -> Option<Span> {
    let (before, after) = to_cross.split_at(random.below(to_cross.len()));
    let spelling = board.plan.spelling(word, span);
    for &slot in after.iter().chain(before).take(CROSSING_CANDIDATES) {
        let there = board.grid.slots[slot];
        for (offset, &letter) in span.slots().zip(spelling) {
            if there == Some(letter)
                && let Some(first) = slot.checked_sub(offset)
                && board.try_place(word, Span { first, ..span }, care)
            {
                return board.spans[word];
            }
        }
    }
    None
}

/// The span of `length` cells in a direction, yet to be moved from slot 0.
#[inline]
pub fn span_at_origin(board: &Board, length: usize, direction: Direction) -> Span {
    let (axis, backwards) = Axis::of(direction);
    Span { first: 0, step: board.outline.size.step(axis), length, axis, backwards }
}

/// The block of cells from which a span stays within the grid's rectangle.
pub struct Starts {
    top_left: Span,
    rows: usize,
    cols: usize,
    row_step: usize,
}

impl Starts {
    /// There are none for a span that is too long.
    #[inline]
    pub fn of(board: &Board, span: Span) -> Option<Self> {
        let (size, reach) = (board.outline.size, span.length - 1);
        let reach_if = |reaches| reach * usize::from(reaches);
        let rows = size.height().saturating_sub(reach_if(span.axis != Axis::East));
        let cols = size.width().saturating_sub(reach_if(span.axis != Axis::South));
        let first = size.slot(Cell { row: 1, col: 1 + reach_if(span.axis == Axis::SouthWest) });
        let top_left = Span { first, ..span };
        (rows > 0 && cols > 0).then_some(Self { top_left, rows, cols, row_step: size.step(Axis::South) })
    }

    #[inline]
    pub fn draw(&self, random: &mut Random) -> Span {
        let [row, col] = random.two_below([self.rows, self.cols]);
        Span { first: self.top_left.first + row * self.row_step + col, ..self.top_left }
    }
}
