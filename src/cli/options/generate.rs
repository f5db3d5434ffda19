//! The options of the two `generate` commands, which the chapters of a book take too.

use std::num::NonZeroUsize;

use clap::value_parser;

use super::declared::{Declare, Scope};
use super::sheet::ScrambleOptions;
use super::{OutputOptions, PuzzleOptions, SeedOption, SheetOptions, SourceOptions, SpellingOptions};
use crate::diagnostic::Result;
use crate::jobs::batch::Batch;
use crate::jobs::words::WordChoice;
use crate::print::Hint;
use crate::search::Difficulty;
use crate::words::Repeats;

#[derive(clap::Args)]
pub struct SearchOptions {
    #[command(flatten)]
    pub source: SourceOptions,
    #[command(flatten)]
    pub puzzle: PuzzleOptions,
    #[command(flatten)]
    pub batch: BatchOptions,
    #[command(flatten)]
    pub output: OutputOptions,
}

#[derive(clap::Args)]
pub struct ScrambleSheetOptions {
    #[command(flatten)]
    pub source: SourceOptions,
    #[command(flatten)]
    pub scramble: ScrambleOptions,
    #[command(flatten)]
    pub sheet: SheetOptions,
    #[command(flatten, next_help_heading = "Sheet")]
    spelling: SpellingOptions,
    #[command(flatten)]
    pub seed: SeedOption,
    #[command(flatten)]
    pub batch: BatchOptions,
    #[command(flatten)]
    pub output: OutputOptions,
}

impl SearchOptions {
    pub fn word_choice(&self, typed: &[String]) -> Result<WordChoice> {
        let mut words = self.source.choice(typed, &self.puzzle.spelling, self.puzzle.difficulty())?;
        words.repeats = self.batch.repeats();
        words.needs_clues = self.output.show.unwrap_or_default().needs_clues();
        Ok(words)
    }
}

impl ScrambleSheetOptions {
    pub fn word_choice(&self, typed: &[String]) -> Result<WordChoice> {
        ensure!(
            !self.source.numbers,
            misuse!("scrambled_numbers", "any order of digits is a number, so they cannot be scrambled";
                "give words")
        );
        let mut words = self.source.choice(typed, &self.spelling, Difficulty::default())?;
        words.repeats = self.batch.repeats();
        words.needs_clues = self.sheet.hint(self.output.show) == Hint::Clue;
        Ok(words)
    }
}

/// JSON readers keep whole numbers exact up to about 9 * 10^15.
const MAX_NUMBER: u64 = 1_000_000_000_000_000;

#[derive(clap::Args)]
#[command(next_help_heading = "Batch")]
pub struct BatchOptions {
    /// How many to make
    #[arg(
        long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_NUMBER),
        scope = Scope::Batch
    )]
    count: u64,
    /// The number of the first, to make a slice of a longer run
    #[arg(
        long, default_value_t = 1, value_name = "N", value_parser = value_parser!(u64).range(1..=MAX_NUMBER),
        scope = Scope::Document
    )]
    start_at: u64,
    /// Use no word in two of them
    #[arg(long, scope = Scope::Batch)]
    no_repeats: bool,
    /// Threads to use; the output is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), scope = Scope::Document)]
    jobs: Option<u16>,
}

impl BatchOptions {
    pub fn batch(&self) -> Batch {
        let threads = match self.jobs {
            Some(jobs) => usize::from(jobs),
            None => std::thread::available_parallelism().map_or(1, NonZeroUsize::get),
        };
        Batch { first: self.start_at, count: self.count, threads }
    }

    pub fn repeats(&self) -> Repeats {
        if self.no_repeats { Repeats::Never } else { Repeats::Allowed }
    }
}
