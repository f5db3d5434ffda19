//! Positions in a [`Grid`](super::Grid)'s array, which the generator and the scanner use in place of rows
//! and columns.
//!
//! Rows lie end to end with one empty slot after each. These are the slots of a 3x3 grid:
//!
//! ```text
//!  0  1  2  (3)        east +1        south +4
//!  4  5  6  (7)        south-east +5  south-west +3
//!  8  9 10 (11)
//! ```
//!
//! A step in any direction is one addition, and a walk that leaves either side meets an empty slot instead
//! of wrapping into another row.

use std::hint::select_unpredictable;
use std::num::NonZeroU64;
use std::ops::{Index, IndexMut};

use super::{Cell, Direction, Line, Size};

/// The four ways through a cell, each named by the direction in which slot numbers rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Axis {
    East,
    South,
    SouthEast,
    SouthWest,
}

/// A [`Line`] in slots, always counted from its lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub first: usize,
    pub step: usize,
    pub length: usize,
    pub axis: Axis,
    /// Whether it is read from its last slot to its first.
    pub backwards: bool,
}

/// A word's letters, or something made from them, in both of the orders in which a span can hold them.
pub(super) struct BothWays<T> {
    forwards: Box<[T]>,
    backwards: Box<[T]>,
}

/// A value for each direction.
#[derive(Clone, Default)]
pub(super) struct ByDirection<T> {
    e: T,
    s: T,
    w: T,
    n: T,
    se: T,
    sw: T,
    nw: T,
    ne: T,
}

/// The positions of the bits that are set, from the lowest. Sets of slots are kept as such bits.
#[inline]
pub(super) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = NonZeroU64::new(bits)?.trailing_zeros();
        bits &= bits - 1;
        Some(lowest as usize)
    })
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::SouthEast, Self::SouthWest];

    #[inline]
    pub fn of(direction: Direction) -> Self {
        match direction {
            Direction::E | Direction::W => Self::East,
            Direction::S | Direction::N => Self::South,
            Direction::SE | Direction::NW => Self::SouthEast,
            Direction::SW | Direction::NE => Self::SouthWest,
        }
    }

    #[inline]
    fn direction(self) -> Direction {
        match self {
            Self::East => Direction::E,
            Self::South => Direction::S,
            Self::SouthEast => Direction::SE,
            Self::SouthWest => Direction::SW,
        }
    }
}

impl Span {
    /// The span of `length` cells that begins at slot 0. [`Self::at`] moves it into place.
    #[inline]
    pub fn new(size: Size, direction: Direction, length: usize) -> Self {
        let axis = Axis::of(direction);
        let backwards = matches!(direction, Direction::W | Direction::N | Direction::NW | Direction::NE);
        Self { first: 0, step: size.step(axis), length, axis, backwards }
    }

    #[inline]
    pub fn at(self, first: usize) -> Self {
        Self { first, ..self }
    }

    #[inline]
    pub fn slots(self) -> impl Iterator<Item = usize> {
        (0..self.length).map(move |index| self.first + index * self.step)
    }

    #[inline]
    pub fn last(self) -> usize {
        self.first + (self.length - 1) * self.step
    }

    /// The direction in which it is read.
    #[inline]
    pub fn direction(self) -> Direction {
        let rising = self.axis.direction();
        select_unpredictable(self.backwards, rising.opposite(), rising)
    }

    /// Whether `other` lies wholly inside this span, given that they share a slot.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        (self.axis == other.axis) & (self.first <= other.first) & (other.last() <= self.last())
    }
}

impl<T: Copy> BothWays<T> {
    pub fn new(forwards: &[T]) -> Self {
        Self { forwards: forwards.into(), backwards: forwards.iter().rev().copied().collect() }
    }

    #[inline]
    pub fn length(&self) -> usize {
        self.forwards.len()
    }

    /// The items in the order of the span's slots.
    #[inline]
    pub fn along(&self, span: Span) -> &[T] {
        select_unpredictable(span.backwards, &self.backwards, &self.forwards)
    }
}

impl<T> Index<Direction> for ByDirection<T> {
    type Output = T;

    #[inline]
    fn index(&self, direction: Direction) -> &T {
        match direction {
            Direction::E => &self.e,
            Direction::S => &self.s,
            Direction::W => &self.w,
            Direction::N => &self.n,
            Direction::SE => &self.se,
            Direction::SW => &self.sw,
            Direction::NW => &self.nw,
            Direction::NE => &self.ne,
        }
    }
}

impl<T> IndexMut<Direction> for ByDirection<T> {
    #[inline]
    fn index_mut(&mut self, direction: Direction) -> &mut T {
        match direction {
            Direction::E => &mut self.e,
            Direction::S => &mut self.s,
            Direction::W => &mut self.w,
            Direction::N => &mut self.n,
            Direction::SE => &mut self.se,
            Direction::SW => &mut self.sw,
            Direction::NW => &mut self.nw,
            Direction::NE => &mut self.ne,
        }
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

    /// How far apart neighbouring slots are along an axis.
    #[inline]
    pub(super) fn step(self, axis: Axis) -> usize {
        match axis {
            Axis::East => 1,
            Axis::South => self.width() + 1,
            Axis::SouthEast => self.width() + 2,
            Axis::SouthWest => self.width(),
        }
    }

    pub(super) fn line(self, span: Span) -> Line {
        let start = select_unpredictable(span.backwards, span.last(), span.first);
        Line::new(self.cell(start), span.direction(), span.length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_span_and_its_line_name_the_same_cells_in_every_direction() {
        let size = Size::new(9, 7).unwrap();
        for direction in Direction::ALL {
            let span = Span::new(size, direction, 3).at(size.slot(Cell { row: 3, col: 4 }));
            let line = size.line(span);
            let mut slots: Vec<_> = line.cells().map(|cell| size.slot(cell)).collect();
            slots.sort_unstable();
            assert_eq!(line.direction, direction);
            assert_eq!(slots, Vec::from_iter(span.slots()));
        }
    }
}
