//! What a book is made of, before it is laid out.

use crate::print::layout::typesetter::Typesetter;
use crate::print::markdown::{NamedPicture, Prose};
use crate::print::{AnyPuzzle, PageSpec, Phrases};

pub struct Book<'a> {
    pub matter: &'a Matter,
    pub chapters: &'a [Chapter<'a>],
    /// For the pages that belong to no chapter.
    pub setter: &'a Typesetter,
    pub keys: KeyPlace,
}

/// All that a book says besides its puzzles.
#[derive(Default)]
pub struct Matter {
    pub title: String,
    pub subtitle: Option<String>,
    /// The cover counts the puzzles by itself, so it does without a subtitle that only counts them.
    pub cover_subtitle: Option<String>,
    pub author: Option<String>,
    pub series: Option<String>,
    pub volume: Option<u16>,
    /// It may have several lines.
    pub copyright: Option<String>,
    pub isbn: Option<String>,
    pub front: Vec<Prose>,
    pub back: Vec<Prose>,
    pub contents: Contents,
    pub has_how_to_play: bool,
}

pub struct Chapter<'a> {
    /// A chapter with no title has no page of its own, and continues the one before.
    pub title: Option<String>,
    pub subtitle: Option<String>,
    /// For its title page.
    pub picture: Option<NamedPicture>,
    pub setter: &'a Typesetter,
    pub entries: Vec<BookEntry>,
}

pub struct BookEntry {
    /// Its number is its place in the book.
    pub puzzle: AnyPuzzle,
    /// In place of the chapter's.
    pub note: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPlace {
    Back,
    /// On pages for a file of their own.
    Apart,
    Both,
    Nowhere,
}

/// What the table of contents lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Contents {
    Chapters,
    Puzzles,
    None,
    /// The chapters, or else each run of puzzles that share a title. There is no table for fewer than two.
    #[default]
    Fitting,
}

impl BookEntry {
    pub fn page(&self, of_chapter: &PageSpec) -> PageSpec {
        PageSpec { note: self.note.clone().or_else(|| of_chapter.note.clone()), ..of_chapter.clone() }
    }
}

impl Book<'_> {
    pub(super) fn phrases(&self) -> &Phrases {
        &self.setter.page.phrases
    }

    pub(super) fn puzzles(&self) -> impl Iterator<Item = &AnyPuzzle> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries).map(|entry| &entry.puzzle)
    }

    /// "100 puzzles".
    pub(super) fn count(&self) -> String {
        self.phrases().with("book-of-puzzles", &[("count", self.puzzles().count().into())])
    }

    /// "Volume 2".
    pub(super) fn volume_name(&self) -> Option<String> {
        let number = self.matter.volume?.to_string();
        Some(self.phrases().with("volume", &[("number", (&number).into())]))
    }

    /// "Quiet Hours · Volume 2", or whichever of the two the book has.
    pub(super) fn series_line(&self) -> Option<String> {
        match (&self.matter.series, self.volume_name()) {
            (Some(series), Some(volume)) => {
                let values = [("series", series.into()), ("volume", (&volume).into())];
                let line = self.phrases().with("series-and-volume", &values);
                Some(self.phrases().direction().impose(&line).into_owned())
            }
            (series, volume) => series.clone().or(volume),
        }
    }

    /// "Puzzles 1 to 25", for a chapter that has several.
    pub(super) fn number_range(&self, index: usize) -> Option<String> {
        let chapter = &self.chapters[index];
        let untitled = self.chapters[index + 1..].iter().take_while(|later| later.title.is_none());
        let mut entries = chapter.entries.iter().chain(untitled.flat_map(|later| &later.entries));
        let first = entries.next()?.puzzle.number().to_string();
        let last = entries.last()?.puzzle.number().to_string();
        let phrases = &chapter.setter.page.phrases;
        Some(phrases.with("puzzle-range", &[("first", (&first).into()), ("last", (&last).into())]))
    }

    pub(super) fn has_keys_at_back(&self) -> bool {
        matches!(self.keys, KeyPlace::Back | KeyPlace::Both)
    }

    /// What has no heading, such as a dedication, goes before the contents. The rest is listed in them.
    pub(super) fn front_prose(&self) -> (&[Prose], &[Prose]) {
        let front = &self.matter.front;
        front.split_at(front.iter().take_while(|prose| prose.title().is_none()).count())
    }
}
