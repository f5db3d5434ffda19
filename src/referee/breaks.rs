//! Long breaks in a game that is scored by its time. They are left out of that time, and the game is not ranked.

use std::time::Duration;

use crate::game::ScoreOrder;
use crate::scores::Setup;

/// A wait for a move that is at least this long is a break.
const MIN_BREAK: Duration = Duration::from_secs(3600);

/// Follows the times in a game's log, which have the breaks in them.
pub struct Breaks {
    /// Other games have deadlines, which a break must not put off.
    is_scored_by_time: bool,
    last_move: Duration,
    total: Duration,
}

impl Breaks {
    pub fn new(setup: &Setup) -> Self {
        let is_scored_by_time = setup.board().facts.ranked_by == ScoreOrder::Time;
        Self { is_scored_by_time, last_move: Duration::ZERO, total: Duration::ZERO }
    }

    pub fn were_taken(&self) -> bool {
        !self.total.is_zero()
    }

    /// How much of the time up to `now` was spent playing.
    pub fn time_played(&self, now: Duration) -> Duration {
        let is_break = self.is_scored_by_time && now.saturating_sub(self.last_move) >= MIN_BREAK;
        if is_break { self.last_move } else { now }.saturating_sub(self.total)
    }

    /// Notes the next move of the log, and gives the time played when it was made.
    pub fn note_move(&mut self, at: Duration) -> Duration {
        let played = self.time_played(at);
        (self.last_move, self.total) = (at, at.saturating_sub(played));
        played
    }
}
