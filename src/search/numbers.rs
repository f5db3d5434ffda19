//! The pool and the directions of a number search.

use std::collections::HashSet;

use super::{Difficulty, Direction, PuzzleSpec};
use crate::random::Random;
use crate::words::{Entry, ListKind, WordList, WordSpec};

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
    WordList {
        kind: ListKind::Numbers,
        title: Some(PuzzleSpec::NUMBERS_TITLE.into()),
        ..WordList::given(entries)
    }
}

/// The directions for a list that has numbers of two digits, or of one. Filler makes copies of those by chance, and
/// the more of them there are, the fewer directions can be kept free of copies.
pub(super) fn directions_for_short_numbers(
    words: &WordSpec,
    difficulty: Difficulty,
) -> Option<&'static [Direction]> {
    const FORWARDS: [Direction; 4] = [Direction::E, Direction::S, Direction::SE, Direction::NE];
    /// The most numbers of two digits that leave a grid possible, for two, three and four directions.
    const MOST_NUMBERS: [usize; 3] = [32, 20, 14];
    let mut short = HashSet::new();
    for entry in words.list.entries.iter() {
        if entry.text.contains(char::is_alphabetic) {
            return None;
        }
        if entry.text.chars().filter(|it| it.is_numeric()).count() <= 2 {
            short.insert(&entry.text);
        }
    }
    let drawn = words.is_pool().then(|| words.pick.unwrap_or(difficulty.words_drawn()));
    let count = short.len().min(drawn.unwrap_or(usize::MAX));
    let possible = 1 + MOST_NUMBERS.iter().filter(|&&most| count <= most).count();
    let wanted = FORWARDS.iter().filter(|way| difficulty.directions().contains(way)).count();
    (count > 0).then_some(&FORWARDS[..possible.min(wanted)])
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
