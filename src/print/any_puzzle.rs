//! A puzzle of any kind, for what may hold several kinds, such as a book.

use super::html::HtmlPart;
use super::wording::{Wording, WordingError};
use super::{PageSpec, Printable, Side};
use crate::id::{PuzzleId, PuzzleKind};
use crate::scramble::Sheet;
use crate::search::Puzzle;
use crate::words::Language;

#[derive(Clone, Debug)]
pub enum AnyPuzzle {
    Search(Puzzle),
    Scramble(Sheet),
}

impl AnyPuzzle {
    pub fn from_json(json: &str) -> anyhow::Result<Self> {
        Ok(match PuzzleKind::of(json)? {
            PuzzleKind::Search => Self::Search(Puzzle::from_json(json)?),
            PuzzleKind::Scramble => Self::Scramble(Sheet::from_json(json)?),
        })
    }

    pub fn number(&self) -> u64 {
        match self {
            Self::Search(puzzle) => puzzle.origin().number,
            Self::Scramble(sheet) => sheet.number,
        }
    }

    /// The cells of its grid, or the letters of its scrambles.
    pub fn cell_count(&self) -> usize {
        match self {
            Self::Search(puzzle) => puzzle.grid().size().area(),
            Self::Scramble(sheet) => sheet.scrambles.iter().map(|scramble| scramble.letters.len()).sum(),
        }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        format!("{}. {}", self.number(), self.title())
    }

    pub fn as_search(&self) -> Option<&Puzzle> {
        match self {
            Self::Search(puzzle) => Some(puzzle),
            Self::Scramble(_) => None,
        }
    }

    pub fn as_scramble(&self) -> Option<&Sheet> {
        match self {
            Self::Search(_) => None,
            Self::Scramble(sheet) => Some(sheet),
        }
    }

    pub fn renumbered(self, number: u64) -> Self {
        match self {
            Self::Search(puzzle) => Self::Search(puzzle.renumbered(number)),
            Self::Scramble(sheet) => Self::Scramble(Sheet { number, ..sheet }),
        }
    }
}

impl Printable for AnyPuzzle {
    fn language(&self) -> Language {
        match self {
            Self::Search(puzzle) => puzzle.origin().language,
            Self::Scramble(sheet) => sheet.language,
        }
    }

    fn id(&self) -> PuzzleId {
        match self {
            Self::Search(puzzle) => puzzle.id(),
            Self::Scramble(sheet) => sheet.id,
        }
    }

    fn title(&self) -> &str {
        match self {
            Self::Search(puzzle) => &puzzle.origin().title,
            Self::Scramble(sheet) => &sheet.title,
        }
    }

    fn retitled(self, title: &str) -> Self {
        match self {
            Self::Search(puzzle) => Self::Search(puzzle.retitled(title)),
            Self::Scramble(sheet) => Self::Scramble(sheet.retitled(title)),
        }
    }

    fn json(&self) -> serde_json::Result<Vec<u8>> {
        match self {
            Self::Search(puzzle) => puzzle.json(),
            Self::Scramble(sheet) => sheet.json(),
        }
    }

    fn html(&self, side: Side, page: &PageSpec) -> anyhow::Result<HtmlPart> {
        match self {
            Self::Search(puzzle) => puzzle.html(side, page),
            Self::Scramble(sheet) => sheet.html(side, page),
        }
    }

    fn in_lower_case(&self) -> Self {
        match self {
            Self::Search(puzzle) => Self::Search(puzzle.in_lower_case()),
            Self::Scramble(sheet) => Self::Scramble(sheet.in_lower_case()),
        }
    }

    fn listed_for(self, page: &PageSpec) -> Self {
        match self {
            Self::Search(puzzle) => Self::Search(puzzle.listed_for(page)),
            Self::Scramble(sheet) => Self::Scramble(sheet.listed_for(page)),
        }
    }

    fn wording(&self, side: Side, page: &PageSpec) -> Result<Wording<'_>, WordingError> {
        match self {
            Self::Search(puzzle) => puzzle.wording(side, page),
            Self::Scramble(sheet) => sheet.wording(side, page),
        }
    }
}
