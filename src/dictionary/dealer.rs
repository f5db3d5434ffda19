//! Deals scramble words from the lists at hand and, if asked, from the online services.
//!
//! A thread fetches words and definitions ahead of play. The game takes what has arrived and never waits.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::lookup::english_definitions;
use super::prefetch::{Arrival, Fetch, Worker};
use crate::online::Source;
use crate::scramble::{Card, Dealer, Deck, Level, Scrambler};
use crate::store::Store;
use crate::words::Entry;

const WORDS_AHEAD: usize = 3;
/// How long the start of a game waits for its first words.
const FIRST_WAIT: Duration = Duration::from_secs(6);

pub struct DictionaryDealer {
    deck: Deck,
    store: Store,
    fetcher: Option<Fetcher>,
}

struct Fetcher {
    to_define: Sender<String>,
    arrivals: Receiver<Arrival>,
    words: [Vec<Entry>; Level::COUNT],
    /// Wiktionary's words come without definitions.
    source: Source,
    definitions: HashMap<String, Vec<String>>,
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
        let worker = Worker::new(fetch, level, seed, cache, arrived, notices);
        std::thread::spawn(move || worker.run(first_word, wanted));
        let mut fetcher = Fetcher {
            to_define,
            arrivals,
            words: Default::default(),
            source: Source::Datamuse,
            definitions: HashMap::new(),
        };
        let start = Instant::now();
        while let Ok(arrival @ (Arrival::Words(..) | Arrival::Definitions(..))) =
            fetcher.arrivals.recv_timeout(FIRST_WAIT.saturating_sub(start.elapsed()))
        {
            fetcher.keep(arrival);
        }
        Self { fetcher: Some(fetcher), ..self }
    }
}

impl Fetcher {
    fn keep(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Words(level, words, source) => {
                self.words[level.index()] = words;
                self.source = source;
            }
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
                if fetcher.source == Source::Wiktionary {
                    let waiting = fetcher.words[level.index()].iter().rev();
                    let later = waiting.filter(|entry| self.deck.age_of(entry).is_none());
                    for entry in [&entry].into_iter().chain(later).take(WORDS_AHEAD) {
                        _ = fetcher.to_define.send(entry.text.clone());
                    }
                }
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
