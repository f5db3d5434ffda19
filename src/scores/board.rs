//! Boards of scores, and the puzzles that they are for.

use serde::{Deserialize, Serialize};

use crate::game::{GameKind, Score};
use crate::id::PuzzleId;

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
    /// Set when all of the board's games have the same answers. Once a player has seen those, further
    /// games of theirs are not ranked, here or on any other board with the same challenge.
    pub challenge: Option<String>,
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
        [
            self.rank.to_string(),
            self.player.clone(),
            self.score.to_string(),
            self.hints.to_string(),
            self.date.clone(),
            self.id.to_string(),
        ]
    }
}

impl Board {
    pub const COLUMNS: [&str; 6] = ["Rank", "Player", "Score", "Hints", "Date", "ID"];

    pub fn heading(&self) -> String {
        let game = self.game.describe().title;
        match self.puzzle {
            Some(id) => format!("{game}: {} ({id})", self.title),
            None => format!("{game}: {}", self.title),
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
