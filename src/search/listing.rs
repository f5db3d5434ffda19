//! How a puzzle's words are listed: on a page, and in a game.

use serde::{Deserialize, Serialize};

/// What a page lists beside its grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Listing {
    /// The words themselves.
    #[default]
    Words,
    /// A clue to each word.
    Clues,
    /// Nothing: the page says only how many words there are.
    Count,
    /// Each word with its clue.
    Both,
    /// The words, with a gap for each vowel.
    NoVowels,
    /// The words, with their letters out of order.
    Scrambled,
    /// A picture of each word. A scramble sheet has one beside each scramble.
    Pictures,
}

/// What a player is told about the words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Show {
    /// The words themselves
    #[default]
    Words,
    /// A clue to each word
    Clues,
    /// A picture of each word
    Pictures,
    /// Only how many there are
    Count,
}

impl Listing {
    /// The nearest of the ways that games list their words, which have the same needs of a puzzle.
    pub(crate) fn nearest_show(self) -> Show {
        match self {
            Self::Words | Self::NoVowels | Self::Scrambled => Show::Words,
            Self::Clues | Self::Both => Show::Clues,
            Self::Pictures => Show::Pictures,
            Self::Count => Show::Count,
        }
    }

    pub(crate) fn needs_clues(self) -> bool {
        self.nearest_show() == Show::Clues
    }

    /// Whether the solver has to work out each word from its item in the list.
    pub(crate) fn sets_questions(self) -> bool {
        match self {
            Self::Clues | Self::NoVowels | Self::Scrambled | Self::Pictures => true,
            Self::Words | Self::Both | Self::Count => false,
        }
    }
}

impl From<Show> for Listing {
    fn from(show: Show) -> Self {
        match show {
            Show::Words => Self::Words,
            Show::Clues => Self::Clues,
            Show::Pictures => Self::Pictures,
            Show::Count => Self::Count,
        }
    }
}

impl Show {
    /// As the database and the routes have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Words => "words",
            Self::Clues => "clues",
            Self::Pictures => "pictures",
            Self::Count => "count",
        }
    }

    /// Clues and pictures each tell something that the other does not.
    pub fn tells_more_than(self, other: Self) -> bool {
        self != other && self != Self::Count && other != Self::Words
    }
}
