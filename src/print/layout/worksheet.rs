//! Sheets for the photocopier: a puzzle or key with its name line, logo and footer, alone on a page or as one
//! of several.

use super::block::Block;
use super::error::LayoutError;
use super::frame::{Frame, GAP};
use super::grid::GridArt;
use super::sheet::{self, SetSheet, SheetSizing};
use super::tiling::{PageList, Tile, Tiling};
use super::typesetter::Typesetter;
use super::{name_row, small_key, wheel};
use crate::diagnostic::{Category, Result};
use crate::print::NameLine;
use crate::print::page::{Align, Background};
use crate::print::wording::{Body, Wording};
use crate::print::{Page, Paper, Side};

/// About how much room a key that shares its page gives to the names of its pupils.
const MAX_LINES_OF_NAMES: f32 = 3.0;

/// One side of one puzzle.
pub enum Worksheet {
    /// Usually one, and more if its list is very long.
    Pages(Vec<Page>),
    Tile(Tile),
}

impl Worksheet {
    pub fn add_to(self, list: &mut PageList) {
        match self {
            Self::Pages(pages) => list.add_pages(pages),
            Self::Tile(tile) => list.add_tile(tile),
        }
    }
}

pub fn worksheet(wording: &Wording, setter: &Typesetter) -> Result<Worksheet> {
    let per_page = setter.page.sheets_per_page(wording.side);
    let tiling = Tiling::new(setter.page.paper, per_page, wording.side, wording.direction);
    let frame = tiling.frame();
    if setter.page.grid_only {
        return Ok(Worksheet::Pages(vec![grid_only(wording, setter, frame)?]));
    }
    if per_page == 1 {
        let pages = whole_sheet(wording, setter, frame)?.pages.into_iter().map(|block| tiling.page(block));
        return Ok(Worksheet::Pages(pages.collect::<Result<_, _>>()?));
    }
    let block = match wording.side {
        Side::Puzzle => sheet_in_tile(wording, setter, frame, per_page)?,
        Side::Key => key_in_tile(wording, setter, frame)?,
    };
    Ok(Worksheet::Tile(tiling.tile(block)?))
}

/// The size of the cells on a puzzle's worksheet. None if it has no grid, does not fit, or is a grid alone.
pub fn puzzle_cell(wording: &Wording, setter: &Typesetter) -> Option<f32> {
    if setter.page.grid_only {
        return None;
    }
    let per_page = setter.page.sheets_per_page(Side::Puzzle);
    let frame = Tiling::new(setter.page.paper, per_page, Side::Puzzle, wording.direction).frame();
    Some(whole_sheet(wording, setter, frame).ok()?.fit?.cell)
}

fn whole_sheet(wording: &Wording, setter: &Typesetter, frame: Frame) -> Result<SetSheet> {
    let sheet = set_sheet(wording, setter, frame)?;
    // Large print has letters as large as regular print's, unless that would cost a worksheet another page.
    if let Some(fit) = sheet.fit
        && setter.sizes.is_large_print()
        && let Ok(SetSheet { fit: Some(regular), .. }) = set_sheet(wording, &setter.in_regular_print(), frame)
        && regular.letter > fit.letter
        && let Ok(matching) = set_sheet(wording, &setter.matching(regular.letter), frame)
        && matching.pages.len() == sheet.pages.len()
    {
        return Ok(matching);
    }
    Ok(sheet)
}

fn set_sheet(wording: &Wording, setter: &Typesetter, frame: Frame) -> Result<SetSheet> {
    let footer = || footer(wording, setter, frame.width);
    let footer_top = frame.height - footer()?.height;
    let gap = if wording.footer.is_empty() { 0.0 } else { GAP * 0.8 };
    let top = name_row::set(wording, setter, frame)?;
    let mut sheet = sheet::set(top, wording, setter, frame.with_height(footer_top - gap), SheetSizing::Fill)?;
    for page in &mut sheet.pages {
        page.put(footer()?, 0.0, footer_top);
    }
    Ok(sheet)
}

fn footer(wording: &Wording, setter: &Typesetter, width: f32) -> Result<Block> {
    setter.muted(setter.small()).paragraph(&wording.footer, width, Align::Centre)
}

fn sheet_in_tile(wording: &Wording, setter: &Typesetter, frame: Frame, per_page: usize) -> Result<Block> {
    let does_not_fit = LayoutError::SheetTooLarge { per_page };
    match whole_sheet(wording, setter, frame) {
        Ok(SetSheet { mut pages, .. }) if pages.len() == 1 => Ok(pages.remove(0)),
        Ok(_) => Err(does_not_fit.into()),
        Err(error) if error.diagnosis.category == Category::NoRoom => Err(does_not_fit.into()),
        Err(error) => Err(error),
    }
}

fn key_in_tile(wording: &Wording, setter: &Typesetter, frame: Frame) -> Result<Block> {
    let label = match &wording.name_line {
        NameLine::Filled(name) => {
            wording.phrases.with("named-key", &[("name", name.into()), ("title", (&wording.title).into())])
        }
        NameLine::Shared(_) | NameLine::Blank | NameLine::Omitted => wording.title.clone(),
    };
    let mut footer = footer(wording, setter, frame.width)?;
    if let NameLine::Shared(names) = &wording.name_line {
        let small = setter.small();
        let names = small.abridge(names, MAX_LINES_OF_NAMES * frame.width)?;
        let mut block = small.paragraph(&names, frame.width, Align::Centre)?;
        block.stack(2.0, footer);
        footer = block;
    }
    let mut key =
        small_key::set(&label, wording, setter, frame.with_height(frame.height - footer.height - 2.0))?;
    key.stack(2.0, footer);
    // A square key leaves some of a tall frame empty. All come down alike, so that their rows stay level.
    let drop = (frame.height - frame.width - 5.0 * GAP) * 0.4;
    let mut tile = Block::default();
    let top = drop.min(frame.height - key.height).max(0.0);
    tile.put(key, 0.0, top);
    Ok(tile)
}

/// The grid at the size that would fill the frame, on a page that is cut to its border.
fn grid_only(wording: &Wording, setter: &Typesetter, frame: Frame) -> Result<Page> {
    let (block, width) = match &wording.body {
        Body::Grid(body) => {
            let art = GridArt::new(body, setter)?;
            // The puzzle takes its key's letter size, so that one lies exactly over the other.
            let scale = art.for_key(art.largest_scale(frame)?);
            (art.draw(scale, art.width(scale)), art.width(scale))
        }
        Body::Wheel(_) if wording.side == Side::Key => bail!(LayoutError::WheelKeyIsList),
        Body::Wheel(body) => {
            let diameter = frame.width.min(frame.height);
            (wheel::draw(body, setter, diameter)?, diameter)
        }
        Body::Scrambles(_) | Body::Riddle(_) => bail!(LayoutError::NoGrid),
    };
    let paper = Paper { width, height: block.height };
    Ok(Page { paper, marks: block.marks, background: Background::None })
}
