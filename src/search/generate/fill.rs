//! Fills the cells that no word covers, and passes the grid only when the scanner finds no stray.

use super::canvas::Canvas;
use super::probe::StartArea;
use super::repair;
use crate::random::Random;
use crate::search::message::message_cells;
use crate::search::message_order::{is_shuffled_by_word, shuffled_within};
use crate::search::span::Span;
use crate::search::{Difficulty, Message};
use crate::words::{Letter, word_lengths};

/// How many orders of a shuffled message are tried before the words are moved instead.
const MESSAGE_SHUFFLES: usize = 10;
/// How many places a near miss tries. It gets shorter as they fail.
const NEAR_MISS_TRIES: usize = 60;
/// Shorter than this, a near miss misleads nobody.
const MIN_NEAR_MISS: usize = 4;

/// A padded message takes at least every fifth leftover cell, since longer steps are tiresome to count.
const MAX_STEP: usize = 5;

/// Fills a canvas on which every word is placed. The error is a stray that could not be removed.
pub fn complete(canvas: &mut Canvas, message: Option<&Message>, random: &mut Random) -> Result<(), Span> {
    let Some(message) = message else {
        return with_filler(canvas, canvas.spans.len() / 2 + 2, random);
    };
    let size = canvas.outline.size;
    let cells = message_cells(size, canvas.settings.reading, step_for(canvas, message), |cell| {
        canvas.is_left_over(size.slot(cell))
    });
    let slots: Vec<usize> = cells.map(|cell| size.slot(cell)).collect();
    if message.step.is_none() {
        return with_exact_message(canvas, &slots, message, random);
    }
    for (slot, letter) in slots.into_iter().zip(in_written_order(canvas, message, random)) {
        canvas.reserve(slot, letter);
    }
    // Moving a word would change which cells are left over, and so which of them are the message.
    with_filler(canvas, 0, random)
}

/// The step at which a padded message fits the cells that the words leave.
pub fn step_for(canvas: &Canvas, message: &Message) -> Option<usize> {
    message.step?;
    let leftover = canvas.outline.slots.iter().filter(|&&slot| canvas.is_left_over(slot)).count();
    Some((leftover / message.letters.len()).clamp(1, MAX_STEP))
}

/// Words may be moved `max_moves` times to remove strays.
fn with_filler(canvas: &mut Canvas, max_moves: usize, random: &mut Random) -> Result<(), Span> {
    if canvas.settings.difficulty == Difficulty::Expert {
        scatter_near_misses(canvas, random);
    }
    canvas.filler.fill(&mut canvas.grid.slots, &canvas.outline.inside, random);
    let strays = repair::redraw_likely_strays(canvas, random);
    repair::remove_strays(canvas, strays, max_moves, random)
}

/// Writes, where there is room, the start of each word with its last letter wrong.
fn scatter_near_misses(canvas: &mut Canvas, random: &mut Random) {
    let plan = canvas.plan;
    for word in plan.words.iter().filter(|word| word.length() >= MIN_NEAR_MISS) {
        for attempt in 0..NEAR_MISS_TRIES {
            let length = (word.length() - attempt * word.length() / NEAR_MISS_TRIES).max(MIN_NEAR_MISS);
            let mut decoy: Vec<Letter> = word.letters[..length - 1].to_vec();
            decoy.extend(canvas.filler.draw(random).filter(|&wrong| wrong != word.letters[length - 1]));
            let Some(&direction) = random.pick(&canvas.settings.direction_bag) else { return };
            let size = canvas.outline.size;
            let Some(starts) = StartArea::of(size, Span::new(size, direction, length)) else { continue };
            let span = starts.draw(random);
            if span.backwards {
                decoy.reverse();
            }
            if decoy.len() == length && write_decoy(canvas, span, &decoy) {
                break;
            }
        }
    }
}

/// Writes letters that the repair step will then leave alone, if they fit and make no stray.
fn write_decoy(canvas: &mut Canvas, span: Span, decoy: &[Letter]) -> bool {
    let mut new_cells = Vec::new();
    for (slot, &letter) in span.slots().zip(decoy) {
        if canvas.is_free(slot) {
            new_cells.push((slot, letter));
        } else if canvas.grid.slots[slot] != Some(letter) {
            return false;
        }
    }
    let mut strays = Vec::new();
    for &(slot, letter) in &new_cells {
        canvas.grid.slots[slot] = Some(letter);
        canvas.find_strays_through(slot, &mut strays);
    }
    for (slot, letter) in new_cells {
        if strays.is_empty() {
            canvas.reserve(slot, letter);
        } else {
            canvas.grid.slots[slot] = None;
        }
    }
    strays.is_empty()
}

/// Fills with a message that has one letter for each of the slots. The error is a stray that it makes.
fn with_exact_message(
    canvas: &mut Canvas,
    slots: &[usize],
    message: &Message,
    random: &mut Random,
) -> Result<(), Span> {
    let mut tries_left = if canvas.settings.difficulty.shuffles_message() { MESSAGE_SHUFFLES } else { 1 };
    loop {
        for (&slot, letter) in slots.iter().zip(in_written_order(canvas, message, random)) {
            canvas.grid.slots[slot] = Some(letter);
        }
        let Some(&stray) = canvas.strays().first() else { return Ok(()) };
        tries_left -= 1;
        if tries_left == 0 {
            return Err(stray);
        }
    }
}

/// The letters of a message, shuffled if the difficulty asks for that. A long one keeps its words in order.
fn in_written_order(canvas: &Canvas, message: &Message, random: &mut Random) -> Vec<Letter> {
    if !canvas.settings.difficulty.shuffles_message() {
        return message.letters.clone();
    }
    let language = canvas.settings.language;
    let mut parts = word_lengths(&message.text, language.without_graphemes());
    if !is_shuffled_by_word(&message.letters, &parts) {
        parts = vec![message.letters.len()];
    }
    let mut letters = shuffled_within(&message.letters, &parts, language, random);
    if letters == message.letters {
        letters.rotate_left(1);
    }
    letters
}
