//! One list of words, made ready to be placed many times.

use std::cmp::Reverse;
use std::sync::Arc;

use super::error::Cause;
use super::filler::{Filler, Tally};
use crate::search::numbers::directions_for_short_numbers;
use crate::search::scan::Scanner;
use crate::search::span::{Axis, BothWays, Span};
use crate::search::verify::directions_that_count;
use crate::search::word_set::WordSet;
use crate::search::{Crossing, Difficulty, Direction, Layout, PuzzleSpec};
use crate::words::{BlockList, Language, Letter, TextDirection, Word};

/// What holds for every puzzle of a spec.
pub struct Settings {
    pub language: Language,
    pub reading: TextDirection,
    pub difficulty: Difficulty,
    pub crossing: Crossing,
    pub layout: Layout,
    pub directions: Vec<Direction>,
    /// Each direction, as many times as its weight asks.
    pub direction_bag: Vec<Direction>,
    blocked: Arc<Scanner>,
}

impl Settings {
    pub fn new(spec: &PuzzleSpec, blocked: &BlockList) -> Self {
        let PuzzleSpec { difficulty, crossing, layout, .. } = *spec;
        let language = spec.words.language();
        let reading = spec.words.list.direction();
        let usual = directions_for_short_numbers(&spec.words, difficulty).unwrap_or(difficulty.directions());
        // A difficulty speaks of forwards and backwards, but the user's own directions are compass points.
        let is_allowed = |way: &Direction| {
            if spec.directions.is_empty() {
                usual.contains(&way.as_read(reading))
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
            layout,
            direction_bag: weighted.collect(),
            directions,
            blocked,
        }
    }

    /// Whether every word should cross another, which takes a woven layout and two axes.
    pub fn wants_crossings(&self) -> bool {
        let has_two_axes = self.directions.windows(2).any(|pair| Axis::of(pair[0]) != Axis::of(pair[1]));
        self.layout == Layout::Woven && self.crossing == Crossing::Allowed && has_two_axes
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
    /// The same, with each distinct letter given a number from 0.
    pub numbered: Vec<BothWays<usize>>,
    pub distinct_letters: usize,
    pub scanner: Arc<Scanner>,
    /// By word: whether more letters after it could make another word that the scanner looks for.
    pub may_run_on: Vec<bool>,
    /// Those in which a second copy of a word is a stray.
    pub directions_that_count: Vec<Direction>,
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
        let mut used = Tally::default();
        let mut numbered = Vec::new();
        for word in &words {
            numbered
                .push(BothWays::new(&Vec::from_iter(word.letters.iter().map(|&letter| used.add(letter, 1)))));
        }
        let mut longest_first: Vec<usize> = (0..words.len()).collect();
        longest_first.sort_by_key(|&index| Reverse(words[index].length()));
        let scanner = settings.blocked.with_words(&words);
        Ok(Self {
            longest_first,
            letter_count: words.iter().map(Word::length).sum(),
            shortest: words.iter().map(Word::length).min().unwrap_or(0),
            spellings: words.iter().map(|word| BothWays::new(&word.letters)).collect(),
            numbered,
            distinct_letters: used.letters.len(),
            may_run_on: words.iter().map(|word| scanner.has_longer(&word.letters)).collect(),
            scanner,
            directions_that_count: directions_that_count(&words, &settings.directions).to_vec(),
            filler: Filler::new(&used.letters, &words, settings.language),
            words: Arc::new(WordSet::new(words, listed)),
        })
    }

    /// A word's letters in the order of the span's slots.
    #[inline]
    pub fn spelling(&self, word: usize, span: Span) -> &[Letter] {
        self.spellings[word].along(span)
    }

    /// Read from the spelling, which whoever places the word is about to read anyway.
    #[inline]
    pub fn length(&self, word: usize) -> usize {
        self.spellings[word].length()
    }

    pub fn longest(&self) -> &Word {
        &self.words[self.longest_first[0]]
    }
}
