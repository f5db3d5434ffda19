//! The message that a puzzle's leftover cells spell.

use super::{Cell, Size};
use crate::words::text::one_line;
use crate::words::{Language, Letter, TextDirection, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub letters: Vec<Letter>,
    /// Set when the message is padded with filler. With a step of 5 it takes the 5th, 10th, 15th… leftover
    /// cell until it is complete. Without one it takes every leftover cell.
    pub step: Option<usize>,
}

impl Message {
    /// Its letters are never in groups, since they are copied out one to a blank.
    pub fn new(text: &str, language: Language) -> Self {
        Self { text: one_line(text), letters: language.without_graphemes().letters(text), step: None }
    }

    /// The message as one more answer of its puzzle.
    pub(super) fn to_word(&self) -> Word {
        Word::spelt(self.text.clone(), self.letters.clone())
    }
}

/// The cells that a message may take, in the order in which they are read. An unpadded message takes all of
/// them, and a padded one as many as it needs.
pub(super) fn message_cells(
    size: Size,
    reading: TextDirection,
    step: Option<usize>,
    is_left_over: impl Fn(Cell) -> bool,
) -> impl Iterator<Item = Cell> {
    let step = step.unwrap_or(1).max(1);
    let leftover = size.cells_as_read(reading).filter(move |&cell| is_left_over(cell));
    leftover.skip(step - 1).step_by(step)
}
