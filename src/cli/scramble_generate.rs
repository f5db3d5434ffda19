use super::generating;
use super::layers::Layers;
use super::options::{DailyOptions, Declare, FeedOptions, Scope, ScrambleSheetOptions};
use crate::diagnostic::Result;
use crate::dictionary;
use crate::jobs::Context;
use crate::jobs::generate::Keeping;
use crate::print::AnyPuzzle;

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
    feed: FeedOptions,
    #[command(flatten)]
    daily: DailyOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let Some(date) = self.daily.date(!layers.puzzle_options.is_empty())? else {
            return generating::run(
                context,
                layers,
                &self.options,
                &self.feed,
                &self.words,
                Keeping::Unsaved,
            );
        };
        let sheet = AnyPuzzle::Scramble(dictionary::daily_sheet(date)?);
        generating::run_daily(context, layers, &self.options, (&self.daily, date), &sheet, Keeping::Unsaved)
    }
}
