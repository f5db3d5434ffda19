//! What placeholders need of a puzzle.

use crate::id::PuzzleId;
use crate::print::Printable;
use crate::scramble::Sheet;
use crate::search::Puzzle;
use crate::words::Language;

pub trait Titled: Printable {
    fn id(&self) -> PuzzleId;
    fn title(&self) -> &str;
    fn language(&self) -> Language;
    fn retitled(self, title: &str) -> Self;
}

impl Titled for Puzzle {
    fn id(&self) -> PuzzleId {
        Puzzle::id(self)
    }

    fn title(&self) -> &str {
        &self.origin().title
    }

    fn language(&self) -> Language {
        self.origin().language
    }

    fn retitled(self, title: &str) -> Self {
        Puzzle::retitled(self, title)
    }
}

impl Titled for Sheet {
    fn id(&self) -> PuzzleId {
        self.id
    }

    fn title(&self) -> &str {
        &self.title
    }

    fn language(&self) -> Language {
        self.language
    }

    fn retitled(self, title: &str) -> Self {
        Sheet::retitled(self, title)
    }
}
