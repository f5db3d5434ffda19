//! One puzzle or key, set on a page of its own.

use anyhow::{Result, ensure};

use super::block::{Block, paginate};
use super::frame::{Frame, GAP, Margins};
use super::grid::{GridArt, Scale};
use super::{LayoutError, Typesetter, list, scrambles};
use crate::print::geometry::{INCH, Point};
use crate::print::page::Align;
use crate::print::wording::{Body, GridBody, Wording};
use crate::print::{Page, Phrases, Side};

const MARGINS: Margins = Margins::all(0.5 * INCH);
/// From an edge of the paper to the frame.
const INSET: f32 = 0.6 * INCH;
/// A list is set smaller, down to its limit, before the grid's letters go below this.
const COMFORTABLE_LETTER: f32 = 13.0;

/// Whether a list is set larger than usual when that costs the grid nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListSize {
    Usual,
    Growing,
}

/// A sheet for the photocopier: usually one page, and more if its list is very long.
pub fn worksheet(wording: &Wording, setter: &Typesetter) -> Result<Vec<Page>> {
    let paper = setter.paper;
    let width = paper.width - 2.0 * INSET;
    let footer = || setter.small().paragraph(&wording.footer, width, Align::Centre);
    let frame = Frame { width, height: paper.height - 2.0 * INSET - footer()?.height - GAP };
    let top = match wording.side {
        Side::Puzzle => name_and_date(&wording.phrases, setter, width)?,
        Side::Key => Block::default(),
    };
    let mut pages = Vec::new();
    for mut block in content(top, wording, setter, frame, ListSize::Growing)? {
        block.put(footer()?, 0.0, frame.height + GAP);
        pages.push(MARGINS.page(paper, block, Point::new(INSET, INSET))?);
    }
    Ok(pages)
}

fn name_and_date(phrases: &Phrases, setter: &Typesetter, width: f32) -> Result<Block> {
    let style = setter.note();
    let mut block = Block::default();
    for (id, from, to) in [("name", 0.0, 0.6 * width), ("date", 0.64 * width, width)] {
        let label = &phrases.get(id);
        block.put(style.line(label, from, Align::Left)?, 0.0, 0.0);
        let start = from + style.width(label)? + style.size / 2.0;
        block.rule(Point::new(start, style.baseline() + 1.0), (to - start - 1.0).max(1.0));
    }
    Ok(block)
}

/// The title, body and list below `top`, in a block for each page.
pub fn content(
    mut top: Block,
    wording: &Wording,
    setter: &Typesetter,
    frame: Frame,
    list_size: ListSize,
) -> Result<Vec<Block>> {
    top.stack(
        GAP,
        setter.heading(setter.sizes.title).heading(&wording.title, frame.width, setter.body().size)?,
    );
    top.stack(GAP / 4.0, setter.note().paragraph(&wording.instructions, frame.width, Align::Centre)?);
    ensure!(top.height < frame.height / 2.0, LayoutError::HeadingTooTall);
    match &wording.body {
        Body::Grid(body) => with_grid(top, body, wording, setter, frame, list_size),
        Body::Scrambles(rows) => scrambles::pages(top, rows, &wording.list, setter, frame),
    }
}

fn with_grid(
    mut top: Block,
    body: &GridBody,
    wording: &Wording,
    setter: &Typesetter,
    frame: Frame,
    list_size: ListSize,
) -> Result<Vec<Block>> {
    let art = GridArt::new(body, setter)?;
    let room = frame.height - top.height - GAP;
    let too_large =
        LayoutError::GridTooLarge { size: body.puzzle.grid().size(), min_type: setter.sizes.min_letter };
    let largest = art.scale_for(Frame { height: room, ..frame }).ok_or(too_large)?;

    let roomy = if list_size == ListSize::Growing { setter.sizes.roomy } else { &[] };
    let mut sharing: Option<(Scale, Vec<Block>)> = None;
    for &size in roomy.iter().chain(setter.sizes.body) {
        let blocks = below_grid(wording, setter, size, frame)?;
        let Some(scale) = art.scale_for(Frame { height: room - height_of(&blocks), ..frame }) else {
            sharing = None;
            continue;
        };
        sharing = Some((scale, blocks));
        let is_enough = if roomy.contains(&size) {
            scale.cell >= largest.cell
        } else {
            scale.letter >= COMFORTABLE_LETTER.min(largest.letter)
        };
        if is_enough {
            break;
        }
    }
    let (scale, blocks) = match sharing {
        Some(both) => both,
        // They cannot share a page, so the grid takes the first and the list follows.
        None => (largest, below_grid(wording, setter, setter.body().size, frame)?),
    };
    top.stack(GAP, art.draw(scale, frame.width));
    let spare = frame.height - top.height - height_of(&blocks);
    Ok(paginate(top, blocks, GAP + (spare / 4.0).clamp(0.0, GAP), frame.height)?)
}

/// The list and any message, in type of this size.
fn below_grid(wording: &Wording, setter: &Typesetter, size: f32, frame: Frame) -> Result<Vec<Block>> {
    let style = setter.regular(size);
    let mut blocks = list::columns(&wording.list, style, frame)?;
    blocks.push(list::closing(wording.closing.as_ref(), style, frame.width)?);
    blocks.retain(|block| !block.is_empty());
    Ok(blocks)
}

/// With a gap above each, and half a point to spare for rounding.
fn height_of(blocks: &[Block]) -> f32 {
    blocks.iter().map(|block| block.height + GAP).sum::<f32>() + 0.5
}
