//! The cells of a winding board, numbered row by row from 0, so that any set of them is one integer.

use crate::search::{Cell, CellPath, Size};

/// A bit for each cell.
pub type CellSet = u128;

pub const MAX_CELLS: usize = 100;

#[derive(Clone)]
pub struct Board {
    size: Size,
    /// The cells that hold letters.
    pub cells: CellSet,
    first_column: CellSet,
    last_column: CellSet,
    /// By cell.
    pub neighbours: Vec<CellSet>,
}

#[inline]
pub fn only(cell: usize) -> CellSet {
    1 << cell
}

pub fn set_of(path: &[usize]) -> CellSet {
    path.iter().fold(0, |set, &cell| set | only(cell))
}

#[inline]
pub fn members(mut set: CellSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl Board {
    /// The whole rectangle, unless it is past the limit.
    pub fn new(size: Size) -> Option<Self> {
        if size.area() > MAX_CELLS {
            return None;
        }
        let first_column = (0..size.height()).fold(0, |set, row| set | only(row * size.width()));
        let mut board = Self {
            size,
            cells: only(size.area()) - 1,
            first_column,
            last_column: first_column << (size.width() - 1),
            neighbours: Vec::new(),
        };
        board.neighbours =
            (0..size.area()).map(|cell| board.around(only(cell)) & board.cells & !only(cell)).collect();
        Some(board)
    }

    /// A board for so many letters, if leaving out up to four corners makes one.
    pub fn holding(letters: usize, size: Size) -> Option<Self> {
        let mut board = Self::new(size)?;
        let (width, area) = (size.width(), size.area());
        let corners = [0, area - 1, width - 1, area - width];
        board.cells &= !set_of(corners.get(..area.checked_sub(letters)?)?);
        (board.cell_count() == letters).then_some(board)
    }

    /// The board for so many letters that is nearest to a full square, and no wider than it is high.
    pub fn to_suit(letters: usize) -> Option<Self> {
        let boards = (2..=letters.isqrt() + 1).filter_map(|width| {
            Self::holding(letters, Size::new(width, letters.div_ceil(width).max(width))?)
        });
        boards.min_by_key(|Self { size, .. }| (2 * (size.height() - size.width()) + size.area(), size.area()))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cell_count(&self) -> usize {
        self.cells.count_ones() as usize
    }

    /// The letters that a word needs to touch two opposite sides.
    pub fn shortest_span(&self) -> usize {
        self.size.width().min(self.size.height())
    }

    /// The cells and their neighbours, with perhaps some bits beyond the last row.
    #[inline]
    pub fn around(&self, set: CellSet) -> CellSet {
        let widened = set | (set & !self.last_column) << 1 | (set & !self.first_column) >> 1;
        widened | widened << self.size.width() | widened >> self.size.width()
    }

    pub fn cell(&self, number: usize) -> Cell {
        Cell { row: number / self.size.width() + 1, col: number % self.size.width() + 1 }
    }

    pub fn number(&self, cell: Cell) -> Option<usize> {
        self.size.contains(cell).then(|| (cell.row - 1) * self.size.width() + cell.col - 1)
    }

    pub fn path(&self, numbers: &[usize]) -> CellPath {
        CellPath(numbers.iter().map(|&number| self.cell(number)).collect())
    }

    pub fn is_straight(&self, path: &[usize]) -> bool {
        // Even differences alone would not do: on a board two cells wide, east and south-west are both +1.
        let is_between = |three: &[usize]| {
            let [before, cell, after] = [0, 1, 2].map(|at| self.cell(three[at]));
            before.row + after.row == 2 * cell.row && before.col + after.col == 2 * cell.col
        };
        path.windows(3).all(is_between)
    }

    /// For a diagonal step, the ends of the step that would cross it.
    pub fn crossing(&self, from: usize, to: usize) -> Option<[usize; 2]> {
        let width = self.size.width();
        let is_diagonal = from / width != to / width && from % width != to % width;
        is_diagonal.then(|| [from - from % width + to % width, to - to % width + from % width])
    }

    /// The fewest further steps with which the path touches two opposite sides.
    pub fn steps_to_span(&self, path: &[usize]) -> usize {
        let along = |side: usize, position: &dyn Fn(Cell) -> usize| {
            let touches = |edge| path.iter().any(|&cell| position(self.cell(cell)) == edge);
            let head = path.last().map_or(1, |&cell| position(self.cell(cell)));
            match (touches(1), touches(side)) {
                (true, true) => 0,
                (true, false) => side - head,
                (false, true) => head - 1,
                (false, false) => (head - 1).min(side - head) + side - 1,
            }
        };
        along(self.size.width(), &|cell| cell.col).min(along(self.size.height(), &|cell| cell.row))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_count_of_letters_has_a_board_that_is_nearly_square() {
        for letters in 2..=MAX_CELLS {
            let board = Board::to_suit(letters).unwrap();
            assert_eq!(board.cell_count(), letters);
            assert!(board.size.height() <= 2 * board.size.width(), "{letters}: {}", board.size);
        }
        assert_eq!(
            [48, 63, 64].map(|it| Board::to_suit(it).unwrap().size.to_string()),
            ["7x7", "8x8", "8x8"]
        );
        assert!(Board::to_suit(MAX_CELLS + 1).is_none());
    }

    #[test]
    fn a_step_does_not_wrap_round_the_side() {
        let board = Board::new(Size::new(3, 3).unwrap()).unwrap();
        assert_eq!(Vec::from_iter(members(board.neighbours[2])), [1, 4, 5]);
        assert_eq!(Vec::from_iter(members(board.neighbours[6])), [3, 4, 7]);
    }
}
