//! The back of a cover: its blurb, and room for the barcode.

use super::artwork::{Artwork, SAFETY};
use crate::diagnostic::{AddContext, Result};
use crate::print::geometry::{Bounds, INCH};
use crate::print::layout::block::Block;
use crate::print::layout::book::prose::{TextColumn, stacked};
use crate::print::layout::book::report::PrintRemark;
use crate::print::layout::error::LayoutError;
use crate::print::layout::frame::Frame;
use crate::print::layout::outline;
use crate::print::markdown::Prose;
use crate::print::page::{Align, Ink};

const BARCODE: Frame = Frame { width: 2.0 * INCH, height: 1.2 * INCH };
const MIN_BLURB_TYPE: f32 = 9.0;

/// Gives the room that is left between the blurb and the barcode.
pub fn draw(
    art: &Artwork,
    prose: Option<&Prose>,
    block: &mut Block,
    remarks: &mut Vec<PrintRemark>,
) -> Result<Bounds> {
    let Artwork { back, margin, .. } = *art;
    let right = back.right - SAFETY;
    let bottom = back.bottom - SAFETY;
    let barcode = Bounds { left: right - BARCODE.width, top: bottom - BARCODE.height, right, bottom };
    let mut room = Bounds { bottom: barcode.top - margin / 2.0, ..back.grown(-1.2 * margin) };
    if let Some(prose) = prose {
        let text = blurb(art, prose, Frame { width: room.width(), height: room.height() }, remarks);
        let text = text.context(prose.name.clone())?;
        let text_bottom = room.top + text.height;
        block.put(text, room.left, room.top);
        room.top = text_bottom + margin * 0.8;
    }
    block.fill(Ink::Grey(u8::MAX), outline::rectangle(barcode));
    Ok(room)
}

/// In the largest type that fits.
fn blurb(art: &Artwork, prose: &Prose, frame: Frame, remarks: &mut Vec<PrintRemark>) -> Result<Block> {
    let setter = art.book.setter;
    let mut size = (frame.width / 27.0).round().max(setter.sizes.body);
    while size >= MIN_BLURB_TYPE {
        let mut own_remarks = Vec::new();
        let column = TextColumn { setter, frame, size, ink: art.palette.text, align: Align::Left };
        let block = stacked(column.strips(&prose.passages, &mut own_remarks)?);
        if block.height <= frame.height {
            remarks.extend(own_remarks);
            return Ok(block);
        }
        size -= 1.0;
    }
    Err(LayoutError::TextTooLong.into())
}
