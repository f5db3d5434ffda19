//! The thread that fetches a scramble's words and definitions ahead of play.

use std::collections::{HashSet, VecDeque};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::lookup::{FailedService, Online};
use crate::online::{Familiarity, OnlineError, Pause, Source};
use crate::random::Random;
use crate::scramble::Level;
use crate::store::Store;
use crate::words::text::gives_away;
use crate::words::{Entry, Language};

/// Wiktionary's categories that have many everyday words.
const TOPICS: [&str; 14] = [
    "Birds",
    "Buildings",
    "Clothing",
    "Flowers",
    "Foods",
    "Fruits",
    "Furniture",
    "Mammals",
    "Musical instruments",
    "Occupations",
    "Tools",
    "Trees",
    "Vegetables",
    "Vehicles",
];
// Together these leave some of a minute's ten requests for definitions.
const TOPICS_PER_GAME: usize = 3;
const PAGES_PER_TOPIC: usize = 2;

/// What to ask the online services for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fetch {
    WordsAndDefinitions,
    Definitions,
    /// Definitions of words that are not English.
    Foreign(Language),
}

pub enum Arrival {
    /// They replace any earlier words of the level, and are dealt from the last.
    Words(Level, Vec<Entry>, Source),
    Definitions(String, Vec<String>),
    /// The first words or definitions have come, or will not come soon.
    Ready,
}

#[derive(Clone, Copy)]
enum WordRequest {
    Common(Level),
    Topic(&'static str),
}

pub struct Worker {
    fetch: Fetch,
    first_level: Level,
    cache: Store,
    arrived: Sender<Arrival>,
    notices: Sender<String>,
    random: Random,
    requests: VecDeque<WordRequest>,
    /// When a service called off the first of the requests, and for how long.
    pause: Option<(Instant, Duration)>,
    /// It doubles, so that a service which keeps asking for no pause at all is asked ever less often.
    least_pause: Duration,
    has_told_of_pause: bool,
    /// Why Datamuse gives no words, until the player has been told.
    datamuse_failure: Option<OnlineError>,
    topic_words: Vec<Entry>,
    /// The word that the game is likely to deal first, if it needs a definition.
    first_word: Option<String>,
    defined: HashSet<String>,
    can_define: bool,
}

impl Worker {
    pub fn new(
        fetch: Fetch,
        first_level: Level,
        seed: &str,
        cache: Store,
        arrived: Sender<Arrival>,
        notices: Sender<String>,
    ) -> Self {
        let levels = first_level.onwards().filter(|_| fetch == Fetch::WordsAndDefinitions);
        Self {
            fetch,
            first_level,
            cache,
            arrived,
            notices,
            random: Random::new(seed, "online", 0),
            requests: levels.map(WordRequest::Common).collect(),
            pause: None,
            least_pause: Duration::from_secs(1),
            has_told_of_pause: false,
            datamuse_failure: None,
            topic_words: Vec::new(),
            first_word: None,
            defined: HashSet::new(),
            can_define: true,
        }
    }

    /// Works until the game drops its end of `wanted`, which brings the words to define.
    pub fn run(mut self, first_local_word: Option<String>, wanted: Receiver<String>) {
        let online = Online::from_environment();
        self.first_word = first_local_word;
        self.fetch_words(&online);
        while self.pause.is_none() && matches!(self.requests.front(), Some(WordRequest::Topic(_))) {
            self.fetch_words(&online);
        }
        if let Some(word) = self.first_word.take() {
            self.define(&online, word);
        }
        _ = self.arrived.send(Arrival::Ready);
        loop {
            let until_next_request = match self.pause {
                _ if self.requests.is_empty() => Duration::MAX,
                Some((since, length)) => length.saturating_sub(since.elapsed()),
                None => Duration::ZERO,
            };
            match wanted.recv_timeout(until_next_request) {
                Ok(word) => self.define(&online, word),
                Err(RecvTimeoutError::Timeout) => self.fetch_words(&online),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// Makes the next request for words.
    fn fetch_words(&mut self, online: &Online) {
        let Some(request) = self.requests.pop_front() else { return };
        self.pause = None;
        let outcome = match request {
            WordRequest::Common(level) => self.fetch_common_words(online, level),
            WordRequest::Topic(topic) => self.fetch_topic(online, topic),
        };
        let Err(error) = outcome else { return };
        if let Some(pause) = error.pause() {
            self.requests.push_front(request);
            self.pause = Some((Instant::now(), pause.length.max(self.least_pause)));
            self.least_pause = self.least_pause.saturating_mul(2);
            return self.tell_of_pause(&pause);
        }
        self.requests.clear();
        // With no answer at all the network is likely to be down, and a second wait would only delay the game.
        if matches!(request, WordRequest::Common(_)) && error.was_answered() {
            online.stop_asking_datamuse();
            self.datamuse_failure = Some(error);
            let mut topics = TOPICS;
            self.random.shuffle(&mut topics);
            self.requests.extend(topics.into_iter().take(TOPICS_PER_GAME).map(WordRequest::Topic));
        } else {
            let earlier = self.datamuse_failure.take().map(|error| format!("{error}. ")).unwrap_or_default();
            _ = self.notices.send(format!("{earlier}{error}. Going on with local words."));
        }
    }

    fn fetch_common_words(&mut self, online: &Online, level: Level) -> Result<(), OnlineError> {
        let mut words = online.datamuse.common_words(level.letters())?;
        words.retain(|entry| !entry.clues.is_empty());
        self.random.shuffle(&mut words);
        self.first_word = None;
        _ = self.arrived.send(Arrival::Words(level, words, Source::Datamuse));
        Ok(())
    }

    fn fetch_topic(&mut self, online: &Online, topic: &str) -> Result<(), OnlineError> {
        let found = online.wiktionary.category(topic, PAGES_PER_TOPIC, &mut |_| false)?;
        // A definition may not arrive in time, so each word has this hint at least.
        let hint = format!("Its topic is {}.", topic.to_lowercase());
        let is_fair =
            |word: &String| Familiarity::of(word) == Familiarity::Everyday && !gives_away(&hint, word);
        let fair = found.words.into_iter().filter(is_fair);
        self.topic_words.extend(fair.map(|word| Entry::with_clues(word, vec![hint.clone()])));
        self.random.shuffle(&mut self.topic_words);
        for level in self.first_level.onwards() {
            let of_level = self.topic_words.iter().filter(|entry| entry.text.len() == level.letters());
            let words = Vec::from_iter(of_level.cloned());
            let Some(first) = words.last() else { continue };
            if level == self.first_level {
                self.first_word = Some(first.text.clone());
            }
            _ = self.arrived.send(Arrival::Words(level, words, Source::Wiktionary));
        }
        let has_words = !self.topic_words.is_empty();
        if let Some(error) = self.datamuse_failure.take_if(|_| has_words || self.requests.is_empty()) {
            let source = if has_words { "words from Wiktionary's topics" } else { "local words" };
            _ = self.notices.send(format!("{error}. Going on with {source}."));
        }
        Ok(())
    }

    fn define(&mut self, online: &Online, word: String) {
        if !self.can_define || self.defined.contains(&word) {
            return;
        }
        let failure = match self.senses_of(online, &word) {
            Ok(senses) => {
                self.defined.insert(word.clone());
                _ = self.arrived.send(Arrival::Definitions(word, senses));
                return;
            }
            Err(failure) => failure,
        };
        let (FailedService::Wiktionary(error) | FailedService::Datamuse(error)) = &failure;
        if let Some(pause) = error.pause() {
            return self.tell_of_pause(&pause);
        }
        // The word is one that the player has yet to guess, so it goes unmentioned.
        self.can_define = matches!(failure, FailedService::Datamuse(_));
        let source = if self.can_define { "Wiktionary" } else { "local definitions" };
        _ = self.notices.send(format!("{error}. Going on with {source}."));
    }

    /// The cache is for English words alone. If it cannot be used, the game goes on without it.
    fn senses_of(&self, online: &Online, word: &str) -> Result<Vec<String>, FailedService> {
        if let Fetch::Foreign(language) = self.fetch {
            return online.wiktionary.define(word, language).map_err(FailedService::Wiktionary);
        }
        if let Ok(Some(cached)) = self.cache.cached_definitions(word) {
            return Ok(cached.senses);
        }
        let Some(found) = online.look_up(word)? else { return Ok(Vec::new()) };
        _ = self.cache.cache_definitions(word, &found);
        Ok(found.senses)
    }

    fn tell_of_pause(&mut self, pause: &Pause) {
        if !std::mem::replace(&mut self.has_told_of_pause, true) {
            _ = self.notices.send(format!("{pause}. Local words and definitions fill in meanwhile."));
        }
    }
}
