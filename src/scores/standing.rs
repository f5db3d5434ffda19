//! Whether a finished game is ranked.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Climb, Merit};
use crate::game::{Outcome, Score};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Unranked {
    #[error("it was a practice game")]
    Practice,
    #[error("no word was solved")]
    NothingSolved,
    #[error("only your first finish of a puzzle counts")]
    FinishedBefore,
    #[error("only your first attempt at a puzzle counts")]
    AttemptedBefore,
    #[error("it was faster than a person can play")]
    TooFast,
    #[error("it had too many wrong claims")]
    TooManyWrongClaims,
    #[error("you gave up the last answer")]
    GaveUp,
    #[error("it had a break of an hour or more")]
    LongBreak,
}

/// What a referee holds a finished game to.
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

/// Far more than honest play needs, and far fewer than the thousands of lines in a grid.
fn wrong_claims_allowed(words: u32) -> u32 {
    40 + 3 * words
}

impl Policy {
    pub fn judge(self, outcome: &Outcome, history: History, had_break: bool) -> Result<(), Unranked> {
        if outcome.solved == 0 {
            return Err(Unranked::NothingSolved);
        }
        if outcome.gave_up {
            return Err(Unranked::GaveUp);
        }
        if had_break {
            return Err(Unranked::LongBreak);
        }
        match self {
            Self::Local if history.has_finished => Err(Unranked::FinishedBefore),
            // Beginning again wipes the clock, but not what the player has seen.
            Self::Local if history.has_attempted => Err(Unranked::Practice),
            Self::Local => Ok(()),
            Self::Server { .. } if history.has_attempted => Err(Unranked::AttemptedBefore),
            Self::Server { .. } if outcome.wrong_claims > wrong_claims_allowed(outcome.solved) => {
                Err(Unranked::TooManyWrongClaims)
            }
            Self::Server { floor } if is_too_fast(outcome, floor) => Err(Unranked::TooFast),
            Self::Server { .. } => Ok(()),
        }
    }
}

/// Where words come one at a time, each is held to the floor. In a grid all are in view at once, and a
/// player may fairly spot several before claiming any, so there only the total can be.
fn is_too_fast(outcome: &Outcome, floor: Duration) -> bool {
    outcome.thinking < floor.saturating_mul(outcome.solved)
        || outcome.word_times.iter().any(|&time| time < floor)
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
