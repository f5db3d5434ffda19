//! A key that shares its page with others: a label, the grid, and only those answers that the solver's page
//! keeps back.

use super::block::Block;
use super::error::LayoutError;
use super::frame::{Frame, GAP};
use super::grid::GridArt;
use super::list::List;
use super::typesetter::Typesetter;
use crate::diagnostic::Result;
use crate::print::page::Align;
use crate::print::wording::{Body, Closing, GridBody, Item, Wording};

const SPACING: f32 = GAP / 4.0;

/// The key that `wording` describes, under a label that is set smaller, and then cut short, if it is too wide.
pub fn set(label: &str, wording: &Wording, setter: &Typesetter, frame: Frame) -> Result<Block> {
    let style =
        setter.heading(setter.sizes.small + 2.0).shrunk_to_fit(label, frame.width, setter.sizes.small)?;
    let mut block = style.line(&style.abridge(label, frame.width)?, frame.width / 2.0, Align::Centre)?;
    let notes = notes(wording, setter, frame.width)?;
    let room = frame.with_height(frame.height - block.height - notes.height - 2.0 * SPACING);
    let body = match &wording.body {
        Body::Grid(body) => grid(body, setter, room)?,
        // The notes have its words.
        Body::Wheel(_) if room.height >= 0.0 => Block::default(),
        Body::Wheel(_) => bail!(LayoutError::KeyTooSmall),
        Body::Scrambles(rows) => answers(rows.iter().map(|row| row.answer.typed()), setter, room)?,
        Body::Riddle(body) => answers(body.rows.iter().map(|row| row.answer_text.to_owned()), setter, room)?,
    };
    block.stack(SPACING, body);
    block.stack(SPACING, notes);
    Ok(block)
}

fn grid(body: &GridBody, setter: &Typesetter, room: Frame) -> Result<Block> {
    let art = GridArt::new(body, setter)?;
    let scale = art.scale_for(room).ok_or(LayoutError::KeyTooSmall)?;
    Ok(art.draw(scale, room.width))
}

fn answers(texts: impl Iterator<Item = String>, setter: &Typesetter, room: Frame) -> Result<Block> {
    let item = |(number, text)| Item { number: Some(number), ..Item::new(text) };
    let items = Vec::from_iter((1..).zip(texts).map(item));
    for size in setter.sizes.steps().filter(|&size| size <= setter.sizes.small + 3.0) {
        if let Some(columns) = List::new(&items, setter, size)?.narrowest(room)? {
            let height = columns.height();
            return Ok(columns.draw(room.width * 0.8, (room.height - height) / 4.0));
        }
    }
    Err(LayoutError::KeyTooSmall.into())
}

/// Secret, clued or counted words, and the message.
fn notes(wording: &Wording, setter: &Typesetter, width: f32) -> Result<Block> {
    let kept_back = Vec::from_iter(wording.list.iter().filter(|item| item.is_kept_back).map(Item::label));
    let is_all_of_key = matches!(wording.body, Body::Wheel(_));
    let style = if is_all_of_key { setter.regular(setter.sizes.small + 2.0) } else { setter.small() };
    let mut notes = style.run_on(&kept_back, width)?;
    if let (Some(Closing::Text(message)), Body::Grid(_)) = (&wording.closing, &wording.body) {
        notes.stack(0.0, setter.small().paragraph(message, width, Align::Centre)?);
    }
    if let Body::Riddle(body) = &wording.body {
        notes.stack(0.0, setter.small().paragraph(body.question, width, Align::Centre)?);
        notes.stack(
            0.0,
            setter.bold(setter.sizes.small + 2.0).paragraph(body.answer_text, width, Align::Centre)?,
        );
    }
    Ok(notes)
}
