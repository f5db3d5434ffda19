//! Sets one puzzle, scramble sheet or key in a frame: its heading, its body and its note. Worksheets and
//! books both start here.

use anyhow::{Result, ensure};

use super::block::Block;
use super::frame::{Frame, GAP};
use super::search::{self, Fit};
use super::{LayoutError, Typesetter, scrambles};
use crate::print::Style;
use crate::print::geometry::Point;
use crate::print::page::{Align, Ink, Segment};
use crate::print::wording::{Body, Wording};

/// How large a grid and its list are set.
#[derive(Clone, Copy)]
pub enum Sizing {
    /// As large as suits the frame, and spread out over it.
    Fill,
    /// No larger than this, and from the top of the frame, so that pages set alike look alike.
    AtMost(Fit),
}

pub struct Sheet {
    /// More than one if the list or the scrambles run on.
    pub pages: Vec<Block>,
    /// The sizes that a word search took.
    #[allow(dead_code)]
    pub fit: Option<Fit>,
}

/// The room that a body has: what is left of its first page, and all of any later one.
#[derive(Clone, Copy)]
pub struct Room {
    pub first: Frame,
    pub later: Frame,
    /// The whole sheet's, which decides the type sizes.
    pub sheet: Frame,
}

/// The sheet below `top`, which may be empty.
pub fn set(
    mut top: Block,
    wording: &Wording,
    setter: &Typesetter,
    frame: Frame,
    sizing: Sizing,
) -> Result<Sheet> {
    let sizes = setter.sizes_in(frame);
    let gap = sizes.note.min(GAP);
    top.stack(gap, title(&wording.title, setter, sizes.title, frame.width)?);
    top.stack(
        gap / 4.0,
        setter.regular(sizes.note).paragraph(&wording.instructions, frame.width, Align::Centre)?,
    );
    let note = setter.regular(sizes.note).paragraphs(&wording.note, frame.width, Align::Centre)?;
    let note_room = if note.is_empty() { 0.0 } else { note.height + gap };
    ensure!(top.height + note_room < frame.height * 0.6, LayoutError::HeadingTooTall);

    // A later page repeats the title, in case the two are parted.
    let running_style = setter.heading(sizes.note + 3.0);
    let running_title = running_style.abridge(&wording.title, frame.width)?;
    let body_top = top.height + gap;
    let later_top = running_style.line_height() + GAP;
    let room = Room {
        first: frame.with_height(frame.height - body_top - note_room),
        later: frame.with_height(frame.height - later_top),
        sheet: frame,
    };
    let Sheet { pages: bodies, fit } = match &wording.body {
        Body::Grid(body) => search::set(body, wording, setter, room, sizing)?,
        Body::Scrambles(rows) => Sheet { pages: scrambles::set(rows, wording, setter, room)?, fit: None },
    };

    let mut bodies = bodies.into_iter();
    top.put(bodies.next().unwrap_or_default(), 0.0, body_top);
    if !note.is_empty() {
        let note_top = frame.height - note.height;
        top.put(note, 0.0, note_top);
    }
    let mut pages = vec![top];
    for body in bodies {
        let mut page = running_style.line(&running_title, frame.width / 2.0, Align::Centre)?;
        page.put(body, 0.0, later_top);
        pages.push(page);
    }
    Ok(Sheet { pages, fit })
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
        block.stroke_in(Ink::BLACK, path.concat(), thickness);
    }
    Ok(block)
}
