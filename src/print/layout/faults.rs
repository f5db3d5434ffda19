//! Gathers all that is wrong with a book, so that one run tells its author everything to mend.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::book::label;
use crate::search::Puzzle;
use crate::words::text::count;

#[derive(Debug, Default)]
pub struct Faults {
    lines: Vec<String>,
    /// Titles with their faults. The puzzles of one list tend to fail alike, and once is enough to say so.
    told: HashSet<(String, String)>,
}

impl Faults {
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub fn push(&mut self, fault: anyhow::Error) {
        self.lines.push(format!("{fault:#}"));
    }

    pub fn append(&mut self, other: Self) {
        self.lines.extend(other.lines);
    }

    /// The value, or else nothing, with the fault kept.
    pub fn note<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome.map_err(|fault| self.push(fault)).ok()
    }

    /// As [`Self::note`], naming the puzzle.
    pub fn note_for<T>(&mut self, puzzle: &Puzzle, outcome: Result<T>) -> Option<T> {
        let keep = |fault: anyhow::Error| {
            if self.told.insert((puzzle.origin().title.clone(), format!("{fault:#}"))) {
                self.push(fault.context(format!("puzzle {}", label(puzzle))));
            }
        };
        outcome.map_err(keep).ok()
    }

    /// One error that lists them all, if there are any.
    pub fn report(self) -> Result<()> {
        ensure!(
            self.is_empty(),
            "the book has {}:\n  {}",
            count(self.lines.len(), "fault"),
            self.lines.join("\n  ")
        );
        Ok(())
    }
}
