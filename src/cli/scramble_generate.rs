use anyhow::{Result, ensure};

use super::options::{
    BatchOptions, OutputOptions, PageUse, ScrambleOptions, SeedOption, SheetOptions, SourceOptions,
    SpellingOptions,
};
use super::{Misuse, key_notice};
use crate::jobs::words::WordChoice;
use crate::jobs::{Context, generate};
use crate::print::{Format, Hint};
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
    options: ScrambleSheetOptions,
}

// A chapter of scrambles in a book file takes these too.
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

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let options = self.options;
        let words = options.word_choice(&self.words)?;
        let seed = options.seed.announced(context)?;
        let spec = options.scramble.spec(words.load(context, &seed)?, &seed);
        let page =
            options.output.page(context, PageUse::Worksheets, Some(&options.sheet), &spec.words.blocked)?;
        let output = options.output.output(Format::Text);
        generate::scrambles(context, spec, options.batch.batch().for_class(&page.names), &page, &output)?;
        key_notice::give(context, &output, options.seed.if_new(&seed));
        Ok(())
    }
}

impl ScrambleSheetOptions {
    pub fn word_choice(&self, typed: &[String]) -> Result<WordChoice> {
        ensure!(
            !self.source.numbers,
            Misuse("any order of digits is a number, so they cannot be scrambled; give words".into())
        );
        let mut words = self.source.choice(typed, &self.spelling, Difficulty::default())?;
        words.repeats = self.batch.repeats();
        words.needs_clues = self.sheet.hint(self.output.show) == Hint::Clue;
        Ok(words)
    }
}
