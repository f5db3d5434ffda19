//! What front ends play through. A referee keeps the clock, the log of moves and the score.

mod local;
mod session;
#[cfg(test)]
mod tests;

use std::time::{Duration, SystemTime};

pub use local::{LocalReferee, unfinished_game};
use serde::{Deserialize, Serialize};
pub use session::{Breaks, MoveError, Session};

use crate::diagnostic::Result;
use crate::game::Game;
use crate::scores::Standing;

/// A game in progress, in this process or on a server.
pub trait Referee<G: Game> {
    fn turn(&self) -> &Turn<G>;
    /// Makes the next move. Its events are then in [`Self::turn`].
    fn submit(&mut self, action: G::Move) -> Result<()>;
    fn time_played(&self) -> Duration;
    /// Whether [`Self::discount`] has any effect.
    fn can_stop_clock(&self) -> bool {
        false
    }
    /// Takes the time just spent away from the game off its clock. A server's clock runs on.
    fn discount(&mut self, _away: Duration) {}
    /// Leaves the game to be resumed later.
    fn leave(&mut self) -> Result<()>;
}

/// A game just after a move.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Turn<G: Game> {
    pub game: i64,
    /// How many moves have been made.
    pub number: u32,
    pub played_ms: u64,
    pub events: Vec<G::Event>,
    pub view: G::View,
    /// Present once the game is over.
    pub standing: Option<Standing>,
}

pub fn unix_time() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}
