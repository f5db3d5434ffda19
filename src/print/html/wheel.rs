//! The record of a word wheel.

use std::time::Duration;

use serde::Serialize;

use super::{HtmlPart, answers};
use crate::diagnostic::Result;
use crate::game::Game;
use crate::print::wording;
use crate::print::{PageSpec, Side};
use crate::web::PuzzleKind;
use crate::wheel::Wheel;
use crate::wheel::game::{View, WheelGame};
use crate::words::{BlockList, Language};

/// The page cannot screen a shuffle for rude words, so it is given this many orders of the rim and goes round them.
const RIM_ORDERS: u64 = 12;

#[derive(Serialize)]
struct WheelRecord<'a> {
    opening: View,
    words: &'a [String],
    also: &'a [String],
    /// The first is the wheel's own.
    rims: Vec<String>,
}

pub fn wheel(wheel: &Wheel, side: Side, page: &PageSpec) -> Result<HtmlPart> {
    let wording = wording::wheel(wheel, side, page)?;
    let mut opening = WheelGame::new(wheel.clone()).view(Duration::ZERO);
    opening.title.clone_from(&wording.title);
    // The script counts them after each move.
    opening.remaining.clear();
    let (notes, rim_orders) = match side {
        Side::Puzzle => (vec![wording.instructions.clone()], RIM_ORDERS),
        Side::Key => (answers(&wording), 1),
    };
    let blocked = BlockList::with_scripts(Language::ENGLISH, &[], &page.blocked);
    let rims = (0..rim_orders).map(|turn| String::from_iter(wheel.rim_at(turn, &blocked))).collect();
    let record = WheelRecord { opening, words: wheel.words(), also: wheel.bonus_words(), rims };
    HtmlPart::new(PuzzleKind::WHEEL, &wheel.title, wheel.number, &wording, notes, record)
}
