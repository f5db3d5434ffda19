//! The keys at the back of a book, several to a page.

use anyhow::Result;

use super::block::Block;
use super::frame::{Frame, GAP};
use super::label::label;
use super::{Faults, KeysPerPage, Typesetter, small_key};
use crate::print::page::Align;
use crate::print::wording;
use crate::print::{Content, Side};
use crate::search::Puzzle;

impl KeysPerPage {
    /// The columns and rows to try, the best first.
    fn arrangements(self) -> &'static [(usize, usize)] {
        match self {
            Self::One => &[(1, 1)],
            Self::Two => &[(1, 2)],
            Self::Four => &[(2, 2)],
            Self::Six => &[(2, 3)],
            Self::Fitting => &[(2, 2), (1, 2), (1, 1)],
        }
    }
}

pub struct KeySection<'a> {
    /// Each puzzle with the number of its page.
    pub puzzles: Vec<(&'a Puzzle, usize)>,
    pub content: &'a Content,
    pub setter: &'a Typesetter,
    pub frame: Frame,
}

impl KeySection<'_> {
    /// How many keys are on a page, and the pages.
    pub fn pages(&self, choice: KeysPerPage, faults: &mut Faults) -> (usize, Vec<Block>) {
        let mut last_faults = Faults::default();
        for &(columns, rows) in choice.arrangements() {
            last_faults = Faults::default();
            let page = |puzzles| {
                let page = self.page(puzzles, (columns, rows), &mut last_faults);
                last_faults.note(page)
            };
            let pages = self.puzzles.chunks(columns * rows).filter_map(page).collect();
            if last_faults.is_empty() {
                return (columns * rows, pages);
            }
        }
        faults.append(last_faults);
        (1, Vec::new())
    }

    fn page(
        &self,
        puzzles: &[(&Puzzle, usize)],
        (columns, rows): (usize, usize),
        faults: &mut Faults,
    ) -> Result<Block> {
        let Self { setter, frame, .. } = *self;
        let mut page = setter.heading(setter.body().size + 4.0).line(
            &self.content.phrases.get("answers"),
            frame.width / 2.0,
            Align::Centre,
        )?;
        let top = page.height;
        let tile = Frame {
            width: (frame.width + GAP) / columns as f32 - GAP,
            height: (frame.height - top) / rows as f32 - GAP,
        };
        let key = |&(puzzle, start)| faults.note_for(puzzle, self.key(puzzle, start, tile));
        let keys = Vec::from_iter(puzzles.iter().filter_map(key));
        // The height that square keys leave over is shared out above, between and below the rows.
        let tallest = keys.iter().map(|key| key.height).fold(0.0, f32::max);
        let gap = GAP + ((tile.height - tallest) * rows as f32 / (rows + 1) as f32).min(3.0 * GAP);
        for (place, key) in keys.into_iter().enumerate() {
            let column = (place % columns) as f32;
            let row = (place / columns) as f32;
            page.put(key, (tile.width + GAP) * column, top + gap + (tallest + gap) * row);
        }
        Ok(page)
    }

    fn key(&self, puzzle: &Puzzle, page: usize, tile: Frame) -> Result<Block> {
        let setter = self.setter;
        let style = setter.heading(setter.sizes.small + 2.0);
        let page = page.to_string();
        let with_page = |name: &str| {
            self.content.phrases.with("key-label", &[("puzzle", name.into()), ("page", (&page).into())])
        };
        let name = style.abridge(&label(puzzle), tile.width - style.width(&with_page(""))?)?;
        small_key::set(&with_page(&name), &wording::search(puzzle, Side::Key, self.content)?, setter, tile)
    }
}
