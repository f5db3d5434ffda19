//! What a page holds and how it looks.

use std::borrow::Cow;
use std::sync::Arc;

#[cfg(feature = "print")]
use super::{ChosenFonts, Picture};
use super::{Paper, Phrases, Placeholder, Template};
use crate::search::{Listing, Puzzle};
use crate::words::{Language, ListOrder};

/// Every page option, for any format and any kind of puzzle. It names no file: fonts and pictures are in it whole.
#[derive(Clone, Debug, Default)]
pub struct PageSpec {
    /// Without one, each puzzle keeps its own.
    pub title: Option<Template>,
    /// Without one, each puzzle is listed as it was made to be.
    pub show: Option<Listing>,
    /// Without one, each puzzle has the order that it was made with.
    pub order: Option<ListOrder>,
    /// The user's own blocked words, which a list of scrambled words must not spell. A puzzle does not keep them.
    pub blocked: Arc<[String]>,
    pub hint: Hint,
    /// Whether the answers are listed in a box, for the solver to choose from.
    pub word_bank: bool,
    /// Whether each clue has a line to write its answer on.
    pub answer_lines: bool,
    /// The user's own, in place of the usual ones.
    pub instructions: Option<String>,
    /// The user's own, for the foot of the solver's page.
    pub note: Option<String>,
    /// A class. The first puzzle is for the first name, and so on.
    pub names: Arc<[String]>,
    pub name_line: NameLine,
    pub footer: Footer,
    pub phrases: Phrases,
    pub lowercase: bool,
    pub style: Style,
    /// Without one, the style and the size of each grid decide.
    pub key_style: Option<KeyStyle>,
    pub large_print: bool,
    pub paper: Paper,
    pub per_page: PuzzlesPerPage,
    /// Without one, a page has as many keys as puzzles, unless it is a book's.
    pub keys_per_page: Option<KeysPerPage>,
    /// One grid and nothing else, on a page cut to its size, to be placed in another program.
    pub grid_only: bool,
    pub dpi: Dpi,
    #[cfg(feature = "print")]
    pub fonts: ChosenFonts,
    #[cfg(feature = "print")]
    pub logo: Option<Arc<Picture>>,
}

/// The solver's page or the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Puzzle,
    Key,
}

/// What a scramble sheet says beside each word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// Nothing.
    #[default]
    None,
    /// The first letter of its answer.
    FirstLetter,
    /// Its clue.
    Clue,
}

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

/// What stands at the top of the solver's page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum NameLine {
    /// Lines to write a name and the date on.
    #[default]
    Blank,
    /// The same with a pupil's name printed, which also goes on the key.
    Filled(String),
    /// On a key, the names of the pupils who have its puzzle.
    Shared(String),
    Omitted,
}

/// Whether a page ends with its puzzle's number, ID and seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Footer {
    #[default]
    Printed,
    Omitted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PuzzlesPerPage {
    #[default]
    One = 1,
    Two = 2,
    Four = 4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeysPerPage {
    One,
    Two,
    Four,
    Six,
    /// In a book: four, or fewer if the letters would be too small.
    Fitting,
}

/// The resolution of a PNG, in dots per inch.
#[derive(Clone, Copy, Debug)]
pub struct Dpi(pub u16);

impl PageSpec {
    pub fn listing(&self, puzzle: &Puzzle) -> Listing {
        self.show.unwrap_or(puzzle.origin().listing)
    }

    pub fn order_of(&self, puzzle: &Puzzle) -> ListOrder {
        self.order.unwrap_or(puzzle.origin().order)
    }

    /// Whether a scramble sheet has a picture beside each word.
    pub fn shows_pictures(&self) -> bool {
        self.show == Some(Listing::Pictures)
    }

    /// The page of a puzzle in this language, which its fixed text follows unless the user chose another.
    pub fn for_language(&self, language: Language) -> Cow<'_, Self> {
        match self.phrases.for_language(language) {
            Cow::Borrowed(_) => Cow::Borrowed(self),
            Cow::Owned(phrases) => Cow::Owned(Self { phrases, ..self.clone() }),
        }
    }

    pub fn has_name_in_title(&self) -> bool {
        self.title.as_ref().is_some_and(|title| title.has(Placeholder::Name))
    }

    /// How many worksheets, or how many of their keys, share a page.
    pub fn sheets_per_page(&self, side: Side) -> usize {
        match (side, self.keys_per_page) {
            _ if self.grid_only => 1,
            (Side::Key, Some(keys)) => keys.max(),
            (Side::Key, None) | (Side::Puzzle, _) => self.per_page.count(),
        }
    }
}

impl NameLine {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Filled(name) | Self::Shared(name) => Some(name),
            Self::Blank | Self::Omitted => None,
        }
    }
}

impl PuzzlesPerPage {
    pub fn count(self) -> usize {
        self as usize
    }
}

impl KeysPerPage {
    pub fn max(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four | Self::Fitting => 4,
            Self::Six => 6,
        }
    }
}

impl Default for Dpi {
    /// What printers ask for.
    fn default() -> Self {
        Self(300)
    }
}
