//! Deals the words of a game.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::everyday::is_rare;
use super::{Card, Level, Scrambler};
use crate::random::Random;
use crate::words::{BlockList, Entry, Language, Word};

/// Where a game gets its words. No call may wait, since the player's clock could be running.
pub trait Dealer: Send {
    fn deal(&mut self, level: Level) -> Option<Card>;
    /// Hears of each card that comes into play. In a resumed game, that includes those dealt before.
    fn note_dealt(&mut self, card: &Card);
    /// The hints for a card, best first.
    fn hints(&mut self, card: &Card) -> Vec<String> {
        [card.clues.as_slice(), &card.definitions].concat()
    }
    fn scrambler(&self) -> &Scrambler;
}

/// Entries, in a pile for each level.
#[derive(Default)]
struct Piles([Vec<Entry>; Level::COUNT]);

impl Piles {
    /// Keeps the single words that some level can use.
    fn new(entries: Vec<Entry>, language: Language) -> Self {
        let mut piles = Self::default();
        for entry in entries.into_iter().filter(|entry| !entry.text.contains(' ')) {
            if let Some(level) = Level::of_length(language.letters(&entry.text).len()) {
                piles.0[level.index()].push(entry);
            }
        }
        piles
    }

    fn of(&self, level: Level) -> &[Entry] {
        &self.0[level.index()]
    }
}

/// A position in one of a level's two piles.
#[derive(Clone, Copy)]
enum Position {
    Own(usize),
    Common(usize),
}

/// The words that games of one list draw on. Games share it.
pub struct WordStock {
    scrambler: Scrambler,
    own: Piles,
    common: Piles,
}

impl WordStock {
    /// `own` are a theme's words, which come first; `common` fill in once they are used up.
    pub fn new(own: Vec<Entry>, common: Vec<Entry>, language: Language) -> Self {
        let scrambler = Scrambler::new(&own, language, BlockList::for_entries(language, &own, &[]));
        Self { own: Piles::new(own, language), common: Piles::new(common, language), scrambler }
    }

    /// The levels that the theme's own words are too few to pass.
    pub fn thin_levels(&self, from: Level) -> Vec<Level> {
        from.onwards().filter(|&level| self.own.of(level).len() < level.run() as usize).collect()
    }

    fn entry(&self, level: Level, position: Position) -> &Entry {
        match position {
            Position::Own(index) => &self.own.of(level)[index],
            Position::Common(index) => &self.common.of(level)[index],
        }
    }

    /// The built-in definitions of a word, if it is one of the common English ones.
    fn definitions(&self, word: &Word) -> Vec<String> {
        let Some(level) = Level::of_length(word.length()) else { return Vec::new() };
        if !self.scrambler.language.may_be_english() {
            return Vec::new();
        }
        let defined = self.common.of(level).iter().find(|entry| entry.text.eq_ignore_ascii_case(&word.text));
        defined.map(|entry| entry.clues.clone()).unwrap_or_default()
    }
}

/// One game's way through a stock. No word comes twice while others remain.
pub struct Deck {
    stock: Arc<WordStock>,
    /// Each level's order and each word's shuffle has a stream of its own, so that a game that is resumed
    /// is dealt just what it would have been.
    seed: String,
    /// The level that `waiting` was shuffled for.
    level: Option<Level>,
    /// The words to come, the next one last.
    waiting: Vec<Position>,
    /// The answers of the cards that have come into play.
    dealt: HashSet<String>,
    /// The answers that the player met in earlier games, each with how many were met after it.
    met: HashMap<String, usize>,
}

impl Deck {
    pub fn new(stock: Arc<WordStock>, seed: &str) -> Self {
        Self {
            stock,
            seed: seed.to_owned(),
            level: None,
            waiting: Vec::new(),
            dealt: HashSet::new(),
            met: HashMap::new(),
        }
    }

    /// Keeps back these answers, which are given newest first. They come only when their pile has no other
    /// words, and then the one met longest ago comes first.
    pub fn avoiding(mut self, met_lately: Vec<String>) -> Self {
        for (age, answer) in met_lately.into_iter().enumerate() {
            self.met.entry(answer).or_insert(age);
        }
        self
    }

    /// How many words the player has met since this one, if they have met it.
    pub fn age_of(&self, entry: &Entry) -> Option<usize> {
        self.met.get(&self.stock.scrambler.language.spelled(&entry.text)).copied()
    }

    fn shuffle_for(&mut self, level: Level) {
        let mut common: Vec<_> = (0..self.stock.common.of(level).len()).map(Position::Common).collect();
        let mut own: Vec<_> = (0..self.stock.own.of(level).len()).map(Position::Own).collect();
        let mut random = Random::new(&self.seed, "deck", level.index() as u64);
        random.shuffle(&mut common);
        random.shuffle(&mut own);
        // The next word is the last, so the everyday words go to the end.
        common.sort_by_cached_key(|&position| !is_rare(&self.stock.entry(level, position).text));
        if !self.met.is_empty() {
            // So do the words that were never met, which matters more.
            let age =
                |&position: &Position| self.age_of(self.stock.entry(level, position)).unwrap_or(usize::MAX);
            common.sort_by_cached_key(age);
            own.sort_by_cached_key(age);
        }
        self.waiting = [common, own].concat();
        self.level = Some(level);
    }

    fn turn_to(&mut self, level: Level) {
        if self.level != Some(level) {
            self.shuffle_for(level);
        }
    }

    /// The next few words, so that their definitions can be fetched ahead.
    pub fn upcoming(&mut self, level: Level, count: usize) -> Vec<String> {
        self.turn_to(level);
        let next = self.waiting.iter().rev().take(count);
        next.map(|&position| self.stock.entry(level, position).text.clone()).collect()
    }

    /// A card for an entry, unless it was dealt before, is blocked, or cannot be scrambled.
    pub fn card_for(&self, entry: &Entry) -> Option<Card> {
        let scrambler = &self.stock.scrambler;
        // Built-in words that fill in for a theme in another alphabet keep their own.
        let word =
            Word::new(entry, scrambler.language).or_else(|_| Word::new(entry, Language::default())).ok()?;
        if scrambler.blocked.forbids(&word.text) || self.dealt.contains(&word.answer) {
            return None;
        }
        let definitions = self.stock.definitions(&word);
        let clues = entry.clues.iter().filter(|clue| !definitions.contains(clue)).cloned().collect();
        let mut random = Random::new(&self.seed, &format!("card {}", word.answer), 0);
        let scramble = scrambler.scramble(word, &mut random).ok()?;
        Some(Card { scramble, clues, definitions })
    }

    fn next_card(&mut self, level: Level) -> Option<Card> {
        while let Some(position) = self.waiting.pop() {
            if let Some(card) = self.card_for(self.stock.entry(level, position)) {
                return Some(card);
            }
        }
        None
    }
}

impl Dealer for Deck {
    fn deal(&mut self, level: Level) -> Option<Card> {
        self.turn_to(level);
        if let Some(card) = self.next_card(level) {
            return Some(card);
        }
        // Every word has been dealt, so they all come round again.
        self.dealt.clear();
        self.shuffle_for(level);
        self.next_card(level)
    }

    fn note_dealt(&mut self, card: &Card) {
        let answer = &card.scramble.word.answer;
        // In a replay, a word that comes again shows where the words had run out.
        if self.dealt.contains(answer) {
            self.dealt.clear();
        }
        self.dealt.insert(answer.clone());
    }

    fn scrambler(&self) -> &Scrambler {
        &self.stock.scrambler
    }
}
