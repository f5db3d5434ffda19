//! What a sheet spells from top to bottom. Its rows stand one above another, so their letters line up.

use std::ops::Range;

use crate::scramble::{Pattern, Scramble};
use crate::words::{BlockList, Language, Letter, Word};

/// A longer word is too unlikely to be spelt by chance.
const MAX_LETTERS: usize = 7;

/// The letters of the rows so far, by column. `None` is where a row has no letter.
#[derive(Default)]
pub struct Columns(Vec<Vec<Option<Letter>>>);

impl Columns {
    /// Whether a blocked word would end in this row, if it were added.
    pub fn would_spell(&self, row: &[Option<Letter>], blocked: &BlockList) -> bool {
        self.0.iter().zip(row).any(|(above, &letter)| {
            let upwards = [letter].into_iter().chain(above.iter().rev().copied());
            let mut run = Vec::from_iter(upwards.map_while(|cell| cell).take(MAX_LETTERS));
            run.reverse();
            ends_in_blocked_word(&run, blocked)
        })
    }

    pub fn add(&mut self, row: &[Option<Letter>]) {
        self.0.resize(self.0.len().max(row.len()), Vec::new());
        for (index, column) in self.0.iter_mut().enumerate() {
            column.push(row.get(index).copied().flatten());
        }
    }
}

/// The scramble as a sheet sets it, with a gap between the words of a phrase.
pub fn row_of(scramble: &Scramble, language: Language) -> Vec<Option<Letter>> {
    let words = Pattern::of(scramble.word.hidden_text(), scramble.letters.len(), language).words();
    let cells = |word: Range<usize>| Vec::from_iter(scramble.letters[word].iter().copied().map(Some));
    Vec::from_iter(words.into_iter().map(cells)).join(&None)
}

/// Whether the first letters spell a blocked word. An easy sheet shows them, and so does a hint.
pub fn initials_spell(words: &[Word], blocked: &BlockList) -> bool {
    let initials = Vec::from_iter(words.iter().filter_map(|word| word.letters.first().copied()));
    (2..=initials.len())
        .any(|end| ends_in_blocked_word(&initials[end.saturating_sub(MAX_LETTERS)..end], blocked))
}

fn ends_in_blocked_word(run: &[Letter], blocked: &BlockList) -> bool {
    (2..=run.len()).any(|length| blocked.contains(&run[run.len() - length..]))
}
