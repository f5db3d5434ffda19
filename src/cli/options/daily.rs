//! Which day's puzzle is meant.

use super::declared::{Declare, Scope};
use crate::calendar::Day;
use crate::diagnostic::Result;
use crate::scores::Date;

#[derive(clap::Args)]
pub struct DateOption {
    /// With --daily, that of another day; playing it is practice
    #[arg(long, value_name = "YYYY-MM-DD", scope = Scope::Target)]
    date: Option<Date>,
}

impl DateOption {
    /// The day, if a daily is asked for.
    pub fn day(&self, is_daily: bool) -> Result<Option<Day>> {
        ensure!(
            is_daily || self.date.is_none(),
            misuse!("date_without_daily", "a date chooses a daily puzzle"; "add ", Daily, ", or leave out ", Date)
        );
        Ok(is_daily.then_some(self.date.map_or(Day::Today, Day::On)))
    }
}

/// The daily of a `generate` command. A `daily` in the file of defaults is for games, and does not apply.
#[derive(clap::Args)]
#[command(next_help_heading = "Daily")]
pub struct DailyOptions {
    /// Make today's, which is the same for everyone
    #[arg(long, conflicts_with_all = ["count", "start_at", "no_repeats"], scope = Scope::Target)]
    daily: bool,
    #[command(flatten)]
    date: DateOption,
}

impl DailyOptions {
    /// The date, if a daily is asked for. `describes_puzzle` says whether other options ask for a puzzle of their own.
    pub fn date(&self, describes_puzzle: bool) -> Result<Option<Date>> {
        ensure!(
            !self.daily || !describes_puzzle,
            misuse!("options_with_daily", "a daily is the same for everyone, so it takes no words, and no word or puzzle options";
                "leave those out, or leave out ", Daily)
        );
        Ok(self.date.day(self.daily)?.map(Day::date))
    }

    /// The arguments to add, so that the same command makes this daily on a later day.
    pub fn to_repeat(&self, date: Date) -> Vec<String> {
        if self.date.date.is_none() { vec!["--date".into(), date.to_string()] } else { Vec::new() }
    }
}
