//! The grid on a word search's page, and what its key marks.

use std::collections::HashSet;

use crate::print::Side;
use crate::search::{Cell, CellPath, Grid, Links, Puzzle};
use crate::words::Word;

pub struct GridBody<'a> {
    pub grid: &'a Grid,
    pub is_winding: bool,
    /// The words that are hidden in it.
    pub words: Vec<&'a Word>,
    /// What to mark in the grid. The solver's side has none.
    pub key: Option<KeyCells>,
}

/// Where the answers lie in a grid.
pub struct KeyCells {
    pub paths: Vec<CellPath>,
    /// Which of them spans a winding board.
    pub spanning: Option<usize>,
    covered: HashSet<Cell>,
}

/// A cell of a table in which a winding key has room between its letters.
#[derive(Clone, Copy)]
pub enum KeySpot {
    Letter(Cell),
    /// The stroke that joins two letters, or nothing.
    Between(&'static str),
}

impl<'a> GridBody<'a> {
    pub fn new(puzzle: &'a Puzzle, side: Side) -> Self {
        let key = || {
            let paths = Vec::from_iter(puzzle.answers().map(|answer| answer.place.path()));
            let covered = paths.iter().flat_map(CellPath::cells).collect();
            KeyCells { paths, spanning: puzzle.answers().position(|answer| answer.is_span), covered }
        };
        Self {
            grid: puzzle.grid(),
            is_winding: puzzle.is_winding(),
            words: puzzle.answers().map(|answer| answer.word).collect(),
            key: (side == Side::Key).then(key),
        }
    }

    /// Whether this is a key, and no answer runs through the cell. Keys hide such letters, or print them faintly.
    pub fn is_faded(&self, cell: Cell) -> bool {
        self.key.as_ref().is_some_and(|key| !key.covers(cell))
    }

    /// The rows of a winding key, for formats that have tables but cannot draw.
    pub fn joined_rows(&self) -> Option<Vec<Vec<KeySpot>>> {
        let links = Links::new(&self.key.as_ref().filter(|_| self.is_winding)?.paths);
        let spot = |down: usize, across: usize| {
            let cell = Cell { row: down / 2 + 1, col: across / 2 + 1 };
            KeySpot::Between(match (down % 2, across % 2) {
                (0, 0) => return KeySpot::Letter(cell),
                (0, _) if links.across(cell) => "—",
                (_, 0) if links.down(cell) => "|",
                (1, 1) if links.diagonal(cell) == Some('/') => "/",
                (1, 1) if links.diagonal(cell).is_some() => "\\",
                _ => "",
            })
        };
        let size = self.grid.size();
        let row = |down| (0..2 * size.width() - 1).map(|across| spot(down, across)).collect();
        Some((0..2 * size.height() - 1).map(row).collect())
    }
}

impl KeyCells {
    pub fn covers(&self, cell: Cell) -> bool {
        self.covered.contains(&cell)
    }

    pub fn starts_word(&self, cell: Cell) -> bool {
        self.paths.iter().any(|path| path.0.first() == Some(&cell))
    }

    pub fn is_in_span(&self, cell: Cell) -> bool {
        self.spanning.is_some_and(|word| self.paths[word].0.contains(&cell))
    }
}
