//! The grid of a word search: its letters, its outline and, on a key, a capsule around each answer.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use anyhow::Result;

use super::block::{Block, HAIRLINE};
use super::{Frame, Typesetter, outline};
use crate::print::font::Run;
use crate::print::page::{Align, Bounds, Ink, Mark, Point, Segment, Stroke, Text};
use crate::print::wording::GridBody;
use crate::search::{Cell, Line};
use crate::words::Letter;

const LARGEST_CELL: f32 = 56.0;
/// Type size as a share of the cell: what looks best, and the most that still reads well.
const AIRY: f32 = 0.6;
const TIGHT: f32 = 0.76;
/// Letters shrink by this on a key, to keep clear of their capsules.
const RINGED: f32 = 0.87;
/// Room between a rectangle's letters and its border, in cells.
const PADDING: f32 = 0.2;
const CORNER_RADIUS: f32 = 0.35;
/// In cells. Diagonals lie closer together than rows do, so their capsules are slimmer, or neighbours would
/// cut through each other.
const CAPSULE_RADIUS: f32 = 0.42;
const DIAGONAL_CAPSULE_RADIUS: f32 = 0.34;

pub struct GridArt<'a> {
    body: &'a GridBody<'a>,
    setter: &'a Typesetter,
    runs: HashMap<Letter, Arc<Run>>,
    is_rectangle: bool,
}

/// A cell size at which the letters are legible, and their type size.
#[derive(Clone, Copy)]
pub struct Scale {
    pub cell: f32,
    pub letter: f32,
}

impl<'a> GridArt<'a> {
    pub fn new(body: &'a GridBody, setter: &'a Typesetter) -> Result<Self> {
        let puzzle = body.puzzle;
        let mut runs = HashMap::new();
        // The words go first, so that a missing glyph is reported from the user's own text.
        let in_words = puzzle.answers().flat_map(|answer| answer.word.letters.iter().copied());
        for letter in in_words.chain(puzzle.grid().letters().map(|(_, letter)| letter)) {
            if let Entry::Vacant(new) = runs.entry(letter) {
                new.insert(letter.with_text(|text| setter.fonts.regular.shape(text))?);
            }
        }
        let is_rectangle = puzzle.grid().letters().count() == puzzle.grid().size().area();
        Ok(Self { body, setter, runs, is_rectangle })
    }

    fn padding(&self) -> f32 {
        if self.is_rectangle { PADDING } else { 0.0 }
    }

    /// The width and height, in cells.
    fn extent(&self) -> Point {
        let size = self.body.puzzle.grid().size();
        (size.width() as f32 + 2.0 * self.padding(), size.height() as f32 + 2.0 * self.padding())
    }

    /// The largest scale that fits, unless that would not be legible.
    pub fn scale_for(&self, room: Frame) -> Option<Scale> {
        let (columns, rows) = self.extent();
        let cell = ((room.width - 2.0) / columns).min((room.height - 2.0) / rows).min(LARGEST_CELL);
        let widest = self.runs.values().map(|run| run.width).fold(1.0, f32::max);
        let letter = ((cell * AIRY / widest * 2.0).floor() / 2.0).max(self.setter.sizes.smallest_letter);
        (letter * widest <= cell * TIGHT).then_some(Scale { cell, letter })
    }

    /// The grid, centred in `width`.
    pub fn draw(&self, Scale { cell, letter }: Scale, width: f32) -> Block {
        let ringed = (letter * RINGED).round().max(self.setter.sizes.smallest_letter).min(letter);
        let letter = if self.body.key.is_some() { ringed } else { letter };
        let (columns, rows) = self.extent();
        let origin = ((width - columns * cell) / 2.0 + self.padding() * cell, 1.0 + self.padding() * cell);
        let at = |(x, y): Point| (origin.0 + x * cell, origin.1 + y * cell);
        let centre = |cell: Cell| at((cell.col as f32 - 0.5, cell.row as f32 - 0.5));
        let has_lower_case = self.runs.values().any(|run| run.text.chars().any(char::is_lowercase));
        let rise = letter * self.setter.fonts.regular.cap_height * if has_lower_case { 0.42 } else { 0.5 };

        let mark = |(cell, content): (Cell, Letter), ink| {
            let ((x, y), run) = (centre(cell), Arc::clone(&self.runs[&content]));
            Mark::Text(Text { at: (x, y + rise), align: Align::Centre, size: letter, ink, run })
        };
        // The grey letters come after all the black ones, since each change of ink adds to a PDF.
        let (grey, black): (Vec<_>, Vec<_>) =
            self.body.puzzle.grid().letters().partition(|&(cell, _)| self.body.is_faded(cell));
        let mut marks = Vec::from_iter(black.into_iter().map(|slot| mark(slot, Ink::Black)));
        marks.extend(grey.iter().map(|&slot| mark(slot, Ink::Grey)));

        let mut border = if self.is_rectangle {
            let edges =
                Bounds { left: -PADDING, top: -PADDING, right: columns - PADDING, bottom: rows - PADDING };
            outline::rounded_box(edges, CORNER_RADIUS)
        } else {
            outline::shape_edges(self.body.puzzle.grid())
        };
        border.iter_mut().flat_map(Segment::points_mut).for_each(|point| *point = at(*point));
        marks.push(Mark::Stroke(Stroke { path: border, width: 1.25 }));
        if let Some(key) = &self.body.key {
            let around = |line: Line| {
                let (start, end) = (line.start(), line.end());
                let is_diagonal = start.row != end.row && start.col != end.col;
                let radius = if is_diagonal { DIAGONAL_CAPSULE_RADIUS } else { CAPSULE_RADIUS };
                outline::capsule(centre(start), centre(end), cell * radius)
            };
            let path = key.lines.iter().flat_map(|&line| around(line)).collect();
            marks.push(Mark::Stroke(Stroke { path, width: if cell > 20.0 { 1.0 } else { HAIRLINE } }));
        }
        Block { height: rows * cell + 2.0, marks }
    }
}
