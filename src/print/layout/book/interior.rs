//! Puts the pages of a book in order: front matter, chapters, keys and back matter.

use super::contents::{self, PageNumbers};
use super::labels::{self, Placed};
use super::leaf::{Binding, Hand, Leaves};
use super::parts::{Book, Chapter, KeyPlace};
use super::report::LayoutReport;
use super::{chapter, front_matter, keys, prose};
use crate::diagnostic::AddContext;
use crate::print::layout::frame::Frame;
use crate::print::markdown::Prose;
use crate::print::{KeysPerPage, Page};

/// It has no pages if any part of the book could not be laid out.
#[derive(Default)]
pub struct Interior {
    pub pages: Vec<Page>,
    /// The keys that are printed apart.
    pub key_pages: Vec<Page>,
    pub report: LayoutReport,
}

impl Book<'_> {
    pub fn lay_out(&self) -> Interior {
        let mut binding = Binding::new(self.least_pages(), self.setter);
        loop {
            let mut report = LayoutReport::default();
            let (leaves, placed) = self.leaves(binding.frame(), &mut report);
            // A wider gutter can add pages, which can call for a wider gutter still.
            let needed = Binding::new(leaves.count(), self.setter);
            if report.misfits.is_empty() && needed.gutter > binding.gutter {
                binding = needed;
                continue;
            }
            let mut apart = Leaves::default();
            if matches!(self.keys, KeyPlace::Apart | KeyPlace::Both) && report.misfits.is_empty() {
                let keys =
                    keys::section(&placed, self.setter, binding.frame(), KeysPerPage::One, &mut report);
                apart.add(keys.pages);
            }
            let pages = binding.bind(leaves, &mut report);
            let key_pages = binding.bind(apart, &mut report);
            return Interior { pages, key_pages, report };
        }
    }

    /// The book has at least this many pages. A close guess saves setting it again for a wider gutter.
    pub fn least_pages(&self) -> usize {
        let pages = |chapter: &Chapter| {
            let count = chapter.entries.len();
            let key_pages = if self.has_keys_at_back() { count / keys::most_on_a_page(chapter) } else { 0 };
            count / chapter.setter.page.per_page.count() + key_pages + usize::from(chapter.title.is_some())
        };
        self.chapters.iter().map(pages).sum::<usize>() + 2
    }

    /// Whatever does not fit is left out, so that the rest is still checked.
    fn leaves(&self, frame: Frame, report: &mut LayoutReport) -> (Leaves, Vec<Placed<'_>>) {
        let mut placed = labels::label_all(self.chapters);
        let mut numbers = PageNumbers::default();
        let mut leaves = Leaves::default();

        let (before_contents, after_contents) = self.front_prose();
        self.add_opening(&mut leaves, before_contents, frame, report);
        // The page numbers are not known yet, but do not change the length of the contents.
        let contents_page = leaves.next_number();
        leaves.add(report.or_blank(contents::pages(self, &placed, &numbers, frame)));
        numbers.front = self.add_prose(&mut leaves, after_contents, frame, report);
        if self.matter.has_how_to_play {
            numbers.how_to_play = leaves.next_number();
            leaves.add(report.or_blank(front_matter::how_to_play(self, frame)));
        }

        let mut rest = placed.as_mut_slice();
        for (index, chapter) in self.chapters.iter().enumerate() {
            let (own, later) = rest.split_at_mut(chapter.entries.len());
            numbers.chapters.push(chapter::add(&mut leaves, self, index, own, frame, report));
            rest = later;
        }
        if self.has_keys_at_back() {
            numbers.keys = leaves.next_number();
            self.add_keys(&mut leaves, &placed, frame, report);
        }
        numbers.back = self.add_prose(&mut leaves, &self.matter.back, frame, report);
        // A printed sheet has two sides.
        leaves.turn_to(Hand::Recto);

        if let Ok(pages) = contents::pages(self, &placed, &numbers, frame) {
            leaves.replace(contents_page, pages);
        }
        (leaves, placed)
    }

    fn add_opening(&self, leaves: &mut Leaves, untitled: &[Prose], frame: Frame, report: &mut LayoutReport) {
        let title = front_matter::title_page(self, frame).context("the title page");
        leaves.add_unnumbered(report.or_blank(title));
        let copyright = front_matter::copyright_page(self, frame).context("the copyright page");
        leaves.add_unnumbered(report.or_blank(copyright));
        for prose in untitled {
            let pages = prose::opening_pages(prose, self.setter, frame, &mut report.remarks);
            for page in report.or_blank(pages.context(prose.name.clone())) {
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
        report: &mut LayoutReport,
    ) -> Vec<usize> {
        let mut starts = Vec::new();
        for prose in all {
            starts.push(leaves.next_number());
            let pages = prose::pages(prose, self.setter, frame, &mut report.remarks);
            leaves.add(report.or_blank(pages.context(prose.name.clone())));
        }
        starts
    }

    fn add_keys(&self, leaves: &mut Leaves, placed: &[Placed], frame: Frame, report: &mut LayoutReport) {
        let first_page = leaves.next_number();
        let section = keys::section(placed, self.setter, frame, KeysPerPage::Fitting, report);
        // Backwards, so that a page of several puzzles is left with the page of its first key.
        for &(puzzle_page, key_page) in section.places.iter().rev() {
            let page = (first_page + key_page).to_string();
            leaves.annotate(puzzle_page, self.phrases().with("answers-on-page", &[("page", (&page).into())]));
        }
        leaves.add(section.pages);
    }
}
