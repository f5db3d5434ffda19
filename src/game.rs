//! What the two games have in common: each is a state machine that knows no screen and no clock.

use std::fmt;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A move and the time played go in, and events come out. The same moves at the same times always give
/// the same game, so a stored game is only its timed moves.
pub trait Game {
    type Move: Clone + PartialEq + Serialize + DeserializeOwned;
    type Event: Clone + Serialize + DeserializeOwned;
    /// All that a player may see. It holds no answer that is still in play.
    type View: Serialize + DeserializeOwned;

    fn play(&mut self, action: &Self::Move, now: Duration) -> Vec<Self::Event>;
    /// The move that ends a game early with the score so far, if there is one.
    fn resignation() -> Option<Self::Move> {
        None
    }
    fn view(&self, now: Duration) -> Self::View;
    /// How the game came out, once it is over.
    fn outcome(&self) -> Option<Outcome>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Search,
    Scramble,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub score: Score,
    pub hints: u32,
    /// Words found or unscrambled.
    pub solved: u32,
    /// How long the player had puzzles in view, without penalties.
    pub thinking: Duration,
    pub wrong_claims: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// The time that a word search took, with its penalties.
    Milliseconds(u64),
    Points(u64),
}

impl GameKind {
    pub fn name(self) -> &'static str {
        ["search", "scramble"][self as usize]
    }
}

impl Score {
    pub fn game(self) -> GameKind {
        match self {
            Self::Milliseconds(_) => GameKind::Search,
            Self::Points(_) => GameKind::Scramble,
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Milliseconds(time) => {
                write!(formatter, "{}.{}", clock(Duration::from_millis(time)), time % 1000 / 100)
            }
            Self::Points(points) => formatter.write_str(&crate::words::text::count(points as usize, "point")),
        }
    }
}

/// `4:07`, or `1:04:07`.
pub fn clock(time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

pub fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}
