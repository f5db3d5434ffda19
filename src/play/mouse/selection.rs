//! The rules for selecting letters. A selection is always one straight, unbroken run.

use crate::search::{Cell, Direction, Grid, Line};

#[derive(Clone, Debug, Default)]
pub struct CellSelection {
    /// From one end to the other.
    cells: Vec<Cell>,
    press: Option<Press>,
}

#[derive(Clone, Debug)]
struct Press {
    cell: Cell,
    /// The selection before the button went down, which a drag may extend.
    before: Vec<Cell>,
    /// The cells between the press and the pointer, once it has moved.
    dragged: Option<Vec<Cell>>,
}

fn line_of(cells: &[Cell]) -> Option<Line> {
    Line::between(*cells.first()?, *cells.last()?)
}

/// The two runs as one, if they lie end to end on one line or share only an end.
fn joined(one: &[Cell], other: &[Cell]) -> Option<Vec<Cell>> {
    let mut cells = [one, other].concat();
    cells.sort_unstable();
    cells.dedup();
    let is_straight = line_of(&cells).is_some_and(|line| line.cells().eq(cells.iter().copied()));
    // The end that was selected first stays first.
    if one.first().is_some_and(|first| cells.last() == Some(first)) {
        cells.reverse();
    }
    (is_straight && cells.len() + 1 >= one.len() + other.len()).then_some(cells)
}

/// The run from `from` in whichever of the eight directions is nearest to `to`, as far as the grid allows.
fn toward(from: Cell, to: Cell, grid: &Grid) -> Vec<Cell> {
    let down = to.row as isize - from.row as isize;
    let across = to.col as isize - from.col as isize;
    // Movement on an axis counts only if it is at least half of that on the other.
    let lean = |along: isize, other: isize| if 2 * along.abs() < other.abs() { 0 } else { along.signum() };
    let direction =
        Direction::ALL.into_iter().find(|way| way.step() == (lean(down, across), lean(across, down)));
    let length = down.unsigned_abs().max(across.unsigned_abs()) + 1;
    Line::new(from, direction.unwrap_or(Direction::E), length)
        .cells()
        .take_while(|&cell| grid.get(cell).is_some())
        .collect()
}

impl CellSelection {
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The selection, if it is more than one letter.
    pub fn line(&self) -> Option<Line> {
        line_of(&self.cells)
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// Selects a letter or deselects it. Deselecting one in the middle drops those after it too.
    pub fn press(&mut self, cell: Cell, grid: &Grid) {
        if grid.get(cell).is_none() {
            return self.clear();
        }
        self.press = Some(Press { cell, before: self.cells.clone(), dragged: None });
        match self.cells.iter().position(|&selected| selected == cell) {
            Some(0) => {
                self.cells.remove(0);
            }
            Some(position) => self.cells.truncate(position),
            None => self.cells = joined(&self.cells, &[cell]).unwrap_or(vec![cell]),
        }
    }

    pub fn drag(&mut self, to: Cell, grid: &Grid) {
        // A pointer that slips within one letter is still clicking.
        let Some(press) = self.press.as_mut().filter(|press| press.cell != to || press.dragged.is_some())
        else {
            return;
        };
        let dragged = press.dragged.insert(toward(press.cell, to, grid));
        self.cells = joined(&press.before, dragged).unwrap_or(dragged.clone());
    }

    /// The lines to check as the button comes up: the selection, and then the dragged letters alone, so that a
    /// stray letter that happened to be in line does not spoil a good drag.
    pub fn release(&mut self) -> Vec<Line> {
        let Some(press) = self.press.take() else { return Vec::new() };
        let dragged = press.dragged.filter(|dragged| dragged.len() < self.cells.len());
        self.line().into_iter().chain(dragged.and_then(|cells| line_of(&cells))).collect()
    }
}
