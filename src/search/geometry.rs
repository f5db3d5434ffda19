//! Sizes, cells, directions and straight lines.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::words::TextDirection;

/// The width and height of a grid, each from 1 to 300.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: usize,
    height: usize,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a size is a number or WIDTHxHEIGHT, each from 1 to the limit of {max}, such as 15 or 20x12", max = Size::MAX_SIDE)]
pub struct BadSize;

diagnose!(BadSize, _ => failure!("bad_size"));

impl Size {
    pub const MAX_SIDE: usize = 300;

    pub fn new(width: usize, height: usize) -> Option<Self> {
        let allowed = 1..=Self::MAX_SIDE;
        (allowed.contains(&width) && allowed.contains(&height)).then_some(Self { width, height })
    }

    /// The size of a table, unless it is ragged, empty or past the limit.
    pub(super) fn of_rows<T>(rows: &[Vec<T>]) -> Option<Self> {
        let size = Self::new(rows.first()?.len(), rows.len())?;
        rows.iter().all(|row| row.len() == size.width).then_some(size)
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    pub fn longer_side(self) -> usize {
        self.width.max(self.height)
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn contains(self, cell: Cell) -> bool {
        (1..=self.height).contains(&cell.row) && (1..=self.width).contains(&cell.col)
    }

    /// Every cell, row by row, in the order in which a message is read.
    pub fn cells_as_read(self, reading: TextDirection) -> impl Iterator<Item = Cell> {
        self.cells().map(move |cell| match reading {
            TextDirection::LeftToRight => cell,
            TextDirection::RightToLeft => Cell { col: self.width + 1 - cell.col, ..cell },
        })
    }

    /// Every cell, row by row from the left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.height).flat_map(move |row| (1..=self.width).map(move |col| Cell { row, col }))
    }
}

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |text: &str| text.trim().parse().map_err(|_| BadSize);
        Self::new(side(width)?, side(height)?).ok_or(BadSize)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

/// A position in a grid, counted from 1 at the top left. It is written as in a spreadsheet: `B3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// From 1 at the top.
    pub row: usize,
    /// From 1 at the left.
    pub col: usize,
}

impl Cell {
    /// The cell `steps` away, which may lie outside any grid.
    pub(crate) fn moved(self, direction: Direction, steps: usize) -> Self {
        let (down, across) = direction.step();
        let along = |from: usize, step: isize| from.wrapping_add_signed(step.wrapping_mul(steps as isize));
        Self { row: along(self.row, down), col: along(self.col, across) }
    }

    /// Whether it is one of the other's eight neighbours.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)) == 1
    }
}

/// A, B, … Z, AA, AB, …
pub fn column_name(col: usize) -> String {
    match col.checked_sub(1) {
        Some(index) => format!("{}{}", column_name(index / 26), char::from(b'A' + (index % 26) as u8)),
        None => String::new(),
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", column_name(self.col), self.row)
    }
}

/// The way a word runs, as a compass point: `E` is left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[allow(missing_docs, clippy::upper_case_acronyms)]
pub enum Direction {
    E,
    S,
    W,
    N,
    SE,
    SW,
    NW,
    NE,
}

#[derive(Debug, thiserror::Error)]
#[error("a direction is one of E, S, W, N, SE, SW, NW and NE")]
pub struct BadDirection;

impl Direction {
    pub(crate) const ALL: [Self; 8] =
        [Self::E, Self::S, Self::W, Self::N, Self::SE, Self::SW, Self::NW, Self::NE];

    /// Rows down and columns across.
    pub(crate) fn step(self) -> (isize, isize) {
        match self {
            Self::E => (0, 1),
            Self::S => (1, 0),
            Self::W => (0, -1),
            Self::N => (-1, 0),
            Self::SE => (1, 1),
            Self::SW => (1, -1),
            Self::NW => (-1, -1),
            Self::NE => (-1, 1),
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::E => Self::W,
            Self::S => Self::N,
            Self::W => Self::E,
            Self::N => Self::S,
            Self::SE => Self::NW,
            Self::SW => Self::NE,
            Self::NW => Self::SE,
            Self::NE => Self::SW,
        }
    }

    /// The direction that is to a reader of `reading` what this one is to a reader of English: E, forwards,
    /// is W in Hebrew.
    pub(crate) fn as_read(self, reading: TextDirection) -> Self {
        match (reading, self) {
            (TextDirection::LeftToRight, _) | (_, Self::S | Self::N) => self,
            (_, Self::E) => Self::W,
            (_, Self::W) => Self::E,
            (_, Self::SE) => Self::SW,
            (_, Self::SW) => Self::SE,
            (_, Self::NE) => Self::NW,
            (_, Self::NW) => Self::NE,
        }
    }

    pub(crate) fn compass_point(self) -> &'static str {
        match self {
            Self::E => "E",
            Self::S => "S",
            Self::W => "W",
            Self::N => "N",
            Self::SE => "SE",
            Self::SW => "SW",
            Self::NW => "NW",
            Self::NE => "NE",
        }
    }

    /// The direction in everyday words.
    pub(crate) fn plain_name(self) -> &'static str {
        match self {
            Self::E => "right",
            Self::S => "down",
            Self::W => "left",
            Self::N => "up",
            Self::SE => "down-right",
            Self::SW => "down-left",
            Self::NW => "up-left",
            Self::NE => "up-right",
        }
    }

    /// Which ways a solver should look.
    pub(crate) fn describe(directions: &[Self], reading: TextDirection) -> String {
        let names: Vec<_> = directions.iter().map(|direction| direction.plain_name()).collect();
        match directions {
            [Self::E, Self::S] if !reading.is_right_to_left() => "across and down".into(),
            [Self::S, Self::W] if reading.is_right_to_left() => "across from the right, and down".into(),
            [Self::E, Self::S, Self::W, Self::N] => "across and down, forwards and backwards".into(),
            _ if directions == Self::ALL => "across, down and diagonally, forwards and backwards".into(),
            _ => crate::words::text::join_with_and(&names),
        }
    }
}

impl FromStr for Direction {
    type Err = BadDirection;

    fn from_str(text: &str) -> Result<Self, BadDirection> {
        let named = |direction: &Self| direction.compass_point().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(BadDirection)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.compass_point())
    }
}

/// A straight run of cells, read from its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Line {
    pub row: usize,
    pub col: usize,
    pub direction: Direction,
    pub length: usize,
}

impl Line {
    pub fn new(start: Cell, direction: Direction, length: usize) -> Self {
        Self { row: start.row, col: start.col, direction, length }
    }

    /// The line with these ends, if they differ and share a row, a column or a diagonal.
    pub fn between(start: Cell, end: Cell) -> Option<Self> {
        let steps = start.row.abs_diff(end.row).max(start.col.abs_diff(end.col));
        let direction =
            Direction::ALL.into_iter().find(|&way| steps > 0 && start.moved(way, steps) == end)?;
        Some(Self::new(start, direction, steps.checked_add(1)?))
    }

    pub fn start(self) -> Cell {
        Cell { row: self.row, col: self.col }
    }

    pub fn end(self) -> Cell {
        self.start().moved(self.direction, self.length.saturating_sub(1))
    }

    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.length).map(move |steps| self.start().moved(self.direction, steps))
    }

    pub fn reversed(self) -> Self {
        Self::new(self.end(), self.direction.opposite(), self.length)
    }

    pub fn has_same_cells(self, other: Self) -> bool {
        self == other || self == other.reversed()
    }
}

impl fmt::Display for Line {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.start(), self.direction.plain_name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_go_on_past_z() {
        assert_eq!([1, 26, 27, 52, 300].map(column_name), ["A", "Z", "AA", "AZ", "KN"]);
    }

    #[test]
    fn a_line_is_found_from_its_ends_in_every_direction() {
        for direction in Direction::ALL {
            let line = Line::new(Cell { row: 5, col: 5 }, direction, 4);
            assert_eq!(Line::between(line.start(), line.end()), Some(line));
            assert_eq!(line.reversed().end(), line.start());
            assert_eq!(line.cells().last(), Some(line.end()));
        }
        assert_eq!(Line::between(Cell { row: 1, col: 1 }, Cell { row: 2, col: 3 }), None);
    }
}
