//! Deals the words of a game.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Level, Scramble, Scrambler};
use crate::random::Random;
use crate::words::{BlockList, Entry, Language, Word};

pub struct Card {
    pub scramble: Scramble,
    /// From the word's own list.
    pub clues: Vec<String>,
    /// From the built-in dictionary.
    pub definitions: Vec<String>,
}

/// Where a game gets its words. No call may wait, since the player's clock could be running.
pub trait Dealer: Send {
    fn deal(&mut self, level: Level) -> Option<Card>;
    /// The hints for a card, best first.
    fn hints(&mut self, card: &Card) -> Vec<String> {
        [card.clues.as_slice(), &card.definitions].concat()
    }
    fn scrambler(&self) -> &Scrambler;
}

/// Entries sorted by the level that they suit.
#[derive(Default)]
pub struct Piles([Vec<Entry>; Level::COUNT]);

const OWN: usize = 0;
const COMMON: usize = 1;

/// The words that games of one list draw on. Games share it.
pub struct WordStock {
    scrambler: Scrambler,
    /// Each is used up before the next is begun.
    piles: [Piles; 2],
}

impl Piles {
    /// Keeps the single words that some level can use.
    fn new(entries: Vec<Entry>, scrambler: &Scrambler) -> Self {
        let mut piles = Self::default();
        for entry in entries.into_iter().filter(|entry| !entry.text.contains(' ')) {
            if let Some(level) = Level::of_length(scrambler.language.letters(&entry.text).len()) {
                piles.0[level.index()].push(entry);
            }
        }
        piles
    }
}

impl WordStock {
    /// `own` are a theme's words, which come first; `common` fill in for them.
    pub fn new(own: Vec<Entry>, common: Vec<Entry>, language: Language) -> Self {
        let scrambler = Scrambler::new(&own, language, BlockList::for_entries(language, &own, &[]));
        Self { piles: [Piles::new(own, &scrambler), Piles::new(common, &scrambler)], scrambler }
    }

    /// The levels that the theme's own words are too few to pass.
    pub fn thin_levels(&self, from: Level) -> Vec<Level> {
        from.onwards().filter(|level| self.piles[OWN].0[level.index()].len() < level.run() as usize).collect()
    }
}

/// One game's way through a stock. No word comes twice while others remain.
pub struct Deck {
    stock: Arc<WordStock>,
    random: Random,
    /// The cards to come at the level being played, the next one last, as positions of a pile and in it.
    waiting: Option<(Level, Vec<(usize, usize)>)>,
    seen: HashSet<String>,
}

impl Deck {
    pub fn new(stock: Arc<WordStock>, seed: &str) -> Self {
        Self { stock, random: Random::new(seed, "deck", 0), waiting: None, seen: HashSet::new() }
    }

    fn waiting(&mut self, level: Level) -> &mut Vec<(usize, usize)> {
        self.waiting.take_if(|(held, _)| *held != level);
        let shuffled = || {
            let mut order = Vec::new();
            for (pile, entries) in self.stock.piles.iter().enumerate().rev() {
                let start = order.len();
                order.extend((0..entries.0[level.index()].len()).map(|position| (pile, position)));
                self.random.shuffle(&mut order[start..]);
            }
            (level, order)
        };
        &mut self.waiting.get_or_insert_with(shuffled).1
    }

    /// The next few words, so that their definitions can be fetched ahead.
    pub fn upcoming(&mut self, level: Level, count: usize) -> Vec<String> {
        let next: Vec<_> = self.waiting(level).iter().rev().take(count).copied().collect();
        next.into_iter()
            .map(|(pile, position)| self.stock.piles[pile].0[level.index()][position].text.clone())
            .collect()
    }

    /// A card for an entry, unless it was dealt before, is blocked, or cannot be scrambled.
    pub fn card_for(&mut self, entry: &Entry) -> Option<Card> {
        let scrambler = &self.stock.scrambler;
        // Built-in words that fill in for a theme in another alphabet keep their own.
        let word =
            Word::new(entry, scrambler.language).or_else(|_| Word::new(entry, Language::default())).ok()?;
        let is_usable = !scrambler.blocked.forbids(&word.text) && self.seen.insert(word.answer.clone());
        let scramble = scrambler.scramble(is_usable.then_some(word)?, &mut self.random).ok()?;
        let common = Level::of_length(scramble.letters.len())
            .map_or(&[][..], |level| &self.stock.piles[COMMON].0[level.index()]);
        let defined = common.iter().find(|other| {
            scrambler.language.may_be_english() && other.text.eq_ignore_ascii_case(&entry.text)
        });
        let definitions = defined.map(|other| other.clues.clone()).unwrap_or_default();
        let clues = entry.clues.iter().filter(|clue| !definitions.contains(clue)).cloned().collect();
        Some(Card { scramble, clues, definitions })
    }

    fn next_card(&mut self, level: Level) -> Option<Card> {
        let stock = Arc::clone(&self.stock);
        loop {
            let (pile, position) = self.waiting(level).pop()?;
            if let card @ Some(_) = self.card_for(&stock.piles[pile].0[level.index()][position]) {
                return card;
            }
        }
    }
}

impl Dealer for Deck {
    fn deal(&mut self, level: Level) -> Option<Card> {
        self.next_card(level).or_else(|| {
            (self.waiting, self.seen) = (None, HashSet::new());
            self.next_card(level)
        })
    }

    fn scrambler(&self) -> &Scrambler {
        &self.stock.scrambler
    }
}
