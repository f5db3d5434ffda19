//! A list's words as a recipe has them, in order. The chapters that draw on one theme share this.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::words::{Entries, Entry};

/// A word as a recipe has it: composed, in lower case, with single spaces. It does not depend on any
/// language's rules of spelling, which a release may change.
pub fn plain(word: &str) -> String {
    composed(word).to_lowercase()
}

pub fn composed(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_owned();
    }
    Vec::from_iter(text.split_whitespace()).join(" ").nfc().collect()
}

pub struct SortedWords {
    entries: Entries,
    /// The [`plain`] text of each entry, with its place in the list.
    words: Arc<Vec<(String, usize)>>,
}

impl SortedWords {
    pub fn of(entries: &Entries) -> Self {
        let words = entries.derived("sorted words", |entries| {
            let mut words = Vec::from_iter(entries.iter().map(|entry| plain(&entry.text)).zip(0_usize..));
            words.sort_unstable();
            Arc::new(words)
        });
        Self { entries: entries.clone(), words }
    }

    /// Each word once.
    pub fn distinct(&self) -> impl Iterator<Item = &str> {
        self.words.chunk_by(|(one, _), (next, _)| one == next).map(|repeats| repeats[0].0.as_str())
    }

    pub fn entries(&self) -> Entries {
        let sort = |entries: &[Entry]| self.words.iter().map(|&(_, place)| entries[place].clone()).collect();
        self.entries.derived("sorted entries", sort)
    }

    /// The entries for a word, with their places, in the order of the list.
    pub fn find(&self, word: &str) -> impl Iterator<Item = (usize, &Entry)> + use<'_> {
        let word = plain(word);
        let first = self.words.partition_point(|(other, _)| *other < word);
        let repeats = self.words[first..].iter().take_while(move |(other, _)| *other == word);
        repeats.map(|&(_, place)| (place, &self.entries[place]))
    }
}
