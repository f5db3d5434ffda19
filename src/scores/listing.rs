//! The puzzles that can be played, as the menu and the lobby list them.

use serde::{Deserialize, Serialize};

use super::{BoardRow, Date, SearchKind};
use crate::game::GameKind;
use crate::id::PuzzleId;
use crate::search::Show;

/// What a listing shows of a puzzle. It gives nothing away.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleInfo {
    pub id: PuzzleId,
    #[serde(default)]
    pub kind: SearchKind,
    pub title: String,
    pub difficulty: String,
    pub size: String,
    pub words: u32,
    /// The day where it was saved, as `YYYY-MM-DD`.
    pub saved: String,
    /// The day whose puzzle it is on a server, if any.
    pub daily: Option<Date>,
    /// Whether it can be played by its clues.
    pub has_clues: bool,
    /// How its words are shown, unless a player asks otherwise.
    pub show: Show,
}

/// A puzzle on offer, with the score to beat.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedPuzzle {
    #[serde(flatten)]
    pub puzzle: PuzzleInfo,
    pub best: Option<BoardRow>,
}

/// How far a player has come with a puzzle, or with one day's scramble or wheel.
#[derive(Clone, Debug, Serialize)]
pub struct Progress {
    pub game: GameKind,
    pub puzzle: Option<PuzzleId>,
    pub daily: Option<Date>,
    pub stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Started,
    GaveUp,
    /// In any of the player's games.
    Done,
}
