//! Finds the English words that some letters can make.

use std::sync::LazyLock;

use crate::words::real_words;

/// No wheel has more.
const MOST_LETTERS: u32 = 9;
/// Three letters and the end of the line.
const SHORTEST_LINE: usize = 4;

pub static EVERYDAY: LazyLock<Lexicon> =
    LazyLock::new(|| Lexicon::new(include_str!("../../data/wheel/everyday.txt")));
pub static REAL: LazyLock<[Lexicon; 2]> =
    LazyLock::new(|| [include_str!("../../data/wheel/bonus.txt"), real_words::WORDS].map(Lexicon::new));

/// Whether it is one of the everyday words, which are in lower case and have 3 to 9 letters.
pub fn is_everyday(word: &str) -> bool {
    EVERYDAY.starts.binary_search_by(|&start| EVERYDAY.word_at(start).cmp(word)).is_ok()
}

/// Words in lower case. An index would take longer to build than thousands of wheels take without one.
pub struct Lexicon {
    /// A word a line.
    text: &'static str,
    /// By word: where it begins in the text. Slices would be four times the size, which shows in the time to start.
    starts: Vec<u32>,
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
    /// Reads up to the first word that is too long for a wheel. It takes one pass, since every command waits for it.
    fn new(text: &'static str) -> Self {
        let room = || Vec::with_capacity(text.len() / SHORTEST_LINE);
        let mut lexicon = Self { text, starts: room(), letter_sets: room() };
        let (mut start, mut set) = (0, 0);
        for (end, byte) in (0..).zip(text.bytes()) {
            if byte != b'\n' {
                set |= bit(byte);
                continue;
            }
            if end - start > MOST_LETTERS {
                break;
            }
            lexicon.starts.push(start);
            lexicon.letter_sets.push(set);
            (start, set) = (end + 1, 0);
        }
        lexicon
    }

    fn word_at(&self, start: u32) -> &'static str {
        let rest = &self.text[start as usize..];
        &rest[..rest.bytes().take_while(|&byte| byte != b'\n').count()]
    }

    pub fn words(&self) -> impl Iterator<Item = &'static str> {
        self.starts.iter().map(|&start| self.word_at(start))
    }

    /// The words of at least this length that use no letter more often than `full_word` does.
    pub fn within(&self, full_word: &str, shortest: usize) -> Vec<&'static str> {
        /// The compiler tests so many sets in a few instructions, and most such runs have no match.
        const RUN: usize = 16;
        let (absent, tally) = (!letter_set(full_word), Tally::of(full_word));
        let mut found = Vec::new();
        for (sets, starts) in self.letter_sets.chunks(RUN).zip(self.starts.chunks(RUN)) {
            if sets.iter().fold(false, |any, set| any | (set & absent == 0)) {
                let likely = sets
                    .iter()
                    .zip(starts)
                    .filter(|&(set, _)| set & absent == 0)
                    .map(|(_, &start)| self.word_at(start));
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
