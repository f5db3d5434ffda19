//! What a user asks the generator for.

use std::collections::HashSet;

use super::{Difficulty, Direction, Shape, Size};
use crate::random::Random;
use crate::words::{Entry, Language, Source};

#[derive(Clone, Debug)]
pub struct Request {
    pub source: Source,
    pub seed: String,
    pub title: String,
    pub language: Language,
    /// With none, each grid is sized to suit its words.
    pub size: Option<Size>,
    pub shape: Shape,
    pub difficulty: Difficulty,
    /// With none, the difficulty decides.
    pub directions: Vec<Direction>,
    pub crossing: Crossing,
    pub leftover: Leftover,
    /// Blocked as well as the built-in list.
    pub blocked: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    Allowed,
    Forbidden,
}

/// What goes into the cells that no listed word covers.
#[derive(Clone, Debug)]
pub enum Leftover {
    Filler {
        secret_words: Vec<String>,
    },
    Message(String),
    /// One of these sayings for each puzzle or, with none, a word from the pool.
    Finale {
        sayings: Vec<String>,
    },
}

impl Request {
    pub const DEFAULT_TITLE: &str = "Word Search";

    pub fn new(source: Source, seed: &str) -> Self {
        Self {
            source,
            seed: seed.to_owned(),
            title: Self::DEFAULT_TITLE.to_owned(),
            language: Language::default(),
            size: None,
            shape: Shape::Rectangle,
            difficulty: Difficulty::default(),
            directions: Vec::new(),
            crossing: Crossing::Allowed,
            leftover: Leftover::Filler { secret_words: Vec::new() },
            blocked: Vec::new(),
        }
    }
}

/// A pool for number searches, with longer numbers at higher difficulties.
pub fn numbers(seed: &str, difficulty: Difficulty, pick: Option<u32>) -> Vec<Entry> {
    const POOL_SIZE: usize = 6000;
    // Many short numbers would leave no digit that does not repeat one of them.
    let enough =
        pick.and_then(|pick| pick.saturating_mul(3).checked_ilog10()).map_or(0, |digits| (digits + 2).min(7));
    let fewest_digits = enough.max([3, 4, 5, 5][difficulty as usize]);
    let (mut random, mut seen) = (Random::new(seed, "numbers", 0), HashSet::new());
    let drawn = std::iter::repeat_with(|| {
        let smallest = 10_usize.pow(fewest_digits - 1 + random.below(3) as u32);
        smallest + random.below(9 * smallest)
    });
    drawn
        .filter(|&number| seen.insert(number))
        .take(POOL_SIZE)
        .map(|number| Entry::new(number.to_string()))
        .collect()
}
