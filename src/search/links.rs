//! Which neighbouring cells some paths join, for drawing them in text.

use std::collections::HashSet;

use super::{Cell, CellPath};

pub struct Links(
    /// Each pair has the cell that is read first on its left.
    HashSet<(Cell, Cell)>,
);

impl Links {
    pub fn new<'a>(paths: impl IntoIterator<Item = &'a CellPath>) -> Self {
        let steps = paths.into_iter().flat_map(|path| path.0.windows(2));
        Self(steps.map(|step| (step[0].min(step[1]), step[0].max(step[1]))).collect())
    }

    /// Whether the cell is joined to the one on its right.
    pub fn across(&self, cell: Cell) -> bool {
        self.0.contains(&(cell, Cell { col: cell.col + 1, ..cell }))
    }

    pub fn down(&self, cell: Cell) -> bool {
        self.0.contains(&(cell, Cell { row: cell.row + 1, ..cell }))
    }

    /// The stroke through the corner below the cell and on its right.
    pub fn diagonal(&self, Cell { row, col }: Cell) -> Option<char> {
        let falls = self.0.contains(&(Cell { row, col }, Cell { row: row + 1, col: col + 1 }));
        let rises = self.0.contains(&(Cell { row, col: col + 1 }, Cell { row: row + 1, col }));
        match (falls, rises) {
            (true, true) => Some('×'),
            (true, false) => Some('\\'),
            (false, true) => Some('/'),
            (false, false) => None,
        }
    }
}
