//! Gathers all that is wrong with a book, so that one run tells its author everything to mend.

use std::collections::HashSet;

use crate::diagnostic::{Code, Diagnosis, Diagnostic, Result};
use crate::print::layout::Misfit;
use crate::words::text::count;

#[derive(Debug, Default, thiserror::Error)]
#[error("the book has {}", count(faults.len(), "fault"))]
pub struct Faults {
    faults: Vec<Diagnostic>,
}

const FAULTY_BOOK: Code = "faulty_book";

diagnose!(Faults, Self { faults } => Diagnosis::summing_up(FAULTY_BOOK, faults.clone()));

impl Faults {
    pub fn is_empty(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn push(&mut self, fault: Diagnostic) {
        self.faults.push(fault);
    }

    /// The value, or else nothing, with the fault kept.
    pub fn note<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|fault| self.push(fault)).ok()
    }

    /// The puzzles of one list tend to fail in the same way, so only the first of those is named.
    pub fn add_misfits(&mut self, misfits: Vec<Misfit>) {
        let mut told = HashSet::new();
        for Misfit { puzzle, error } in misfits {
            match puzzle {
                None => self.push(error),
                Some(puzzle) if told.insert((puzzle.title().to_owned(), error.message.clone())) => {
                    self.push(error.context(format!("puzzle {}", puzzle.name())));
                }
                Some(_) => {}
            }
        }
    }

    /// One error that holds them all, if there are any.
    pub fn report(&mut self) -> Result<(), Self> {
        if self.is_empty() { Ok(()) } else { Err(std::mem::take(self)) }
    }
}
