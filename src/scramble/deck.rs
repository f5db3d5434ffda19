//! Deals the words of a game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::listed::Listed;
use super::{Card, Level, Scramble, Scrambler, ordinary};
use crate::random::Random;
use crate::words::real_words::is_rare;
use crate::words::text::one_line;
use crate::words::{Audience, BlockList, Entries, Entry, Language, Word, spell};

/// Where a game gets its words. No call may wait, since the player's clock could be running.
pub trait Dealer: Send {
    fn deal(&mut self, level: Level) -> Option<Card>;
    /// Is told of each card that comes into play. In a resumed game, that includes those dealt before.
    fn note_dealt(&mut self, card: &Card);
    /// The definitions of a card's word, best first.
    fn hints(&mut self, card: &Card) -> Vec<String> {
        [card.clues.as_slice(), &card.definitions].concat()
    }
    fn scrambler(&self) -> &Scrambler;
}

/// A longer word or phrase is too hard to solve against the clock.
const MAX_LETTERS: usize = 20;

/// A position among a theme's own words, or among the common ones.
#[derive(Clone, Copy)]
enum StockIndex {
    Own(usize),
    Common(usize),
}

/// What a text's tiles spell when they are in order.
fn answer_of(text: &str, language: Language) -> String {
    spell(&ordinary(&language.letters(text)))
}

/// How an answer is shown. Plain English is in capitals, as its tiles are.
fn spelling_of(text: &str, language: Language) -> String {
    let text = one_line(text);
    if text.is_ascii() && language.may_be_english() { text.to_ascii_uppercase() } else { text }
}

/// The words that games of one list draw on. Games share it.
pub struct WordStock {
    /// It holds the theme's own words.
    scrambler: Scrambler,
    common: Listed,
}

impl WordStock {
    /// `own` are a theme's words, which come first; the English `common` fill in once they are used up. With none of
    /// those, the theme's words of the nearest lengths do.
    pub fn new(own: Entries, common: Vec<Entry>, language: Language) -> Self {
        let blocked = BlockList::for_entries(language, &own, &[]);
        Self {
            scrambler: Scrambler::sharing(own, language, blocked),
            common: Listed::new(common.into(), language),
        }
    }

    fn own(&self) -> &Listed {
        &self.scrambler.listed
    }

    /// Whether English words fill in, and English definitions apply.
    pub fn is_english(&self) -> bool {
        !self.common.entries.is_empty()
    }

    /// The levels that the theme's own words are too few to pass.
    pub fn thin_levels(&self, from: Level) -> Vec<Level> {
        from.onwards()
            .filter(|&level| self.own().of_length(level.letters()).len() < level.run() as usize)
            .collect()
    }

    /// The lengths of the words that a level deals, the first one last.
    fn lengths_for(&self, level: Level) -> Vec<usize> {
        let wanted = level.letters();
        let mut lengths = if self.is_english() { vec![wanted] } else { Vec::from_iter(2..=MAX_LETTERS) };
        // Of two lengths that are as near, the shorter comes first.
        lengths.sort_by_key(|&length| Reverse((length.abs_diff(wanted), length)));
        lengths
    }

    fn entry(&self, position: StockIndex) -> &Entry {
        match position {
            StockIndex::Own(index) => &self.own().entries[index],
            StockIndex::Common(index) => &self.common.entries[index],
        }
    }

    /// The built-in definitions of a word, if it is one of the common English ones.
    fn definitions(&self, word: &Word) -> Vec<String> {
        let defined = self.common.entries.iter().find(|common| common.text.eq_ignore_ascii_case(&word.text));
        defined.map(|common| common.clues.clone()).unwrap_or_default()
    }

    /// A card for a scramble, with no final forms among its letters.
    fn card(&self, scramble: Scramble, clues: Vec<String>, definitions: Vec<String>) -> Card {
        let language = self.scrambler.language;
        let Scramble { mut word, letters, also } = scramble;
        let spelt =
            |(entry, _): (&Entry, _)| (answer_of(&entry.text, language), spelling_of(&entry.text, language));
        let listed = self.own().anagrams(&word.letters).map(spelt);
        let mut spellings: BTreeMap<_, _> = listed.filter(|(answer, spelling)| answer != spelling).collect();
        word.letters = ordinary(&word.letters);
        word.answer = spell(&word.letters);
        let also: Vec<String> = also.iter().map(|other| answer_of(other, language)).collect();
        spellings.retain(|answer, _| also.contains(answer));
        spellings.insert(word.answer.clone(), spelling_of(&word.text, language));
        spellings.retain(|answer, spelling| answer != spelling);
        Card { scramble: Scramble { word, letters: ordinary(&letters), also }, clues, definitions, spellings }
    }
}

/// The order in which one game deals a stock's words. No word comes twice while others remain.
pub struct Deck {
    stock: Arc<WordStock>,
    /// Each level's order and each word's shuffle has a stream of its own, so that a game that is resumed
    /// is dealt just what it would have been.
    seed: String,
    /// The level that `lengths` and `waiting` are for.
    level: Option<Level>,
    /// The lengths whose words have yet to be shuffled, the next one last. A game seldom needs many.
    lengths: Vec<usize>,
    /// The shuffled words to come, the next one last.
    waiting: Vec<StockIndex>,
    /// The answers of the cards that have come into play.
    dealt: HashSet<String>,
    /// The answers that the player met in earlier games, each with how many were met after it.
    met: HashMap<String, usize>,
    /// The theme's words for an older one come after the others.
    audience: Audience,
}

impl Deck {
    pub fn new(stock: Arc<WordStock>, seed: &str) -> Self {
        Self {
            stock,
            seed: seed.to_owned(),
            level: None,
            lengths: Vec::new(),
            waiting: Vec::new(),
            dealt: HashSet::new(),
            met: HashMap::new(),
            audience: Audience::Children,
        }
    }

    /// With none, the words are for children.
    pub fn for_audience(self, audience: Option<Audience>) -> Self {
        Self { audience: audience.unwrap_or(self.audience), ..self }
    }

    /// Keeps back these answers, which are given newest first. They come only when their pile has no other
    /// words, and then the one met longest ago comes first.
    pub fn avoiding(mut self, met_lately: Vec<String>) -> Self {
        for (age, answer) in met_lately.into_iter().enumerate() {
            self.met.entry(answer).or_insert(age);
        }
        self
    }

    pub fn stock(&self) -> &WordStock {
        &self.stock
    }

    /// How many words the player has met since this one, if they have met it.
    pub fn age_of(&self, entry: &Entry) -> Option<usize> {
        self.met.get(&answer_of(&entry.text, self.stock.scrambler.language)).copied()
    }

    fn begin(&mut self, level: Level) {
        self.level = Some(level);
        self.lengths = self.stock.lengths_for(level);
        self.waiting.clear();
    }

    /// Shuffles the words of more lengths until so many words are waiting, or all are.
    fn make_ready(&mut self, level: Level, count: usize) {
        while self.waiting.len() < count
            && let Some(length) = self.lengths.pop()
        {
            let later = self.shuffled(length, level);
            self.waiting.splice(..0, later);
        }
    }

    /// The words of one length, the first one last.
    fn shuffled(&self, length: usize, level: Level) -> Vec<StockIndex> {
        let mut common = Vec::from_iter(self.stock.common.of_length(length).map(StockIndex::Common));
        let mut own = Vec::from_iter(self.stock.own().of_length(length).map(StockIndex::Own));
        let mut random = Random::new(&self.seed, "deck", level.index() as u64);
        random.shuffle(&mut common);
        random.shuffle(&mut own);
        // The next word is the last, so the everyday words go to the end.
        common.sort_by_cached_key(|&position| !is_rare(&self.stock.entry(position).text));
        own.sort_by_key(|&position| {
            let age = self.stock.entry(position).audience.unwrap_or(self.audience);
            (Reverse(age.ages_above(self.audience)), age)
        });
        if !self.met.is_empty() {
            // So do the words that were never met, which matters more.
            let age = |&position: &StockIndex| self.age_of(self.stock.entry(position)).unwrap_or(usize::MAX);
            common.sort_by_cached_key(age);
            own.sort_by_cached_key(age);
        }
        [common, own].concat()
    }

    fn turn_to(&mut self, level: Level) {
        if self.level != Some(level) {
            self.begin(level);
        }
    }

    /// The next few words, so that their definitions can be fetched ahead.
    pub fn upcoming(&mut self, level: Level, count: usize) -> Vec<String> {
        self.turn_to(level);
        self.make_ready(level, count);
        let next = self.waiting.iter().rev().take(count);
        next.map(|&position| self.stock.entry(position).text.clone()).collect()
    }

    /// A card for an entry, unless it was dealt before, is blocked, or cannot be scrambled.
    pub fn card_for(&self, entry: &Entry) -> Option<Card> {
        let scrambler = &self.stock.scrambler;
        let mut word = Word::new(entry, scrambler.language).ok()?;
        word.text = word.hidden.take().unwrap_or(word.text);
        if scrambler.blocked.forbids(&word.text) || self.dealt.contains(&spell(&ordinary(&word.letters))) {
            return None;
        }
        let definitions = self.stock.definitions(&word);
        let clues = entry.clues.iter().filter(|clue| !definitions.contains(clue)).cloned().collect();
        let mut random = Random::new(&self.seed, &format!("card {}", word.answer), 0);
        let scramble = scrambler.scramble(word, &mut random).ok()?;
        Some(self.stock.card(scramble, clues, definitions))
    }

    fn next_card(&mut self, level: Level) -> Option<Card> {
        loop {
            self.make_ready(level, 1);
            let position = self.waiting.pop()?;
            if let Some(card) = self.card_for(self.stock.entry(position)) {
                return Some(card);
            }
        }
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
        self.begin(level);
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
