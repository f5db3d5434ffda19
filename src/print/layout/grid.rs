//! The grid of a word search: its letters, its border and, on a key, an outline or a band for each answer.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use super::block::{Block, HAIRLINE};
use super::error::LayoutError;
use super::frame::Frame;
use super::typesetter::Typesetter;
use super::{outline, winding_key};
use crate::diagnostic::Result;
use crate::print::font::Run;
use crate::print::geometry::{Bounds, Point};
use crate::print::page::{Align, Ink, Mark, Segment, Text};
use crate::print::wording::{GridBody, KeyCells};
use crate::print::{KeyStyle, Style};
use crate::search::{Cell, CellPath, Line};
use crate::words::Letter;

/// Type size as a share of the cell: what large print takes, and the most that still reads well.
const LARGE_PRINT_SHARE: f32 = 0.76;
const MAX_LETTER_SHARE: f32 = 0.78;
/// Large print goes this far to match regular print. The widest letters then still keep apart.
const MAX_MATCHING_SHARE: f32 = 0.85;
/// In ems: the width of the widest single letters, such as a bold W. Only clusters of characters are wider.
const WIDEST_LETTER: f32 = 1.12;
/// In cells: half the width of the mark on an answer. Diagonals lie only 0.71 of a cell apart, so theirs is
/// slimmer.
const STRAIGHT_RADIUS: f32 = 0.4;
const DIAGONAL_RADIUS: f32 = 0.335;

/// On a winding board the solver draws between the letters, and a key puts each in a disc.
const WINDING_SHARE: f32 = 0.48;
/// In points. A winding board has so few cells that it would otherwise fill a page with huge letters.
const MAX_WINDING_CELL: f32 = 64.0;

/// In cells: the rounding of the steps around a shaped grid.
const SHAPE_RADIUS: f32 = 0.22;

/// How a style draws its grid. Lengths are in cells.
struct GridStyle {
    /// Type size as a share of the cell.
    letter_share: f32,
    /// The same on an outlined key, where a letter must fit between the outlines of two diagonals.
    outlined_share: f32,
    /// Between a rectangle's cells and its border.
    padding: f32,
    corner_radius: f32,
    /// In points, beside cells of the usual size.
    border: f32,
}

impl GridStyle {
    fn of(style: Style) -> Self {
        match style {
            Style::Plain => Self {
                letter_share: 0.6,
                outlined_share: 0.5,
                padding: 0.2,
                corner_radius: 0.35,
                border: 1.25,
            },
            Style::Classic => Self {
                letter_share: 0.68,
                outlined_share: 0.45,
                padding: 0.2,
                corner_radius: 0.0,
                border: 2.5,
            },
            Style::Infant => Self {
                letter_share: 0.75,
                outlined_share: 0.52,
                padding: 0.0,
                corner_radius: 0.25,
                border: 2.0,
            },
        }
    }
}

/// A grid with its letters shaped, ready to be drawn at any scale.
pub struct GridArt<'a> {
    body: &'a GridBody<'a>,
    setter: &'a Typesetter,
    look: GridStyle,
    runs: HashMap<Letter, Arc<Run>>,
    /// How many times wider than a single letter the widest cell's text is, or 1.
    crowding: f32,
    is_rectangle: bool,
    max_cell: f32,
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

    fn path(self, mut in_cells: Vec<Segment>) -> Vec<Segment> {
        for point in in_cells.iter_mut().flat_map(Segment::points_mut) {
            *point = self.at(*point);
        }
        in_cells
    }
}

impl<'a> GridArt<'a> {
    pub fn new(body: &'a GridBody, setter: &'a Typesetter) -> Result<Self> {
        let mut runs = HashMap::new();
        // The words go first, so that a missing glyph is reported from the user's own text.
        let in_words = body.words.iter().flat_map(|word| word.letters.iter().copied());
        for letter in in_words.chain(body.grid.letters().map(|(_, letter)| letter)) {
            if let Entry::Vacant(new) = runs.entry(letter) {
                new.insert(letter.with_text(|text| setter.grid_face().shape(text))?);
            }
        }
        let crowding = runs.values().map(|run| run.width / WIDEST_LETTER).fold(1.0, f32::max);
        let is_rectangle = body.grid.letters().count() == body.grid.size().area();
        let (mut look, mut max_cell) = (GridStyle::of(setter.page.style), setter.sizes.max_cell);
        if body.is_winding {
            (look.letter_share, look.outlined_share) = (WINDING_SHARE, WINDING_SHARE);
            max_cell = max_cell.min(MAX_WINDING_CELL);
        }
        Ok(Self { body, setter, look, runs, crowding, is_rectangle, max_cell })
    }

    pub fn with_max_cell(self, max_cell: f32) -> Self {
        Self { max_cell: max_cell.min(self.max_cell), ..self }
    }

    /// In cells: the room between the letters' cells and the border.
    fn padding(&self) -> f32 {
        if self.is_rectangle { self.look.padding } else { 0.0 }
    }

    /// The width and height in cells, with the padding.
    fn extent(&self) -> Point {
        let size = self.body.grid.size();
        Point::new(size.width() as f32 + 2.0 * self.padding(), size.height() as f32 + 2.0 * self.padding())
    }

    /// In points, with the border.
    pub fn width(&self, scale: Scale) -> f32 {
        self.extent().x * scale.cell + self.look.border
    }

    /// How wide the grid would be if it were this tall.
    pub fn width_at_height(&self, height: f32) -> f32 {
        height * self.extent().x / self.extent().y
    }

    /// The largest scale that fits, unless that would not be legible.
    pub fn scale_for(&self, room: Frame) -> Option<Scale> {
        let across = (room.width - self.look.border) / self.extent().x;
        let down = (room.height - self.look.border) / self.extent().y;
        // Whole twentieths of a point survive the rounding of positions, so rows are evenly spaced.
        let cell = ((across.min(down) * 20.0).floor() / 20.0).min(self.max_cell);
        let is_enlarged = self.setter.sizes.is_large_print() && !self.body.is_winding;
        let share = if is_enlarged { LARGE_PRINT_SHARE } else { self.look.letter_share };
        let letter = self.letter_size(cell, share);
        let is_legible = letter * self.crowding <= cell * MAX_LETTER_SHARE;
        let letter = letter.max(self.setter.sizes.letter_to_match);
        let keeps_apart = letter * self.crowding <= cell * MAX_MATCHING_SHARE;
        if is_legible && keeps_apart { Some(Scale { cell, letter }) } else { None }
    }

    pub fn largest_scale(&self, room: Frame) -> Result<Scale, LayoutError> {
        let size = self.body.grid.size();
        self.scale_for(room).ok_or(LayoutError::GridTooLarge { size, min_type: self.setter.sizes.min_letter })
    }

    /// To half a point, and never below the minimum.
    fn letter_size(&self, cell: f32, share: f32) -> f32 {
        ((cell * share / self.crowding * 2.0).floor() / 2.0).max(self.setter.sizes.min_letter)
    }

    /// Whether letters of the minimum size, or more, keep clear of outlines.
    fn has_room_for_outlines(&self, cell: f32) -> bool {
        self.setter.sizes.min_letter * self.crowding <= cell * self.look.outlined_share
    }

    fn key_style(&self, cell: f32) -> KeyStyle {
        let is_outlined = !self.body.is_winding
            && self.setter.page.style != Style::Classic
            && self.has_room_for_outlines(cell);
        self.setter.page.key_style.unwrap_or(if is_outlined { KeyStyle::Outline } else { KeyStyle::Shade })
    }

    /// The same cells, with the letters that a key has.
    pub fn for_key(&self, scale: Scale) -> Scale {
        match self.key_style(scale.cell) {
            KeyStyle::Outline => {
                Scale { letter: self.letter_size(scale.cell, self.look.outlined_share), ..scale }
            }
            KeyStyle::Shade => scale,
        }
    }

    /// The grid, centred in `width`.
    pub fn draw(&self, scale: Scale, width: f32) -> Block {
        let cell = scale.cell;
        let inset = self.look.border / 2.0 + self.padding() * cell;
        let axes = Axes { origin: Point::new((width - self.width(scale)) / 2.0 + inset, inset), cell };
        let mut block = Block { height: self.extent().y * cell + self.look.border, marks: Vec::new() };
        // What marks the answers goes first, so that it is never over a letter.
        let size = match &self.body.key {
            Some(key) => {
                self.mark_answers(&mut block, key, axes);
                self.for_key(scale).letter
            }
            None => {
                // Young children follow a row or column more easily between lines.
                if self.setter.page.style == Style::Infant {
                    block.stroke_in(Ink::PALE, axes.path(outline::cell_lines(self.body.grid)), HAIRLINE);
                }
                scale.letter
            }
        };
        block.marks.extend(self.letters(axes, size));
        // Small grids, such as keys at six to a page, would be overpowered by the full border.
        let border = (self.look.border * cell / 24.0).clamp(1.0, self.look.border);
        block.stroke(axes.path(self.border()), border);
        block
    }

    fn letters(&self, axes: Axes, size: f32) -> Vec<Mark> {
        // Most lower-case letters are shorter than a capital, so their middle is nearer the baseline.
        let has_lower_case = self.runs.values().any(|run| run.text.chars().any(char::is_lowercase));
        let middle = if has_lower_case { 0.41 } else { 0.5 };
        let drop = size * self.setter.grid_face().cap_height * middle;
        let mark = |(cell, letter): (Cell, Letter), ink| {
            let centre = axes.centre(cell);
            let at = Point::new(centre.x, centre.y + drop);
            Mark::Text(Text { at, align: Align::Centre, size, ink, run: Arc::clone(&self.runs[&letter]) })
        };
        // The grey letters come after all the black ones, since each change of ink adds to a PDF.
        let (faded, black): (Vec<_>, Vec<_>) =
            self.body.grid.letters().partition(|&(cell, _)| self.body.is_faded(cell));
        // Heavy letters look darker than light ones of the same grey.
        let grey = if self.setter.page.style == Style::Classic { Ink::Grey(140) } else { Ink::GREY };
        let mut marks = Vec::from_iter(black.into_iter().map(|slot| mark(slot, Ink::BLACK)));
        marks.extend(faded.into_iter().map(|slot| mark(slot, grey)));
        marks
    }

    /// In cells.
    fn border(&self) -> Vec<Segment> {
        if !self.is_rectangle {
            return outline::shape_edges(self.body.grid, SHAPE_RADIUS);
        }
        let padding = self.padding();
        let extent = self.extent();
        let edges =
            Bounds { left: -padding, top: -padding, right: extent.x - padding, bottom: extent.y - padding };
        if self.look.corner_radius > 0.0 {
            outline::rounded_box(edges, self.look.corner_radius)
        } else {
            outline::rectangle(edges)
        }
    }

    fn mark_answers(&self, block: &mut Block, key: &KeyCells, axes: Axes) {
        if self.body.is_winding {
            return winding_key::mark(block, key, self.key_style(axes.cell), axes.cell, |cell| {
                axes.centre(cell)
            });
        }
        let is_diagonal =
            |line: &Line| line.start().row != line.end().row && line.start().col != line.end().col;
        let (diagonal, straight): (Vec<_>, Vec<_>) =
            key.paths.iter().flat_map(CellPath::lines).partition(is_diagonal);
        for (lines, radius) in [(straight, STRAIGHT_RADIUS), (diagonal, DIAGONAL_RADIUS)] {
            let radius = radius * axes.cell;
            let ends = lines.iter().map(|line| (axes.centre(line.start()), axes.centre(line.end())));
            match self.key_style(axes.cell) {
                KeyStyle::Outline => {
                    // Where an outline has to touch the letters, a pale one leaves them readable.
                    let ink = if self.has_room_for_outlines(axes.cell) { Ink::BLACK } else { Ink::PALE };
                    let path = ends.flat_map(|(start, end)| outline::capsule(start, end, radius)).collect();
                    block.stroke_in(ink, path, if axes.cell > 36.0 { 1.0 } else { HAIRLINE });
                }
                KeyStyle::Shade => {
                    let path =
                        ends.flat_map(|(start, end)| [Segment::Move(start), Segment::Line(end)]).collect();
                    // A little narrower than an outline, so that paper shows between neighbouring bands.
                    block.stroke_in(Ink::SHADE, path, radius * 1.9);
                }
            }
        }
    }
}
