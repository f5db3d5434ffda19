//! What the client and the server send each other. `openapi.json` describes the same.

use serde::{Deserialize, Serialize};

use crate::scramble::Level;
use crate::search::game::Finale;
use crate::search::{PuzzleId, Show};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    pub name: String,
    pub invite: Option<String>,
}

/// A player's name, and the secret that proves it is theirs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Membership {
    pub name: String,
    pub token: String,
}

/// Starts a game, or resumes the player's open one on the same board.
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase", deny_unknown_fields)]
pub enum NewGame {
    Search {
        /// With none, today's.
        puzzle: Option<PuzzleId>,
        #[serde(default)]
        show: Show,
        #[serde(default)]
        finale: Finale,
        #[serde(default)]
        restart: bool,
    },
    Scramble {
        theme: Option<String>,
        level: Option<Level>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NumberedMove<Move> {
    /// From 1.
    pub number: u32,
    #[serde(rename = "move")]
    pub action: Move,
}

/// The body of every reply that is not a success.
#[derive(Serialize, Deserialize)]
pub struct Problem {
    pub error: String,
}
