//! Gives rulings to the scrambles that a server of release 0.1.0 stored without any.
//!
//! That release kept only a game's seed, and dealt the words again for every request. This file deals them
//! one last time, just as it did. Nothing else uses it, and it must never follow a change to today's rules.
//!
//! `scrambles_0_1.txt` is the part of that release's data that a scramble could meet: each list's words of
//! three to seven letters in order, the other words accepted for their letters, and, in Base64, the blocked
//! words that can be made from their letters. It has no clues, so a hint that was given is not remembered.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use unicode_normalization::char::is_combining_mark;

use crate::game::{Game, milliseconds};
use crate::random::Random;
use crate::scores::{ScrambleSetup, Setup};
use crate::scramble::game::{Move, ScrambleGame};
use crate::scramble::{Deck, Level, WordStock};
use crate::store::{Store, StoredGame};
use crate::words::text::one_line;
use crate::words::{Entry, Language, spell};

const RECORD: &str = include_str!("scrambles_0_1.txt");

pub fn add_rulings(store: &Store) -> Result<()> {
    // A local scramble was never resumed, so only a server's can be replayed.
    let sql = "SELECT games.id FROM games JOIN boards ON boards.id = board_id WHERE venue = 'server' AND game = 'scramble'";
    let ids: Vec<i64> = store.all(sql, [], |row| Ok(row.get(0)?))?;
    if ids.is_empty() {
        return Ok(());
    }
    let record = Record::read()?;
    for id in ids {
        let stored = store.game(id)?.context("a game has gone")?;
        if let Setup::Scramble(setup) = &stored.setup {
            add_rulings_to(store, &stored, setup, &record)?;
        }
    }
    Ok(())
}

fn add_rulings_to(store: &Store, stored: &StoredGame, setup: &ScrambleSetup, record: &Record) -> Result<()> {
    let mut dealer = OldDealer::new(record, setup);
    // This game only keeps track of the level and of whether a word is in play, so it needs no words.
    let no_words = Arc::new(WordStock::new(Vec::new(), Vec::new(), Language::default()));
    let mut game = setup.game(Box::new(Deck::new(no_words, "")));
    for (number, logged) in (1_u32..).zip(store.moves::<ScrambleGame>(stored)?) {
        let view = game.view(logged.at);
        let shown = spell(&view.letters);
        let ruling = match (&logged.action, shown.is_empty()) {
            (Move::Next, true) => dealer.deal(view.level),
            (Move::Answer { text }, false) => Some(dealer.judge(text)),
            (Move::Hint, false) => Some(dealer.hint()),
            (Move::Shuffle, false) => dealer.reshuffle(&shown, logged.at),
            _ => None,
        };
        let sql = "UPDATE moves SET ruling = ? WHERE game_id = ? AND number = ?";
        store.execute(sql, (ruling.as_ref().map(Value::to_string), stored.id, number))?;
        game.apply(&logged.action, ruling.map(serde_json::from_value).transpose()?.as_ref(), logged.at);
    }
    Ok(())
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

struct Record {
    lists: HashMap<&'static str, Vec<&'static str>>,
    /// By their sorted letters.
    answers: HashMap<Vec<char>, Vec<String>>,
    blocked: HashSet<String>,
    /// Today's clues, by word, so that a word in play still has hints.
    clues: HashMap<String, Vec<String>>,
}

impl Record {
    fn read() -> Result<Self> {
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
        let clues = todays_entries().map(|entry| (capitals(&entry.text), entry.clues)).collect();
        Ok(Self { lists, answers, blocked, clues })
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

fn todays_entries() -> impl Iterator<Item = Entry> {
    use crate::words::built_in;
    built_in::themes().flat_map(|theme| theme.entries).chain(built_in::scramble_words())
}

struct OldDealer<'a> {
    record: &'a Record,
    theme: &'a [&'static str],
    random: Random,
    level: Option<Level>,
    /// The words to come at that level, the next one last.
    waiting: Vec<&'static str>,
    seen: HashSet<String>,
    /// The answer of the word in play.
    word: String,
}

impl<'a> OldDealer<'a> {
    fn new(record: &'a Record, setup: &ScrambleSetup) -> Self {
        Self {
            record,
            theme: record.list(setup.theme.as_deref().unwrap_or_default()),
            random: Random::new(&setup.seed, "deck", 0),
            level: None,
            waiting: Vec::new(),
            seen: HashSet::new(),
            word: String::new(),
        }
    }

    fn deal(&mut self, level: Level) -> Option<Value> {
        if self.level != Some(level) {
            self.shuffle_for(level);
        }
        if let Some(card) = self.next_card() {
            return Some(card);
        }
        self.seen.clear();
        self.shuffle_for(level);
        self.next_card()
    }

    fn shuffle_for(&mut self, level: Level) {
        self.level = Some(level);
        self.waiting.clear();
        for list in [self.record.list("common words"), self.theme] {
            let fits = |text: &&str| !text.contains(' ') && capitals(text).len() == level.letters();
            let mut pile: Vec<_> = list.iter().copied().filter(fits).collect();
            shuffle(&mut pile, &mut self.random);
            self.waiting.extend(pile);
        }
    }

    fn next_card(&mut self) -> Option<Value> {
        while let Some(text) = self.waiting.pop() {
            self.word = capitals(text);
            if !self.seen.insert(self.word.clone()) {
                continue;
            }
            let also = self.other_answers();
            if let Some(scrambled) = scramble(self.record, &self.word, &also, &mut self.random) {
                let card = json!({
                    "text": text, "letters": cells(&self.word), "scrambled": cells(&scrambled), "also": also,
                    "clues": self.record.clues.get(&self.word).cloned().unwrap_or_default(), "definitions": [],
                });
                return Some(json!({"type": "dealt", "card": card}));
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

    fn judge(&self, text: &str) -> Value {
        let is_letter = |it: &char| (it.is_alphanumeric() || is_combining_mark(*it)) && *it != '\u{2BC}';
        let answer: String = one_line(text).to_lowercase().to_uppercase().chars().filter(is_letter).collect();
        if text.len() > 128 || sorted(&answer) != sorted(&self.word) {
            json!({"type": "typo"})
        } else if answer == self.word || self.other_answers().contains(&answer) {
            json!({"type": "right", "letters": cells(&answer)})
        } else if self.record.blocked.contains(&answer) {
            json!({"type": "not_accepted"})
        } else {
            json!({"type": "wrong"})
        }
    }

    fn hint(&self) -> Value {
        let first_letter = format!("It starts with {}", &self.word[..1]);
        let clue = self.record.clues.get(&self.word).and_then(|clues| clues.first());
        json!({"type": "hint", "text": clue.unwrap_or(&first_letter)})
    }

    fn reshuffle(&self, shown: &str, now: Duration) -> Option<Value> {
        let mut random = Random::new(shown, "shuffle", milliseconds(now));
        let also = self.other_answers();
        let mut orders = (0..10).filter_map(|_| scramble(self.record, &self.word, &also, &mut random));
        let other = orders.find(|order| order != shown)?;
        Some(json!({"type": "shuffled", "letters": cells(&other)}))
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
