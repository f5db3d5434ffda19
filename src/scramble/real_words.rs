//! The English words that are accepted as answers, derived from SCOWL.

use std::collections::HashMap;
use std::sync::OnceLock;

/// Lower-case ASCII, one a line.
const WORDS: &str = include_str!("../../data/scramble/answers.txt");
const LONGEST: usize = 32;

type BySortedLetters = HashMap<Vec<u8>, Vec<&'static str>>;

fn sorted_letters(word: &str) -> Vec<u8> {
    let mut letters = word.to_ascii_lowercase().into_bytes();
    letters.sort_unstable();
    letters
}

/// The real words that use exactly these letters, in lower case.
pub fn anagrams(letters: &str) -> &'static [&'static str] {
    static BY_LENGTH: [OnceLock<BySortedLetters>; LONGEST] = [const { OnceLock::new() }; LONGEST];
    let build = || {
        let mut index = BySortedLetters::new();
        for word in WORDS.lines().filter(|word| word.len() == letters.len()) {
            index.entry(sorted_letters(word)).or_default().push(word);
        }
        index
    };
    let index = BY_LENGTH.get(letters.len()).map(|index| index.get_or_init(build));
    index.and_then(|index| index.get(&sorted_letters(letters))).map_or(&[], Vec::as_slice)
}
