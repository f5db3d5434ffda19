use super::layers::Layers;
use super::options::{DailyOptions, Declare, FeedOptions, Scope, SearchOptions};
use super::{daily_kind, generating};
use crate::diagnostic::Result;
use crate::dictionary;
use crate::jobs::Context;
use crate::jobs::generate::Keeping;
use crate::print::AnyPuzzle;
use crate::search::Layout;

/// Make word searches
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard search generate --theme animals --seed 1 --key
  wordyard search generate cat dog \"guinea pig\" --size 10 --difficulty easy -o pets.pdf
  wordyard search generate --theme ocean --shape fish --finale -o ocean.pdf --key-file key.pdf
  wordyard search generate --daily --date 2027-03-01 -o monday.pdf
  wordyard search generate --words-file spelling.csv --count 100 --seed 7 --format json")]
pub struct Args {
    /// The words to hide
    #[arg(value_name = "WORD", scope = Scope::Source)]
    words: Vec<String>,
    #[command(flatten)]
    options: SearchOptions,
    /// Keep the puzzles, to print or play by ID
    #[arg(long, help_heading = "Output", scope = Scope::Command)]
    save: bool,
    #[command(flatten)]
    feed: FeedOptions,
    #[command(flatten)]
    daily: DailyOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        let keeping = if self.save { Keeping::Saved } else { Keeping::Unsaved };
        let kind = daily_kind::asked_in(layers);
        let Some((kind, date)) = kind.zip(self.daily.date(kind.is_none())?) else {
            let is_own_list = !self.words.is_empty() || self.options.source.words_file.is_some();
            let is_winding = self.options.puzzle.layout == Some(Layout::Winding);
            if is_own_list && is_winding && self.options.output.show.is_none() {
                context.warning(warning!("winding_hides_list", "a winding board hides its list, so its title is the only clue";
                    "to give more, use ", Show.set_to("words"), " or ", Show.set_to("clues")));
            }
            return generating::run(context, layers, &self.options, &self.feed, &self.words, keeping);
        };
        let puzzle = AnyPuzzle::Search(dictionary::daily_puzzle(kind, date, "")?);
        generating::run_daily(context, layers, &self.options, (&self.daily, date), &puzzle, keeping)
    }
}
