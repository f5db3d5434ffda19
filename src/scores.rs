//! Players, boards, and which games count.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::game::{GameKind, Outcome, Score};
use crate::id::PuzzleId;
use crate::scramble::Level;
use crate::search::Puzzle;
use crate::words::text::{one_line, skeleton};

/// A name that is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName(String);

#[derive(Debug, thiserror::Error)]
#[error("a player's name has 1 to {max} characters, and a letter or digit among them", max = PlayerName::LONGEST)]
pub struct BadName;

impl PlayerName {
    const LONGEST: usize = 40;

    /// What names that differ only in case, spacing or punctuation share. They are one player.
    pub fn key(&self) -> String {
        skeleton(&self.0)
    }
}

impl FromStr for PlayerName {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let name = Self(one_line(text));
        (!name.key().is_empty() && name.0.chars().count() <= Self::LONGEST).then_some(name).ok_or(BadName)
    }
}

impl fmt::Display for PlayerName {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.0)
    }
}

/// Where a game was refereed. Players and boards of the two never mix, even in one database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Local,
    Server,
}

/// Games that are alike enough to be ranked together.
#[derive(Clone, Debug)]
pub struct BoardName {
    pub game: GameKind,
    /// The puzzle's ID, or the word list and the starting level.
    pub key: String,
    pub title: String,
}

impl BoardName {
    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        Self { game: GameKind::Search, key: puzzle.id().to_string(), title: puzzle.origin().title.clone() }
    }

    pub fn of_scramble(list: &str, level: Level) -> Self {
        Self {
            game: GameKind::Scramble,
            key: format!("{list}/{level}"),
            title: format!("{list}, from level {level}"),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Board {
    pub game: GameKind,
    pub title: String,
    pub puzzle: Option<PuzzleId>,
    /// The best first. Equal scores share a rank.
    pub scores: Vec<BoardRow>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardRow {
    pub id: i64,
    pub rank: u32,
    pub player: String,
    pub score: Score,
    pub hints: u32,
    /// The UTC date, as `YYYY-MM-DD`.
    pub date: String,
}

impl BoardRow {
    /// In the order of [`Board::COLUMNS`].
    pub fn cells(&self) -> [String; 6] {
        [&self.rank as &dyn ToString, &self.player, &self.score, &self.hints, &self.date, &self.id]
            .map(ToString::to_string)
    }
}

impl Board {
    pub const COLUMNS: [&str; 6] = ["Rank", "Player", "Score", "Hints", "Date", "ID"];

    pub fn heading(&self) -> String {
        match self.puzzle {
            Some(id) => format!("Word search: {} ({id})", self.title),
            None => format!("Scramble: {}", self.title),
        }
    }
}

/// What a listing shows of a puzzle. It gives nothing away.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleInfo {
    pub id: PuzzleId,
    pub title: String,
    pub difficulty: String,
    pub size: String,
    pub words: u32,
    /// The UTC date, as `YYYY-MM-DD`.
    pub saved: String,
}

/// A puzzle on offer, with the score to beat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    #[serde(flatten)]
    pub puzzle: PuzzleInfo,
    pub best: Option<BoardRow>,
}

/// Which boards and rows to show.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct BoardFilter {
    pub game: Option<GameKind>,
    pub puzzle: Option<PuzzleId>,
    pub player: Option<String>,
    /// Rows on each board.
    pub limit: Option<u32>,
}

/// What became of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Standing {
    Ranked { score: Score, rank: u32, of: u32, best: Score },
    Unranked { score: Score, reason: Unranked },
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
}

/// What a referee holds a finished game to.
#[derive(Clone, Copy, Debug)]
pub enum Policy {
    Local,
    /// With the least time that a person needs for a word.
    Server(Duration),
}

/// A player's earlier games on the same board.
#[derive(Clone, Copy, Debug, Default)]
pub struct History {
    pub has_attempted: bool,
    pub has_finished: bool,
}

impl Policy {
    /// Far more than honest play needs, and far fewer than the thousands of lines in a grid.
    pub fn wrong_claims_allowed(words: u32) -> u32 {
        40 + 3 * words
    }

    pub fn judge(self, outcome: &Outcome, history: History) -> Result<(), Unranked> {
        let is_search = outcome.score.game() == GameKind::Search;
        match self {
            _ if outcome.solved == 0 => Err(Unranked::NothingSolved),
            Self::Local if is_search && history.has_finished => Err(Unranked::FinishedBefore),
            Self::Server(_) if is_search && history.has_attempted => Err(Unranked::AttemptedBefore),
            Self::Server(_) if outcome.wrong_claims > Self::wrong_claims_allowed(outcome.solved) => {
                Err(Unranked::TooManyWrongClaims)
            }
            Self::Server(floor) if outcome.thinking < floor.saturating_mul(outcome.solved) => {
                Err(Unranked::TooFast)
            }
            _ => Ok(()),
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
            Self::Ranked { rank, of, best, .. } => {
                write!(formatter, "Rank {rank} of {of}. Your best: {best}.")
            }
            Self::Unranked { reason, .. } => write!(formatter, "Not ranked: {reason}."),
        }
    }
}
