//! What a word means, from the lists at hand or from the online services.

use std::cell::Cell;

use crate::diagnostic::{Code, Result};
use crate::online::{Datamuse, OnlineError, Wiktionary};
use crate::store::{Definitions, Store};
use crate::words::text::skeleton;
use crate::words::{BlockList, Entry, Language, built_in};

/// Every clue and definition that the built-in lists, the user's themes and the cache hold for a word.
pub fn local_definitions(store: &Store, word: &str) -> Result<Vec<Definitions>> {
    definitions_in(store, word, |_| true)
}

/// The same without the themes in other languages, in which "gift" or "hut" is another word.
pub fn english_definitions(store: &Store, word: &str) -> Result<Vec<Definitions>> {
    definitions_in(store, word, Language::may_be_english)
}

fn definitions_in(store: &Store, word: &str, is_wanted: fn(Language) -> bool) -> Result<Vec<Definitions>> {
    let wanted = skeleton(word);
    let clues_in = |entries: Vec<Entry>| {
        entries
            .into_iter()
            .filter(|entry| skeleton(&entry.text) == wanted)
            .flat_map(|entry| entry.clues)
            .collect()
    };
    let credit = "the built-in dictionary".to_owned();
    let mut found = vec![Definitions { credit, senses: clues_in(built_in::scramble_words().collect()) }];
    let stored = store.themes()?;
    for theme in built_in::english_themes() {
        // The user's copy has the same clues, apart from those that they changed.
        if let Some(own) = stored.iter().find(|own| own.name == theme.name)
            && store.theme_details(own)?.original.is_some()
        {
            continue;
        }
        let senses = clues_in(theme.entries_where(|text| skeleton(text) == wanted));
        found.push(Definitions { credit: format!("the theme {}", theme.name), senses });
    }
    for theme in stored.into_iter().filter(|theme| is_wanted(theme.language)) {
        let clues = store.clues(&theme, word)?;
        for alike in clues.chunk_by(|(_, one), (_, next)| one == next) {
            let source = alike[0].1.as_ref().map(|credit| format!(", from {credit}")).unwrap_or_default();
            let senses = alike.iter().map(|(clue, _)| clue.clone()).collect();
            found.push(Definitions { credit: format!("your theme {}{source}", theme.name), senses });
        }
    }
    found.extend(store.cached_definitions(word)?);
    found.retain(|definitions| !definitions.senses.is_empty());
    Ok(found)
}

/// Only the second service failed, so other words can still be looked up.
pub const FALLBACK_FAILED: Code = "fallback_dictionary_failed";

/// Why a word could not be looked up.
pub enum FailedService {
    Wiktionary(OnlineError),
    /// Wiktionary answered, but did not know the word.
    Datamuse(OnlineError),
}

/// The online services.
pub struct Online {
    pub datamuse: Datamuse,
    pub wiktionary: Wiktionary,
    blocked: BlockList,
    /// Datamuse is not asked for a definition again once it has failed. A pause is no failure.
    has_datamuse_failed: Cell<bool>,
}

impl Online {
    pub fn from_environment() -> Self {
        Self {
            datamuse: Datamuse::from_environment(),
            wiktionary: Wiktionary::from_environment(),
            blocked: BlockList::new(Language::ENGLISH),
            has_datamuse_failed: Cell::new(false),
        }
    }

    pub fn stop_asking_datamuse(&self) {
        self.has_datamuse_failed.set(true);
    }

    /// As `look_up`, with an error for the user.
    pub fn ask(&self, word: &str) -> Result<Option<Definitions>> {
        self.look_up(word).map_err(|failed| match failed {
            FailedService::Wiktionary(failure) => failure.into(),
            FailedService::Datamuse(failure) => failure!(FALLBACK_FAILED, "{failure}"),
        })
    }

    /// From Wiktionary, else Datamuse. It is an error if a service failed and neither knew the word.
    pub fn look_up(&self, word: &str) -> std::result::Result<Option<Definitions>, FailedService> {
        if self.blocked.forbids(word) {
            return Ok(None);
        }
        let credited = |credit: &str, senses| Ok(Some(Definitions { credit: credit.to_owned(), senses }));
        let wiktionary_failure = match self.wiktionary.define(word, Language::ENGLISH) {
            Ok(senses) if !senses.is_empty() => return credited(Wiktionary::CREDIT, senses),
            outcome => outcome.err(),
        };
        let from_datamuse =
            if self.has_datamuse_failed.get() { Ok(Vec::new()) } else { self.datamuse.define(word) };
        if from_datamuse.as_ref().is_err_and(|error| error.pause().is_none()) {
            self.stop_asking_datamuse();
        }
        match (wiktionary_failure, from_datamuse) {
            (_, Ok(senses)) if !senses.is_empty() => credited(Datamuse::CREDIT, senses),
            (Some(failure), _) => Err(FailedService::Wiktionary(failure)),
            (None, Err(failure)) => Err(FailedService::Datamuse(failure)),
            (None, Ok(_)) => Ok(None),
        }
    }
}
