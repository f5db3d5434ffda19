//! A puzzle of any kind, which is what the renderer and a book take.

use super::html::{self, HtmlPart};
use super::wording::{self, Wording, WordingError};
use super::{PageSpec, Side};
use crate::date::Date;
use crate::diagnostic::Result;
use crate::id::{PuzzleId, PuzzleKind};
use crate::scramble::Sheet;
use crate::search::Puzzle;
use crate::wheel::Wheel;
use crate::words::escapes::to_json;
use crate::words::{Language, WordPicture};

/// With more, its file could be too large to be read again.
const MAX_PICTURE_MEGABYTES: usize = 7;

#[derive(Clone, Debug)]
pub enum AnyPuzzle {
    Search(Puzzle),
    Scramble(Sheet),
    Wheel(Wheel),
}

impl AnyPuzzle {
    pub fn from_json(json: &str) -> Result<Self> {
        Ok(match PuzzleKind::of(json)? {
            PuzzleKind::Search | PuzzleKind::Winding => Self::Search(Puzzle::from_json(json)?),
            PuzzleKind::Scramble => Self::Scramble(Sheet::from_json(json)?),
            PuzzleKind::Wheel => Self::Wheel(Wheel::from_json(json)?),
        })
    }

    pub fn number(&self) -> u64 {
        match self {
            Self::Search(puzzle) => puzzle.origin().number,
            Self::Scramble(sheet) => sheet.number,
            Self::Wheel(wheel) => wheel.number,
        }
    }

    /// The cells of its grid, or the letters of its scrambles.
    pub fn cell_count(&self) -> usize {
        match self {
            Self::Search(puzzle) => puzzle.grid().size().area(),
            Self::Scramble(sheet) => sheet.scrambles.iter().map(|scramble| scramble.letters.len()).sum(),
            Self::Wheel(wheel) => wheel.letter_count(),
        }
    }

    /// Its words, secret or not, and any message. Of a wheel, only the words that use every letter.
    pub fn answer_texts(&self) -> Vec<&str> {
        match self {
            Self::Search(puzzle) => {
                let words = puzzle.answers().map(|answer| answer.word.text.as_str());
                words.chain(puzzle.message().map(|message| message.text.as_str())).collect()
            }
            Self::Scramble(sheet) => {
                let words = sheet.scrambles.iter().map(|scramble| &scramble.word);
                let message = sheet.riddle.iter().map(|riddle| &riddle.answer);
                words.chain(message).map(|word| word.text.as_str()).collect()
            }
            Self::Wheel(wheel) => wheel.full_words().collect(),
        }
    }

    /// What messages call it.
    pub fn name(&self) -> String {
        format!("{}. {}", self.number(), self.title())
    }

    pub fn as_search(&self) -> Option<&Puzzle> {
        match self {
            Self::Search(puzzle) => Some(puzzle),
            Self::Scramble(_) | Self::Wheel(_) => None,
        }
    }

    pub fn as_scramble(&self) -> Option<&Sheet> {
        match self {
            Self::Search(_) | Self::Wheel(_) => None,
            Self::Scramble(sheet) => Some(sheet),
        }
    }

    pub fn as_wheel(&self) -> Option<&Wheel> {
        match self {
            Self::Search(_) | Self::Scramble(_) => None,
            Self::Wheel(wheel) => Some(wheel),
        }
    }

    pub fn renumbered(self, number: u64) -> Self {
        match self {
            Self::Search(puzzle) => Self::Search(puzzle.renumbered(number)),
            Self::Scramble(sheet) => Self::Scramble(Sheet { number, ..sheet }),
            Self::Wheel(mut wheel) => {
                wheel.number = number;
                Self::Wheel(wheel)
            }
        }
    }

    pub fn date(&self) -> Option<Date> {
        match self {
            Self::Search(puzzle) => puzzle.origin().date,
            Self::Scramble(sheet) => sheet.date,
            Self::Wheel(wheel) => wheel.date,
        }
    }

    pub fn dated(self, date: Option<Date>) -> Self {
        match self {
            Self::Search(puzzle) => Self::Search(puzzle.dated(date)),
            Self::Scramble(sheet) => Self::Scramble(Sheet { date, ..sheet }),
            Self::Wheel(mut wheel) => {
                wheel.date = date;
                Self::Wheel(wheel)
            }
        }
    }

    pub fn language(&self) -> Language {
        match self {
            Self::Search(puzzle) => puzzle.origin().language,
            Self::Scramble(sheet) => sheet.language,
            Self::Wheel(_) => Language::ENGLISH,
        }
    }

    pub fn id(&self) -> PuzzleId {
        match self {
            Self::Search(puzzle) => puzzle.id(),
            Self::Scramble(sheet) => sheet.id,
            Self::Wheel(wheel) => wheel.id(),
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Search(puzzle) => &puzzle.origin().title,
            Self::Scramble(sheet) => &sheet.title,
            Self::Wheel(wheel) => &wheel.title,
        }
    }

    pub fn retitled(self, title: &str) -> Self {
        match self {
            Self::Search(puzzle) => Self::Search(puzzle.retitled(title)),
            Self::Scramble(sheet) => Self::Scramble(sheet.retitled(title)),
            Self::Wheel(wheel) => Self::Wheel(wheel.retitled(title)),
        }
    }

    pub fn in_lower_case(&self) -> Self {
        match self {
            Self::Search(puzzle) => Self::Search(puzzle.lowercased()),
            Self::Scramble(sheet) => Self::Scramble(sheet.lowercased()),
            Self::Wheel(wheel) => Self::Wheel(wheel.lowercased()),
        }
    }

    /// The same, but with any listing and order that the page chooses, which its JSON then keeps.
    pub fn listed_for(self, page: &PageSpec) -> Self {
        let Self::Search(puzzle) = self else { return self };
        let (listing, order) = (page.listing(&puzzle), page.order_of(&puzzle));
        Self::Search(puzzle.listed_as(listing).listed_in(order))
    }

    /// One line, with no line end.
    pub fn json(&self) -> Result<Vec<u8>> {
        let picture_bytes: usize = self.pictures().iter().map(|picture| picture.as_str().len()).sum();
        ensure!(
            picture_bytes <= MAX_PICTURE_MEGABYTES << 20,
            failure!("puzzle_pictures_too_large",
                "a puzzle's pictures come to more than the limit of {MAX_PICTURE_MEGABYTES} MB in a puzzle file";
                "draw fewer words with ", Pick)
        );
        Ok(match self {
            Self::Search(puzzle) => puzzle.to_json()?,
            Self::Scramble(sheet) => to_json(sheet)?.into_bytes(),
            Self::Wheel(wheel) => to_json(wheel)?.into_bytes(),
        })
    }

    fn pictures(&self) -> Vec<&WordPicture> {
        match self {
            Self::Search(puzzle) => puzzle.answers().flat_map(|answer| &answer.word.picture).collect(),
            Self::Scramble(sheet) => sheet.scrambles.iter().flat_map(|it| &it.word.picture).collect(),
            Self::Wheel(_) => Vec::new(),
        }
    }

    pub fn wording(&self, side: Side, page: &PageSpec) -> Result<Wording<'_>, WordingError> {
        match self {
            Self::Search(puzzle) => wording::search(puzzle, side, page),
            Self::Scramble(sheet) => wording::scramble(sheet, side, page),
            Self::Wheel(wheel) => wording::wheel(wheel, side, page),
        }
    }

    pub fn html(&self, side: Side, page: &PageSpec) -> Result<HtmlPart> {
        match self {
            Self::Search(puzzle) => html::search(puzzle, side, page),
            Self::Scramble(sheet) => html::sheet(sheet, side, page),
            Self::Wheel(wheel) => html::wheel(wheel, side, page),
        }
    }
}
