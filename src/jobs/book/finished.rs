//! Reads finished puzzles of either game, which a book prints as they are.

use std::path::Path;

use super::BookError;
use super::limits::{MAX_CELLS, MAX_PUZZLES};
use crate::diagnostic::Result;
use crate::import::puzzles::{self, Holds};
use crate::jobs::{Context, input};
use crate::print::AnyPuzzle;

/// Whether a file holds puzzles, and not a list of words, which may be JSON too.
pub fn is_in(path: &Path) -> bool {
    // Only a real file can be looked at now and read again later.
    path.is_file() && input::open(path).is_ok_and(|file| puzzles::holds(file) == Holds::Puzzles)
}

pub fn read(context: &Context, path: &Path) -> Result<Vec<AnyPuzzle>> {
    let mut puzzles = Vec::new();
    let mut cells = 0;
    input::visit_puzzles(context.input(path), |json| {
        let puzzle = AnyPuzzle::from_json(json)?;
        cells += puzzle.cell_count();
        ensure!(cells <= MAX_CELLS, BookError::TooManyCells(MAX_CELLS));
        ensure!((puzzles.len() as u64) < MAX_PUZZLES, BookError::TooManyPuzzles);
        puzzles.push(puzzle);
        Ok(())
    })?;
    Ok(puzzles)
}
