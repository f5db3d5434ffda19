//! The letters that fill the cells around the words.

use std::collections::HashMap;

use crate::random::Random;
use crate::words::{Language, Letter, Word};

pub struct Filler {
    pub alphabet: Vec<Letter>,
    /// Each letter, as many times as its frequency asks.
    bag: Vec<Letter>,
}

/// Frequencies are shares of this.
const WHOLE: usize = 10_000;
/// A letter is in the bag once for so many shares, and at least once.
const SHARE_PER_TILE: usize = 10;

/// Letters and their shares, in the order they were first met.
#[derive(Default)]
struct Shares {
    letters: Vec<(Letter, usize)>,
    positions: HashMap<Letter, usize>,
}

impl Shares {
    fn of(&mut self, letter: Letter) -> &mut usize {
        let position = *self.positions.entry(letter).or_insert_with(|| {
            self.letters.push((letter, 0));
            self.letters.len() - 1
        });
        &mut self.letters[position].1
    }
}

impl Filler {
    pub fn new(words: &[Word], language: Language) -> Self {
        let mut used = Shares::default();
        for &letter in words.iter().flat_map(|word| &word.letters) {
            *used.of(letter) += 1;
        }
        let total: usize = words.iter().map(Word::length).sum();

        let mut shares = Shares::default();
        for &(letter, _) in &used.letters {
            if !shares.positions.contains_key(&letter) {
                for (other, share) in alphabet_of(letter, language) {
                    *shares.of(other) = share;
                }
            }
        }
        // A letter that is common in the words but rare in the language, such as Ñ, would mark the answers.
        for (letter, count) in used.letters {
            let share = shares.of(letter);
            *share = (*share).max(count * WHOLE / total / 3);
        }
        let tiles =
            |&(letter, share): &(Letter, usize)| std::iter::repeat_n(letter, (share / SHARE_PER_TILE).max(1));
        let bag = shares.letters.iter().flat_map(tiles).collect();
        Self { bag, alphabet: shares.letters.into_iter().map(|(letter, _)| letter).collect() }
    }

    #[inline]
    pub fn draw(&self, random: &mut Random) -> Option<Letter> {
        random.pick(&self.bag).copied()
    }

    pub fn draw_many(&self, count: usize, random: &mut Random) -> impl Iterator<Item = Option<Letter>> {
        random.many_below(self.bag.len(), count).map(|tile| self.bag.get(tile).copied())
    }
}

/// The alphabet that a letter belongs to, with frequencies, or nothing if its script is not known.
fn alphabet_of(letter: Letter, language: Language) -> Vec<(Letter, usize)> {
    if letter.is_digit() {
        return ('0'..='9').map(|digit| (digit.into(), WHOLE / 10)).collect();
    }
    let by_script = || Language::FOR_SCRIPTS.into_iter().find(|script| script.writes(letter));
    if let Some(language) = language.is_named().then_some(language).or_else(by_script) {
        return language.frequencies().collect();
    }
    let base = letter.with_text(|text| crate::words::text::without_accents(text).chars().next());
    let alphabet =
        Language::other_alphabets().find(|alphabet| base.is_some_and(|base| alphabet.contains(base)));
    let letters: Vec<_> = alphabet.unwrap_or_default().split_whitespace().map(Letter::new).collect();
    letters.iter().map(|&other| (other, WHOLE / letters.len())).collect()
}
