//! Finds the English words that some letters can make.

use std::sync::LazyLock;

use crate::words::real_words;

/// No wheel has more.
const MOST_LETTERS: usize = 9;

pub static EVERYDAY: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(&[include_str!("../../data/wheel/everyday.txt")]));
pub static REAL: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(&[include_str!("../../data/wheel/bonus.txt"), real_words::WORDS]));

/// Whether it is one of the everyday words, which are in lower case and have 3 to 9 letters.
pub fn is_everyday(word: &str) -> bool {
    EVERYDAY.words.binary_search(&word).is_ok()
}

/// Words in lower case. An index would take longer to build than thousands of wheels take without one.
pub struct Lexicon {
    pub words: Vec<&'static str>,
    /// By word: a bit for each letter that it has.
    letter_sets: Vec<u32>,
}

/// How often each letter from a to z is on a wheel.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tally([u8; 26]);

fn bit(letter: u8) -> u32 {
    // A capital and its small letter differ only in the sixth bit.
    1 << (letter % 32)
}

fn letter_set(word: &str) -> u32 {
    word.bytes().fold(0, |set, letter| set | bit(letter))
}

impl Lexicon {
    fn new(texts: &[&'static str]) -> Self {
        let mut lexicon = Self { words: Vec::new(), letter_sets: Vec::new() };
        texts.iter().for_each(|text| lexicon.add(text));
        lexicon
    }

    /// Reads a word a line, up to the first that is too long for a wheel. It takes one pass, since every command waits for it.
    fn add(&mut self, text: &'static str) {
        let (mut start, mut set) = (0, 0);
        for (end, byte) in text.bytes().enumerate() {
            if byte != b'\n' {
                set |= bit(byte);
                continue;
            }
            if end - start > MOST_LETTERS {
                break;
            }
            self.words.push(&text[start..end]);
            self.letter_sets.push(set);
            (start, set) = (end + 1, 0);
        }
    }

    /// The words of at least this length that use no letter more often than `full_word` does.
    pub fn within(&self, full_word: &str, shortest: usize) -> Vec<&'static str> {
        /// The compiler tests so many sets in a few instructions, and most such runs have no match.
        const RUN: usize = 16;
        let (absent, tally) = (!letter_set(full_word), Tally::of(full_word));
        let mut found = Vec::new();
        for (sets, words) in self.letter_sets.chunks(RUN).zip(self.words.chunks(RUN)) {
            if sets.iter().fold(false, |any, set| any | (set & absent == 0)) {
                let likely =
                    sets.iter().zip(words).filter(|&(set, _)| set & absent == 0).map(|(_, &word)| word);
                found.extend(likely.filter(|word| word.len() >= shortest && tally.can_make(word)));
            }
        }
        found
    }
}

impl Tally {
    pub fn of(letters: &str) -> Self {
        let mut tally = Self([0; 26]);
        for letter in letters.bytes() {
            if let Some(count) = tally.count_of(letter) {
                *count = count.saturating_add(1);
            }
        }
        tally
    }

    fn count_of(&mut self, letter: u8) -> Option<&mut u8> {
        self.0.get_mut(usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a')))
    }

    pub fn can_make(mut self, word: &str) -> bool {
        word.bytes().all(|letter| {
            self.count_of(letter).filter(|count| **count > 0).map(|count| *count -= 1).is_some()
        })
    }
}
