//! A book's interior: front matter, chapters of numbered puzzles, keys and back matter. Also its cover.

mod chapter;
mod contents;
mod cover;
mod faults;
mod front_matter;
mod keys;
mod labels;
mod leaf;
mod motif;
mod prose;
mod puzzles;
mod remark;
mod sample;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
pub use contents::Contents;
use contents::PageNumbers;
pub use cover::{Cover, CoverColour, CoverPage, CoverPicture, Stock};
pub use faults::Faults;
use labels::Placed;
use leaf::{Binding, Hand, Leaves};
pub use remark::Remark;

use super::frame::Frame;
use super::{KeysPerPage, PuzzlesPerPage, Typesetter};
use crate::print::markdown::Prose;
use crate::print::{AnyPuzzle, Content, Page, Phrases};
use crate::words::TextDirection;

pub struct Book<'a> {
    pub matter: &'a Matter,
    pub chapters: &'a [Chapter<'a>],
    /// For the pages that belong to no chapter.
    pub look: &'a Look,
    pub keys: KeyPlace,
}

/// All that a book says besides its puzzles.
#[derive(Default)]
pub struct Matter {
    pub title: String,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    /// It may have several lines.
    pub copyright: Option<String>,
    pub isbn: Option<String>,
    pub front: Vec<Prose>,
    pub back: Vec<Prose>,
    pub contents: Contents,
    pub has_how_to_play: bool,
}

pub struct Chapter<'a> {
    /// A chapter with no title has no page of its own, and is read as more of the one before.
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub look: &'a Look,
    pub entries: Vec<BookEntry>,
}

pub struct BookEntry {
    /// Its number is its place in the book.
    pub puzzle: AnyPuzzle,
    /// In place of the chapter's.
    pub note: Option<String>,
}

/// What pages hold, and how they are set.
pub struct Look {
    pub content: Content,
    pub setter: Typesetter,
    pub puzzles_per_page: PuzzlesPerPage,
    pub keys_per_page: KeysPerPage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPlace {
    Back,
    /// On pages for a file of their own.
    Apart,
    Both,
    Nowhere,
}

/// It is fit to print only if no fault was noted.
#[derive(Default)]
pub struct Interior {
    pub pages: Vec<Page>,
    /// The keys that are printed apart.
    pub key_pages: Vec<Page>,
    pub remarks: Vec<Remark>,
}

/// What is found out while a book is set.
#[derive(Default)]
struct Findings {
    faults: Faults,
    remarks: Vec<Remark>,
}

impl Look {
    fn direction(&self) -> TextDirection {
        self.content.phrases.direction()
    }
}

impl BookEntry {
    pub fn content(&self, of_chapter: &Content) -> Content {
        Content { note: self.note.clone().or_else(|| of_chapter.note.clone()), ..of_chapter.clone() }
    }
}

impl Book<'_> {
    pub fn lay_out(&self, faults: &mut Faults) -> Interior {
        let mut binding = Binding::new(self.least_pages(), self.look);
        loop {
            let mut findings = Findings::default();
            let (leaves, placed) = self.leaves(binding.frame(), &mut findings);
            // A wider gutter can add pages, which can call for a wider gutter still.
            let needed = Binding::new(leaves.count(), self.look);
            if findings.faults.is_empty() && needed.gutter > binding.gutter {
                binding = needed;
                continue;
            }
            let mut apart = Leaves::default();
            if matches!(self.keys, KeyPlace::Apart | KeyPlace::Both) && findings.faults.is_empty() {
                apart.add(keys::apart(&placed, self.look, binding.frame(), &mut findings).pages);
            }
            faults.append(findings.faults);
            return Interior {
                pages: binding.bind(leaves, faults),
                key_pages: binding.bind(apart, faults),
                remarks: findings.remarks,
            };
        }
    }

    fn phrases(&self) -> &Phrases {
        &self.look.content.phrases
    }

    fn puzzles(&self) -> impl Iterator<Item = &AnyPuzzle> {
        self.chapters.iter().flat_map(|chapter| &chapter.entries).map(|entry| &entry.puzzle)
    }

    /// "Puzzles 1 to 25", for a chapter that has several.
    fn number_range(&self, index: usize) -> Option<String> {
        let chapter = &self.chapters[index];
        let untitled = self.chapters[index + 1..].iter().take_while(|later| later.title.is_none());
        let mut entries = chapter.entries.iter().chain(untitled.flat_map(|later| &later.entries));
        let first = entries.next()?.puzzle.number().to_string();
        let last = entries.last()?.puzzle.number().to_string();
        Some(
            chapter
                .look
                .content
                .phrases
                .with("puzzle-range", &[("first", (&first).into()), ("last", (&last).into())]),
        )
    }

    fn has_keys_at_back(&self) -> bool {
        matches!(self.keys, KeyPlace::Back | KeyPlace::Both)
    }

    /// The book has at least this many pages. A close guess saves setting it again for a wider gutter.
    pub fn least_pages(&self) -> usize {
        let pages = |chapter: &Chapter| {
            let count = chapter.entries.len();
            let key_pages = if self.has_keys_at_back() { count / keys::most_on_a_page(chapter) } else { 0 };
            count / chapter.look.puzzles_per_page.count() + key_pages + usize::from(chapter.title.is_some())
        };
        self.chapters.iter().map(pages).sum::<usize>() + 2
    }

    /// Whatever has a fault is left out, so that the rest is still checked.
    fn leaves(&self, frame: Frame, findings: &mut Findings) -> (Leaves, Vec<Placed<'_>>) {
        let mut placed = labels::label_all(self.chapters);
        let mut numbers = PageNumbers::default();
        let mut leaves = Leaves::default();

        let (before_contents, after_contents) = self.front_prose();
        self.add_opening(&mut leaves, before_contents, frame, findings);
        // The contents take as many pages whatever their numbers, so a first setting keeps their room.
        let contents_page = leaves.next_number();
        leaves.add(findings.faults.note(contents::pages(self, &placed, &numbers, frame)).unwrap_or_default());
        numbers.front = self.add_prose(&mut leaves, after_contents, frame, findings);
        if self.matter.has_how_to_play {
            numbers.how_to_play = leaves.next_number();
            leaves.add(findings.faults.note(front_matter::how_to_play(self, frame)).unwrap_or_default());
        }

        let mut rest = placed.as_mut_slice();
        for (index, chapter) in self.chapters.iter().enumerate() {
            let (own, later) = rest.split_at_mut(chapter.entries.len());
            numbers.chapters.push(chapter::add(&mut leaves, self, index, own, frame, findings));
            rest = later;
        }
        if self.has_keys_at_back() {
            numbers.keys = leaves.next_number();
            self.add_keys(&mut leaves, &placed, frame, findings);
        }
        numbers.back = self.add_prose(&mut leaves, &self.matter.back, frame, findings);
        // A printed sheet has two sides.
        leaves.turn_to(Hand::Recto);

        if let Ok(pages) = contents::pages(self, &placed, &numbers, frame) {
            leaves.replace(contents_page, pages);
        }
        (leaves, placed)
    }

    /// What has no heading, such as a dedication, goes before the contents. The rest is listed in them.
    fn front_prose(&self) -> (&[Prose], &[Prose]) {
        let front = &self.matter.front;
        front.split_at(front.iter().take_while(|prose| prose.title().is_none()).count())
    }

    fn add_opening(&self, leaves: &mut Leaves, untitled: &[Prose], frame: Frame, findings: &mut Findings) {
        let title = front_matter::title_page(self, frame).context("the title page");
        leaves.add_unnumbered(findings.faults.note(title).unwrap_or_default());
        let copyright = front_matter::copyright_page(self, frame).context("the copyright page");
        leaves.add_unnumbered(findings.faults.note(copyright).unwrap_or_default());
        for prose in untitled {
            let pages = prose::opening_pages(prose, &self.look.setter, frame, &mut findings.remarks);
            for page in findings.faults.note(pages.context(prose.name.clone())).unwrap_or_default() {
                leaves.add_unnumbered(page);
            }
            leaves.turn_to(Hand::Recto);
        }
    }

    /// Gives the page on which each starts.
    fn add_prose(
        &self,
        leaves: &mut Leaves,
        all: &[Prose],
        frame: Frame,
        findings: &mut Findings,
    ) -> Vec<usize> {
        let mut starts = Vec::new();
        for prose in all {
            starts.push(leaves.next_number());
            let pages: Result<_> = prose::pages(prose, &self.look.setter, frame, &mut findings.remarks);
            leaves.add(findings.faults.note(pages.context(prose.name.clone())).unwrap_or_default());
        }
        starts
    }

    fn add_keys(&self, leaves: &mut Leaves, placed: &[Placed], frame: Frame, findings: &mut Findings) {
        let first_page = leaves.next_number();
        let section = keys::at_back(placed, self.look, frame, findings);
        // Backwards, so that a page of several puzzles is left with the page of its first key.
        for &(puzzle_page, key_page) in section.places.iter().rev() {
            let page = (first_page + key_page).to_string();
            leaves.annotate(puzzle_page, self.phrases().with("answers-on-page", &[("page", (&page).into())]));
        }
        leaves.add(section.pages);
    }
}
