//! The two kinds of word search. One game plays both, but each has its own boards and its own daily.

use serde::{Deserialize, Serialize};

use crate::game::GameKind;
use crate::search::Puzzle;

/// It is stored and sent under the name of its [`GameKind`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SearchKind {
    #[default]
    #[serde(rename = "search")]
    Straight,
    Winding,
}

impl SearchKind {
    pub fn of(puzzle: &Puzzle) -> Self {
        if puzzle.is_winding() { Self::Winding } else { Self::Straight }
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Straight => GameKind::Search,
            Self::Winding => GameKind::Winding,
        }
    }
}
