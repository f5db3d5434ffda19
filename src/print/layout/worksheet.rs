//! One puzzle or key, set on a page of its own.

use anyhow::{Context, Result, ensure};

use super::block::{Block, paginate};
use super::grid::{GridArt, Scale};
use super::{Frame, GAP, Margins, Typesetter, list, scrambles};
use crate::print::page::{Align, INCH};
use crate::print::wording::{Body, GridBody, Wording};
use crate::print::{Page, Phrases, Side};

/// No ink comes nearer than this to an edge of the paper.
const MARGINS: Margins = Margins { left: 0.5 * INCH, right: 0.5 * INCH, top_and_bottom: 0.5 * INCH };
/// From an edge of the paper to the frame.
const INSET: f32 = 0.6 * INCH;
/// A list is set smaller, down to its limit, before the grid's letters go below this.
const COMFORTABLE_LETTER: f32 = 13.0;

/// A sheet for the photocopier: usually one page, and more if its list is very long.
pub fn worksheet(wording: &Wording, setter: &Typesetter) -> Result<Vec<Page>> {
    let paper = setter.paper;
    let width = paper.width - 2.0 * INSET;
    let footer = || setter.small().paragraph(&wording.footer, width, Align::Centre);
    let frame = Frame { width, height: paper.height - 2.0 * INSET - footer()?.height - GAP };
    let top = if wording.side == Side::Puzzle {
        name_and_date(&wording.phrases, setter, width)?
    } else {
        Block::default()
    };
    let page = |mut content: Block| {
        content.put(footer()?, (0.0, frame.height + GAP));
        setter.page(content, (INSET, INSET), MARGINS)
    };
    content(top, wording, setter, frame, setter.sizes.roomy)?.into_iter().map(page).collect()
}

fn name_and_date(phrases: &Phrases, setter: &Typesetter, width: f32) -> Result<Block> {
    let style = setter.note();
    let mut block = Block::default();
    for (id, from, to) in [("name", 0.0, 0.6 * width), ("date", 0.64 * width, width)] {
        let label = &phrases.get(id);
        block.put(style.line(label, from, Align::Left)?, (0.0, 0.0));
        let start = from + style.width(label)? + style.size / 2.0;
        block.rule((start, style.baseline() + 1.0), (to - start - 1.0).max(1.0));
    }
    Ok(block)
}

/// The title, body and list below `top`, in a block for each page. The list takes one of the `roomy` type
/// sizes if that costs the grid nothing.
pub fn content(
    mut top: Block,
    wording: &Wording,
    setter: &Typesetter,
    frame: Frame,
    roomy: &[f32],
) -> Result<Vec<Block>> {
    top.stack(GAP, setter.bold(setter.sizes.title).heading(&wording.title, frame.width, setter.body().size)?);
    top.stack(GAP / 4.0, setter.note().paragraph(&wording.instructions, frame.width, Align::Centre)?);
    ensure!(
        top.height < frame.height / 2.0,
        "the heading takes more than half the page; shorten --title, or use larger --paper"
    );
    match &wording.body {
        Body::Grid(body) => with_grid(top, body, wording, setter, frame, roomy),
        Body::Scrambles(rows) => scrambles::pages(top, rows, &wording.list, setter, frame),
    }
}

fn with_grid(
    mut top: Block,
    body: &GridBody,
    wording: &Wording,
    setter: &Typesetter,
    frame: Frame,
    roomy: &[f32],
) -> Result<Vec<Block>> {
    let art = GridArt::new(body, setter)?;
    let room = frame.height - top.height - GAP;
    let largest = art.scale_for(Frame { height: room, ..frame }).with_context(|| {
        let (size, points) = (body.puzzle.grid().size(), setter.sizes.smallest_letter);
        format!("a {size} grid does not fit this paper in type of {points} pt or more; use a smaller --size or larger --paper")
    })?;
    let below_grid = |size| {
        let mut blocks = list::columns(&wording.list, setter.regular(size), frame)?;
        blocks.push(list::closing(wording.closing.as_ref(), setter.regular(size), frame.width)?);
        blocks.retain(|block| block.height > 0.0);
        anyhow::Ok(blocks)
    };

    let height_of = |blocks: &[Block]| blocks.iter().map(|block| block.height + GAP).sum::<f32>() + 0.5;

    let mut best = None;
    for &size in roomy.iter().chain(setter.sizes.body) {
        let blocks = below_grid(size)?;
        best =
            art.scale_for(Frame { height: room - height_of(&blocks), ..frame }).map(|scale| (scale, blocks));
        let is_enough = |scale: Scale| match roomy.contains(&size) {
            true => scale.cell >= largest.cell,
            false => scale.letter >= COMFORTABLE_LETTER.min(largest.letter),
        };
        if best.as_ref().is_some_and(|&(scale, _)| is_enough(scale)) {
            break;
        }
    }
    // When they cannot share a page, the grid takes the first and the list follows.
    let (scale, blocks) =
        best.map_or_else(|| below_grid(setter.body().size).map(|blocks| (largest, blocks)), Ok)?;
    top.stack(GAP, art.draw(scale, frame.width));
    let spare = frame.height - top.height - height_of(&blocks);
    paginate(top, blocks, GAP + (spare / 4.0).clamp(0.0, GAP), frame.height)
}
