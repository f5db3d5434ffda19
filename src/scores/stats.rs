//! One player's streaks, dailies, personal bests and averages.

use serde::{Deserialize, Serialize};

use super::{Average, DailyStatus, Date, PlayedDaily};
use crate::game::{GameKind, Merit};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stats {
    pub player: String,
    /// The games that were played to their end with a word solved, ranked or not.
    pub games: u32,
    /// Days in a row with such a game or a word found on a wheel, other than another day's daily. Until today is
    /// over, a streak that reached yesterday still stands.
    pub streak: u32,
    pub longest_streak: u32,
    pub bests: Vec<PersonalBest>,
    /// The day where the games are refereed.
    pub today: Date,
    /// Each that the player has begun, the oldest first.
    pub dailies: Vec<PlayedDaily>,
}

/// The best of a player's ranked games of one sort.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PersonalBest {
    pub game: GameKind,
    /// A word search's difficulty and way of listing, or a scramble's list and level.
    pub category: String,
    /// How many ranked games of this sort there are.
    pub played: u32,
    #[serde(flatten)]
    pub merit: Merit,
    pub date: Date,
    pub average: Average,
}

impl Stats {
    /// `days` has the day of each game, in order.
    pub fn new(player: String, days: &[Date], today: Date, bests: Vec<PersonalBest>) -> Self {
        let mut streak = 0;
        let mut longest_streak = 0;
        for run in days.chunk_by(|day, next| next.days_since(*day) <= 1) {
            let last = run[run.len() - 1];
            let length = last.days_since(run[0]) + 1;
            longest_streak = longest_streak.max(length);
            streak = if today.days_since(last) <= 1 { length } else { 0 };
        }
        Self { player, games: days.len() as u32, streak, longest_streak, bests, today, dailies: Vec::new() }
    }

    /// What the player has done with one daily, if anything.
    pub fn daily(&self, game: GameKind, date: Date) -> Option<DailyStatus> {
        self.dailies.iter().rev().find(|daily| (daily.game, daily.date) == (game, date)).map(|it| it.status)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_counts_days_and_lasts_until_one_is_missed() {
        let day = |number: u32| format!("2027-01-{number:02}").parse().unwrap();
        let streaks = |days: &[u32], today| {
            let days: Vec<_> = days.iter().copied().map(day).collect();
            let stats = Stats::new(String::new(), &days, day(today), Vec::new());
            [stats.streak, stats.longest_streak]
        };
        assert_eq!(streaks(&[], 9), [0, 0]);
        assert_eq!(streaks(&[9, 9], 9), [1, 1]);
        assert_eq!(streaks(&[1, 2, 3, 3, 4, 7, 8], 8), [2, 4]);
        assert_eq!(streaks(&[1, 2, 3, 3, 4, 7, 8], 9), [2, 4]);
        assert_eq!(streaks(&[1, 2, 3, 3, 4, 7, 8], 10), [0, 4]);
    }
}
