//! The pages of a chapter: its title, and its puzzles.

use super::front_matter;
use super::labels::Placed;
use super::leaf::{Hand, Leaves};
use super::parts::Book;
use super::puzzles::{PuzzleSetter, SetPuzzle};
use super::report::{LayoutReport, PrintRemark};
use crate::diagnostic::AddContext;
use crate::print::layout::frame::{Frame, GAP};
use crate::print::layout::tiling::Tiles;

/// Adds one of the book's chapters, notes the page of each puzzle, and gives the page on which the chapter starts.
pub fn add(
    leaves: &mut Leaves,
    book: &Book,
    index: usize,
    placed: &mut [Placed],
    frame: Frame,
    report: &mut LayoutReport,
) -> usize {
    let chapter = &book.chapters[index];
    let mut title_page = None;
    if let Some(title) = &chapter.title {
        leaves.turn_to(Hand::Recto);
        title_page = Some(leaves.next_number());
        let range = book.number_range(index);
        let page =
            front_matter::chapter_page(book, chapter, title, range.as_deref(), frame, &mut report.remarks);
        let page = page.with_context(|| format!("the title page of \"{title}\""));
        leaves.add_unnumbered(report.or_blank(page));
    }

    let per_page = chapter.setter.page.per_page.count();
    let tiles = Tiles::new(per_page, frame, 2.0 * GAP);
    let setter = PuzzleSetter::new(chapter.setter, tiles.tile, per_page);
    let puzzles = setter.set_all(placed, report);
    for puzzle in &puzzles {
        placed[puzzle.index].cell = puzzle.sheet.fit.map(|fit| fit.cell);
    }
    if per_page == 1 {
        add_whole_pages(leaves, puzzles, placed, &mut report.remarks);
    } else {
        let mut puzzles = puzzles.into_iter().peekable();
        while puzzles.peek().is_some() {
            let mut blocks = Vec::new();
            for puzzle in puzzles.by_ref().take(per_page) {
                placed[puzzle.index].page = Some(leaves.next_number());
                blocks.extend(puzzle.sheet.pages);
            }
            leaves.add([tiles.fill(blocks, chapter.setter.page.phrases.direction())]);
        }
    }
    title_page.or(placed.first().and_then(|first| first.page)).unwrap_or_default()
}

fn add_whole_pages(
    leaves: &mut Leaves,
    puzzles: Vec<SetPuzzle>,
    placed: &mut [Placed],
    remarks: &mut Vec<PrintRemark>,
) {
    for SetPuzzle { index, sheet, .. } in puzzles {
        if sheet.pages.len() > 1 {
            leaves.turn_to(Hand::Verso);
        }
        if sheet.pages.len() > 2 && sheet.fit.is_some() {
            remarks.push(PrintRemark::ListRunsOn(placed[index].entry.puzzle.name()));
        }
        placed[index].page = Some(leaves.next_number());
        leaves.add(sheet.pages);
    }
}
