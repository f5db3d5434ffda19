//! Short ways to write grids and words in unit tests.

use super::Grid;
use crate::words::{Entry, Language, Letter, Word};

/// Rows are separated by spaces, and a dot is a cell outside the shape.
pub fn grid(rows: &str) -> Grid {
    let row = |text: &str| text.chars().map(|cell| (cell != '.').then(|| Letter::from(cell))).collect();
    Grid::from_rows(&Vec::from_iter(rows.split(' ').map(row))).unwrap()
}

/// Words are separated by spaces.
pub fn words(texts: &str) -> Vec<Word> {
    texts.split(' ').map(|text| Word::new(&Entry::new(text), Language::default()).unwrap()).collect()
}
