//! The English words that are accepted as answers, derived from SCOWL, and which of them everybody knows.

use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use rustc_hash::FxHashMap;

/// Lower-case ASCII, one a line, from the shortest.
pub static WORDS: &str = include_str!("../../data/scramble/answers.txt");
/// Every word in the list is shorter than this.
const LENGTH_LIMIT: usize = 32;

/// Only words with an anagram are listed, since no other is ever a scramble's second answer.
static EVERYDAY: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/scramble/everyday.txt").lines().collect());

static RARE: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("../../data/scramble/rare.txt").lines().collect());

type BySortedLetters = FxHashMap<[u8; LENGTH_LIMIT], Vec<&'static str>>;

/// The word must be within the limit. Zeros follow its letters.
fn sorted_letters(word: &str) -> [u8; LENGTH_LIMIT] {
    let mut letters = [0; LENGTH_LIMIT];
    letters[..word.len()].copy_from_slice(word.as_bytes());
    letters.make_ascii_lowercase();
    letters[..word.len()].sort_unstable();
    letters
}

/// The real words that use exactly these letters, in lower case.
pub fn anagrams(letters: &str) -> &'static [&'static str] {
    // Each length is indexed when it is first asked for, so that a short sheet does not wait for the whole list.
    static BY_LENGTH: [OnceLock<BySortedLetters>; LENGTH_LIMIT] = [const { OnceLock::new() }; LENGTH_LIMIT];
    let Some(slot) = BY_LENGTH.get(letters.len()) else { return &[] };
    let index = slot.get_or_init(|| index_words_of_length(letters.len()));
    index.get(&sorted_letters(letters)).map_or(&[], Vec::as_slice)
}

/// Whether it is a real word, in any case.
pub fn contains(word: &str) -> bool {
    anagrams(word).iter().any(|real| real.eq_ignore_ascii_case(word))
}

/// Whether one of the game's built-in words is one that a child may not know, such as AUK.
pub fn is_rare(word: &str) -> bool {
    RARE.contains(word)
}

/// Whether a scramble's other answer is an English word, but a rare one such as NUS.
pub fn is_obscure(answer: &str) -> bool {
    let word = answer.to_ascii_lowercase();
    contains(&word) && !EVERYDAY.contains(word.as_str())
}

fn index_words_of_length(length: usize) -> BySortedLetters {
    let mut index = BySortedLetters::default();
    for word in WORDS.lines().filter(|word| word.len() == length) {
        index.entry(sorted_letters(word)).or_default().push(word);
    }
    index
}
