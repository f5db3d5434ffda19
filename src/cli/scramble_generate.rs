use anyhow::Result;

use super::Stop;
use super::context::Context;
use super::options::{BatchOptions, OutputOptions, SeedOption, SourceOptions, SpellingOptions};
use super::output::Output;
use crate::print::{Content, Format, Hint};
use crate::scramble::{SheetMaker, SheetRequest};
use crate::search::{Difficulty, Show};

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
    /// List the answers at the foot of the sheet
    #[arg(long, help_heading = "Sheet")]
    word_bank: bool,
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
        let Self { source, spelling, batch, output: options, .. } = &self;
        anyhow::ensure!(
            !source.numbers,
            Stop::Usage("any order of digits is a number, so they cannot be scrambled; give words".into())
        );
        let content = Content {
            hint: self.hint.unwrap_or(if options.show == Some(Show::Clues) {
                Hint::Clue
            } else {
                Hint::None
            }),
            word_bank: self.word_bank || options.show == Some(Show::Words),
            ..Content::default()
        };
        options.check_spares(source.words_file.as_ref())?;
        let seed = self.seed.announced(context)?;
        let mut words =
            source.load(context, &self.words, &seed, spelling.language(), Difficulty::default())?;
        let request = SheetRequest {
            source: source.source(context, &mut words, batch.repeats(), content.hint == Hint::Clue)?,
            seed: seed.clone(),
            title: options.title.clone().or(words.title).unwrap_or(SheetRequest::DEFAULT_TITLE.into()),
            language: words.language,
            blocked: spelling.blocked()?,
        };
        let maker = SheetMaker::new(request, batch.last())?;
        context.notices(maker.notices());

        let mut output = Output::open(options, content, Format::Text, batch.count, batch.last())?;
        let key_notice = output.key_notice(self.seed.seed.is_none().then_some(&seed));
        output.write_batch(context, batch, |number| Ok(maker.sheet(number)?), (drop, Ok))?;
        output.finish()?;
        context.notices(key_notice);
        Ok(())
    }
}
