//! Turns one list and one outline into a full grid: by probing if that will do, else by packing.

use super::canvas::{Canvas, MAX_WORDS_IN_A_CELL, StrayCheck};
use super::error::Cause;
use super::pack::{Packer, Shortfall};
use super::{fill, probe};
use crate::random::Random;
use crate::search::{Crossing, Message};

/// How long to pack before giving up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Hundredths of a second: for when another size or another draw can be tried instead.
    Brief,
    /// A few seconds.
    Full,
}

/// How many random layouts may fail before the packer takes over.
const FAILED_PROBES: usize = 4;
/// So many of those leave strays to the repair step, which is quicker unless there are many short words.
const UNCHECKED_PROBES: usize = 2;
/// How many layouts may be dropped for leaving a quarter of the grid bare.
const LOPSIDED_PROBES: usize = 12;
/// Fewer words than this cannot be expected to reach every quarter of a grid.
const FEWEST_TO_SPREAD: usize = 6;
/// Letters as a percentage of cells. Probing never gets this far.
const PROBING_LIMIT: usize = 100;
/// Only a tiny or a contrived grid gets this far, and a brief search finds those.
const PACKING_LIMIT: usize = 165;
const IMPOSSIBLE: usize = 100 * MAX_WORDS_IN_A_CELL;

/// Fills an empty canvas.
pub fn arrange<'a>(
    empty: impl Fn() -> Canvas<'a>,
    message: Option<&'a Message>,
    effort: Effort,
    random: &mut Random,
) -> Result<Canvas<'a>, Cause> {
    let canvas = empty();
    let Canvas { plan, outline, settings, .. } = canvas;
    let size = outline.size;
    let cells = outline.cell_count();
    let letters = plan.letter_count;
    let message_length = message.map(|message| message.letters.len());
    let room = cells.saturating_sub(message_length.unwrap_or(0));
    let crowded = || match message_length {
        Some(length) => {
            Cause::NoRoomForMessage { size, too_many: (letters + length).saturating_sub(cells).max(1) }
        }
        None => Cause::Crowded { size, letters, cells },
    };
    let density = 100 * letters / room.max(1);

    if plan.longest().length() > outline.longest_run {
        return Err(Cause::WordTooLong {
            word: plan.longest().text.clone(),
            cells: plan.longest().length(),
            size,
        });
    } else if message.is_some() && letters < room {
        return Err(Cause::MessageTooShort { size, by: room - letters });
    } else if letters > room && (settings.crossing == Crossing::Forbidden || density > IMPOSSIBLE)
        || density > PACKING_LIMIT && cells > 1000
    {
        return Err(crowded());
    }
    if message.is_none()
        && density < PROBING_LIMIT
        && let Some(filled) = by_probing(canvas, &empty, random)
    {
        return Ok(filled);
    }

    let budget = match effort {
        Effort::Full if density <= PACKING_LIMIT => 60_000 * cells.min(225),
        _ => 100_000,
    };
    let packer = Packer::new(empty(), message.map(|message| message.letters.as_slice()));
    packer.run(budget, random).map_err(|shortfall| match (shortfall, message_length) {
        (Shortfall::Letters(too_many), Some(_)) => Cause::NoRoomForMessage { size, too_many },
        (Shortfall::Letters(_), None) => crowded(),
        (Shortfall::FreeCells(free), Some(length)) if free > length => {
            Cause::MessageTooShort { size, by: free - length }
        }
        (Shortfall::FreeCells(free), Some(length)) if free < length => {
            Cause::MessageTooLong { size, by: length - free }
        }
        _ => Cause::Unfillable { size },
    })
}

fn by_probing<'a>(
    mut canvas: Canvas<'a>,
    empty: impl Fn() -> Canvas<'a>,
    random: &mut Random,
) -> Option<Canvas<'a>> {
    let mut failed = 0;
    let mut lopsided = 0;
    while failed < FAILED_PROBES {
        let wants_spread = canvas.plan.words.len() >= FEWEST_TO_SPREAD && lopsided < LOPSIDED_PROBES;
        let check = if failed < UNCHECKED_PROBES { StrayCheck::Later } else { StrayCheck::Now };
        match probe::place_all(&mut canvas, check, random) {
            Some(covered) if wants_spread && !canvas.outline.is_spread(&covered) => lopsided += 1,
            Some(_) if fill::with_filler(&mut canvas, random).is_ok() => return Some(canvas),
            _ => failed += 1,
        }
        canvas = empty();
    }
    None
}
