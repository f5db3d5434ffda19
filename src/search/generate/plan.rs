//! One list of words, made ready to be placed many times.

use std::cmp::Reverse;
use std::sync::Arc;

use super::error::Cause;
use super::filler::Filler;
use crate::search::scan::Scanner;
use crate::search::span::{BothWays, Span};
use crate::search::word_set::WordSet;
use crate::search::{Crossing, Difficulty, Direction, PuzzleSpec};
use crate::words::{BlockList, Language, Letter, TextDirection, Word};

/// What holds for every puzzle of a spec.
pub struct Settings {
    pub language: Language,
    pub reading: TextDirection,
    pub difficulty: Difficulty,
    pub crossing: Crossing,
    pub directions: Vec<Direction>,
    /// Each direction, as many times as its weight asks.
    pub direction_bag: Vec<Direction>,
    blocked: Scanner,
}

impl Settings {
    pub fn new(spec: &PuzzleSpec, blocked: &BlockList) -> Self {
        let PuzzleSpec { difficulty, crossing, .. } = *spec;
        let language = spec.words.language();
        let reading = spec.words.list.direction();
        // A difficulty speaks of forwards and backwards, but the user's own directions are compass points.
        let is_allowed = |way: &Direction| {
            if spec.directions.is_empty() {
                difficulty.directions().contains(&way.as_read(reading))
            } else {
                spec.directions.contains(way)
            }
        };
        let directions: Vec<_> = Direction::ALL.into_iter().filter(is_allowed).collect();
        let weighted = directions
            .iter()
            .flat_map(|&way| std::iter::repeat_n(way, difficulty.weight(way.as_read(reading))));
        let blocked = Scanner::new(blocked, language);
        Self {
            language,
            reading,
            difficulty,
            crossing,
            direction_bag: weighted.collect(),
            directions,
            blocked,
        }
    }
}

pub struct Plan {
    pub words: Arc<WordSet>,
    /// Positions in `words`. Long words are the hard ones to fit, so they go first.
    pub longest_first: Vec<usize>,
    pub letter_count: usize,
    /// The length of the shortest word.
    pub shortest: usize,
    /// By word.
    spellings: Vec<BothWays<Letter>>,
    pub scanner: Scanner,
    pub filler: Filler,
}

impl Plan {
    pub fn new(mut words: Vec<Word>, secret: &[Word], settings: &Settings) -> Result<Self, Cause> {
        if let Some(twice) =
            secret.iter().find(|secret| words.iter().any(|word| word.answer == secret.answer))
        {
            return Err(Cause::SecretIsListed(twice.text.clone()));
        }
        let listed = words.len();
        words.extend_from_slice(secret);
        let all_digits = words.iter().flat_map(|word| &word.letters).all(|letter| letter.is_digit());
        if let Some(short) = words.iter().find(|word| all_digits && word.length() < 3) {
            return Err(Cause::ShortNumber(short.text.clone()));
        }
        let mut longest_first: Vec<usize> = (0..words.len()).collect();
        longest_first.sort_by_key(|&index| Reverse(words[index].length()));
        Ok(Self {
            longest_first,
            letter_count: words.iter().map(Word::length).sum(),
            shortest: words.iter().map(Word::length).min().unwrap_or(0),
            spellings: words.iter().map(|word| BothWays::new(&word.letters)).collect(),
            scanner: settings.blocked.with_words(&words),
            filler: Filler::new(&words, settings.language),
            words: Arc::new(WordSet::new(words, listed)),
        })
    }

    /// A word's letters in the order of the span's slots.
    #[inline]
    pub fn spelling(&self, word: usize, span: Span) -> &[Letter] {
        self.spellings[word].along(span)
    }

    pub fn longest(&self) -> &Word {
        &self.words[self.longest_first[0]]
    }
}
