//! The pool of a number search.

use std::collections::HashSet;

use super::Difficulty;
use crate::random::Random;
use crate::words::{Entry, ListKind, WordList};

/// A little more than the most words that one puzzle may have.
const POOL_SIZE: usize = 6000;
/// A number has up to two digits more than the shortest, and nine digits fit a 32-bit `usize`.
const MAX_SHORTEST_DIGITS: u32 = 7;

/// Numbers of three lengths, which are longer at higher difficulties.
pub fn numbers(seed: &str, difficulty: Difficulty, pick: Option<usize>) -> WordList {
    let shortest = shortest_digits(difficulty, pick);
    let mut random = Random::new(seed, "numbers", 0);
    let mut seen = HashSet::new();
    let mut entries = Vec::with_capacity(POOL_SIZE);
    while entries.len() < POOL_SIZE {
        let digits = shortest + random.below(3) as u32;
        let smallest = 10_usize.pow(digits - 1);
        let number = smallest + random.below(9 * smallest);
        if seen.insert(number) {
            entries.push(Entry::new(number.to_string()));
        }
    }
    WordList { kind: ListKind::Numbers, title: Some("Number Search".into()), ..WordList::given(entries) }
}

fn shortest_digits(difficulty: Difficulty, pick: Option<usize>) -> u32 {
    let usual = match difficulty {
        Difficulty::Easy => 3,
        Difficulty::Medium => 4,
        Difficulty::Hard | Difficulty::Expert => 5,
    };
    // Among many short numbers, any filler digit would repeat one of them, so a large draw needs longer ones.
    match pick.and_then(|pick| pick.saturating_mul(3).checked_ilog10()) {
        Some(magnitude) => (magnitude + 2).clamp(usual, MAX_SHORTEST_DIGITS),
        None => usual,
    }
}
