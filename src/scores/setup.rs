//! How a game was begun, and what follows from that: its kind, its board, and whether it is practice.

use serde::{Deserialize, Serialize};

use super::{BoardFacts, BoardName, Date, SearchKind};
use crate::game::GameKind;
use crate::id::PuzzleId;
use crate::scramble::game::ScrambleGame;
use crate::scramble::{Dealer, Level};
use crate::search::game::Finale;
use crate::search::{Puzzle, Show};
use crate::wheel::Wheel;
use crate::words::Audience;

/// All that is needed to begin a game again and replay it. This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum Setup {
    Search(SearchSetup),
    Scramble(ScrambleSetup),
    Wheel(WheelSetup),
}

impl Setup {
    pub fn board(&self) -> BoardName {
        match self {
            Self::Search(setup) => setup.board(),
            Self::Scramble(setup) => setup.board(),
            Self::Wheel(setup) => setup.board(),
        }
    }

    /// Whether the game was made easier or is another day's daily, so that it cannot be ranked.
    pub fn is_practice(&self) -> bool {
        match self {
            Self::Search(setup) => setup.finale == Finale::Skip || setup.practice_for.is_some(),
            Self::Scramble(setup) => setup.seconds.is_some() || setup.practice_for.is_some(),
            Self::Wheel(setup) => setup.practice_for.is_some(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SearchSetup {
    pub puzzle: PuzzleId,
    /// Releases up to 0.2.0 stored none.
    #[serde(default)]
    pub kind: SearchKind,
    /// For the heading of its board. Release 0.1.0 stored none.
    #[serde(default)]
    pub title: String,
    pub show: Show,
    /// Whether the words have been shown in more than one way.
    #[serde(default)]
    pub is_mixed: bool,
    pub finale: Finale,
    /// The date of a daily that was begun on another day. It adds to a streak only if it is finished on that date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice_for: Option<Date>,
}

impl SearchSetup {
    pub fn new(puzzle: &Puzzle, show: Show, finale: Finale) -> Self {
        // With no message there is nothing to skip, and the game is like any other.
        let finale = if puzzle.message().is_some() { finale } else { Finale::Play };
        Self {
            puzzle: puzzle.id(),
            kind: SearchKind::of(puzzle),
            title: puzzle.origin().title.clone(),
            show,
            is_mixed: false,
            finale,
            practice_for: None,
        }
    }

    /// The setup with which to go on, showing the words as before unless `show` is given. A finale
    /// can be dropped, but not brought back.
    pub fn resumed(&self, puzzle: &Puzzle, show: Option<Show>, finale: Finale) -> Self {
        let show = show.unwrap_or(self.show);
        let finale = if self.finale == Finale::Skip { Finale::Skip } else { finale };
        Self {
            is_mixed: self.is_mixed || show != self.show,
            practice_for: self.practice_for,
            ..Self::new(puzzle, show, finale)
        }
    }

    fn board(&self) -> BoardName {
        // A player who saw the words in two ways may have had as much help as the list gives.
        let show = if self.is_mixed { Show::Words } else { self.show };
        let key_suffix = match show {
            Show::Words => "",
            Show::Clues => "/clues",
            Show::Pictures => "/pictures",
            Show::Count => "/count",
        };
        let game = self.kind.game();
        BoardName {
            game,
            key: format!("{}{key_suffix}", self.puzzle),
            title: format!("{}{}", self.title, title_suffix(show)),
            challenge: Some(self.puzzle.to_string()),
            facts: BoardFacts {
                subject: self.title.clone(),
                show: Some(show),
                ranked_by: game.describe().order,
                ..BoardFacts::default()
            },
        }
    }
}

/// What follows a title to say how the words were shown.
pub fn title_suffix(show: Show) -> &'static str {
    match show {
        Show::Words => "",
        Show::Clues => ", by clues",
        Show::Pictures => ", by pictures",
        Show::Count => ", with no list",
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
    /// The day whose scramble this is, if any.
    #[serde(default)]
    pub daily: Option<Date>,
    /// As [`SearchSetup::practice_for`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice_for: Option<Date>,
    /// Who the theme's words are for, if the player said.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub audience: Option<Audience>,
}

impl ScrambleSetup {
    /// The daily of any other day is practice.
    pub fn begun_on(self, today: Date) -> Self {
        Self { practice_for: self.daily.filter(|&date| date != today), ..self }
    }

    /// The game before its first move.
    pub fn game(&self, dealer: Box<dyn Dealer>) -> ScrambleGame {
        ScrambleGame::new(self.board().title, dealer, self.level, self.seconds)
    }

    fn board(&self) -> BoardName {
        let Self { level, daily, .. } = self;
        let list = match self.audience {
            None | Some(Audience::Children) => self.list.clone(),
            Some(audience) => format!("{} for {audience}", self.list),
        };
        let game = GameKind::Scramble;
        let facts = BoardFacts {
            subject: list.clone(),
            show: None,
            level: Some(*level),
            difficulty: None,
            daily: *daily,
            ranked_by: game.describe().order,
        };
        match daily {
            Some(date) => {
                let key = format!("daily {date}");
                BoardName { game, title: format!("Daily {date}"), challenge: Some(key.clone()), key, facts }
            }
            None => {
                let title = format!("{list}, from level {level}");
                BoardName { game, key: format!("{list}/{level}"), title, challenge: None, facts }
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WheelSetup {
    /// With all of its words, so that no later word list changes the game.
    pub wheel: Wheel,
    pub origin: WheelOrigin,
    /// As [`SearchSetup::practice_for`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practice_for: Option<Date>,
}

/// How a wheel came to be played, which decides its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WheelOrigin {
    Daily(Date),
    /// From a file, or made on this machine. It has a board of its own.
    Chosen,
    /// A server drew it for one player. All those of one difficulty share a board.
    Dealt,
}

impl WheelOrigin {
    pub fn daily(self) -> Option<Date> {
        match self {
            Self::Daily(date) => Some(date),
            Self::Chosen | Self::Dealt => None,
        }
    }
}

impl WheelSetup {
    /// The daily of any day but `today` is practice.
    pub fn new(wheel: Wheel, origin: WheelOrigin, today: Date) -> Self {
        Self { wheel, origin, practice_for: origin.daily().filter(|&date| date != today) }
    }

    fn board(&self) -> BoardName {
        let Self { wheel, origin, .. } = self;
        let (id, difficulty) = (wheel.id().to_string(), wheel.difficulty().name());
        let (key, title, challenge) = match origin {
            WheelOrigin::Daily(date) => (format!("daily {date}"), format!("Daily {date}"), Some(id)),
            WheelOrigin::Chosen => (id.clone(), wheel.title.clone(), Some(id)),
            WheelOrigin::Dealt => (difficulty.to_owned(), format!("Any wheel, {difficulty}"), None),
        };
        let game = GameKind::Wheel;
        let facts = BoardFacts {
            subject: title.clone(),
            difficulty: Some(wheel.difficulty()),
            daily: origin.daily(),
            ranked_by: game.describe().order,
            ..BoardFacts::default()
        };
        BoardName { game, key, title, challenge, facts }
    }
}
