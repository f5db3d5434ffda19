//! Puts the words of a sheet in the order of its rows.

use crate::random::Random;
use crate::words::{ListOrder, TypedPlaces, Word, WordSpec};

pub enum RowOrder {
    /// The usual one. In the order of the teacher's list, the answers could be copied down.
    Shuffled,
    Typed(TypedPlaces),
}

impl RowOrder {
    pub fn of(spec: &WordSpec) -> Self {
        match spec.order {
            ListOrder::Sorted => Self::Shuffled,
            ListOrder::Typed => TypedPlaces::of(spec).map_or(Self::Shuffled, Self::Typed),
        }
    }

    pub fn arrange(&self, words: &mut [Word], random: &mut Random) {
        match self {
            Self::Shuffled => random.shuffle(words),
            Self::Typed(places) => words.sort_by_cached_key(|word| places.place(word)),
        }
    }
}
