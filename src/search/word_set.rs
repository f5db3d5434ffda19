//! The words of a puzzle. A batch of one list shares them, and what can be worked out from them alone.

use std::ops::Deref;
use std::sync::OnceLock;

use crate::words::Word;

#[derive(Debug)]
pub(super) struct WordSet {
    /// The listed words, then the secret ones.
    all: Vec<Word>,
    pub listed: usize,
    /// The part of a puzzle's ID that comes from its words: a sorted line of each kind.
    pub sorted_answers: String,
    /// Each word's JSON up to its place in the grid, once a puzzle has been written.
    pub json_heads: OnceLock<Vec<String>>,
}

impl WordSet {
    pub fn new(all: Vec<Word>, listed: usize) -> Self {
        let mut sorted_answers = String::new();
        for words in [&all[..listed], &all[listed..]] {
            let mut answers: Vec<&str> = words.iter().map(|word| word.answer.as_str()).collect();
            answers.sort_unstable();
            sorted_answers.extend(answers.into_iter().flat_map(|answer| [answer, ","]).chain(["\n"]));
        }
        Self { all, listed, sorted_answers, json_heads: OnceLock::new() }
    }
}

impl Deref for WordSet {
    type Target = [Word];

    fn deref(&self) -> &[Word] {
        &self.all
    }
}

impl PartialEq for WordSet {
    fn eq(&self, other: &Self) -> bool {
        (&self.all, self.listed) == (&other.all, other.listed)
    }
}

impl Eq for WordSet {}
