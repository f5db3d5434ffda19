//! Sets one puzzle, scramble sheet or key in a frame: its heading, its body and its note. Worksheets and
//! books both start here.

use super::block::Block;
use super::error::LayoutError;
use super::frame::{Frame, GAP, Room};
pub use super::search::SheetSizing;
use super::search::{Fit, SearchSetter};
use super::typesetter::Typesetter;
use super::{heading, riddle, scrambles, wheel};
use crate::diagnostic::Result;
use crate::print::page::Align;
use crate::print::wording::{Body, Wording};

pub struct SetSheet {
    /// More than one if the list or the scrambles run on.
    pub pages: Vec<Block>,
    /// The sizes that a word search took.
    pub fit: Option<Fit>,
}

/// The sheet below `top`, which may be empty.
pub fn set(
    mut top: Block,
    wording: &Wording,
    setter: &Typesetter,
    frame: Frame,
    sizing: SheetSizing,
) -> Result<SetSheet> {
    let sizes = setter.sizes_in(frame);
    let gap = (sizes.note * 1.2).min(GAP);
    let mut note = setter.regular(sizes.note).paragraphs(&wording.note, frame.width, Align::Centre)?;
    if !wording.credit.is_empty() {
        note.stack(0.0, setter.small().paragraph(&wording.credit, frame.width, Align::Centre)?);
    }
    let note_top = frame.height - note.height;
    let start = if top.is_empty() { 0.0 } else { top.height + gap };
    let end = if note.is_empty() { frame.height } else { note_top - gap };

    let mut sheet = heading_and_body(wording, setter, frame, end - start, sizing)?;
    if let Some(first) = sheet.pages.first_mut() {
        top.put(std::mem::take(first), 0.0, start);
        if !note.is_empty() {
            top.put(note, 0.0, note_top);
        }
        *first = top;
    }
    Ok(sheet)
}

/// The first page has only `height` of the frame.
fn heading_and_body(
    wording: &Wording,
    setter: &Typesetter,
    frame: Frame,
    height: f32,
    sizing: SheetSizing,
) -> Result<SetSheet> {
    let sizes = setter.sizes_in(frame);
    let mut first = heading::set(wording, setter, sizes, frame.width)?;
    let body_top = first.height + sizes.note.min(GAP);
    ensure!(height - body_top > frame.height * 0.35, LayoutError::HeadingTooTall);

    // A later page repeats the title, in case the two are parted.
    let running_style = setter.heading(sizes.note + 3.0);
    let later_top = running_style.line_height() + GAP;
    let room = Room {
        first: frame.with_height(height - body_top),
        later: frame.with_height(frame.height - later_top),
        sheet: frame,
    };
    let (bodies, fit) = match &wording.body {
        Body::Grid(body) => {
            let search = SearchSetter::new(body, wording, setter, sizes, sizing)?;
            if let Some((page, fit)) = search.with_list_beside(frame.with_height(height))? {
                return Ok(SetSheet { pages: vec![page], fit: Some(fit) });
            }
            let (bodies, fit) = search.with_list_below(room.first, room.later)?;
            (bodies, Some(fit))
        }
        Body::Wheel(body) => (vec![wheel::set(body, wording, setter, room)?], None),
        Body::Scrambles(rows) => (scrambles::set(rows, wording, setter, room)?, None),
        Body::Riddle(body) => (riddle::set(body, wording, setter, room)?, None),
    };

    let mut bodies = bodies.into_iter();
    first.put(bodies.next().unwrap_or_default(), 0.0, body_top);
    let mut pages = vec![first];
    for body in bodies {
        let title = running_style.abridge(&wording.title, frame.width)?;
        let mut page = running_style.line(&title, frame.width / 2.0, Align::Centre)?;
        page.put(body, 0.0, later_top);
        pages.push(page);
    }
    Ok(SetSheet { pages, fit })
}
