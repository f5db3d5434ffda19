//! Draws the paths on a winding board's key: a disc around each letter, joined to the next. A word's first letter has a
//! heavy ring, and the spanning word is darker than the rest.

use super::block::{Block, HAIRLINE};
use super::outline;
use crate::print::KeyStyle;
use crate::print::geometry::{Bounds, Point};
use crate::print::page::{Fill, Ink, Mark, Segment};
use crate::print::wording::KeyCells;
use crate::search::Cell;

/// In cells. Discs leave room between them for the line to show.
const RADIUS: f32 = 0.38;
const BAND_WIDTH: f32 = 0.24;
const RING_WIDTH: f32 = 0.04;
/// Still light enough for a black letter.
const SPAN_SHADE: Ink = Ink::Grey(160);
const WORD_SHADE: Ink = Ink::Grey(218);

/// `side` is that of a cell, in points.
pub fn mark(block: &mut Block, key: &KeyCells, style: KeyStyle, side: f32, centre: impl Fn(Cell) -> Point) {
    let radius = RADIUS * side;
    let disc = |at: &Point| outline::rounded_box(Bounds::EMPTY.including(*at).grown(radius), radius);
    let ring_width = (RING_WIDTH * side).max(2.0 * HAIRLINE);
    for (word, path) in key.paths.iter().enumerate() {
        let centres = Vec::from_iter(path.cells().map(&centre));
        let discs = Vec::from_iter(centres.iter().flat_map(disc));
        let is_span = key.spanning == Some(word);
        match style {
            KeyStyle::Shade => {
                let ink = if is_span { SPAN_SHADE } else { WORD_SHADE };
                block.stroke_in(ink, joins(&centres, 0.0), BAND_WIDTH * side);
                block.marks.push(Mark::Fill(Fill { path: discs, ink }));
            }
            KeyStyle::Outline => {
                if is_span {
                    block.marks.push(Mark::Fill(Fill { path: discs.clone(), ink: WORD_SHADE }));
                }
                block.stroke(joins(&centres, radius), ring_width);
                block.stroke(discs, HAIRLINE);
            }
        }
        block.stroke(centres.first().map(disc).unwrap_or_default(), 1.5 * ring_width);
    }
}

/// A line from each centre to the next, which stops short of both by `gap`.
fn joins(centres: &[Point], gap: f32) -> Vec<Segment> {
    let towards = |from: Point, to: Point| {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let share = gap / (dx * dx + dy * dy).sqrt();
        Point::new(from.x + dx * share, from.y + dy * share)
    };
    let join =
        |two: &[Point]| [Segment::Move(towards(two[0], two[1])), Segment::Line(towards(two[1], two[0]))];
    centres.windows(2).flat_map(join).collect()
}
