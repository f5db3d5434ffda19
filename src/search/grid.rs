//! A rectangle of letters.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Cell, Line, Size};
use crate::words::Letter;

/// Letters by cell, with none in the cells outside a shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    /// Laid out as [`super::span`] shows.
    pub(super) slots: Vec<Option<Letter>>,
}

#[derive(Debug, thiserror::Error)]
#[error("the grid is not a rectangle of 1 to {max} cells a side", max = Size::MAX_SIDE)]
pub struct NotARectangle;

diagnose!(NotARectangle, _ => failure!("not_a_rectangle"));

impl Grid {
    pub fn empty(size: Size) -> Self {
        Self { size, slots: vec![None; size.slot_count()] }
    }

    /// The grid with these rows, unless they are ragged, empty or past the size limit.
    pub fn from_rows(rows: &[Vec<Option<Letter>>]) -> Option<Self> {
        let size = Size::of_rows(rows)?;
        let slots = rows.iter().flat_map(|row| row.iter().copied().chain([None])).collect();
        Some(Self { size, slots })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<Letter> {
        if self.size.contains(cell) { self.slots[self.size.slot(cell)] } else { None }
    }

    /// The letter in a slot, which may lie past either end of the grid.
    #[inline]
    pub(super) fn in_slot(&self, slot: usize) -> Option<Letter> {
        self.slots.get(slot).copied().flatten()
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
        self.read_cells(line.cells())
    }

    pub fn read_cells(&self, cells: impl Iterator<Item = Cell>) -> Option<Vec<Letter>> {
        let mut letters = Vec::with_capacity(cells.size_hint().0.min(Size::MAX_SIDE));
        for cell in cells {
            letters.push(self.get(cell)?);
        }
        Some(letters)
    }

    pub fn map(&self, change: impl Fn(Letter) -> Letter) -> Self {
        Self { size: self.size, slots: self.slots.iter().map(|slot| slot.map(&change)).collect() }
    }
}

/// Whether every cell holds a letter from A to Z. Such a row is written out a byte at a time.
#[inline]
pub(super) fn is_a_to_z(row: &[Option<Letter>]) -> bool {
    // Without an early exit, the compiler tests many cells in one instruction.
    row.iter().fold(true, |all, cell| all & matches!(cell.map_or(0, Letter::code), 0x41..=0x5A))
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
        let rows = Vec::deserialize(deserializer)?;
        Self::from_rows(&rows).ok_or_else(|| serde::de::Error::custom(NotARectangle))
    }
}
