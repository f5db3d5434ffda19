//! The scattered layout: places words in a roomy grid by trying random positions.

use super::canvas::{Canvas, StrayCheck};
use crate::random::Random;
use crate::search::span::{Axis, Span, set_bits};
use crate::search::{Cell, Crossing, Size};
use crate::words::Letter;

/// The share of words that look for a crossing first. With chance ones, about half end up crossing.
const CROSSING_PERCENT: usize = 38;
/// How many covered slots a word tries to cross before it settles for any place.
const CROSSING_CANDIDATES: usize = 40;
/// How many random starts a word tries before it draws another direction.
const STARTS_PER_DIRECTION: usize = 40;

/// Places the words, and says whether all of them found room.
pub fn place_all(canvas: &mut Canvas, check: StrayCheck, random: &mut Random) -> bool {
    let mut covered = Vec::with_capacity(canvas.plan.letter_count);
    for &word in &canvas.plan.longest_first {
        let wants_crossing = canvas.settings.crossing == Crossing::Allowed && random.chance(CROSSING_PERCENT);
        let to_cross = if wants_crossing { covered.as_slice() } else { &[] };
        let Some(span) = place(canvas, word, to_cross, check, random) else { return false };
        covered.extend(span.slots());
    }
    true
}

/// Places one word, through one of the slots `to_cross` if it can.
pub fn place(
    canvas: &mut Canvas,
    word: usize,
    to_cross: &[usize],
    check: StrayCheck,
    random: &mut Random,
) -> Option<Span> {
    let direction_tries = (canvas.outline.cell_count() / STARTS_PER_DIRECTION).clamp(12, 400);
    // Choosing the direction before the position keeps diagonals, which have fewer starts, as common as the rest.
    (0..direction_tries).find_map(|_| {
        let direction = *random.pick(&canvas.settings.direction_bag)?;
        let span = Span::new(canvas.outline.size, direction, canvas.plan.length(word));
        place_across(canvas, word, span, to_cross, check, random).or_else(|| {
            let starts = StartArea::of(canvas.outline.size, span)?;
            let mut spans = (0..STARTS_PER_DIRECTION).map(|_| starts.draw(random));
            spans.find(|&span| canvas.try_place(word, span, check))
        })
    })
}

/// Places a word so that one of its letters falls on the same letter in one of the slots `to_cross`.
fn place_across(
    canvas: &mut Canvas,
    word: usize,
    span: Span,
    to_cross: &[usize],
    check: StrayCheck,
    random: &mut Random,
) -> Option<Span> {
    if to_cross.is_empty() {
        return None;
    }
    // By the low bits of a letter's code: a bit for each place where the word may have that letter.
    let mut places = [0_u64; 32];
    for (index, letter) in canvas.plan.spelling(word, span).iter().take(64).enumerate() {
        places[letter.code() as usize % 32] |= 1 << index;
    }
    let (before, after) = to_cross.split_at(random.below(to_cross.len()));
    for &slot in after.iter().chain(before).take(CROSSING_CANDIDATES) {
        let matches = places[canvas.grid.slots[slot].map_or(0, Letter::code) as usize % 32];
        for offset in set_bits(matches).map(|index| index * span.step) {
            if slot >= offset && canvas.try_place(word, span.at(slot - offset), check) {
                return canvas.spans[word];
            }
        }
    }
    None
}

/// The block of cells from which a span stays within the grid's rectangle.
pub struct StartArea {
    top_left: Span,
    rows: usize,
    cols: usize,
    row_step: usize,
}

impl StartArea {
    /// There are none for a span that is too long.
    #[inline]
    pub fn of(size: Size, span: Span) -> Option<Self> {
        let reach = span.length - 1;
        let reach_if = |reaches| reach * usize::from(reaches);
        let rows = size.height().saturating_sub(reach_if(span.axis != Axis::East));
        let cols = size.width().saturating_sub(reach_if(span.axis != Axis::South));
        let first = size.slot(Cell { row: 1, col: 1 + reach_if(span.axis == Axis::SouthWest) });
        let top_left = span.at(first);
        (rows > 0 && cols > 0).then_some(Self { top_left, rows, cols, row_step: size.step(Axis::South) })
    }

    #[inline]
    pub fn draw(&self, random: &mut Random) -> Span {
        let [row, col] = random.two_below([self.rows, self.cols]);
        self.top_left.at(self.top_left.first + row * self.row_step + col)
    }
}
