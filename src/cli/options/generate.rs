//! The options of the two `generate` commands, which the chapters of a book take too.

use super::sheet::ScrambleOptions;
use super::{
    BatchOptions, OutputOptions, PuzzleOptions, SeedOption, SheetOptions, SourceOptions, SpellingOptions,
};
use crate::diagnostic::Result;
use crate::jobs::words::WordChoice;
use crate::print::Hint;
use crate::search::Difficulty;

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
