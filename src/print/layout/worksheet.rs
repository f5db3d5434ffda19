//! One puzzle or key, set on a page of its own.

use anyhow::{Context, Result, ensure};

use super::block::{Block, paginate};
use super::grid::GridArt;
use super::{Frame, Typesetter, list, scrambles};
use crate::print::page::{Align, INCH};
use crate::print::wording::{Body, Wording};
use crate::print::{Page, Side};
use crate::search::Puzzle;

pub const MARGIN: f32 = 0.6 * INCH;
pub const GAP: f32 = 14.0;
/// A list is set smaller, down to its limit, before the grid's letters go below this.
const COMFORTABLE_LETTER: f32 = 13.0;

/// A sheet for the photocopier: usually one page, and more if its list is very long.
pub fn worksheet(wording: &Wording, setter: &Typesetter) -> Result<Vec<Page>> {
    let paper = setter.paper;
    let width = paper.width - 2.0 * MARGIN;
    let footer = || setter.small().paragraph(&wording.footer, width, Align::Centre);
    let frame = Frame { width, height: paper.height - 2.0 * MARGIN - footer()?.height - GAP / 2.0 };
    let top = if wording.side == Side::Puzzle { name_and_date(setter, width)? } else { Block::default() };
    let page = |content: Block| {
        let mut page = Block::default();
        page.put(content, (MARGIN, MARGIN));
        page.put(footer()?, (MARGIN, MARGIN + frame.height + GAP / 2.0));
        Ok(Page { paper, marks: page.marks })
    };
    content(top, wording, setter, frame)?.into_iter().map(page).collect()
}

fn name_and_date(setter: &Typesetter, width: f32) -> Result<Block> {
    let style = setter.regular(setter.sizes.body[setter.sizes.body.len() / 2]);
    let mut block = Block::default();
    for (label, from, to) in [("Name", 0.0, 0.6 * width), ("Date", 0.64 * width, width)] {
        block.put(style.line(label, from, Align::Left)?, (0.0, 0.0));
        let start = from + style.width(label)? + style.size / 2.0;
        block.rule((start, style.baseline() + 1.0), (to - start - 1.0).max(1.0));
    }
    Ok(block)
}

/// The title, body and list below `top`, in a block for each page.
pub fn content(mut top: Block, wording: &Wording, setter: &Typesetter, frame: Frame) -> Result<Vec<Block>> {
    let style = setter.regular(setter.sizes.body[setter.sizes.body.len() / 2]);
    top.stack(GAP, setter.bold(setter.sizes.title).heading(&wording.title, frame.width, setter.body().size)?);
    top.stack(GAP / 4.0, style.paragraph(&wording.instructions, frame.width, Align::Centre)?);
    ensure!(
        top.height < frame.height / 2.0,
        "the heading takes more than half the page; shorten --title, or use larger --paper"
    );
    match &wording.body {
        Body::Grid(puzzle) => with_grid(top, puzzle, wording, setter, frame),
        Body::Scrambles(rows) => {
            let mut blocks = scrambles::rows(rows, setter, frame.width)?;
            blocks.extend(list::columns(&wording.list, setter.body(), frame)?);
            top.height += GAP / 2.0;
            // Rows spread out to fill the page, within reason.
            let spare =
                frame.height - top.height - blocks.iter().map(|block| block.height).sum::<f32>() - 1.0;
            let even = spare / blocks.len() as f32;
            paginate(top, blocks, if even < GAP / 4.0 { GAP } else { even.min(2.0 * GAP) }, frame.height)
        }
    }
}

fn with_grid(
    mut top: Block,
    puzzle: &Puzzle,
    wording: &Wording,
    setter: &Typesetter,
    frame: Frame,
) -> Result<Vec<Block>> {
    let art = GridArt::new(puzzle, setter)?;
    let room = frame.height - top.height - GAP;
    let largest = art.scale_for(Frame { height: room, ..frame }).with_context(|| {
        let (size, points) = (puzzle.grid().size(), setter.sizes.smallest_letter);
        format!("a {size} grid does not fit this paper in type of {points} pt or more; use a smaller --size or larger --paper")
    })?;
    let below_grid = |size| {
        let mut blocks = list::columns(&wording.list, setter.regular(size), frame)?;
        blocks.push(list::closing(wording.closing.as_ref(), setter.regular(size), frame.width)?);
        blocks.retain(|block| block.height > 0.0);
        anyhow::Ok(blocks)
    };

    let mut best = None;
    for &size in setter.sizes.body {
        let blocks = below_grid(size)?;
        let height = room - blocks.iter().map(|block| block.height + GAP).sum::<f32>() - 0.5;
        best = art.scale_for(Frame { height, ..frame }).map(|scale| (scale, blocks));
        if best.as_ref().is_some_and(|(scale, _)| scale.letter >= COMFORTABLE_LETTER.min(largest.letter)) {
            break;
        }
    }
    // When they cannot share a page, the grid takes the first and the list follows.
    let (scale, blocks) =
        best.map_or_else(|| below_grid(setter.body().size).map(|blocks| (largest, blocks)), Ok)?;
    top.stack(GAP, art.draw(scale, wording.side, frame.width));
    paginate(top, blocks, GAP, frame.height)
}
