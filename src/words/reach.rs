//! How well a word suits an audience.

use super::{Audience, Entry};

/// A longer word is the last that is drawn for infants.
const MAX_INFANT_LETTERS: usize = 7;

/// How far beyond its audience a draw must go for a word. The nearer sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Reach {
    is_too_long: bool,
    ages_up: usize,
}

impl Reach {
    pub const NONE: Self = Self { is_too_long: false, ages_up: 0 };
}

impl Audience {
    pub(crate) fn reach_to(self, entry: &Entry) -> Reach {
        let letters = || entry.text.chars().filter(|character| character.is_alphabetic()).count();
        Reach {
            is_too_long: self == Self::Infants && letters() > MAX_INFANT_LETTERS,
            ages_up: entry.audience.map_or(0, |own| own.ages_above(self)),
        }
    }

    /// How many chances a word has to be drawn early. Younger words have some, or else a theme with few for this
    /// audience would give the same ones every time.
    pub(crate) fn chances_of(self, entry: &Entry) -> usize {
        match entry.audience.map(|own| self.ages_above(own)) {
            Some(0) => 9,
            Some(1) => 3,
            _ => 1,
        }
    }
}
