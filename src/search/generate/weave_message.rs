//! Weaves words so that they leave exactly a message.
//!
//! The weaver counts each cell too many or too few as a cost, so its steps often pass through layouts that leave the
//! right number. Most of those spell a stray once the message is written. So the steps stay free enough to meet many,
//! and the cheapest that spells none is kept.

use super::canvas::Canvas;
use super::fill;
use super::weave::{MAX_STEPS, Weaver};
use crate::random::Random;
use crate::search::Message;

const STEPS_PER_WORD: usize = 24;
/// What a step may add to the cost: about one flaw.
const TOLERANCE: i32 = 160;
/// The share of steps that start from a flawed word. The others start near the last stray, or anywhere.
const MENDING_PERCENT: usize = 50;

/// Fills an empty canvas, unless no layout is found.
pub fn fill<'a>(mut canvas: Canvas<'a>, message: &Message, random: &mut Random) -> Option<Canvas<'a>> {
    let words = canvas.spans.len();
    let mut weaver = Weaver::start(&mut canvas, Some(message.letters.len()), random);
    let (mut best, mut best_cost) = (None, i32::MAX);
    let (mut stray, mut is_new) = (None, true);
    for _ in 0..MAX_STEPS.min(STEPS_PER_WORD * words) {
        if is_new {
            stray = None;
        }
        if is_new && weaver.cost < best_cost && weaver.is_complete() {
            let mut filled = weaver.canvas.clone();
            match fill::complete(&mut filled, Some(message), random) {
                Ok(()) => (best, best_cost) = (Some(filled), weaver.cost),
                Err(span) => stray = Some(span),
            }
        }
        let first = random.below(words);
        let flawed = (first..words).chain(0..first).find(|&word| weaver.is_flawed(word));
        if weaver.canvas.work.is_spent() || (flawed.is_none() && best_cost <= weaver.cost) {
            break;
        }
        let flawed = flawed.filter(|_| random.chance(MENDING_PERCENT));
        let word = flawed.unwrap_or_else(|| weaver.word_near(stray, random));
        is_new = weaver.step(word, TOLERANCE, random);
    }
    best
}
