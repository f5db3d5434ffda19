//! What a player has done with each day's games.

use jiff::civil;
use serde::{Deserialize, Serialize};

use super::Date;
use crate::game::GameKind;

/// The games that have a daily, in the order in which the calendar and the archive list them.
pub const DAILY_GAMES: &[GameKind] =
    &[GameKind::Search, GameKind::Scramble, GameKind::Winding, GameKind::Wheel];
/// Where the archive ends. A server stores each daily puzzle that is asked for, so it deals none before this.
pub const FIRST_DAILY: civil::Date = civil::date(2020, 1, 1);

/// The most that a player has done with one daily.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedDaily {
    pub date: Date,
    pub game: GameKind,
    pub status: DailyStatus,
}

/// From the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DailyStatus {
    Started,
    /// Also a scramble or a wheel that ended with no word solved.
    GaveUp,
    /// Finished in a game that was begun on another day, or after giving up.
    Practice,
    /// Finished in a game that was begun on its day. A wheel needs only one word found.
    Done,
}

impl DailyStatus {
    /// The status of a daily after one more game of it.
    pub fn followed_by(self, next: Self) -> Self {
        match (self, next) {
            // Giving up shows the answers.
            (Self::GaveUp | Self::Practice, Self::Done) => Self::Practice,
            _ => self.max(next),
        }
    }
}

/// The day of a puzzle with this title and seed, if it was made as a daily and not by a server.
pub fn date_of_local_daily(title: &str, seed: &str) -> Option<Date> {
    let date = seed.strip_prefix("daily-")?.parse().ok()?;
    title.starts_with(&format!("Daily {date}: ")).then_some(date)
}
