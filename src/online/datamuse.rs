//! Words by length or topic, with definitions.

use std::sync::Mutex;

use serde::Deserialize;

use super::OnlineError;
use super::http::{Allowance, Provider, Service};
use super::pace::Pace;
use super::senses::fit_senses;
use crate::words::text::one_line;
use crate::words::{BlockList, Entry, Language};

/// Occurrences in a million words of text. Rarer words are unfair in a game.
const MIN_FREQUENCY: f64 = 3.0;

pub struct Datamuse {
    service: Service,
    blocked: BlockList,
}

#[derive(Deserialize)]
struct Match {
    word: String,
    #[serde(default)]
    tags: Vec<String>,
    #[serde(default)]
    defs: Vec<String>,
    /// Present when the word is an inflection of another.
    #[serde(rename = "defHeadword")]
    headword: Option<String>,
}

impl Datamuse {
    pub const NAME: &str = "the Datamuse API";
    pub const CREDIT: &str = "the Datamuse API, with definitions from Wiktionary under CC BY-SA";
    /// For pages. The licence asks for its own address, and the text has only names, to suit a page in any language.
    pub const CLUE_CREDIT: &str =
        "Wiktionary (CC BY-SA 4.0, creativecommons.org/licenses/by-sa/4.0), Datamuse API";

    pub fn from_environment() -> Self {
        static PACE: Mutex<Pace> = Mutex::new(Pace::new());
        let service = Service::new(Provider {
            name: "Datamuse",
            default_url: "https://api.datamuse.com",
            url_variable: "WORDYARD_DATAMUSE_URL",
            may_need_key: true,
            allowance: Allowance::UNLIMITED,
            pace: &PACE,
        });
        Self { service, blocked: BlockList::new(Language::ENGLISH) }
    }

    /// Base forms of words related to a topic, the closest first.
    pub fn words_about(&self, topic: &str) -> Result<Vec<Entry>, OnlineError> {
        self.words(&[("ml", topic), ("md", "df"), ("max", "200")], |found| found.headword.is_none())
    }

    /// Base forms of common single words with so many letters.
    pub fn common_words(&self, length: usize) -> Result<Vec<Entry>, OnlineError> {
        self.words(&[("sp", &"?".repeat(length)), ("md", "df"), ("max", "1000")], |found| {
            let frequency = found.tags.iter().find_map(|tag| tag.strip_prefix("f:")?.parse::<f64>().ok());
            let is_plain =
                found.word.len() == length && found.word.bytes().all(|byte| byte.is_ascii_lowercase());
            is_plain
                && found.headword.is_none()
                && frequency.is_none_or(|frequency| frequency >= MIN_FREQUENCY)
        })
    }

    pub fn define(&self, word: &str) -> Result<Vec<String>, OnlineError> {
        // The service also returns words that are only spelled like the one asked for.
        let same = self.words(&[("sp", word), ("md", "d"), ("max", "5")], |found| {
            found.word.eq_ignore_ascii_case(word)
        })?;
        Ok(same.into_iter().next().map(|entry| entry.clues).unwrap_or_default())
    }

    fn words(
        &self,
        query: &[(&str, &str)],
        wanted: impl Fn(&Match) -> bool,
    ) -> Result<Vec<Entry>, OnlineError> {
        let all: Vec<Match> = self.service.get("/words", query)?;
        let fit = all.iter().filter(|found| wanted(found) && self.is_fit(found));
        Ok(fit.filter_map(|found| self.entry(found)).collect())
    }

    /// A word is left out if it is blocked, or if its main sense is offensive.
    fn is_fit(&self, found: &Match) -> bool {
        let is_mainly_offensive = found.defs.first().is_some_and(|main| self.blocked.forbids_sense(main));
        !is_mainly_offensive && !self.blocked.forbids(&found.word)
    }

    /// `None` if the word has senses but none is fit, as with a surname or an obsolete word.
    fn entry(&self, found: &Match) -> Option<Entry> {
        // Each definition follows a part of speech and a tab.
        let senses =
            found.defs.iter().map(|def| one_line(def.split_once('\t').map_or(def, |(_, sense)| sense)));
        let clues = fit_senses(senses, &self.blocked);
        if clues.is_empty() && !found.defs.is_empty() {
            return None;
        }
        Some(Entry::with_clues(one_line(&found.word), clues))
    }
}
