//! What a book calls a puzzle.

use crate::search::Puzzle;

/// The name on its page, over its key, and in any fault that it has.
pub fn label(puzzle: &Puzzle) -> String {
    format!("{}. {}", puzzle.origin().number, puzzle.origin().title)
}
