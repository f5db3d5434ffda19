//! What all games have in common. Each is a state machine that does no input or output and reads no clock.

use std::fmt;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::words::text::count;

/// A move and the time played go in, and events come out. The same moves and rulings at the same times
/// always give the same game, so they are all that is stored of it.
pub trait Game {
    type Move: Clone + PartialEq + Serialize + DeserializeOwned;
    /// What the word lists decided about a move, such as the word that it dealt. It is stored beside the
    /// move, so that a game replays as it was played after the lists have changed.
    type Ruling: Serialize + DeserializeOwned;
    type Event: Clone + Serialize + DeserializeOwned;
    /// All that a player may see. It holds no answer that is still in play.
    type View: Serialize + DeserializeOwned;

    /// The most moves that a server accepts. A game is replayed from its moves, so their number has to be bounded.
    const MAX_MOVES: u32 = 1000;

    /// Whether a move could change the game. One that cannot is answered but not stored, so
    /// [`Self::apply`] must change nothing for it.
    fn can_apply(&self, action: &Self::Move, now: Duration) -> bool;
    /// Consults the word lists about a move that is being made now. A replay never calls this.
    fn rule(&mut self, _action: &Self::Move, _now: Duration) -> Option<Self::Ruling> {
        None
    }
    /// Makes a move, new or replayed. It must consult no word list.
    fn apply(
        &mut self,
        action: &Self::Move,
        ruling: Option<&Self::Ruling>,
        now: Duration,
    ) -> Vec<Self::Event>;
    /// Makes a move that will not be stored.
    #[cfg(test)]
    fn play(&mut self, action: &Self::Move, now: Duration) -> Vec<Self::Event> {
        let ruling = self.rule(action, now);
        self.apply(action, ruling.as_ref(), now)
    }
    /// The move that ends a game early with the score so far, if there is one.
    fn resignation() -> Option<Self::Move> {
        None
    }
    fn view(&self, now: Duration) -> Self::View;
    /// How the game came out, once it is over.
    fn outcome(&self) -> Option<Outcome>;
    /// How it stands, if it is a game that people leave unfinished, and so counts as it goes.
    fn outcome_so_far(&self) -> Option<Outcome> {
        None
    }
    /// Whether a person could have played this game. `floor` is the least time that one needs for a word.
    fn check_fair_play(&self, floor: Duration) -> Result<(), Unranked>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Search,
    Scramble,
    Winding,
    Wheel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub merit: Merit,
    pub hints: u32,
    /// Why the game's own rules keep it off every board, if they do.
    pub unranked: Option<Unranked>,
}

/// How well a game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Merit {
    pub score: Score,
    /// On a board that is ranked by levels, this decides the rank, and the score does not.
    #[serde(flatten)]
    pub climb: Option<Climb>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Climb {
    /// How many were cleared.
    pub levels: u32,
    /// The points of as many right answers as each level asks for, so that staying at a level gains nothing.
    pub ranking_points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Score {
    /// The time that a word search took, with its penalties.
    Milliseconds(u64),
    Points(u64),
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
    #[error("you gave up")]
    GaveUp,
    #[error("it had a break of an hour or more")]
    LongBreak,
    #[error("its score was struck from the board")]
    Struck,
}

/// What boards and referees need to know about a kind of game.
pub struct Description {
    /// Its name in the database and the routes.
    pub name: &'static str,
    /// Its name in the heading of a board.
    pub title: &'static str,
    pub order: ScoreOrder,
}

/// What a board is ranked by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScoreOrder {
    /// The least first.
    #[default]
    Time,
    /// The most levels cleared, and then the most ranking points.
    Levels,
    /// The most first.
    Points,
}

impl GameKind {
    pub fn describe(self) -> Description {
        match self {
            Self::Search => Description { name: "search", title: "Word search", order: ScoreOrder::Time },
            Self::Scramble => Description { name: "scramble", title: "Scramble", order: ScoreOrder::Levels },
            Self::Winding => Description { name: "winding", title: "Winding words", order: ScoreOrder::Time },
            Self::Wheel => Description { name: "wheel", title: "Word wheel", order: ScoreOrder::Points },
        }
    }

    pub fn name(self) -> &'static str {
        self.describe().name
    }
}

/// What decides the rank.
impl fmt::Display for Merit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.climb {
            Some(Climb { levels, ranking_points }) => {
                write!(formatter, "{}, {}", count(levels as usize, "level"), Score::Points(ranking_points))
            }
            None => self.score.fmt(formatter),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Milliseconds(time) => {
                let tenths = time % 1000 / 100;
                write!(formatter, "{}.{tenths}", clock(Duration::from_millis(time)))
            }
            Self::Points(points) => formatter.write_str(&count(points as usize, "point")),
        }
    }
}

/// `4:07`, or `1:04:07`.
pub fn clock(time: Duration) -> String {
    let hours = time.as_secs() / 3600;
    let minutes = time.as_secs() / 60 % 60;
    let seconds = time.as_secs() % 60;
    if hours == 0 { format!("{minutes}:{seconds:02}") } else { format!("{hours}:{minutes:02}:{seconds:02}") }
}

pub fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}

/// The marks of a shared result, in rows of ten. Only a few rows are kept, so that the message stays short.
pub fn marks_in_rows(marks: &[char]) -> String {
    const ROW: usize = 10;
    const MAX_ROWS: usize = 5;
    let rows: Vec<String> = marks.chunks(ROW).take(MAX_ROWS).map(String::from_iter).collect();
    let cut = if marks.len() > ROW * MAX_ROWS { "…" } else { "" };
    rows.join("\n") + cut
}
