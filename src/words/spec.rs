//! Which words a batch of puzzles or scramble sheets may use, and how each takes them.

use std::collections::HashSet;

use super::{
    Articles, Audience, BlockList, Challenge, Entry, Language, Lengths, ListKind, ListOrder, Surroundings,
    WordList,
};

#[derive(Clone, Debug)]
pub struct WordSpec {
    pub list: WordList,
    /// Lists that take turns with the first through a batch.
    pub later_lists: Vec<WordList>,
    /// Where there are later lists, [`super::Turns`] sets it in the spec that it makes for each.
    pub turn: Turn,
    /// How many words each puzzle draws. Without it, a puzzle takes all of a given list, and as many
    /// words of a theme as suit it.
    pub pick: Option<usize>,
    pub repeats: Repeats,
    pub order: ListOrder,
    /// Blocked as well as the built-in list.
    pub blocked: Vec<String>,
    /// Never drawn from a pool.
    pub excluded: Vec<String>,
    /// The sayings and the answers to riddles that other puzzles have, spelt as in a grid. No finale takes one.
    pub used_finales: HashSet<String>,
    /// Without one, the difficulty decides.
    pub audience: Option<Audience>,
    /// A pool gives only words of these lengths.
    pub lengths: Option<Lengths>,
    /// Whether its lists were cut down to the words that have a picture.
    pub is_pictured: bool,
    pub articles: Articles,
}

/// Whether a word, a saying or a riddle may be in more than one puzzle of a batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Repeats {
    #[default]
    Allowed,
    /// Each puzzle takes the next words that suit it from one shuffle of the pool.
    Never,
}

/// Which puzzles of a batch a list has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// From 0.
    pub(super) position: u64,
    pub(super) lists: u64,
}

impl Turn {
    /// A list that has every puzzle.
    pub const ONLY: Self = Self { position: 0, lists: 1 };

    /// For the list at a position, from 0, among so many.
    pub fn new(position: u64, lists: u64) -> Self {
        Self { position: position % lists.max(1), lists: lists.max(1) }
    }

    /// The number of the list's first puzzle.
    pub fn first_number(self) -> u64 {
        self.position + 1
    }

    /// Whether puzzle `number` is this list's.
    pub fn takes(self, number: u64) -> bool {
        number.saturating_sub(1) % self.lists == self.position
    }

    /// How many of the puzzles from 1 to `number` are this list's.
    pub fn count_up_to(self, number: u64) -> u64 {
        number.saturating_sub(self.position).div_ceil(self.lists)
    }

    /// What puzzle `number` has, out of an item for each of this list's puzzles.
    pub fn item_for<T>(self, number: u64, items: &[T]) -> Option<&T> {
        items.get(usize::try_from(self.count_up_to(number)).ok()?.checked_sub(1)?)
    }
}

impl WordSpec {
    pub fn new(list: WordList) -> Self {
        Self {
            list,
            later_lists: Vec::new(),
            turn: Turn::ONLY,
            pick: None,
            repeats: Repeats::Allowed,
            order: ListOrder::Sorted,
            blocked: Vec::new(),
            excluded: Vec::new(),
            used_finales: HashSet::new(),
            audience: None,
            lengths: None,
            is_pictured: false,
            articles: Articles::default(),
        }
    }

    /// All of these words, with no clues.
    pub fn of_words(words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::new(WordList::given(words.into_iter().map(Entry::new).collect()))
    }

    /// Moves the words out, so that what holds them can be cloned without a pool of millions.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self::new(WordList::given(Vec::new())))
    }

    /// Settles what the difficulty decides: the clues, and the audience unless one was chosen.
    pub fn suited_to(mut self, challenge: Challenge) -> Self {
        self.audience.get_or_insert(challenge.usual_audience());
        if challenge == Challenge::Hard {
            self.lists_mut().for_each(WordList::put_oblique_clues_first);
        }
        self
    }

    pub fn lists_mut(&mut self) -> impl Iterator<Item = &mut WordList> {
        std::iter::once(&mut self.list).chain(&mut self.later_lists)
    }

    pub fn language(&self) -> Language {
        self.list.language
    }

    /// Whether each puzzle draws some of the words, instead of using them all.
    pub fn is_pool(&self) -> bool {
        self.list.kind != ListKind::Given || self.pick.is_some()
    }

    /// The title that drawn words must not clash with: the list's own. A title that the user gives is left out, so that
    /// rewording a heading never changes a puzzle.
    pub fn surroundings(&self) -> Surroundings {
        Surroundings::new(self.language(), self.list.title.as_deref())
    }

    pub fn block_list(&self) -> BlockList {
        let characters = self.list.entries.characters_beyond_ascii();
        BlockList::for_texts(self.language(), std::iter::once(&characters), &self.blocked)
    }
}
