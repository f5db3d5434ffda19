//! Deals, judges and shuffles words just as release 0.1.0 did.
//!
//! `words.txt` is the part of that release's data that a scramble could meet: each list's words of three to seven
//! letters in order, the other words accepted for their letters, and, in Base64, the blocked words that can be
//! made from their letters.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use serde::Serialize;
use sha2::{Digest, Sha256};
use unicode_normalization::char::is_combining_mark;

const RECORD: &str = include_str!("words.txt");

/// A ruling as schema 4 stores it.
#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Ruling {
    Dealt { card: Card },
    Right { letters: Vec<char> },
    Wrong,
    Typo,
    NotAccepted,
    Hint { text: &'static str },
    Shuffled { letters: Vec<char> },
}

/// It has no clues. A word that is still in play gets its hints from the dictionary.
#[derive(Default, Serialize)]
pub struct Card {
    text: &'static str,
    letters: Vec<char>,
    pub scrambled: Vec<char>,
    also: Vec<String>,
    clues: Vec<String>,
    definitions: Vec<String>,
}

struct Random(ChaCha8Rng);

impl Random {
    fn new(seed: &str, purpose: &str, number: u64) -> Self {
        let key = Sha256::digest([&number.to_le_bytes(), purpose.as_bytes(), &[0], seed.as_bytes()].concat());
        Self(ChaCha8Rng::from_seed(key.into()))
    }

    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }
}

/// The letters and marks with no shape, which an answer lost before it was judged.
fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{34F}' | '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{17B4}' | '\u{17B5}'
    ) || matches!(character, '\u{180B}'..='\u{180F}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0100}'..='\u{E01EF}')
}

/// Every word in the record is ASCII, so a letter is a byte.
fn capitals(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|letter| letter.to_ascii_uppercase()).collect()
}

fn sorted(word: &str) -> Vec<char> {
    let mut letters: Vec<_> = word.chars().collect();
    letters.sort_unstable();
    letters
}

fn cells(word: &str) -> Vec<char> {
    word.chars().collect()
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last + 1));
    }
}

pub struct Record {
    lists: HashMap<&'static str, Vec<&'static str>>,
    /// By their sorted letters.
    answers: HashMap<Vec<char>, Vec<String>>,
    blocked: HashSet<String>,
}

impl Record {
    pub fn read() -> Result<Self> {
        let lines = RECORD.lines().filter_map(|line| line.split_once(": "));
        let mut lists: HashMap<_, Vec<_>> =
            lines.map(|(name, words)| (name, words.split(',').collect())).collect();
        let mut answers: HashMap<_, Vec<_>> = HashMap::new();
        for answer in lists.remove("(answers)").context("no answers")?.into_iter().map(capitals) {
            answers.entry(sorted(&answer)).or_default().push(answer);
        }
        let blocked =
            BASE64_STANDARD.decode(lists.remove("(blocked)").context("no blocked words")?.concat())?;
        let blocked = String::from_utf8(blocked)?.split(',').map(capitals).collect();
        Ok(Self { lists, answers, blocked })
    }

    fn list(&self, name: &str) -> &[&'static str] {
        self.lists.get(name).map_or(&[], Vec::as_slice)
    }

    fn has_blocked_word(&self, letters: &str) -> bool {
        let from =
            |start: usize| (start + 2..=letters.len()).any(|end| self.blocked.contains(&letters[start..end]));
        (0..letters.len()).any(from)
    }
}

pub struct Dealer<'a> {
    record: &'a Record,
    theme: &'a [&'static str],
    random: Random,
    length: Option<usize>,
    /// The words of that length that are to come, the next one last.
    waiting: Vec<&'static str>,
    seen: HashSet<String>,
    /// The answer of the word in play.
    word: String,
}

impl<'a> Dealer<'a> {
    pub fn new(record: &'a Record, theme: Option<&str>, seed: &str) -> Self {
        Self {
            record,
            theme: record.list(theme.unwrap_or_default()),
            random: Random::new(seed, "deck", 0),
            length: None,
            waiting: Vec::new(),
            seen: HashSet::new(),
            word: String::new(),
        }
    }

    pub fn deal(&mut self, length: usize) -> Option<Ruling> {
        if self.length != Some(length) {
            self.shuffle_for(length);
        }
        if let Some(card) = self.next_card() {
            return Some(card);
        }
        self.seen.clear();
        self.shuffle_for(length);
        self.next_card()
    }

    fn shuffle_for(&mut self, length: usize) {
        self.length = Some(length);
        self.waiting.clear();
        for list in [self.record.list("common words"), self.theme] {
            let fits = |text: &&str| !text.contains(' ') && capitals(text).len() == length;
            let mut pile: Vec<_> = list.iter().copied().filter(fits).collect();
            shuffle(&mut pile, &mut self.random);
            self.waiting.extend(pile);
        }
    }

    fn next_card(&mut self) -> Option<Ruling> {
        while let Some(text) = self.waiting.pop() {
            self.word = capitals(text);
            if !self.seen.insert(self.word.clone()) {
                continue;
            }
            let also = self.other_answers();
            if let Some(scrambled) = scramble(self.record, &self.word, &also, &mut self.random) {
                let (letters, scrambled) = (cells(&self.word), cells(&scrambled));
                return Some(Ruling::Dealt {
                    card: Card { text, letters, scrambled, also, ..Card::default() },
                });
            }
        }
        None
    }

    fn other_answers(&self) -> Vec<String> {
        let letters = sorted(&self.word);
        let mut also = self.record.answers.get(&letters).cloned().unwrap_or_default();
        also.extend(self.theme.iter().map(|text| capitals(text)).filter(|other| sorted(other) == letters));
        also.retain(|other| *other != self.word);
        also.sort();
        also.dedup();
        also
    }

    pub fn judge(&self, text: &str) -> Ruling {
        let is_letter = |it: &char| (it.is_alphanumeric() || is_combining_mark(*it)) && *it != '\u{2BC}';
        let answer: String =
            text.replace(is_invisible, "").to_lowercase().to_uppercase().chars().filter(is_letter).collect();
        if text.len() > 128 || sorted(&answer) != sorted(&self.word) {
            Ruling::Typo
        } else if answer == self.word || self.other_answers().contains(&answer) {
            Ruling::Right { letters: cells(&answer) }
        } else if self.record.blocked.contains(&answer) {
            Ruling::NotAccepted
        } else {
            Ruling::Wrong
        }
    }

    pub fn reshuffle(&self, shown: &str, now_ms: u64) -> Option<Ruling> {
        let mut random = Random::new(shown, "shuffle", now_ms);
        let also = self.other_answers();
        let mut orders = (0..10).filter_map(|_| scramble(self.record, &self.word, &also, &mut random));
        let other = orders.find(|order| order != shown)?;
        Some(Ruling::Shuffled { letters: cells(&other) })
    }
}

/// The most jumbled of the first three fair orders among 400.
fn scramble(record: &Record, word: &str, also: &[String], random: &mut Random) -> Option<String> {
    let orders = (0..400).map(|_| {
        let mut letters = sorted(word);
        shuffle(&mut letters, random);
        String::from_iter(letters)
    });
    let fair =
        orders.filter(|order| order != word && !also.contains(order) && !record.has_blocked_word(order));
    fair.take(3).max_by_key(|order| order.chars().zip(word.chars()).filter(|(a, b)| a != b).count())
}
