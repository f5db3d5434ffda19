//! Sets a word wheel with its targets, and lines to write on or the list of its answers.

use std::f32::consts::TAU;

use super::block::{Block, HAIRLINE};
use super::error::LayoutError;
use super::frame::{Frame, GAP, Room};
use super::list::List;
use super::outline;
use super::text_style::TextStyle;
use super::typesetter::Typesetter;
use crate::diagnostic::Result;
use crate::print::Style;
use crate::print::geometry::{Bounds, Point};
use crate::print::page::{Align, Ink, Segment};
use crate::print::wording::{Closing, WheelBody, Wording};

/// Shares of the wheel's diameter.
const HUB_SHARE: f32 = 0.36;
const LETTER_SHARE: f32 = 0.15;
/// In points.
const MAX_DIAMETER: f32 = 260.0;
const MIN_DIAMETER: f32 = 72.0;
/// In ems of running text: the room that a written word needs.
const LINE_PITCH: f32 = 1.8;
const LINE_LENGTH: f32 = 6.5;

/// The wheel goes above the rest, or beside it in a wide frame.
pub fn set(body: &WheelBody, wording: &Wording, setter: &Typesetter, room: Room) -> Result<Block> {
    let frame = room.first;
    let sizes = setter.sizes_in(room.sheet);
    let is_beside = frame.width > 1.3 * frame.height;
    let gap = sizes.note.min(GAP);
    let smallest = MIN_DIAMETER.max(sizes.min_letter / LETTER_SHARE);
    // The wheel gives up room until the rest fits.
    let shares = if is_beside { [1.0, 0.75, 0.5] } else { [0.44, 0.32, 0.2] };
    let widest = frame.width * if is_beside { 0.4 } else { 0.9 };
    for share in shares {
        let diameter = (frame.height * share).min(widest).min(MAX_DIAMETER).max(smallest);
        if diameter > frame.height.min(frame.width) {
            break;
        }
        let (left, top) = if is_beside { (diameter + 1.5 * GAP, 0.0) } else { (0.0, diameter + gap) };
        let width = frame.width - left;
        let mut text = setter.bold(sizes.note).paragraph(&body.targets, width, Align::Centre)?;
        if let Some(Closing::Text(closing)) = &wording.closing {
            text.stack(0.0, setter.regular(sizes.note).paragraph(closing, width, Align::Centre)?);
        }
        let rest = Frame { width, height: frame.height - top - text.height - gap / 2.0 };
        let rest = if body.lines > 0 {
            lines(body.lines, setter, sizes.body, rest)
        } else {
            answers(wording, setter, rest)?
        };
        if let Some(rest) = rest {
            text.stack(gap / 2.0, rest);
            let mut block = Block::default();
            let indent = if is_beside { 0.0 } else { (frame.width - diameter) / 2.0 };
            block.put(draw(body, setter, diameter)?, indent, 0.0);
            block.put(text, left, top);
            return Ok(block);
        }
    }
    Err(LayoutError::WheelTooLarge.into())
}

/// As many of them as fit, in whole rows, unless that is less than two rows.
fn lines(wanted: usize, setter: &Typesetter, size: f32, frame: Frame) -> Option<Block> {
    let size = if setter.page.style == Style::Infant { size * 1.2 } else { size };
    let columns = ((frame.width + GAP) / (LINE_LENGTH * size + GAP)).clamp(1.0, 4.0) as usize;
    let rows = wanted.div_ceil(columns).min((frame.height / (LINE_PITCH * size)) as usize);
    let pitch = ((frame.height - HAIRLINE) / rows as f32).min(1.5 * LINE_PITCH * size);
    let length = (frame.width - HAIRLINE + GAP) / columns as f32 - GAP;
    let mut path = Vec::new();
    for (row, column) in (1..=rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let start = Point::new(HAIRLINE / 2.0 + column as f32 * (length + GAP), row as f32 * pitch);
        path.extend([Segment::Move(start), Segment::Line(Point::new(start.x + length, start.y))]);
    }
    let mut block = Block { height: rows as f32 * pitch, marks: Vec::new() };
    block.stroke_in(Ink::GREY, path, HAIRLINE);
    (rows >= 2).then_some(block)
}

fn answers(wording: &Wording, setter: &Typesetter, frame: Frame) -> Result<Option<Block>> {
    for size in setter.sizes.steps().filter(|&size| size <= setter.sizes.body + 2.0) {
        let columns = List::new(&wording.list, setter, size)?.shortest(frame.width)?;
        if columns.height() <= frame.height {
            return Ok(Some(columns.draw(frame.width, 0.0)));
        }
    }
    Ok(None)
}

/// The wheel alone, in a square. Its centre is white on black.
pub fn draw(body: &WheelBody, setter: &Typesetter, diameter: f32) -> Result<Block> {
    let middle = Point::new(diameter / 2.0, diameter / 2.0);
    let border = (diameter / 110.0).max(1.0);
    let (outer, inner) = ((diameter - border) / 2.0, diameter * HUB_SHARE / 2.0);
    let circle = |radius| outline::rounded_box(Bounds::EMPTY.including(middle).grown(radius), radius);
    let at = |position: f32, radius: f32| {
        let (sine, cosine) = (TAU * position / body.rim.len() as f32).sin_cos();
        // Rounded, so that every machine's sine gives the same page.
        let [across, down] = [sine, -cosine].map(|part| (part * 1000.0).round() / 1000.0 * radius);
        Point::new(middle.x + across, middle.y + down)
    };
    let mut block = Block { height: diameter, marks: Vec::new() };
    let spoke = |position| {
        [Segment::Move(at(position as f32 + 0.5, inner)), Segment::Line(at(position as f32 + 0.5, outer))]
    };
    block.stroke((0..body.rim.len()).flat_map(spoke).collect(), (border / 2.0).max(HAIRLINE));
    block.stroke(circle(outer), border);
    block.fill(Ink::BLACK, circle(inner));
    let style =
        TextStyle { face: setter.grid_face(), size: (diameter * LETTER_SHARE).round(), ink: Ink::BLACK };
    for (position, letter) in body.rim.iter().enumerate() {
        let centre = at(position as f32, (outer + inner) / 2.0);
        block.marks.push(style.centred_letter(&letter.to_string(), centre, inner * 1.4)?);
    }
    let hub = TextStyle { size: (style.size * 1.25).round(), ink: Ink::Grey(255), ..style };
    block.marks.push(hub.centred_letter(&body.centre.to_string(), middle, inner * 1.6)?);
    Ok(block)
}
