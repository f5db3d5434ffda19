//! Whether a finished game is ranked.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{Climb, Game, Merit, Score, Unranked};

/// What became of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Standing {
    Ranked {
        score: Score,
        rank: u32,
        of: u32,
        /// The score of the player's best-ranked game on the board.
        best: Score,
        /// What that game is ranked by, on a board of levels.
        #[serde(default)]
        best_climb: Option<Climb>,
    },
    Unranked {
        score: Score,
        reason: Unranked,
    },
}

/// Which checks a referee makes before it ranks a game.
#[derive(Clone, Copy, Debug)]
pub enum Policy {
    Local,
    Server {
        /// The least time that a person needs for a word.
        floor: Duration,
    },
}

/// A player's other games of the same [challenge](super::BoardName::challenge).
#[derive(Clone, Copy, Debug, Default)]
pub struct History {
    pub has_attempted: bool,
    pub has_finished: bool,
}

impl Policy {
    /// Whether a game that its own rules allow on a board is ranked.
    pub fn judge(self, game: &impl Game, history: History, had_break: bool) -> Result<(), Unranked> {
        match self {
            _ if had_break => Err(Unranked::LongBreak),
            Self::Local if history.has_finished => Err(Unranked::FinishedBefore),
            // Beginning again resets the clock, but the player has already seen the puzzle.
            Self::Local if history.has_attempted => Err(Unranked::Practice),
            Self::Local => Ok(()),
            Self::Server { .. } if history.has_attempted => Err(Unranked::AttemptedBefore),
            Self::Server { floor } => game.check_fair_play(floor),
        }
    }
}

impl Standing {
    pub fn score(&self) -> Score {
        let (Self::Ranked { score, .. } | Self::Unranked { score, .. }) = self;
        *score
    }
}

impl fmt::Display for Standing {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            &Self::Ranked { rank, of, best, best_climb, .. } => {
                let best = Merit { score: best, climb: best_climb };
                write!(formatter, "Rank {rank} of {of}. Your best: {best}.")
            }
            Self::Unranked { reason, .. } => write!(formatter, "Not ranked: {reason}."),
        }
    }
}
