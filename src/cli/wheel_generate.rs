use super::layers::Layers;
use super::options::{DailyOptions, Declare, FeedOptions, Scope, WheelSheetOptions};
use super::{generating, wheel_print};
use crate::diagnostic::Result;
use crate::dictionary;
use crate::jobs::Context;
use crate::jobs::generate::Keeping;
use crate::print::AnyPuzzle;

/// Make word wheels
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wordyard wheel generate --key
  wordyard wheel generate --count 8 --per-page 4 --key -o wheels.pdf
  wordyard wheel generate --theme ocean --difficulty easy -o ocean.html
  wordyard wheel generate chocolate --format json")]
pub struct Args {
    /// Words of nine letters, or seven at easy, to make the wheels from
    #[arg(value_name = "WORD", scope = Scope::Source)]
    words: Vec<String>,
    #[command(flatten)]
    options: WheelSheetOptions,
    #[command(flatten)]
    feed: FeedOptions,
    #[command(flatten)]
    daily: DailyOptions,
}

impl Args {
    pub fn run(self, context: &Context, layers: &Layers) -> Result<()> {
        wheel_print::refuse_list_options(layers)?;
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
        let wheel = AnyPuzzle::Wheel(dictionary::daily_wheel(date, "")?);
        generating::run_daily(context, layers, &self.options, (&self.daily, date), &wheel, Keeping::Unsaved)
    }
}
