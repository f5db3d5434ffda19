//! Reads finished puzzles of either game, which a book prints as they are.

use std::io::Read;
use std::path::Path;

use anyhow::{Result, ensure};

use super::BookError;
use super::limits::{MAX_CELLS, MAX_PUZZLES};
use crate::import;
use crate::jobs::Context;
use crate::print::AnyPuzzle;

/// A puzzle file names its format and kind within this many bytes, unless a tool has sorted its fields.
const BYTES_TO_TELL: u64 = 1 << 20;

/// Whether a file holds puzzles, and not a list of words, which may be JSON too.
pub fn is_in(path: &Path) -> bool {
    let mut start = Vec::new();
    // Only a real file can be looked at now and read again later.
    let is_read = path.is_file()
        && import::open(path).is_ok_and(|file| file.take(BYTES_TO_TELL).read_to_end(&mut start).is_ok());
    if !is_read || !import::puzzles::begins(&start) {
        return false;
    }
    let text = String::from_utf8_lossy(&start).replace('\0', "");
    ["\"format\"", "\"kind\"", "\"generator\""].iter().all(|field| text.contains(field))
}

pub fn read(context: &Context, path: &Path) -> Result<Vec<AnyPuzzle>> {
    let mut puzzles = Vec::new();
    let mut cells = 0;
    import::puzzles::visit_file(context.input(path), |json| {
        let puzzle = AnyPuzzle::from_json(json)?;
        cells += puzzle.cell_count();
        ensure!(cells <= MAX_CELLS, BookError::TooManyCells(MAX_CELLS));
        ensure!((puzzles.len() as u64) < MAX_PUZZLES, BookError::TooManyPuzzles);
        puzzles.push(puzzle);
        Ok(())
    })?;
    Ok(puzzles)
}
