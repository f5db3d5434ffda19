//! A bound on the scanning for one grid.
//!
//! A search counts its steps, and takes each check for strays to cost about the same. But where many words lie inside
//! one another, as in "aa", "aaa" and "aaaa", one check can meet hundreds of them. That work is counted here.

use std::cell::Cell;

/// A check of ordinary words meets no more of them than this, and those are not counted.
pub const USUAL_WORDS_MET: usize = 6;
/// Comparing so many letters takes about as long as a brief search.
const MAX_LETTERS: usize = 2_000_000;

#[derive(Default)]
pub struct ScanWork(Cell<usize>);

impl ScanWork {
    /// Counts the letters of a word that a check met.
    #[inline]
    pub fn add(&self, letters: usize) {
        self.0.set(self.0.get().saturating_add(letters));
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.0.get() > MAX_LETTERS
    }
}
