//! The grid of a word search: its letters, its border and, on a key, a capsule around each answer.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use anyhow::Result;

use super::block::{Block, HAIRLINE};
use super::frame::Frame;
use super::{Typesetter, outline};
use crate::print::font::Run;
use crate::print::geometry::{Bounds, Point};
use crate::print::page::{Align, Ink, Mark, Segment, Text};
use crate::print::wording::{GridBody, KeyCells};
use crate::search::Cell;
use crate::words::Letter;

const MAX_CELL: f32 = 56.0;
/// Type size as a share of the cell: what looks best, and the most that still reads well.
const USUAL_LETTER_SHARE: f32 = 0.6;
const MAX_LETTER_SHARE: f32 = 0.76;
/// Letters shrink by this on a key, to keep clear of their capsules.
const KEY_LETTER_SCALE: f32 = 0.87;
const BORDER_WIDTH: f32 = 1.25;
/// Room for the border's own thickness on each side, in points.
const BORDER_ROOM: f32 = 1.0;
/// Room between a rectangle's letters and its border, in cells.
const PADDING: f32 = 0.2;
const CORNER_RADIUS: f32 = 0.35;
/// In cells. Diagonals lie closer together than rows do, so their capsules are slimmer, or neighbours would
/// cut through each other.
const CAPSULE_RADIUS: f32 = 0.42;
const DIAGONAL_CAPSULE_RADIUS: f32 = 0.34;

/// A grid with its letters shaped, ready to be drawn at any scale.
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

/// Turns positions that are counted in cells into points.
#[derive(Clone, Copy)]
struct Axes {
    /// The top left of the first cell.
    origin: Point,
    cell: f32,
}

impl Axes {
    fn at(self, cells: Point) -> Point {
        Point::new(self.origin.x + cells.x * self.cell, self.origin.y + cells.y * self.cell)
    }

    fn centre(self, cell: Cell) -> Point {
        self.at(Point::new(cell.col as f32 - 0.5, cell.row as f32 - 0.5))
    }
}

impl<'a> GridArt<'a> {
    pub fn new(body: &'a GridBody, setter: &'a Typesetter) -> Result<Self> {
        let puzzle = body.puzzle;
        let mut runs = HashMap::new();
        // The words go first, so that a missing glyph is reported from the user's own text.
        let in_words = puzzle.answers().flat_map(|answer| answer.word.letters.iter().copied());
        for letter in in_words.chain(puzzle.grid().letters().map(|(_, letter)| letter)) {
            if let Entry::Vacant(new) = runs.entry(letter) {
                new.insert(letter.with_text(|text| setter.fonts.grid.regular.shape(text))?);
            }
        }
        let is_rectangle = puzzle.grid().letters().count() == puzzle.grid().size().area();
        Ok(Self { body, setter, runs, is_rectangle })
    }

    fn padding(&self) -> f32 {
        if self.is_rectangle { PADDING } else { 0.0 }
    }

    /// In cells, with the padding.
    fn width(&self) -> f32 {
        self.body.puzzle.grid().size().width() as f32 + 2.0 * self.padding()
    }

    /// In cells, with the padding.
    fn height(&self) -> f32 {
        self.body.puzzle.grid().size().height() as f32 + 2.0 * self.padding()
    }

    /// The largest scale that fits, unless that would not be legible.
    pub fn scale_for(&self, room: Frame) -> Option<Scale> {
        let across = (room.width - 2.0 * BORDER_ROOM) / self.width();
        let down = (room.height - 2.0 * BORDER_ROOM) / self.height();
        let cell = across.min(down).min(MAX_CELL);
        // In ems. Only clusters of several characters are wider than one.
        let widest = self.runs.values().map(|run| run.width).fold(1.0, f32::max);
        let half_points = (cell * USUAL_LETTER_SHARE / widest * 2.0).floor();
        let letter = (half_points / 2.0).max(self.setter.sizes.min_letter);
        let is_legible = letter * widest <= cell * MAX_LETTER_SHARE;
        is_legible.then_some(Scale { cell, letter })
    }

    /// The grid, centred in `width`.
    pub fn draw(&self, Scale { cell, letter }: Scale, width: f32) -> Block {
        let padding = self.padding() * cell;
        let origin = Point::new((width - self.width() * cell) / 2.0 + padding, BORDER_ROOM + padding);
        let axes = Axes { origin, cell };
        let size = match self.body.key {
            None => letter,
            Some(_) => (letter * KEY_LETTER_SCALE).round().max(self.setter.sizes.min_letter).min(letter),
        };
        let height = self.height() * cell + 2.0 * BORDER_ROOM;
        let mut block = Block { height, marks: self.letters(axes, size) };
        block.stroke(self.border(axes), BORDER_WIDTH);
        if let Some(key) = &self.body.key {
            block.stroke(capsules(key, axes), if cell > 20.0 { 1.0 } else { HAIRLINE });
        }
        block
    }

    fn letters(&self, axes: Axes, size: f32) -> Vec<Mark> {
        // Most lower-case letters are shorter than a capital, so their middle is nearer the baseline.
        let has_lower_case = self.runs.values().any(|run| run.text.chars().any(char::is_lowercase));
        let middle = if has_lower_case { 0.42 } else { 0.5 };
        let drop = size * self.setter.fonts.grid.regular.cap_height * middle;
        let mark = |(cell, letter): (Cell, Letter), ink| {
            let centre = axes.centre(cell);
            let at = Point::new(centre.x, centre.y + drop);
            Mark::Text(Text { at, align: Align::Centre, size, ink, run: Arc::clone(&self.runs[&letter]) })
        };
        // The grey letters come after all the black ones, since each change of ink adds to a PDF.
        let (grey, black): (Vec<_>, Vec<_>) =
            self.body.puzzle.grid().letters().partition(|&(cell, _)| self.body.is_faded(cell));
        let mut marks = Vec::from_iter(black.into_iter().map(|slot| mark(slot, Ink::Black)));
        marks.extend(grey.iter().map(|&slot| mark(slot, Ink::Grey)));
        marks
    }

    fn border(&self, axes: Axes) -> Vec<Segment> {
        let mut path = if self.is_rectangle {
            let right = self.width() - PADDING;
            let bottom = self.height() - PADDING;
            outline::rounded_box(Bounds { left: -PADDING, top: -PADDING, right, bottom }, CORNER_RADIUS)
        } else {
            outline::shape_edges(self.body.puzzle.grid())
        };
        for point in path.iter_mut().flat_map(Segment::points_mut) {
            *point = axes.at(*point);
        }
        path
    }
}

fn capsules(key: &KeyCells, axes: Axes) -> Vec<Segment> {
    let mut path = Vec::new();
    for line in &key.lines {
        let start = line.start();
        let end = line.end();
        let is_diagonal = start.row != end.row && start.col != end.col;
        let radius = if is_diagonal { DIAGONAL_CAPSULE_RADIUS } else { CAPSULE_RADIUS };
        path.extend(outline::capsule(axes.centre(start), axes.centre(end), axes.cell * radius));
    }
    path
}
