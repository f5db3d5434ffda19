//! The generator of straight word searches: chooses the words, the message and the size of each puzzle, and has them arranged.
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
mod marks;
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
mod ways_out;
mod weave;
mod weave_message;

use std::ops::RangeInclusive;
use std::sync::OnceLock;

pub use error::GenerateError;
use series::Series;
use ways_out::WaysOut;

use super::{Puzzle, PuzzleSpec};
use crate::words::{Notice, Turns};

/// Makes the puzzles of one spec.
pub struct StraightGenerator {
    series: Turns<Series>,
    notices: Vec<Notice>,
    /// The batch, all of which an error's advice must suit.
    numbers: RangeInclusive<u64>,
    ways_out: OnceLock<WaysOut>,
}

impl StraightGenerator {
    /// Checks a spec whose puzzles will be numbered no higher than `last_number`.
    pub fn new(mut spec: PuzzleSpec, last_number: u64) -> Result<Self, GenerateError> {
        ensure!(spec.span.is_none(), error::Cause::SpanNeedsWinding);
        let mut notices = Vec::new();
        let series = Turns::new(spec.words.take().suited_to(spec.difficulty.challenge()), |words| {
            Series::with_finales(PuzzleSpec { words, ..spec.clone() }, last_number, &mut notices)
        })?;
        notices.dedup();
        Ok(Self { series, notices, numbers: 1..=last_number, ways_out: OnceLock::new() })
    }

    /// For a batch that leaves out the puzzles before this one.
    pub fn starting_at(self, first_number: u64) -> Self {
        Self { numbers: first_number..=*self.numbers.end(), ..self }
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    /// Makes puzzle `number`, counted from 1.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, GenerateError> {
        self.series.get(number).puzzle(number).map_err(|cause| self.with_ways_out(cause))
    }
}
