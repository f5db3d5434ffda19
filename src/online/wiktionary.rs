//! Definitions from the English Wiktionary.

use std::collections::HashMap;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::OnlineError;
use super::http::{Provider, Service};
use super::senses::fit_senses;
use crate::import::html;
use crate::words::{BlockList, Language};

// The service strips labels such as "vulgar". Such senses come late, so only the first few are taken.
const PARTS_OF_SPEECH: usize = 2;
const SENSES_PER_PART_OF_SPEECH: usize = 3;

pub struct Wiktionary {
    service: Service,
    blocked: BlockList,
}

/// By the tag of their language.
type Usages = HashMap<String, Vec<Usage>>;

#[derive(Deserialize)]
struct Usage {
    language: String,
    definitions: Vec<Sense>,
}

#[derive(Deserialize)]
struct Sense {
    definition: String,
}

impl Sense {
    /// Without the senses nested in it, which the service also gives on their own.
    fn text(&self) -> String {
        html::to_text(self.definition.split("<ol").next().unwrap_or_default())
    }
}

impl Wiktionary {
    pub const CREDIT: &str = "Wiktionary, under CC BY-SA";

    pub fn from_environment() -> Self {
        let service = Service::new(Provider {
            name: "Wiktionary",
            default_url: "https://en.wiktionary.org",
            url_variable: "WORDYARD_WIKTIONARY_URL",
            may_need_key: false,
        });
        Self { service, blocked: BlockList::new(Language::ENGLISH) }
    }

    /// Titles are case-sensitive, so a word that is not found as it was typed is tried in lower case.
    pub fn define(&self, word: &str, language: Language) -> Result<Vec<String>, OnlineError> {
        let senses = self.senses_of(word, language)?;
        let lower = word.to_lowercase();
        if senses.is_empty() && lower != word { self.senses_of(&lower, language) } else { Ok(senses) }
    }

    fn senses_of(&self, word: &str, language: Language) -> Result<Vec<String>, OnlineError> {
        let path = format!("/api/rest_v1/page/definition/{}", utf8_percent_encode(word, NON_ALPHANUMERIC));
        let mut reply: Usages = self.service.get(&path, &[])?.unwrap_or_default();
        let usages = language.tag().and_then(|tag| reply.remove(tag)).unwrap_or_default();
        let name = language.to_string();
        let senses =
            usages.into_iter().filter(|usage| usage.language == name).take(PARTS_OF_SPEECH).flat_map(
                |usage| {
                    let texts = usage.definitions.into_iter().map(|sense| sense.text());
                    texts.filter(|text| !text.is_empty()).take(SENSES_PER_PART_OF_SPEECH)
                },
            );
        Ok(fit_senses(senses, &self.blocked))
    }
}
