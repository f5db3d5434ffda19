//! Which words a batch of puzzles or scramble sheets may use, and how each takes them.

use super::{BlockList, Entry, Language, ListKind, SupplyError, WordList};

#[derive(Clone, Debug)]
pub struct WordSpec {
    pub list: WordList,
    /// How many words each puzzle draws. Without it, a puzzle takes all of a given list, and as many
    /// words of a theme as suit it.
    pub pick: Option<usize>,
    pub repeats: Repeats,
    /// Blocked as well as the built-in list.
    pub blocked: Vec<String>,
}

/// Whether a word may be in more than one puzzle of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeats {
    #[default]
    Allowed,
    /// Puzzles take consecutive slices of one shuffle of the pool.
    Never,
}

impl WordSpec {
    pub fn new(list: WordList) -> Self {
        Self { list, pick: None, repeats: Repeats::Allowed, blocked: Vec::new() }
    }

    /// All of these words, with no clues.
    pub fn of_words(words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::new(WordList::given(words.into_iter().map(Entry::new).collect()))
    }

    pub fn language(&self) -> Language {
        self.list.language
    }

    /// Whether each puzzle draws some of the words, instead of using them all.
    pub fn is_pool(&self) -> bool {
        self.list.kind != ListKind::Given || self.pick.is_some()
    }

    pub fn block_list(&self) -> BlockList {
        BlockList::for_entries(self.language(), &self.list.entries, &self.blocked)
    }

    /// Takes the words that have no clue out of a pool, and says how many there were. A fixed list stays
    /// whole, since no word that the user asked for is ever dropped.
    pub fn drop_unclued(&mut self) -> Result<usize, SupplyError> {
        if !self.is_pool() {
            return Ok(0);
        }
        let entries = &mut self.list.entries;
        let offered = entries.len();
        entries.retain(|entry| !entry.clues.is_empty());
        if entries.is_empty() {
            return Err(SupplyError::NoClues);
        }
        Ok(offered - entries.len())
    }
}
