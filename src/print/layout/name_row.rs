//! The top of a worksheet: lines for a name and the date, and a logo.

use super::block::Block;
use super::frame::{Frame, GAP};
use super::text_style::TextStyle;
use super::typesetter::Typesetter;
use crate::diagnostic::Result;
use crate::print::geometry::Point;
use crate::print::page::Align;
use crate::print::wording::Wording;
use crate::print::{NameLine, Side, Style};

/// The room for a logo, as shares of the frame's shorter side.
const LOGO_WIDTH: f32 = 0.26;
const LOGO_HEIGHT: f32 = 0.1;
/// As shares of the row: where the name's line ends, and where the date begins.
const NAME_END: f32 = 0.62;
const DATE_START: f32 = 0.66;
/// A printed name stands this far above its label, so that its tails clear the line.
const NAME_RISE: f32 = 1.5;

pub fn set(wording: &Wording, setter: &Typesetter, frame: Frame) -> Result<Block> {
    let logo = setter.page.logo.as_ref().filter(|_| wording.side == Side::Puzzle);
    let short_side = frame.width.min(frame.height);
    let (logo_width, logo_height) = match logo {
        Some(logo) => logo.size_within(LOGO_WIDTH * short_side, LOGO_HEIGHT * short_side),
        None => (0.0, 0.0),
    };
    let lines_width = if logo.is_some() { frame.width - logo_width - 1.5 * GAP } else { frame.width };
    let lines = lines(wording, setter, frame, lines_width)?;

    let mut row = Block::default();
    if let Some(logo) = logo {
        let left = if lines.is_empty() { (frame.width - logo_width) / 2.0 } else { frame.width - logo_width };
        row.picture(logo, Point::new(left, 0.0), logo_width, logo_height);
    }
    let top = (logo_height * 0.85 - lines.height).max(0.0);
    row.put(lines, 0.0, top);
    Ok(row.facing(wording.direction, frame.width))
}

fn lines(wording: &Wording, setter: &Typesetter, frame: Frame, width: f32) -> Result<Block> {
    let style = setter.regular(setter.sizes_in(frame).note);
    if wording.name_line == NameLine::Omitted {
        return Ok(Block::default());
    }
    let name_label = wording.name_label();
    let name_start = style.width(&name_label)? + style.size;
    let name = wording.name_line.name().unwrap_or_default();
    let name_style = setter.bold(style.size + 2.0);
    // A long name takes the date's room, then smaller type, and then more lines.
    let has_date = wording.side == Side::Puzzle && name_start + name_style.width(name)? <= NAME_END * width;
    let name_end = if has_date { NAME_END * width } else { width };
    let name_style = name_style.shrunk_to_fit(name, name_end - name_start, setter.sizes.small)?;
    let name = name_style.paragraph(name, name_end - name_start, Align::Left)?;

    // A young child's letters are twice the height of the label.
    let room_to_write = if setter.page.style == Style::Infant { style.size } else { style.size * 0.3 };
    let name_height = name.height - name_style.line_height() + name_style.baseline() + NAME_RISE;
    let baseline = (room_to_write + style.baseline()).max(name_height);
    let mut block = Block::default();
    labelled_line(&mut block, &name_label, style, Point::new(0.0, baseline), name_end)?;
    block.put(name, name_start, baseline - name_height);
    block.height = baseline - style.baseline() + style.line_height();
    if has_date {
        let at = Point::new(DATE_START * width, baseline);
        labelled_line(&mut block, &wording.phrases.get("date"), style, at, width)?;
    }
    Ok(block)
}

fn labelled_line(block: &mut Block, label: &str, style: TextStyle, at: Point, end: f32) -> Result<()> {
    block.marks.push(style.mark(label, at, Align::Left)?);
    let start = at.x + style.width(label)? + style.size / 2.0;
    block.rule(Point::new(start, at.y + 1.5), (end - start - 1.0).max(1.0));
    Ok(())
}
