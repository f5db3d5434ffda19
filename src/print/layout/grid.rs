//! The grid of a word search: its letters, its outline and, on a key, a capsule around each answer.

use std::collections::{HashMap, HashSet};
use std::f32::consts::FRAC_1_SQRT_2;
use std::sync::Arc;

use anyhow::Result;

use super::block::{Block, HAIRLINE};
use super::{Frame, Typesetter};
use crate::print::Side;
use crate::print::font::Run;
use crate::print::page::{Align, Ink, Mark, Point, Segment, Stroke, Text};
use crate::search::{Cell, Grid, Line, Puzzle};
use crate::words::Letter;

const LARGEST_CELL: f32 = 44.0;
/// Type size as a share of the cell: what looks best, and the most that still reads well.
const AIRY: f32 = 0.6;
const TIGHT: f32 = 0.76;
/// Room between a rectangle's letters and its border, in cells.
const PADDING: f32 = 0.2;

pub struct GridArt<'a> {
    puzzle: &'a Puzzle,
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
    pub fn new(puzzle: &'a Puzzle, setter: &'a Typesetter) -> Result<Self> {
        let mut runs = HashMap::new();
        // The words go first, so that a missing glyph is reported from the user's own text.
        let in_words = puzzle.answers().flat_map(|answer| answer.word.letters.iter().copied());
        for letter in in_words.chain(puzzle.grid().letters().map(|(_, letter)| letter)) {
            if let std::collections::hash_map::Entry::Vacant(new) = runs.entry(letter) {
                new.insert(letter.with_text(|text| setter.fonts.regular.shape(text))?);
            }
        }
        let is_rectangle = puzzle.grid().letters().count() == puzzle.grid().size().area();
        Ok(Self { puzzle, setter, runs, is_rectangle })
    }

    fn padding(&self) -> f32 {
        if self.is_rectangle { PADDING } else { 0.0 }
    }

    /// The width and height, in cells.
    fn extent(&self) -> Point {
        let size = self.puzzle.grid().size();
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
    pub fn draw(&self, Scale { cell, letter }: Scale, side: Side, width: f32) -> Block {
        let (columns, rows) = self.extent();
        let origin = ((width - columns * cell) / 2.0 + self.padding() * cell, 1.0 + self.padding() * cell);
        let at = |(x, y): Point| (origin.0 + x * cell, origin.1 + y * cell);
        let centre = |cell: Cell| at((cell.col as f32 - 0.5, cell.row as f32 - 0.5));
        let dimmed: HashSet<Cell> = if side == Side::Key {
            self.puzzle.leftover().iter().map(|it| it.0).collect()
        } else {
            HashSet::new()
        };
        let has_lower_case = self.runs.values().any(|run| run.text.chars().any(char::is_lowercase));
        let rise = letter * self.setter.fonts.regular.cap_height * if has_lower_case { 0.42 } else { 0.5 };

        let mut marks = Vec::from_iter(self.puzzle.grid().letters().map(|(cell, content)| {
            let ((x, y), ink) = (centre(cell), if dimmed.contains(&cell) { Ink::Grey } else { Ink::Black });
            Mark::Text(Text {
                at: (x, y + rise),
                align: Align::Centre,
                size: letter,
                ink,
                run: Arc::clone(&self.runs[&content]),
            })
        }));
        let mut border =
            if self.is_rectangle { rounded_box(columns, rows) } else { shape_edges(self.puzzle.grid()) };
        border.iter_mut().flat_map(Segment::points_mut).for_each(|point| *point = at(*point));
        marks.push(Mark::Stroke(Stroke { path: border, width: 1.25 }));
        if side == Side::Key {
            let around = |line: Line| capsule(centre(line.start()), centre(line.end()), cell * 0.43);
            let path = self.puzzle.answers().flat_map(|answer| around(answer.line)).collect();
            marks.push(Mark::Stroke(Stroke { path, width: if cell > 20.0 { 1.0 } else { HAIRLINE } }));
        }
        Block { height: rows * cell + 2.0, marks }
    }
}

/// A quarter circle about `centre`, from the tip of one radius to the tip of the next.
fn quarter(centre: Point, from: Point, to: Point) -> Segment {
    const CONTROL: f32 = 4.0 / 3.0 * (2.0 * FRAC_1_SQRT_2 - 1.0);
    let mix = |a: f32, b: f32| (centre.0 + a * from.0 + b * to.0, centre.1 + a * from.1 + b * to.1);
    Segment::Curve([mix(1.0, CONTROL), mix(CONTROL, 1.0), mix(0.0, 1.0)])
}

/// A closed outline that turns a quarter about each of four centres, starting from the radius `first`.
fn rounded(centres: [Point; 4], first: Point) -> Vec<Segment> {
    let tip = |centre: Point, radius: Point| (centre.0 + radius.0, centre.1 + radius.1);
    let (mut path, mut radius) = (vec![Segment::Move(tip(centres[0], first))], first);
    for (index, &centre) in centres.iter().enumerate() {
        let (turned, next) = ((-radius.1, radius.0), centres[(index + 1) % 4]);
        path.push(quarter(centre, radius, turned));
        path.extend((next != centre).then(|| Segment::Line(tip(next, turned))));
        radius = turned;
    }
    path
}

fn capsule(start: Point, end: Point, radius: f32) -> Vec<Segment> {
    let (dx, dy) = (end.0 - start.0, end.1 - start.1);
    let scale = radius / (dx * dx + dy * dy).sqrt();
    rounded([end, end, start, start], (dy * scale, -dx * scale))
}

/// In cells, around a grid whose first cell starts at the origin.
fn rounded_box(columns: f32, rows: f32) -> Vec<Segment> {
    const RADIUS: f32 = 0.35;
    let (near, right, bottom) = (RADIUS - PADDING, columns - PADDING - RADIUS, rows - PADDING - RADIUS);
    rounded([(right, near), (right, bottom), (near, bottom), (near, near)], (0.0, -RADIUS))
}

/// In cells: every edge between a cell with a letter and one without.
fn shape_edges(grid: &Grid) -> Vec<Segment> {
    let mut path = Vec::new();
    for (Cell { row, col }, _) in grid.letters() {
        let (left, top, right, bottom) = (col as f32 - 1.0, row as f32 - 1.0, col as f32, row as f32);
        let edges = [
            (row - 1, col, (left, top), (right, top)),
            (row + 1, col, (left, bottom), (right, bottom)),
            (row, col - 1, (left, top), (left, bottom)),
            (row, col + 1, (right, top), (right, bottom)),
        ];
        for (.., from, to) in
            edges.into_iter().filter(|&(row, col, ..)| grid.get(Cell { row, col }).is_none())
        {
            path.extend([Segment::Move(from), Segment::Line(to)]);
        }
    }
    path
}
