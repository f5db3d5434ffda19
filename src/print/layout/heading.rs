//! The title and instructions of a sheet.

use anyhow::Result;

use super::block::Block;
use super::{TypeSizes, Typesetter};
use crate::print::Style;
use crate::print::geometry::Point;
use crate::print::page::{Align, Segment};
use crate::print::wording::Wording;

pub fn set(wording: &Wording, setter: &Typesetter, sizes: TypeSizes, width: f32) -> Result<Block> {
    let mut block = title(&wording.title, setter, sizes.title, width)?;
    let instructions = setter.regular(sizes.note).paragraph(&wording.instructions, width, Align::Centre)?;
    block.stack(sizes.note / 4.0, instructions);
    Ok(block)
}

/// A centred title. The classic style has a heavy rule on each side of it, where there is room.
pub fn title(text: &str, setter: &Typesetter, size: f32, width: f32) -> Result<Block> {
    let style = setter.heading(size);
    let mut block = style.heading(text, width, setter.sizes.body.min(size))?;
    let thickness = size / 11.0;
    let rule_length = (width - style.width(text)?) / 2.0 - size * 0.6;
    if setter.style == Style::Classic && !block.is_empty() && rule_length > size {
        let y = style.baseline() - size * style.face.cap_height * 0.45;
        let ends = [(thickness / 2.0, rule_length), (width - rule_length, width - thickness / 2.0)];
        let path =
            ends.map(|(from, to)| [Segment::Move(Point::new(from, y)), Segment::Line(Point::new(to, y))]);
        block.stroke(path.concat(), thickness);
    }
    Ok(block)
}
