//! How a game was begun, and what follows from that: its kind, its board, and whether it is practice.

use serde::{Deserialize, Serialize};

use super::BoardName;
use crate::game::GameKind;
use crate::id::PuzzleId;
use crate::scramble::game::ScrambleGame;
use crate::scramble::{Dealer, Level};
use crate::search::game::Finale;
use crate::search::{Puzzle, Show};

/// All that is needed to begin a game again and replay it. This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Setup {
    Search(SearchSetup),
    Scramble(ScrambleSetup),
}

/// What the setup of every kind of game must state.
trait GameSetup {
    fn board(&self) -> BoardName;
    /// Whether the game was made easier, so that it cannot be ranked.
    fn is_practice(&self) -> bool;
}

impl Setup {
    fn of_its_game(&self) -> &dyn GameSetup {
        match self {
            Self::Search(setup) => setup,
            Self::Scramble(setup) => setup,
        }
    }

    pub fn board(&self) -> BoardName {
        self.of_its_game().board()
    }

    pub fn is_practice(&self) -> bool {
        self.of_its_game().is_practice()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchSetup {
    pub puzzle: PuzzleId,
    /// For the heading of its board. Release 0.1.0 stored none.
    #[serde(default)]
    pub title: String,
    pub show: Show,
    pub finale: Finale,
}

impl SearchSetup {
    pub fn new(puzzle: &Puzzle, show: Show, finale: Finale) -> Self {
        // With no message there is nothing to skip, and the game is like any other.
        let finale = if puzzle.message().is_some() { finale } else { Finale::Play };
        Self { puzzle: puzzle.id(), title: puzzle.origin().title.clone(), show, finale }
    }
}

impl GameSetup for SearchSetup {
    fn board(&self) -> BoardName {
        let id = self.puzzle.to_string();
        BoardName { game: GameKind::Search, key: id.clone(), title: self.title.clone(), challenge: Some(id) }
    }

    fn is_practice(&self) -> bool {
        self.finale == Finale::Skip
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScrambleSetup {
    /// The name of the theme that is played, if one is.
    pub theme: Option<String>,
    /// What the words are called on their board. Release 0.1.0 stored none.
    #[serde(default)]
    pub list: String,
    pub level: Level,
    /// The time for every word of a practice game.
    pub seconds: Option<u32>,
    pub seed: String,
}

impl ScrambleSetup {
    /// The game before its first move.
    pub fn game(&self, dealer: Box<dyn Dealer>) -> ScrambleGame {
        ScrambleGame::new(self.board().title, dealer, self.level, self.seconds)
    }
}

impl GameSetup for ScrambleSetup {
    fn board(&self) -> BoardName {
        let Self { list, level, .. } = self;
        BoardName {
            game: GameKind::Scramble,
            key: format!("{list}/{level}"),
            title: format!("{list}, from level {level}"),
            challenge: None,
        }
    }

    fn is_practice(&self) -> bool {
        self.seconds.is_some()
    }
}
