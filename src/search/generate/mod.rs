//! The generator: chooses the words, the message and the size of each puzzle, and has them arranged.
//! `man/design.md` shows how these files follow one another.

mod appraise;
mod arrange;
mod attempts;
mod balance;
mod canvas;
mod cover;
mod crossings;
mod draft;
mod draw;
mod error;
mod fill;
mod filler;
mod outline;
mod pack;
mod plan;
mod planes;
mod probe;
mod repair;
mod series;
mod sizing;
mod smallest;
#[cfg(test)]
mod tests;
mod weave;

pub use error::{Cause, GenerateError};
use series::Series;

use super::{Puzzle, PuzzleSpec};
use crate::words::{Notice, Turns};

/// Makes the puzzles of one spec. Puzzle n depends on nothing but the spec and n.
pub struct Generator {
    series: Turns<Series>,
    notices: Vec<Notice>,
}

impl Generator {
    /// Checks a spec whose puzzles will be numbered no higher than `last_number`.
    pub fn new(mut spec: PuzzleSpec, last_number: u64) -> Result<Self, GenerateError> {
        let mut notices = Vec::new();
        let series = Turns::new(spec.words.take(), |words| {
            Series::new(PuzzleSpec { words, ..spec.clone() }, last_number, &mut notices)
        })?;
        notices.dedup();
        Ok(Self { series, notices })
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Makes puzzle `number`, counted from 1.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, GenerateError> {
        let series = self.series.get(number);
        series.puzzle(number).map_err(|cause| series.with_ways_out(number, cause))
    }
}
