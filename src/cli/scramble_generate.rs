use super::key_notice;
use super::layers::Layers;
use super::options::{DailyOptions, Declare, PageUse, Scope, ScrambleSheetOptions};
use crate::diagnostic::Result;
use crate::dictionary;
use crate::jobs::{Context, generate};
use crate::print::{AnyPuzzle, Format};
use crate::scores::Date;

/// Make sheets of scrambled words
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard scramble generate lemon grape mango --key
  wordyard scramble generate --theme animals --finale --key -o riddle.pdf
  wordyard scramble generate --daily --key
  wordyard scramble generate --theme space --hint clue --word-bank --count 3 --key -o space.pdf")]
pub struct Args {
    /// The words to scramble
    #[arg(value_name = "WORD", scope = Scope::Source)]
    words: Vec<String>,
    #[command(flatten)]
    options: ScrambleSheetOptions,
    #[command(flatten)]
    daily: DailyOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        if let Some(date) = self.daily.date(!layers.puzzle_options.is_empty())? {
            return self.run_daily(context, layers, date);
        }
        let options = self.options;
        let words = options.word_choice(&self.words)?;
        let seed = options.seed.announced(context)?;
        let output = options.output.output(Format::Text);
        let (batch, sheet) = (options.batch.batch(), Some(&options.sheet));
        if let Some(class) = options.output.class(context)? {
            let set = options.class_set(context, &class, words, &seed)?;
            let page =
                options.output.page_for(context, Some(&class), PageUse::Worksheets, sheet, &set.blocked)?;
            generate::class_set(context, &set, batch.for_class(&page.names), &page, &output)?;
        } else {
            let spec = options.spec(words.load(context, &seed)?, &seed);
            let page = options.output.page(context, PageUse::Worksheets, sheet, &spec.words.blocked)?;
            generate::scrambles(context, spec, batch, &page, &output)?;
        }
        key_notice::give(context, layers, &output, options.seed.to_repeat(&seed));
        Ok(())
    }

    fn run_daily(&self, context: &Context, layers: &Layers, date: Date) -> Result<()> {
        let options = &self.options;
        let page = options.output.page(context, PageUse::Worksheets, Some(&options.sheet), &[])?;
        let output = options.output.output(Format::Text);
        let sheet = AnyPuzzle::Scramble(dictionary::daily_sheet(date)?);
        generate::copies(context, &sheet, options.batch.batch().for_class(&page.names), &page, &output)?;
        key_notice::give(context, layers, &output, self.daily.to_repeat(date));
        Ok(())
    }
}
