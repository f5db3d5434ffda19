//! Sets the puzzles of a chapter, so that those of one size look alike.

use std::collections::HashMap;

use super::labels::Placed;
use super::report::LayoutReport;
use crate::diagnostic::Result;
use crate::print::layout::block::Block;
use crate::print::layout::error::LayoutError;
use crate::print::layout::frame::Frame;
use crate::print::layout::search::{Fit, Limit};
use crate::print::layout::sheet::{self, SetSheet, SheetSizing};
use crate::print::layout::typesetter::{TypeSizes, Typesetter};
use crate::print::wording::{self, Body, Wording};
use crate::print::{Listing, Side};

/// For the sake of a larger list, a large-print grid may shrink to this share of its size.
const MIN_SHARE_OF_CELL: f32 = 0.96;
const UNLIMITED: Limit = Limit { cell: f32::INFINITY, list_size: f32::INFINITY };

/// A grid's columns and rows.
type GridSize = (usize, usize);

pub struct SetPuzzle<'a> {
    /// Its place in the chapter.
    pub index: usize,
    wording: Wording<'a>,
    pub sheet: SetSheet,
}

#[derive(Clone)]
pub struct PuzzleSetter {
    setter: Typesetter,
    frame: Frame,
    per_page: usize,
    /// In large print, the size that the letters of each size of grid have in regular print.
    letters_to_match: HashMap<GridSize, f32>,
}

fn grid_size(wording: &Wording) -> Option<GridSize> {
    let Body::Grid(body) = &wording.body else { return None };
    let size = body.grid.size();
    Some((size.width(), size.height()))
}

impl PuzzleSetter {
    pub fn new(setter: &Typesetter, frame: Frame, per_page: usize) -> Self {
        let mut setter = setter.clone();
        // In large print, what is above and below the puzzle gives up all that it can to the grid and the list.
        if setter.sizes.is_large_print() {
            setter.sizes = TypeSizes { title: 24.0, note: setter.sizes.small, ..setter.sizes };
        }
        Self { setter, frame, per_page, letters_to_match: HashMap::new() }
    }

    /// The puzzles that fit.
    pub fn set_all<'a>(&self, placed: &[Placed<'a>], report: &mut LayoutReport) -> Vec<SetPuzzle<'a>> {
        if self.setter.sizes.is_large_print() {
            let mut trial = LayoutReport::default();
            let puzzles = self.matching_regular_print(placed).set_evenly(placed, &mut trial);
            // Puzzles that share a page may have no room to match, and 18 pt is then better than no book.
            if trial.misfits.is_empty() {
                return puzzles;
            }
        }
        self.set_evenly(placed, report)
    }

    /// Large print gives its list more room, and must not leave the grid's letters smaller for that.
    fn matching_regular_print(&self, placed: &[Placed]) -> Self {
        let regular = Self::new(&self.setter.in_regular_print(), self.frame, self.per_page);
        let mut matching = self.clone();
        for puzzle in regular.set_evenly(placed, &mut LayoutReport::default()) {
            if let (Some(size), Some(fit)) = (grid_size(&puzzle.wording), puzzle.sheet.fit) {
                let letter = matching.letters_to_match.entry(size).or_insert(fit.letter);
                *letter = letter.min(fit.letter);
            }
        }
        matching
    }

    fn set_evenly<'a>(&self, placed: &[Placed<'a>], report: &mut LayoutReport) -> Vec<SetPuzzle<'a>> {
        let mut puzzles = Vec::new();
        for (index, puzzle) in placed.iter().enumerate() {
            puzzles.extend(report.note(Some(&puzzle.entry.puzzle), self.largest(index, puzzle)));
        }
        report.note(None, self.even_out(&mut puzzles));
        puzzles
    }

    fn set(&self, wording: &Wording, limit: Limit) -> Result<SetSheet> {
        let letter = grid_size(wording).and_then(|size| self.letters_to_match.get(&size));
        let setter = self.setter.matching(letter.copied().unwrap_or_default());
        let sheet = sheet::set(Block::default(), wording, &setter, self.frame, SheetSizing::AtMost(limit))?;
        let per_page = self.per_page;
        ensure!(per_page == 1 || sheet.pages.len() == 1, LayoutError::SheetTooLarge { per_page });
        Ok(sheet)
    }

    /// Large print starts from its smallest list, which leaves the most to the grid.
    fn first_limit(&self) -> Limit {
        let sizes = self.setter.sizes;
        if sizes.is_large_print() { Limit { list_size: sizes.min_body, ..UNLIMITED } } else { UNLIMITED }
    }

    /// The puzzle as large as it can be.
    fn largest<'a>(&self, index: usize, placed: &Placed<'a>) -> Result<SetPuzzle<'a>> {
        let puzzle = &placed.entry.puzzle;
        let page = placed.entry.page(&placed.setter.page);
        let mut wording = Wording { title: placed.label.clone(), ..puzzle.wording(Side::Puzzle, &page)? };
        let Some(search) = puzzle.as_search() else {
            return Ok(SetPuzzle { index, sheet: self.set(&wording, UNLIMITED)?, wording });
        };

        let task = wording::task(search, &page);
        let lists_words = matches!(page.listing(search), Listing::Words | Listing::Both);
        let without_task = wording.instructions.strip_prefix(&task).filter(|_| lists_words);
        let brief = without_task.unwrap_or(&wording.instructions).trim().to_owned();
        // Nobody needs telling to find the words of a list, and large print has no line to spare.
        if self.setter.sizes.is_large_print() {
            wording.instructions.clone_from(&brief);
        }
        let mut sheet = self.set(&wording, self.first_limit())?;
        if sheet.pages.len() > 1 {
            wording.instructions = format!("{} {brief}", page.phrases.get("list-on-facing-page"));
            sheet = self.set(&wording, self.first_limit())?;
        }
        Ok(SetPuzzle { index, wording, sheet })
    }

    /// Gives the grids of each size the same cells, and their lists the same type.
    fn even_out(&self, puzzles: &mut [SetPuzzle]) -> Result<()> {
        let mut groups: HashMap<_, Vec<&mut SetPuzzle>> = HashMap::new();
        for puzzle in puzzles {
            if let Some(size) = grid_size(&puzzle.wording) {
                groups.entry(size).or_default().push(puzzle);
            }
        }
        for mut group in groups.into_values() {
            if self.setter.sizes.is_large_print() {
                self.enlarge_lists(&mut group)?;
            }
            // The lists go first, since a smaller list leaves room for a larger grid.
            let list_size = least(&group, |fit| fit.list_size);
            self.limit(&mut group, Limit { list_size, ..UNLIMITED })?;
            let cell = least(&group, |fit| fit.cell);
            self.limit(&mut group, Limit { cell, list_size })?;
        }
        Ok(())
    }

    /// Lets the lists have their usual size, unless any grid would be much the smaller for it.
    fn enlarge_lists(&self, group: &mut [&mut SetPuzzle]) -> Result<()> {
        let min_cell = least(group, |fit| fit.cell) * MIN_SHARE_OF_CELL;
        let mut sheets = Vec::new();
        for puzzle in group.iter() {
            let sheet = self.set(&puzzle.wording, UNLIMITED)?;
            if sheet.fit.is_some_and(|fit| fit.cell < min_cell) {
                return Ok(());
            }
            sheets.push(sheet);
        }
        for (puzzle, sheet) in group.iter_mut().zip(sheets) {
            puzzle.sheet = sheet;
        }
        Ok(())
    }

    fn limit(&self, group: &mut [&mut SetPuzzle], limit: Limit) -> Result<()> {
        for puzzle in group {
            // A list that has a page to itself keeps its size.
            let shares_page = puzzle.sheet.pages.len() == 1;
            let is_over =
                |fit: Fit| fit.cell > limit.cell || (shares_page && fit.list_size > limit.list_size);
            if puzzle.sheet.fit.is_some_and(is_over) {
                puzzle.sheet = self.set(&puzzle.wording, limit)?;
            }
        }
        Ok(())
    }
}

fn least(group: &[&mut SetPuzzle], measure: fn(Fit) -> f32) -> f32 {
    group.iter().filter_map(|puzzle| puzzle.sheet.fit).map(measure).fold(f32::INFINITY, f32::min)
}
