//! Tells the English words that everybody knows from those that only a dictionary does.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::real_words;

/// Only words with an anagram are listed, since no other is ever a scramble's second answer.
static EVERYDAY: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/scramble/everyday.txt").lines().collect());

static RARE: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/scramble/rare.txt").lines().collect());

/// Whether one of the game's built-in words is one that a child may not know, such as AUK.
pub fn is_rare(word: &str) -> bool {
    RARE.contains(word)
}

/// Whether a scramble's other answer is an English word, but a rare one such as NUS.
pub fn is_obscure(answer: &str) -> bool {
    let word = answer.to_ascii_lowercase();
    real_words::contains(&word) && !EVERYDAY.contains(word.as_str())
}
