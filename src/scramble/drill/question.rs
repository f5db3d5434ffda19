//! One word as the drill asks it.

use crate::random::Random;
use crate::scramble::{Pattern, Scramble, Scrambler, SheetDifficulty, ordinary};
use crate::words::text::{gives_away, one_line};
use crate::words::{Answers, Entry, Language, Letter, Word};

/// Shuffles tried for an order other than the one shown. Some short words have no other.
const MAX_SHUFFLES: usize = 10;

#[derive(Clone, Debug)]
pub struct Question {
    /// What the word's progress is stored under.
    pub key: String,
    pub is_new: bool,
    /// How often it has been missed in this session.
    pub misses: u32,
    pub(super) scramble: Scramble,
    listed: String,
    pub(super) article: Option<Box<str>>,
    /// The best first.
    pub(super) meanings: Vec<Meaning>,
    /// The position of the one that was shown last.
    pub(super) meaning_shown: usize,
    pub(super) letters_given: usize,
    language: Language,
}

#[derive(Clone, Debug)]
pub(super) struct Meaning {
    pub whole: String,
    /// With a blank wherever it has the word.
    pub blanked: String,
}

impl Question {
    pub(super) fn new(
        key: String,
        is_new: bool,
        entry: &Entry,
        scrambler: &Scrambler,
        random: &mut Random,
    ) -> Option<Self> {
        let language = scrambler.language;
        let mut word = Word::new(entry, language).ok()?;
        let listed = word.text.clone();
        word.text = word.hidden.take().unwrap_or(word.text);
        let mut meanings: Vec<Meaning> = Vec::new();
        for whole in entry.clues.iter().map(|clue| one_line(clue)) {
            if !whole.is_empty() && meanings.iter().all(|other| other.whole != whole) {
                // A word may be its own translation, as "hotel" is. With a blank, it would have no meaning at all.
                let is_own_translation = language.spelled(&whole) == word.answer;
                let blanked = if is_own_translation {
                    whole.clone()
                } else {
                    Answers::none(language).blanked(&whole, &word).into_owned()
                };
                meanings.push(Meaning { whole, blanked });
            }
        }
        meanings.sort_by_key(|it| (gives_away(&it.blanked, &word.text), it.blanked != it.whole));
        let unscrambled = || Scramble { letters: word.letters.clone(), word: word.clone(), also: Vec::new() };
        Some(Self {
            key,
            is_new,
            misses: 0,
            scramble: shuffled(&word, scrambler, random).unwrap_or_else(unscrambled),
            listed,
            article: entry.article.clone(),
            meanings,
            meaning_shown: 0,
            letters_given: 0,
            language,
        })
    }

    /// What the player is asked by. It does not give the word away.
    pub fn clue(&self) -> Option<&str> {
        self.meanings.first().map(|meaning| meaning.blanked.as_str())
    }

    /// The same with no blanks, for when the word has been shown.
    pub fn meaning(&self) -> Option<&str> {
        self.meanings.first().map(|meaning| meaning.whole.as_str())
    }

    /// As the list spells it, with any article.
    pub fn answer(&self) -> String {
        self.listed.clone()
    }

    /// All of the letters, in no order that can be relied on.
    pub fn letters(&self) -> &[Letter] {
        &self.scramble.letters
    }

    /// How many letters each word of the answer has.
    pub fn lengths(&self) -> Vec<usize> {
        self.pattern().words().iter().map(|letters| letters.len()).collect()
    }

    /// The tiles of each word. There are none if the letters have no other order and the meaning can do without them.
    pub fn tiles(&self) -> Vec<Vec<Letter>> {
        if !self.has_tiles() {
            return Vec::new();
        }
        self.pattern().words().into_iter().map(|word| ordinary(&self.scramble.letters[word])).collect()
    }

    pub fn is_scrambled(&self) -> bool {
        self.scramble.letters != self.scramble.word.letters
    }

    pub(super) fn has_tiles(&self) -> bool {
        self.is_scrambled() || self.meanings.is_empty()
    }

    fn pattern(&self) -> Pattern {
        Pattern::of(&self.scramble.word.text, self.scramble.word.length(), self.language)
    }

    /// Says whether another order was found.
    pub(super) fn reshuffle(&mut self, scrambler: &Scrambler, random: &mut Random) -> bool {
        let shuffles = (0..MAX_SHUFFLES).map_while(|_| shuffled(&self.scramble.word, scrambler, random));
        let other = shuffles.into_iter().find(|other| other.letters != self.scramble.letters);
        other.map(|other| self.scramble = other).is_some()
    }
}

/// Each word of a phrase is mixed apart, since a long one would be hopeless otherwise.
fn shuffled(word: &Word, scrambler: &Scrambler, random: &mut Random) -> Option<Scramble> {
    scrambler.scramble_for_sheet(word.clone(), SheetDifficulty::Medium, random).ok()
}
