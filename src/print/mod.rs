//! Puts puzzles on pages: as text, CSV, JSON or DOCX, or through one page layout as PDF, SVG or PNG.

#[cfg(feature = "cli")]
mod any_puzzle;
#[cfg(feature = "cli")]
mod byte_order_mark;
#[cfg(feature = "cli")]
mod csv;
#[cfg(feature = "cli")]
mod document;
#[cfg(feature = "print")]
pub mod docx;
#[cfg(feature = "print")]
mod font;
#[cfg(feature = "cli")]
mod format;
#[cfg(feature = "print")]
mod geometry;
#[cfg(feature = "cli")]
pub mod html;
#[cfg(feature = "print")]
pub mod layout;
#[cfg(feature = "cli")]
pub mod markdown;
#[cfg(feature = "print")]
mod page;
#[cfg(feature = "print")]
mod paper;
#[cfg(feature = "print")]
pub mod pdf;
mod phrases;
#[cfg(feature = "print")]
mod picture;
#[cfg(feature = "print")]
pub mod png;
mod style;
#[cfg(feature = "print")]
pub mod svg;
#[cfg(feature = "cli")]
pub mod table;
pub mod text;
pub mod wording;

use std::borrow::Cow;
use std::sync::Arc;

#[cfg(feature = "cli")]
pub use any_puzzle::AnyPuzzle;
#[cfg(feature = "cli")]
pub use byte_order_mark::MarkWhenNeeded;
#[cfg(feature = "cli")]
pub use document::{Document, FileFormat, FileTooLong, Part};
#[cfg(feature = "print")]
pub use font::{BuiltInFont, Face, Family, FontData, FontError, Fonts, Supplier, Weight};
#[cfg(feature = "cli")]
pub use format::{Format, Printable, render};
#[cfg(feature = "print")]
pub use page::Page;
#[cfg(feature = "print")]
pub use paper::Paper;
pub use phrases::Phrases;
#[cfg(feature = "print")]
pub use phrases::{OwnPhrases, PageLanguage, PhraseError};
#[cfg(feature = "print")]
pub use picture::{Picture, PictureError};
pub use style::{Footer, KeyStyle, NameLine, Style};
pub use wording::WordingError;

pub use crate::search::Listing;
use crate::search::Puzzle;
use crate::words::Language;

/// The solver's page or the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Puzzle,
    Key,
}

/// What a scramble sheet says beside each word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hint {
    #[default]
    None,
    FirstLetter,
    Clue,
}

/// What goes on a page, whatever its format.
#[derive(Clone, Debug, Default)]
pub struct Content {
    /// Without one, each puzzle is listed as it was made to be.
    pub show: Option<Listing>,
    /// The user's own blocked words, which a list of scrambled words must not spell. A puzzle does not keep them.
    pub blocked: Arc<[String]>,
    pub hint: Hint,
    /// Whether the answers are listed in a box, for the solver to choose from.
    pub word_bank: bool,
    /// Whether each clue has a line to write its answer on.
    pub answer_lines: bool,
    /// It decides the case of the list.
    pub style: Style,
    /// The user's own, in place of the usual ones.
    pub instructions: Option<String>,
    /// The user's own, for the foot of the solver's page.
    pub note: Option<String>,
    pub name_line: NameLine,
    pub footer: Footer,
    pub phrases: Phrases,
}

impl Content {
    pub fn listing(&self, puzzle: &Puzzle) -> Listing {
        self.show.unwrap_or(puzzle.origin().listing)
    }

    /// The content for a puzzle in this language, which its fixed text follows unless the user chose another.
    pub fn for_language(&self, language: Language) -> Cow<'_, Self> {
        match self.phrases.for_language(language) {
            Cow::Borrowed(_) => Cow::Borrowed(self),
            Cow::Owned(phrases) => Cow::Owned(Self { phrases, ..self.clone() }),
        }
    }
}
