//! The words of a puzzle. A batch of one list shares them, and what can be worked out from them alone.

use std::ops::Deref;
use std::sync::OnceLock;

use crate::words::Word;

#[derive(Debug)]
pub(super) struct WordSet {
    /// The listed words, then the secret ones.
    all: Vec<Word>,
    /// How many are listed.
    pub listed: usize,
    /// See [`sorted_answers`].
    pub sorted_answers: String,
    /// Each word's JSON up to its place in the grid, once a puzzle has been written.
    pub json_heads: OnceLock<Vec<String>>,
}

impl WordSet {
    pub fn new(all: Vec<Word>, listed: usize) -> Self {
        let sorted_answers = sorted_answers(all.iter().map(|word| word.answer.as_str()).collect(), listed);
        Self { all, listed, sorted_answers, json_heads: OnceLock::new() }
    }
}

/// The part of a puzzle's ID that comes from its words: a sorted line of the listed answers, which are the
/// first `listed`, and one of the secret answers.
pub(super) fn sorted_answers(mut answers: Vec<&str>, listed: usize) -> String {
    let mut text = String::new();
    let (listed, secret) = answers.split_at_mut(listed);
    for line in [listed, secret] {
        line.sort_unstable();
        for answer in line {
            text.push_str(answer);
            text.push(',');
        }
        text.push('\n');
    }
    text
}

impl Deref for WordSet {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.all
    }
}

impl PartialEq for WordSet {
    fn eq(&self, other: &Self) -> bool {
        self.all == other.all && self.listed == other.listed
    }
}

impl Eq for WordSet {}
