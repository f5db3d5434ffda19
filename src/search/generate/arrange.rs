//! Turns one list and one outline into a full grid: by the layout that was asked for, or else by packing.

use super::canvas::{Canvas, MAX_WORDS_IN_A_CELL, StrayCheck};
use super::error::Cause;
use super::pack::{Packer, Shortfall};
use super::{fill, probe, weave, weave_message};
use crate::random::Random;
use crate::search::{Crossing, Layout, Message};

/// How long to search before giving up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// No packing at all: one try at weaving the words round an exact message.
    Weave,
    /// Hundredths of a second: for when another size or another draw can be tried instead.
    Brief,
    /// About a second. It is the first part of a full search, so whatever it finds, a full one finds too.
    Longer,
    /// A few seconds.
    Full,
}

/// How many layouts may fail, by not fitting or not being fillable, before the packer takes over.
const FAILED_LAYOUTS: usize = 4;
/// So many scattered layouts leave strays to the repair step, which is quicker unless there are many short words.
const UNCHECKED_LAYOUTS: usize = 2;
/// How many layouts may be dropped for leaving a quarter of the grid bare.
const LOPSIDED_LAYOUTS: usize = 12;
/// Fewer words than this cannot be expected to reach every quarter of a grid.
const FEWEST_TO_SPREAD: usize = 6;
/// More words than this always do, and are not worth checking.
const SURE_TO_SPREAD: usize = 80;

/// With no more directions than this, they are why words do not fit a grid that has a cell for every letter.
const FEW_DIRECTIONS: usize = 2;

// Densities: letters as a percentage of the cells that are there for them.
/// Only the packer gets this far.
const LAYOUT_LIMIT: usize = 100;
/// Only a tiny or a contrived grid gets this far, and a brief search finds those.
const PACKING_LIMIT: usize = 165;
const IMPOSSIBLE: usize = 100 * MAX_WORDS_IN_A_CELL;
/// No grid with more cells than this is tiny.
const MAX_TINY_CELLS: usize = 1000;

/// Words that must cover a higher percentage of the cells, to leave a message, can only be packed.
const MAX_WOVEN_COVER: usize = 82;
/// Words that must cover more than this percentage have almost no freedom. If that is also more than so many cells,
/// a long search seldom does better than a brief one.
const TILING_COVER: usize = 94;
const MAX_TILED_CELLS: usize = 500;

const BRIEF_BUDGET: usize = 100_000;
/// A larger grid than this gets no more work, so that a failure never takes more than some seconds.
const MAX_BUDGETED_CELLS: usize = 225;

/// Fills an empty canvas.
pub fn arrange<'a>(
    empty: impl Fn() -> Canvas<'a>,
    message: Option<&'a Message>,
    effort: Effort,
    random: &mut Random,
) -> Result<Canvas<'a>, Cause> {
    let canvas = empty();
    let Canvas { plan, outline, settings, work, .. } = canvas;
    let size = outline.size;
    let cells = outline.cell_count();
    let letters = plan.letter_count;
    let message_length = message.map_or(0, |message| message.letters.len());
    let is_exact = message.is_some_and(|message| message.step.is_none());
    let room = cells.saturating_sub(message_length);
    let density = 100 * letters / room.max(1);
    let no_room = |too_many| match message {
        Some(_) => Cause::NoRoomForMessage { size, too_many },
        None if density < LAYOUT_LIMIT && settings.directions.len() <= FEW_DIRECTIONS => {
            Cause::FewDirections { size, cells, directions: settings.directions.len() }
        }
        None => Cause::Crowded { size, letters, cells },
    };

    if plan.longest().length() > outline.longest_run {
        let too_long = plan.words.iter().filter(|word| word.length() > outline.longest_run);
        let words = too_long.map(|word| word.text.clone()).collect();
        let cells = plan.longest().length();
        let limit = outline.line_limit(cells, &settings.directions);
        return Err(Cause::WordsTooLong { words, cells, size, limit });
    }
    if is_exact && letters < room {
        return Err(Cause::MessageTooShort { size, by: room - letters });
    }
    let max_density = match settings.crossing {
        Crossing::Forbidden => 100,
        Crossing::Allowed if cells > MAX_TINY_CELLS => PACKING_LIMIT,
        Crossing::Allowed => IMPOSSIBLE,
    };
    if 100 * letters > max_density * room {
        return Err(no_room(letters + message_length - cells));
    }
    if let (Effort::Weave, Some(message)) = (effort, message) {
        let may_weave = 100 * room <= MAX_WOVEN_COVER * cells;
        let filled = may_weave.then(|| weave_message::fill(canvas, message, random)).flatten();
        return filled.ok_or(Cause::Unfillable { size });
    }
    if !is_exact
        && density < LAYOUT_LIMIT
        && let Some(filled) = lay_out(canvas, &empty, message, random)
    {
        return Ok(filled);
    }

    if work.is_spent() {
        return Err(Cause::TooAlike { size });
    }
    let is_hopeless = is_exact && room > MAX_TILED_CELLS && 100 * room > TILING_COVER * cells;
    let budget = match effort {
        _ if is_hopeless => BRIEF_BUDGET,
        Effort::Longer if density <= PACKING_LIMIT => 10_000 * cells.min(MAX_BUDGETED_CELLS),
        Effort::Full if density <= PACKING_LIMIT => 60_000 * cells.min(MAX_BUDGETED_CELLS),
        _ => BRIEF_BUDGET,
    };
    Packer::new(empty(), message, random).run(budget, random).map_err(|shortfall| match shortfall {
        _ if work.is_spent() => Cause::TooAlike { size },
        Shortfall::Letters(too_many) => no_room(too_many),
        Shortfall::FreeCells(free) if is_exact && free > message_length => {
            Cause::MessageTooShort { size, by: free - message_length }
        }
        Shortfall::FreeCells(free) if free < message_length => {
            Cause::MessageTooLong { size, by: message_length - free }
        }
        Shortfall::FreeCells(_) => Cause::Unfillable { size },
    })
}

/// Weaves or scatters the words, and fills the rest.
fn lay_out<'a>(
    mut canvas: Canvas<'a>,
    empty: impl Fn() -> Canvas<'a>,
    message: Option<&Message>,
    random: &mut Random,
) -> Option<Canvas<'a>> {
    let mut failed = 0;
    let mut lopsided = 0;
    while failed < FAILED_LAYOUTS && !canvas.work.is_spent() {
        let wants_spread = (FEWEST_TO_SPREAD..SURE_TO_SPREAD).contains(&canvas.plan.words.len())
            && lopsided < LOPSIDED_LAYOUTS;
        // The repair step may not move a word once a message is written, so it must not be left any to move.
        let may_check_later = failed < UNCHECKED_LAYOUTS && message.is_none();
        let is_placed = match canvas.settings.layout {
            Layout::Woven | Layout::Winding => weave::place_all(&mut canvas, random),
            Layout::Scattered if may_check_later => probe::place_all(&mut canvas, StrayCheck::Later, random),
            Layout::Scattered => probe::place_all(&mut canvas, StrayCheck::Now, random),
        };
        if is_placed && wants_spread && !canvas.is_spread() {
            lopsided += 1;
        } else if is_placed && fill::complete(&mut canvas, message, random).is_ok() {
            return Some(canvas);
        } else {
            failed += 1;
        }
        canvas = empty();
    }
    None
}
