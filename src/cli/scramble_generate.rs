use anyhow::{Result, ensure};

use super::options::{BatchOptions, OutputOptions, SeedOption, SourceOptions, SpellingOptions};
use super::{Misuse, key_notice};
use crate::jobs::output::OutputSpec;
use crate::jobs::{Context, generate};
use crate::print::{Hint, Listing};
use crate::scramble::SheetSpec;
use crate::search::Difficulty;

/// Make sheets of scrambled words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scramble generate lemon grape mango --key
  wordyard scramble generate --theme space --hint clue --word-bank --count 3 --key -o space.pdf")]
pub struct Args {
    /// The words to scramble
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    #[command(flatten)]
    source: SourceOptions,
    /// What to give beside each word
    #[arg(long, ignore_case = true, help_heading = "Sheet")]
    hint: Option<Hint>,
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
        let output = self.with_hints(self.output.spec(context)?);
        let seed = self.seed.announced(context)?;
        let mut words = self.source.choice(&self.words, &self.spelling, Difficulty::default())?;
        words.repeats = self.batch.repeats();
        words.needs_clues = output.content.hint == Hint::Clue;
        let spec =
            SheetSpec { words: words.load(context, &seed)?, seed: seed.clone(), title: self.output.title };
        generate::scrambles(context, spec, output.for_class(self.batch.batch()), &output)?;
        key_notice::give(context, &output, self.seed.if_new(&seed));
        Ok(())
    }

    /// `--show` is a word search's option, and does the nearest thing on a scramble sheet.
    fn with_hints(&self, mut output: OutputSpec) -> OutputSpec {
        let show = self.output.show;
        let usual_hint = if show.is_some_and(Listing::needs_clues) { Hint::Clue } else { Hint::None };
        output.content.hint = self.hint.unwrap_or(usual_hint);
        output.content.word_bank |= matches!(show, Some(Listing::Words | Listing::Both));
        output
    }
}
