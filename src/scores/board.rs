//! Boards of scores.

use serde::{Deserialize, Serialize};

use super::Date;
use crate::game::{GameKind, Merit, ScoreOrder};
use crate::id::PuzzleId;
use crate::scramble::Level;
use crate::search::Show;
use crate::wheel::WheelDifficulty;

/// Where a game was refereed. Players and boards of the two never mix, even in one database.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Local,
    Server,
}

/// Games that are alike enough to be ranked together.
pub struct BoardName {
    pub game: GameKind,
    /// Differs between any two boards of one game.
    pub key: String,
    pub title: String,
    /// Set when all of the board's games have the same answers. Once a player has seen those, further
    /// games of theirs are not ranked, here or on any other board with the same challenge.
    pub challenge: Option<String>,
    pub facts: BoardFacts,
}

/// What a board's title says, for a client that words it in another language. This is a stored format.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct BoardFacts {
    /// The title of the puzzle, or the name of the word list.
    pub subject: String,
    pub show: Option<Show>,
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<WheelDifficulty>,
    pub daily: Option<Date>,
    pub ranked_by: ScoreOrder,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Board {
    pub game: GameKind,
    pub title: String,
    pub puzzle: Option<PuzzleId>,
    #[serde(flatten)]
    pub facts: BoardFacts,
    /// The best first. Equal scores share a rank.
    pub scores: Vec<BoardRow>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BoardRow {
    pub id: i64,
    pub rank: u32,
    pub player: String,
    #[serde(flatten)]
    pub merit: Merit,
    pub hints: u32,
    /// The day where the game was refereed, as `YYYY-MM-DD`.
    pub date: String,
}

impl BoardRow {
    /// In the order of [`Board::COLUMNS`].
    pub fn cells(&self) -> [String; 6] {
        [
            self.rank.to_string(),
            self.player.clone(),
            self.merit.to_string(),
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

/// Which boards and rows to show.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct BoardFilter {
    pub game: Option<GameKind>,
    pub puzzle: Option<PuzzleId>,
    pub player: Option<String>,
    /// Rows on each board.
    pub limit: Option<u32>,
    #[serde(default)]
    pub each: RowFor,
    /// A player whose best row is added to a board where it lies past the limit.
    pub also: Option<String>,
}

/// What has a row on a board, and so what a rank counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RowFor {
    #[default]
    Game,
    /// Each player's best game.
    Player,
}

/// Where a player's best game stands among the other players' best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Place {
    pub rank: u32,
    pub of: u32,
}
