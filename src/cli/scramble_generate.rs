use anyhow::{Result, ensure};

use super::options::{
    BatchOptions, OutputOptions, ScrambleOptions, SeedOption, SheetOptions, SourceOptions, SpellingOptions,
};
use super::{Misuse, key_notice};
use crate::jobs::{Context, generate};
use crate::print::Hint;
use crate::search::Difficulty;

/// Make sheets of scrambled words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scramble generate lemon grape mango --key
  wordyard scramble generate --theme animals --finale --key -o riddle.pdf
  wordyard scramble generate --theme space --hint clue --word-bank --count 3 --key -o space.pdf")]
pub struct Args {
    /// The words to scramble
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    scramble: ScrambleOptions,
    #[command(flatten)]
    sheet: SheetOptions,
    #[command(flatten, next_help_heading = "Sheet")]
    spelling: SpellingOptions,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    batch: BatchOptions,
    #[command(flatten)]
    output: OutputOptions,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        ensure!(
            !self.source.numbers,
            Misuse("any order of digits is a number, so they cannot be scrambled; give words".into())
        );
        let output = self.sheet.output_spec(context, &self.output)?;
        let seed = self.seed.announced(context)?;
        let mut words = self.source.choice(&self.words, &self.spelling, Difficulty::default())?;
        words.repeats = self.batch.repeats();
        words.needs_clues = output.content.hint == Hint::Clue;
        let mut spec = self.scramble.spec(words.load(context, &seed)?, &seed);
        spec.title = self.output.title;
        generate::scrambles(context, spec, output.for_class(self.batch.batch()), &output)?;
        key_notice::give(context, &output, self.seed.if_new(&seed));
        Ok(())
    }
}
