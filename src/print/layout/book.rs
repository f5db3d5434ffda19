//! A whole book interior: front matter, numbered puzzles, and keys at the back, with mirrored margins.

use anyhow::{Context, Result};

use super::block::Block;
use super::frame::{Frame, GAP, Margins};
use super::front_matter::{self, ContentsEntry, FrontMatter};
use super::keys::KeySection;
use super::label::label;
use super::search::Fit;
use super::sheet::{self, Sizing};
use super::{Faults, KeysPerPage, Typesetter};
use crate::print::geometry::{INCH, Point};
use crate::print::page::Align;
use crate::print::wording::{self, Wording};
use crate::print::{Content, Page, Side};
use crate::search::Puzzle;

/// No ink comes nearer than this to the three edges that are trimmed.
const OUTER_MARGIN: f32 = 0.375 * INCH;
/// Lines start this far inside the margins, since an upload fails if one glyph overhangs them.
const OUTER_SLACK: f32 = 0.125 * INCH;
/// More by the spine, where the page curves away from a pencil.
const GUTTER_SLACK: f32 = 0.25 * INCH;
/// The title, copyright, how to play and contents pages.
const MIN_FRONT_PAGES: u64 = 4;

pub struct Book<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub puzzles: &'a [Puzzle],
    pub content: &'a Content,
    /// With none, the book has no keys.
    pub keys: Option<KeysPerPage>,
}

/// A page's content, before it is known which side its gutter is on.
enum Leaf {
    Unnumbered(Block),
    /// With a note for the footer.
    Numbered(Block, Option<String>),
}

/// The least inner margin for a bound book of so many pages.
fn gutter(pages: u64) -> f32 {
    let inches = match pages {
        0..=150 => 0.375,
        151..=300 => 0.5,
        301..=500 => 0.625,
        501..=700 => 0.75,
        _ => 0.875,
    };
    inches * INCH
}

impl Book<'_> {
    /// A book of so many puzzles has at least this many pages.
    pub fn least_pages(puzzles: u64, keys: Option<KeysPerPage>) -> u64 {
        let key_pages = keys.map_or(0, |keys| puzzles.div_ceil(keys.max() as u64));
        puzzles.saturating_add(key_pages).saturating_add(MIN_FRONT_PAGES)
    }

    /// The pages. They are fit to print only if nothing was added to `faults`.
    pub fn lay_out(&self, setter: &Typesetter, faults: &mut Faults) -> Vec<Page> {
        let mut inner = gutter(Self::least_pages(self.puzzles.len() as u64, self.keys));
        loop {
            let paper = setter.paper;
            let edge = OUTER_MARGIN + OUTER_SLACK;
            let frame = Frame {
                width: paper.width - edge - inner - GUTTER_SLACK,
                height: paper.height - 2.0 * edge - setter.small().line_height() - GAP,
            };
            let leaves = self.leaves(setter, frame, faults);
            let needed = gutter(leaves.len() as u64);
            if !faults.is_empty() {
                return Vec::new();
            } else if needed <= inner {
                let page = |(number, leaf): (usize, Leaf)| {
                    faults
                        .note(leaf.into_page(number, inner, setter, frame).context(format!("page {number}")))
                };
                return (1..).zip(leaves).filter_map(page).collect();
            }
            // A wider gutter can add pages, which can call for a wider gutter still.
            inner = needed;
        }
    }

    /// Whatever has a fault is left out, so that the rest is still checked.
    fn leaves(&self, setter: &Typesetter, frame: Frame, faults: &mut Faults) -> Vec<Leaf> {
        let phrases = &self.content.phrases;
        let mut leaves = faults.note(self.opening(setter, frame)).unwrap_or_default();
        let set = |puzzle| Some((puzzle, faults.note_for(puzzle, self.puzzle_pages(puzzle, setter, frame))?));
        let puzzles: Vec<(&Puzzle, Vec<Block>)> = self.puzzles.iter().filter_map(set).collect();
        let pages_from = |first: usize| {
            let mut next = first;
            let starts = Vec::from_iter(puzzles.iter().map(|(puzzle, pages)| {
                next += pages.len();
                (*puzzle, next - pages.len())
            }));
            (starts, next)
        };
        let contents = |first: usize| {
            let (starts, first_key_page) = pages_from(first);
            let entries = ContentsEntry::list(&starts, self.keys.map(|_| first_key_page), phrases);
            front_matter::contents(&entries, phrases, setter, frame)
        };
        // The contents take as many pages whatever their page numbers, so a first setting finds how many.
        let front_pages = leaves.len() + contents(1).map_or(0, |pages| pages.len());
        // Puzzles begin on a right-hand page, unless each list needs a page of its own to face its grid.
        let are_spreads = puzzles.iter().all(|(_, pages)| pages.len() == 2);
        let first_puzzle_page = if are_spreads {
            (front_pages + 1).next_multiple_of(2)
        } else {
            front_pages.next_multiple_of(2) + 1
        };
        leaves.extend(numbered(faults.note(contents(first_puzzle_page)).unwrap_or_default()));
        pad_to(&mut leaves, first_puzzle_page - 1);

        let (starts, first_key_page) = pages_from(first_puzzle_page);
        let section = KeySection { puzzles: starts, content: self.content, setter, frame };
        let keys = self.keys.map(|choice| section.pages(choice, faults));
        for (index, (puzzle, pages)) in puzzles.into_iter().enumerate() {
            let note = match keys {
                Some((per_page, _)) => {
                    let page = (first_key_page + index / per_page).to_string();
                    phrases.with("answers-on-page", &[("page", (&page).into())])
                }
                None => phrases.with("puzzle-id", &[("id", (&puzzle.id().to_string()).into())]),
            };
            leaves.extend(pages.into_iter().map(|page| Leaf::Numbered(page, Some(note.clone()))));
        }
        leaves.extend(keys.into_iter().flat_map(|(_, pages)| numbered(pages)));
        // A printed sheet has two sides.
        let whole_sheets = leaves.len().next_multiple_of(2);
        pad_to(&mut leaves, whole_sheets);
        leaves
    }

    fn opening(&self, setter: &Typesetter, frame: Frame) -> Result<Vec<Leaf>> {
        let Self { title, author, puzzles, content, keys } = *self;
        let front = FrontMatter { title, author, puzzles, content, has_keys: keys.is_some() };
        let mut leaves = vec![
            Leaf::Unnumbered(front_matter::title_page(&front, setter, frame).context("the title page")?),
            Leaf::Unnumbered(
                front_matter::copyright_page(&front, setter, frame).context("the copyright page")?,
            ),
        ];
        leaves.extend(numbered(front_matter::how_to_play(&front, setter, frame)?));
        Ok(leaves)
    }

    fn puzzle_pages(&self, puzzle: &Puzzle, setter: &Typesetter, frame: Frame) -> Result<Vec<Block>> {
        let wording =
            Wording { title: label(puzzle), ..wording::search(puzzle, Side::Puzzle, self.content)? };
        // Lists do not grow to fill their pages, so that facing pages match.
        let limit = Fit { cell: f32::INFINITY, list_size: setter.sizes.body };
        Ok(sheet::set(Block::default(), &wording, setter, frame, Sizing::AtMost(limit))?.pages)
    }
}

fn numbered(pages: Vec<Block>) -> impl Iterator<Item = Leaf> {
    pages.into_iter().map(|page| Leaf::Numbered(page, None))
}

fn pad_to(leaves: &mut Vec<Leaf>, length: usize) {
    leaves.resize_with(length, || Leaf::Unnumbered(Block::default()));
}

impl Leaf {
    fn into_page(self, number: usize, gutter: f32, setter: &Typesetter, frame: Frame) -> Result<Page> {
        let is_right_hand = number % 2 == 1;
        let content = match self {
            Self::Unnumbered(content) => content,
            Self::Numbered(mut content, note) => {
                let left = (0.0, Align::Left);
                let right = (frame.width, Align::Right);
                let (outer, inner) = if is_right_hand { (right, left) } else { (left, right) };
                let note = note.map(|note| (note, inner));
                for (text, (x, align)) in note.into_iter().chain([(number.to_string(), outer)]) {
                    content.put(setter.small().line(&text, x, align)?, 0.0, frame.height + GAP);
                }
                content
            }
        };
        let (left, right, slack) = if is_right_hand {
            (gutter, OUTER_MARGIN, GUTTER_SLACK)
        } else {
            (OUTER_MARGIN, gutter, OUTER_SLACK)
        };
        let margins = Margins { left, right, top_and_bottom: OUTER_MARGIN };
        Ok(margins.page(setter.paper, content, Point::new(left + slack, OUTER_MARGIN + OUTER_SLACK))?)
    }
}
