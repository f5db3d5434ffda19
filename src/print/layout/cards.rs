//! Slips to be cut apart, each with what one player needs to sign in to a score server.

use super::block::Block;
use super::error::LayoutError;
use super::tiling::{PageList, Tiling};
use super::typesetter::Typesetter;
use crate::diagnostic::Result;
use crate::print::page::Align;
use crate::print::{Page, Side};

/// How many go on a page: the first of these at which all of them fit.
const PER_PAGE: [usize; 6] = [10, 8, 6, 4, 2, 1];

pub struct PlayerCard {
    pub name: String,
    pub code: String,
}

/// `address` is the server's.
pub fn cards(cards: &[PlayerCard], address: Option<&str>, setter: &Typesetter) -> Result<Vec<Page>> {
    for per_page in PER_PAGE {
        let tiling = Tiling::new(setter.page.paper, per_page, Side::Puzzle, setter.page.phrases.direction());
        if let Some(pages) = tiled(cards, address, setter, tiling)? {
            return Ok(pages);
        }
    }
    Err(LayoutError::TextTooLong.into())
}

/// Nothing if a card is too large for its tile.
fn tiled(
    cards: &[PlayerCard],
    address: Option<&str>,
    setter: &Typesetter,
    tiling: Tiling,
) -> Result<Option<Vec<Page>>> {
    let phrases = &setter.page.phrases;
    let frame = tiling.frame();
    let (code_style, note_style) = (setter.bold(22.0), setter.regular(10.0));
    let note = |text: &str| note_style.paragraph(text, frame.width, Align::Centre);
    let mut list = PageList::default();
    for PlayerCard { name, code } in cards {
        let mut card = setter.heading(16.0).heading(name, frame.width, note_style.size)?;
        card.stack(4.0, note(&phrases.get("card-code"))?);
        card.stack(0.0, code_style.line(code, frame.width / 2.0, Align::Centre)?);
        card.stack(2.0, note(address.unwrap_or_default())?);
        card.stack(0.0, note(&phrases.get("card-keep"))?);
        if card.height > frame.height || code_style.width(code)? > frame.width {
            return Ok(None);
        }
        let (mut tile, top) = (Block::default(), (frame.height - card.height) / 2.0);
        tile.put(card, 0.0, top);
        list.add_tile(tiling.tile(tile)?);
    }
    Ok(Some(list.pages))
}
