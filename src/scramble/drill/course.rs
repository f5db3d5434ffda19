//! A list with one player's progress in it, and the words that a day's session takes from it.

use std::collections::HashMap;

use jiff::civil::Date;

use super::{Stage, WordProgress};
use crate::random::Random;
use crate::words::text::one_line;
use crate::words::{Entries, Entry, Language, Word};

/// The words of a session, unless more than these have been missed.
const SESSION_WORDS: usize = 20;
const MAX_NEW_WORDS: usize = 10;

/// What a word's progress is stored under. It depends on the text alone, and so outlasts any import of the list.
pub fn word_key(text: &str) -> String {
    one_line(text).to_lowercase()
}

pub struct Course {
    pub language: Language,
    pub entries: Entries,
    /// In the order of the list.
    words: Vec<CourseWord>,
}

pub(super) struct CourseWord {
    pub key: String,
    /// Among the entries.
    pub position: usize,
    pub progress: Option<WordProgress>,
}

/// How many words are at each stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub new: usize,
    pub learning: usize,
    pub known: usize,
    /// Of those that are not new.
    pub due: usize,
    /// The first day on which a word is due, which may have passed.
    pub next_due: Option<Date>,
}

impl Course {
    /// `keys` has one for each entry. Progress in a word that the list no longer has is passed over.
    pub fn new(
        entries: Entries,
        language: Language,
        keys: Vec<String>,
        progress: &HashMap<String, WordProgress>,
    ) -> Self {
        let words = (keys.into_iter().zip(entries.iter()).enumerate())
            .filter(|(_, (_, entry))| Word::check(entry, language).is_ok())
            .map(|(position, (key, _))| CourseWord { progress: progress.get(&key).copied(), key, position })
            .collect();
        Self { language, entries, words }
    }

    pub fn words(&self) -> impl Iterator<Item = (&Entry, Option<WordProgress>)> {
        self.words.iter().map(|word| (&self.entries[word.position], word.progress))
    }

    pub fn note(&mut self, key: &str, progress: WordProgress) {
        for word in self.words.iter_mut().filter(|word| word.key == key) {
            word.progress = Some(progress);
        }
    }

    pub fn tally(&self, today: Date) -> Tally {
        let mut tally = Tally::default();
        for word in &self.words {
            match Stage::of(word.progress) {
                Stage::New => tally.new += 1,
                Stage::Learning => tally.learning += 1,
                Stage::Known => tally.known += 1,
            }
        }
        let due_days = || self.words.iter().filter_map(|word| Some(word.progress?.due));
        Tally { due: due_days().filter(|&day| day <= today).count(), next_due: due_days().min(), ..tally }
    }

    /// The words of a session, in the order of asking: the misses, the others that are due, and then new ones.
    pub(super) fn choose(&self, today: Date, random: &mut Random) -> Vec<&CourseWord> {
        let is_due = |word: &&CourseWord| word.progress.is_some_and(|it| it.due <= today);
        let is_miss = |word: &CourseWord| word.progress.is_some_and(WordProgress::is_relearning);
        let mut chosen = Vec::from_iter(self.words.iter().filter(is_due));
        // Words that always came in one order would be learnt by their neighbours.
        random.shuffle(&mut chosen);
        chosen.sort_by_key(|word| (!is_miss(word), word.progress.map(|it| it.due)));
        let misses = chosen.iter().filter(|word| is_miss(word)).count();
        chosen.truncate(SESSION_WORDS.max(misses));

        let room = SESSION_WORDS.saturating_sub(chosen.len()).min(MAX_NEW_WORDS);
        let mut new = Vec::from_iter(self.words.iter().filter(|word| word.progress.is_none()).take(room));
        random.shuffle(&mut new);
        chosen.extend(new);
        chosen
    }
}

impl Tally {
    pub fn words(&self) -> usize {
        self.new + self.learning + self.known
    }

    pub fn has_words_to_ask(&self) -> bool {
        self.due + self.new > 0
    }
}
