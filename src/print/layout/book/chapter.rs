//! The pages of a chapter: its title, and its puzzles, set so that those of one size look alike.

use std::collections::HashMap;

use anyhow::{Context, Result, ensure};

use super::labels::Placed;
use super::leaf::{Hand, Leaves, Tiles};
use super::{Chapter, Findings, Look, Remark, front_matter};
use crate::print::layout::block::Block;
use crate::print::layout::frame::{Frame, GAP};
use crate::print::layout::search::Fit;
use crate::print::layout::sheet::{self, Sheet, Sizing};
use crate::print::layout::{LayoutError, TypeSizes, Typesetter};
use crate::print::wording::{self, Wording};
use crate::print::{Listing, Printable, Side};
use crate::search::Size;

/// A large-print grid gives up no more of its size than this leaves it, for the sake of a larger list.
const MIN_SHARE_OF_CELL: f32 = 0.96;
const UNLIMITED: Fit = Fit { cell: f32::INFINITY, list_size: f32::INFINITY };

/// A puzzle as it is set so far.
struct Proof<'a> {
    /// Its place in the chapter.
    index: usize,
    wording: Wording<'a>,
    grid_size: Option<Size>,
    sheet: Sheet,
}

/// Adds the chapter, notes the page of each puzzle, and gives the page on which the chapter starts.
/// `range` goes on its title page.
pub fn add(
    leaves: &mut Leaves,
    chapter: &Chapter,
    range: Option<String>,
    placed: &mut [Placed],
    frame: Frame,
    findings: &mut Findings,
) -> usize {
    let mut title_page = None;
    if let Some(title) = &chapter.title {
        leaves.turn_to(Hand::Recto);
        title_page = Some(leaves.next_number());
        let page = front_matter::chapter_page(chapter, title, range.as_deref(), frame);
        let page = page.with_context(|| format!("the title page of \"{title}\""));
        leaves.add_unnumbered(findings.faults.note(page).unwrap_or_default());
    }

    let per_page = chapter.look.puzzles_per_page.count();
    let tiles = Tiles::new(per_page, frame, 2.0 * GAP);
    let compositor = Compositor { setter: compact(&chapter.look.setter), frame: tiles.tile, per_page };
    let mut proofs = Vec::new();
    for (index, puzzle) in placed.iter().enumerate() {
        proofs.extend(findings.faults.note_for(&puzzle.entry.puzzle, compositor.first_proof(index, puzzle)));
    }
    findings.faults.note(compositor.even_out(&mut proofs));
    if per_page == 1 {
        add_whole_pages(leaves, proofs, placed, &mut findings.remarks);
    } else {
        add_tiled_pages(leaves, proofs, placed, tiles, chapter.look);
    }
    title_page.or(placed.first().and_then(|first| first.page)).unwrap_or_default()
}

fn add_whole_pages(
    leaves: &mut Leaves,
    proofs: Vec<Proof>,
    placed: &mut [Placed],
    remarks: &mut Vec<Remark>,
) {
    for Proof { index, sheet, grid_size, .. } in proofs {
        if sheet.pages.len() > 1 {
            leaves.turn_to(Hand::Verso);
        }
        if sheet.pages.len() > 2 && grid_size.is_some() {
            remarks.push(Remark::ListRunsOn(placed[index].entry.puzzle.name()));
        }
        placed[index].page = Some(leaves.next_number());
        leaves.add(sheet.pages);
    }
}

fn add_tiled_pages(
    leaves: &mut Leaves,
    proofs: Vec<Proof>,
    placed: &mut [Placed],
    tiles: Tiles,
    look: &Look,
) {
    let mut proofs = proofs.into_iter().peekable();
    while proofs.peek().is_some() {
        let mut page = Block::default();
        for row in 0..tiles.rows {
            let mut blocks = Vec::new();
            for proof in proofs.by_ref().take(tiles.columns) {
                placed[proof.index].page = Some(leaves.next_number());
                blocks.extend(proof.sheet.pages);
            }
            page.put(tiles.row(blocks, look), 0.0, (tiles.tile.height + tiles.gap) * row as f32);
        }
        leaves.add([page]);
    }
}

/// In large print, what is above and below the puzzle gives up all that it can to the grid and the list.
fn compact(setter: &Typesetter) -> Typesetter {
    let mut compact = setter.clone();
    if setter.sizes.is_large_print() {
        compact.sizes = TypeSizes { title: 24.0, note: setter.sizes.small, ..setter.sizes };
    }
    compact
}

struct Compositor {
    setter: Typesetter,
    frame: Frame,
    per_page: usize,
}

impl Compositor {
    fn set(&self, wording: &Wording, limit: Fit) -> Result<Sheet> {
        let sheet = sheet::set(Block::default(), wording, &self.setter, self.frame, Sizing::AtMost(limit))?;
        let per_page = self.per_page;
        ensure!(per_page == 1 || sheet.pages.len() == 1, LayoutError::SheetTooLarge { per_page });
        Ok(sheet)
    }

    /// Large print starts from its smallest list, which leaves the most to the grid.
    fn first_limit(&self) -> Fit {
        let sizes = self.setter.sizes;
        if sizes.is_large_print() { Fit { list_size: sizes.min_body, ..UNLIMITED } } else { UNLIMITED }
    }

    /// The puzzle as large as it can be.
    fn first_proof<'a>(&self, index: usize, placed: &Placed<'a>) -> Result<Proof<'a>> {
        let puzzle = &placed.entry.puzzle;
        let content = placed.entry.content(&placed.look.content);
        let mut wording = Wording { title: placed.label.clone(), ..puzzle.wording(Side::Puzzle, &content)? };
        let Some(search) = puzzle.as_search() else {
            return Ok(Proof { index, sheet: self.set(&wording, UNLIMITED)?, wording, grid_size: None });
        };

        let task = wording::task(search, &content);
        let lists_words = matches!(content.show, Listing::Words | Listing::Both);
        let without_task = wording.instructions.strip_prefix(&task).filter(|_| lists_words);
        let brief = without_task.unwrap_or(&wording.instructions).trim().to_owned();
        // Nobody needs telling to find the words of a list, and large print has no line to spare.
        if self.setter.sizes.is_large_print() {
            wording.instructions.clone_from(&brief);
        }
        let mut sheet = self.set(&wording, self.first_limit())?;
        if sheet.pages.len() > 1 {
            wording.instructions = format!("{} {brief}", content.phrases.get("list-on-facing-page"));
            sheet = self.set(&wording, self.first_limit())?;
        }
        Ok(Proof { index, wording, grid_size: Some(search.grid().size()), sheet })
    }

    /// Gives the grids of each size the same cells, and their lists the same type.
    fn even_out(&self, proofs: &mut [Proof]) -> Result<()> {
        let mut groups: HashMap<_, Vec<&mut Proof>> = HashMap::new();
        for proof in proofs {
            if let Some(size) = proof.grid_size {
                groups.entry((size.width(), size.height())).or_default().push(proof);
            }
        }
        for mut group in groups.into_values() {
            if self.setter.sizes.is_large_print() {
                self.enlarge_lists(&mut group)?;
            }
            // The lists go first, since a smaller list leaves room for a larger grid.
            let list_size = least(&group, |fit| fit.list_size);
            self.limit(&mut group, Fit { list_size, ..UNLIMITED })?;
            let cell = least(&group, |fit| fit.cell);
            self.limit(&mut group, Fit { cell, list_size })?;
        }
        Ok(())
    }

    /// Lets the lists have their usual size, unless any grid would be much the smaller for it.
    fn enlarge_lists(&self, group: &mut [&mut Proof]) -> Result<()> {
        let min_cell = least(group, |fit| fit.cell) * MIN_SHARE_OF_CELL;
        let mut sheets = Vec::new();
        for proof in group.iter() {
            let sheet = self.set(&proof.wording, UNLIMITED)?;
            if sheet.fit.is_some_and(|fit| fit.cell < min_cell) {
                return Ok(());
            }
            sheets.push(sheet);
        }
        for (proof, sheet) in group.iter_mut().zip(sheets) {
            proof.sheet = sheet;
        }
        Ok(())
    }

    fn limit(&self, group: &mut [&mut Proof], limit: Fit) -> Result<()> {
        for proof in group {
            // A list that has a page to itself keeps its size.
            let shares_page = proof.sheet.pages.len() == 1;
            let is_over =
                |fit: Fit| fit.cell > limit.cell || (shares_page && fit.list_size > limit.list_size);
            if proof.sheet.fit.is_some_and(is_over) {
                proof.sheet = self.set(&proof.wording, limit)?;
            }
        }
        Ok(())
    }
}

fn least(group: &[&mut Proof], measure: fn(Fit) -> f32) -> f32 {
    group.iter().filter_map(|proof| proof.sheet.fit).map(measure).fold(f32::INFINITY, f32::min)
}
