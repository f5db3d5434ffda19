//! The rules for selecting letters on a winding board. Each cell touches the one before it, and none is used twice.

use crate::search::{Cell, CellPath, Grid, Line};

#[derive(Clone, Debug, Default)]
pub struct PathSelection {
    /// In the order selected.
    cells: Vec<Cell>,
    press: Option<Press>,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    /// The place in the selection of the cell that the button went down on.
    position: usize,
    /// Whether that cell already ended the selection.
    was_last: bool,
    has_moved: bool,
}

/// What the player meant, as the button came up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Release {
    /// More letters may follow.
    GoesOn,
    /// The word is whole. Any letters before `dragged_from` were selected earlier, perhaps by accident.
    Ends { dragged_from: usize },
}

impl PathSelection {
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn path(&self) -> CellPath {
        CellPath(self.cells.clone())
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn undo(&mut self) {
        self.cells.pop();
        self.press = None;
    }

    /// Adds a letter that touches the last, goes back to one that is selected, or else starts again.
    pub fn press(&mut self, cell: Cell, grid: &Grid) {
        if grid.get(cell).is_none() {
            return self.clear();
        }
        let was_last = self.cells.last() == Some(&cell);
        if !self.go_back_to(cell) {
            if self.line_to(cell).is_none_or(|line| line.length > 2) {
                self.cells.clear();
            }
            self.cells.push(cell);
        }
        self.press = Some(Press { position: self.cells.len() - 1, was_last, has_moved: false });
    }

    pub fn drag(&mut self, to: Cell, grid: &Grid) {
        // A pointer that slips within one letter is still clicking.
        let Some(press) = self.press.filter(|_| self.cells.last() != Some(&to)) else { return };
        self.press = Some(Press { has_moved: true, ..press });
        if self.go_back_to(to) {
            return;
        }
        // A quick pointer is not reported on every letter that it passes.
        let passed = Vec::from_iter(self.line_to(to).into_iter().flat_map(|line| line.cells().skip(1)));
        if passed.iter().all(|cell| grid.get(*cell).is_some() && !self.cells.contains(cell)) {
            self.cells.extend(passed);
        }
    }

    /// There is none if the button did not go down on a letter.
    pub fn release(&mut self) -> Option<Release> {
        let Press { position, was_last, has_moved } = self.press.take()?;
        Some(match (has_moved, was_last) {
            (true, _) if position < self.cells.len() => Release::Ends { dragged_from: position },
            (true, _) | (false, true) => Release::Ends { dragged_from: 0 },
            (false, false) => Release::GoesOn,
        })
    }

    /// Drops the letters after this one. Tells whether it is selected.
    fn go_back_to(&mut self, cell: Cell) -> bool {
        let position = self.cells.iter().position(|&selected| selected == cell);
        position.inspect(|position| self.cells.truncate(position + 1)).is_some()
    }

    fn line_to(&self, cell: Cell) -> Option<Line> {
        Line::between(*self.cells.last()?, cell)
    }
}
