//! Deals scramble words from the lists at hand and, if asked, from the online services.
//!
//! A thread fetches words and definitions ahead of play. The game takes what has arrived and never waits.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::Online;
use super::lookup::{FALLBACK_FAILED, english_definitions};
use crate::random::Random;
use crate::scramble::{Card, Dealer, Deck, Level, Scrambler};
use crate::store::Store;
use crate::words::{Entry, Language};

const WORDS_AHEAD: usize = 3;
/// How long the start of a game waits for its first words.
const FIRST_WAIT: Duration = Duration::from_secs(6);

pub struct DictionaryDealer {
    deck: Deck,
    store: Store,
    fetcher: Option<Fetcher>,
}

/// What to ask the online services for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fetch {
    WordsAndDefinitions,
    Definitions,
    /// Definitions of words that are not English.
    Foreign(Language),
}

struct Fetcher {
    to_define: Sender<String>,
    arrivals: Receiver<Arrival>,
    words: [Vec<Entry>; Level::COUNT],
    definitions: HashMap<String, Vec<String>>,
}

enum Arrival {
    Words(Level, Vec<Entry>),
    Definitions(String, Vec<String>),
    /// The first words or definitions have come, or never will.
    Ready,
}

impl DictionaryDealer {
    pub fn new(deck: Deck, store: Store) -> Self {
        Self { deck, store, fetcher: None }
    }

    /// Starts fetching, and waits briefly for the first words. What the player should be told about the
    /// services is sent to `notices`. Definitions are cached in `cache`.
    pub fn online(
        mut self,
        fetch: Fetch,
        level: Level,
        seed: &str,
        cache: Store,
        notices: Sender<String>,
    ) -> Self {
        let (to_define, wanted) = mpsc::channel();
        let (arrived, arrivals) = mpsc::channel();
        let first_word = self.deck.upcoming(level, 1).pop();
        let mut worker = Worker {
            fetch,
            cache,
            arrived,
            notices,
            random: Random::new(seed, "online", 0),
            can_define: true,
        };
        std::thread::spawn(move || worker.run(level, first_word, wanted));
        let mut fetcher =
            Fetcher { to_define, arrivals, words: Default::default(), definitions: HashMap::new() };
        while let Ok(arrival @ (Arrival::Words(..) | Arrival::Definitions(..))) =
            fetcher.arrivals.recv_timeout(FIRST_WAIT)
        {
            fetcher.keep(arrival);
        }
        Self { fetcher: Some(fetcher), ..self }
    }
}

impl Fetcher {
    fn keep(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Words(level, words) => self.words[level.index()] = words,
            Arrival::Definitions(word, senses) => {
                self.definitions.insert(word, senses);
            }
            Arrival::Ready => {}
        }
    }

    fn keep_arrivals(&mut self) {
        while let Ok(arrival) = self.arrivals.try_recv() {
            self.keep(arrival);
        }
    }
}

impl Dealer for DictionaryDealer {
    fn deal(&mut self, level: Level) -> Option<Card> {
        let Some(fetcher) = &mut self.fetcher else { return self.deck.deal(level) };
        fetcher.keep_arrivals();
        while let Some(entry) = fetcher.words[level.index()].pop() {
            if self.deck.age_of(&entry).is_none()
                && let Some(card) = self.deck.card_for(&entry)
            {
                return Some(card);
            }
        }
        for word in self.deck.upcoming(level, WORDS_AHEAD) {
            _ = fetcher.to_define.send(word);
        }
        self.deck.deal(level)
    }

    fn hints(&mut self, card: &Card) -> Vec<String> {
        let word = &card.scramble.word.text;
        let mut hints = card.clues.clone();
        if let Some(fetcher) = &mut self.fetcher {
            fetcher.keep_arrivals();
            hints.extend(fetcher.definitions.get(word).cloned().unwrap_or_default());
        }
        hints.extend(card.definitions.clone());
        if self.deck.stock().is_english() {
            // If the database cannot be read, the game goes on with fewer hints.
            let local = english_definitions(&self.store, word).unwrap_or_default();
            hints.extend(local.into_iter().flat_map(|found| found.senses));
        }
        hints
    }

    fn note_dealt(&mut self, card: &Card) {
        self.deck.note_dealt(card);
    }

    fn scrambler(&self) -> &Scrambler {
        self.deck.scrambler()
    }
}

struct Worker {
    fetch: Fetch,
    cache: Store,
    arrived: Sender<Arrival>,
    notices: Sender<String>,
    random: Random,
    can_define: bool,
}

impl Worker {
    fn run(&mut self, level: Level, first_word: Option<String>, wanted: Receiver<String>) {
        let online = Online::from_environment();
        let has_words = self.fetch == Fetch::WordsAndDefinitions && self.fetch_words(&online, level);
        if !has_words && let Some(word) = first_word {
            self.define(&online, word);
        }
        _ = self.arrived.send(Arrival::Ready);
        for later in level.onwards().skip(1) {
            if !has_words || !self.fetch_words(&online, later) {
                break;
            }
        }
        for word in wanted {
            self.define(&online, word);
        }
    }

    fn fetch_words(&mut self, online: &Online, level: Level) -> bool {
        match online.datamuse.common_words(level.letters()) {
            Ok(mut words) => {
                words.retain(|entry| !entry.clues.is_empty());
                self.random.shuffle(&mut words);
                self.arrived.send(Arrival::Words(level, words)).is_ok()
            }
            Err(error) => {
                _ = self.notices.send(format!("{error}. Going on with local words."));
                false
            }
        }
    }

    fn define(&mut self, online: &Online, word: String) {
        if !self.can_define {
            return;
        }
        let found = match self.fetch {
            Fetch::Foreign(language) => online.define_foreign(&word, language),
            Fetch::WordsAndDefinitions | Fetch::Definitions => online
                .define(&self.cache, &word)
                .map(|found| found.map(|found| found.senses).unwrap_or_default()),
        };
        match found {
            Ok(senses) => _ = self.arrived.send(Arrival::Definitions(word, senses)),
            Err(error) => {
                // The word is one that the player has yet to guess, so it goes unmentioned.
                self.can_define = error.is(FALLBACK_FAILED);
                let source = if self.can_define { "Wiktionary" } else { "local definitions" };
                let notice = format!("{error}. Going on with {source}.");
                _ = self.notices.send(notice);
            }
        }
    }
}
