//! Gathers all that is wrong with a book, so that one run tells its author everything to mend.

use std::collections::HashSet;

use anyhow::Result;

use crate::print::AnyPuzzle;
use crate::words::text::count;

#[derive(Debug, Default, thiserror::Error)]
#[error("the book has {}", count(faults.len(), "fault"))]
pub struct Faults {
    faults: Vec<anyhow::Error>,
    /// Titles with their faults. The puzzles of one list tend to fail alike, and once is enough to say so.
    told: HashSet<(String, String)>,
}

impl Faults {
    pub fn is_empty(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = &anyhow::Error> {
        self.faults.iter()
    }

    pub fn push(&mut self, fault: anyhow::Error) {
        self.faults.push(fault);
    }

    pub fn append(&mut self, other: Self) {
        self.faults.extend(other.faults);
    }

    /// The value, or else nothing, with the fault kept.
    pub fn note<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|fault| self.push(fault)).ok()
    }

    /// As [`Self::note`], naming the puzzle.
    pub fn note_for<T>(&mut self, puzzle: &AnyPuzzle, outcome: Result<T>) -> Option<T> {
        let fault = match outcome {
            Ok(value) => return Some(value),
            Err(fault) => fault,
        };
        let is_new = self.told.insert((puzzle.title().to_owned(), format!("{fault:#}")));
        if is_new {
            self.push(fault.context(format!("puzzle {}", puzzle.name())));
        }
        None
    }

    /// One error that holds them all, if there are any.
    pub fn report(&mut self) -> Result<(), Self> {
        if self.is_empty() { Ok(()) } else { Err(std::mem::take(self)) }
    }
}
