//! The choices that say what a page holds and how it looks.

use crate::search::Show;

/// The look of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Light capitals, and a list as it was typed.
    #[default]
    Plain,
    /// A puzzle book's: heavy capitals that fill the page, and a list in capitals.
    Classic,
    /// Big lower-case letters with a single-storey a and g, and room for a child's writing.
    Infant,
}

/// How a key marks its answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyStyle {
    /// A line around each.
    Outline,
    /// A grey band behind each.
    Shade,
}

/// What a page lists beside its grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
}

/// What stands at the top of the solver's page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum NameLine {
    /// Lines to write a name and the date on.
    #[default]
    Blank,
    /// The same with a pupil's name printed, which also goes on the key.
    Filled(String),
    Omitted,
}

/// Whether a page ends with its puzzle's number, ID and seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Footer {
    #[default]
    Printed,
    Omitted,
}

impl Listing {
    /// The nearest of the ways that games list their words, which have the same needs of a puzzle.
    pub(crate) fn nearest_show(self) -> Show {
        match self {
            Self::Words | Self::NoVowels | Self::Scrambled => Show::Words,
            Self::Clues | Self::Both => Show::Clues,
            Self::Count => Show::Count,
        }
    }

    pub(crate) fn needs_clues(self) -> bool {
        self.nearest_show() == Show::Clues
    }

    /// Whether the solver has to work out each word from its item in the list.
    pub(crate) fn sets_questions(self) -> bool {
        match self {
            Self::Clues | Self::NoVowels | Self::Scrambled => true,
            Self::Words | Self::Both | Self::Count => false,
        }
    }
}

impl NameLine {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Filled(name) => Some(name),
            Self::Blank | Self::Omitted => None,
        }
    }
}
