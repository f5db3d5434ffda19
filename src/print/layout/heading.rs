//! The title and instructions of a sheet.

use super::block::Block;
use super::text_style::TextStyle;
use super::typesetter::{TypeSizes, Typesetter};
use crate::diagnostic::Result;
use crate::print::Style;
use crate::print::geometry::Point;
use crate::print::page::{Align, Segment};
use crate::print::wording::Wording;

pub fn set(wording: &Wording, setter: &Typesetter, sizes: TypeSizes, width: f32) -> Result<Block> {
    let mut block = title(&wording.title, setter, sizes.title, width)?;
    let instructions = instructions(&wording.instructions, setter.regular(sizes.note), width)?;
    block.stack(sizes.note / 4.0, instructions);
    Ok(block)
}

/// Centred lines that break between sentences, where that takes no more of them.
fn instructions(text: &str, style: TextStyle, width: f32) -> Result<Block> {
    let run_on = style.paragraph(text, width, Align::Centre)?;
    let mut lines: Vec<String> = Vec::new();
    for sentence in text.split_inclusive(". ") {
        match lines.last_mut() {
            Some(line) if style.width(&format!("{line}{sentence}"))? <= width => line.push_str(sentence),
            _ => lines.push(sentence.to_owned()),
        }
    }
    let mut by_sentence = Block::default();
    for line in &lines {
        by_sentence.stack(0.0, style.paragraph(line.trim_end(), width, Align::Centre)?);
    }
    Ok(if by_sentence.marks.len() <= run_on.marks.len() { by_sentence } else { run_on })
}

/// A centred title. The classic style has a heavy rule on each side of it, where there is room.
pub fn title(text: &str, setter: &Typesetter, size: f32, width: f32) -> Result<Block> {
    let style = setter.heading(size);
    let mut block = style.heading(text, width, setter.sizes.body.min(size))?;
    let thickness = size / 11.0;
    let rule_length = (width - style.width(text)?) / 2.0 - size * 0.6;
    if setter.page.style == Style::Classic && !block.is_empty() && rule_length > size {
        let y = style.baseline() - size * style.face.cap_height * 0.45;
        let ends = [(thickness / 2.0, rule_length), (width - rule_length, width - thickness / 2.0)];
        let path =
            ends.map(|(from, to)| [Segment::Move(Point::new(from, y)), Segment::Line(Point::new(to, y))]);
        block.stroke(path.concat(), thickness);
    }
    Ok(block)
}
