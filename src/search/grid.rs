//! A rectangle of letters.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Direction, Line, Size};
use crate::words::Letter;

/// Letters by cell, with none in the cells outside a shape.
///
/// Rows lie end to end in one array with an empty slot between them. A step in any direction is then one
/// addition, and a walk stops at the edge by meeting that slot instead of wrapping into the next row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    pub(super) slots: Vec<Option<Letter>>,
}

/// The four ways through a cell, each named by the direction in which slots rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    East,
    South,
    SouthEast,
    SouthWest,
}

/// A [`Line`] in slots, always from its lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub first: usize,
    pub step: usize,
    pub length: usize,
    pub axis: Axis,
    /// Whether it is read from its last slot to its first.
    pub backwards: bool,
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::SouthEast, Self::SouthWest];

    /// The axis of a direction, and whether the direction runs against it.
    #[inline]
    pub fn of(direction: Direction) -> (Self, bool) {
        let index = direction as usize;
        (Self::ALL[index / 4 * 2 + index % 2], index & 2 != 0)
    }

    fn direction(self) -> Direction {
        [Direction::E, Direction::S, Direction::SE, Direction::SW][self as usize]
    }
}

impl Span {
    #[inline]
    pub fn slots(self) -> impl Iterator<Item = usize> {
        (0..self.length).map(move |index| self.first + index * self.step)
    }

    #[inline]
    pub fn last(self) -> usize {
        self.first + (self.length - 1) * self.step
    }

    /// Whether `other` lies wholly inside this span, given that they share a slot.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        (self.axis == other.axis) & (self.first <= other.first) & (other.last() <= self.last())
    }
}

impl Size {
    #[inline]
    pub(super) fn slot(self, cell: Cell) -> usize {
        (cell.row - 1) * (self.width() + 1) + cell.col - 1
    }

    #[inline]
    pub(super) fn cell(self, slot: usize) -> Cell {
        Cell { row: slot / (self.width() + 1) + 1, col: slot % (self.width() + 1) + 1 }
    }

    pub(super) fn slot_count(self) -> usize {
        (self.width() + 1) * self.height()
    }

    #[inline]
    pub(super) fn step(self, axis: Axis) -> usize {
        [1, self.width() + 1, self.width() + 2, self.width()][axis as usize]
    }

    pub(super) fn line(self, span: Span) -> Line {
        let line = Line::new(self.cell(span.first), span.axis.direction(), span.length);
        if span.backwards { line.reversed() } else { line }
    }
}

impl Grid {
    pub fn empty(size: Size) -> Self {
        Self { size, slots: vec![None; size.slot_count()] }
    }

    /// The grid with these rows, unless they are ragged, empty or past the size limit.
    pub fn from_rows(rows: &[Vec<Option<Letter>>]) -> Option<Self> {
        let size = Size::new(rows.first()?.len(), rows.len())?;
        let slots = rows.iter().flat_map(|row| row.iter().copied().chain([None])).collect();
        rows.iter().all(|row| row.len() == size.width()).then_some(Self { size, slots })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<Letter> {
        self.size.contains(cell).then(|| self.slots[self.size.slot(cell)])?
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Option<Letter>]> {
        self.slots.chunks(self.size.width() + 1).map(|row| &row[..self.size.width()])
    }

    /// The cells that hold a letter, in reading order.
    pub fn letters(&self) -> impl Iterator<Item = (Cell, Letter)> {
        self.size.cells().filter_map(|cell| Some((cell, self.get(cell)?)))
    }

    /// The letters along a line, unless it leaves the grid or the shape.
    pub fn read(&self, line: Line) -> Option<Vec<Letter>> {
        line.cells().map(|cell| self.get(cell)).collect()
    }

    pub fn map(&self, change: impl Fn(Letter) -> Letter) -> Self {
        Self { size: self.size, slots: self.slots.iter().map(|slot| slot.map(&change)).collect() }
    }
}

/// Whether every cell holds a letter from A to Z. Such a row is written out a byte at a time.
#[inline]
pub(super) fn is_a_to_z(row: &[Option<Letter>]) -> bool {
    row.iter().fold(true, |all, cell| all & (cell.map_or(0, Letter::code).wrapping_sub('A'.into()) < 26))
}

/// The byte of a cell in a row that [`is_a_to_z`].
#[inline]
pub(super) fn ascii_byte(cell: Option<Letter>) -> u8 {
    cell.map_or(0, Letter::code) as u8
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let fault = || format!("the grid is not a rectangle of 1 to {} cells a side", Size::MAX_SIDE);
        Self::from_rows(&Vec::deserialize(deserializer)?).ok_or_else(|| serde::de::Error::custom(fault()))
    }
}
