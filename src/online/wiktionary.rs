//! Definitions, and words by topic, from the English Wiktionary.

use std::collections::HashMap;
use std::sync::Mutex;

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::http::{Allowance, Provider, Service};
use super::pace::Pace;
use super::senses::fit_senses;
use super::topics::{category_names, is_word_or_phrase};
use super::{OnlineError, Pause};
use crate::import::html;
use crate::words::{BlockList, Language};

// The service strips labels such as "vulgar". Such senses come late, so only the first few are taken.
const PARTS_OF_SPEECH: usize = 2;
const SENSES_PER_PART_OF_SPEECH: usize = 3;
/// For all the names and pages of a topic together. With a retry or two, it is within a minute's allowance.
const REQUESTS_PER_TOPIC: usize = 8;

pub struct Wiktionary {
    service: Service,
    blocked: BlockList,
}

/// What was read of a category.
#[derive(Default)]
pub struct Category {
    pub words: Vec<String>,
    /// Whether the service had more pages than could be asked for.
    pub is_cut_short: bool,
    pages: usize,
}

#[derive(Deserialize)]
struct Page {
    query: Members,
    #[serde(rename = "continue")]
    next: Option<NextPage>,
}

#[derive(Deserialize)]
struct Members {
    categorymembers: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    title: String,
}

/// The service wants both sent back.
#[derive(Deserialize)]
struct NextPage {
    cmcontinue: String,
    #[serde(rename = "continue", default)]
    marker: String,
}

/// Waits out a pause and returns true, or returns false to give up.
type Wait<'a> = &'a mut dyn FnMut(&Pause) -> bool;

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
        static PACE: Mutex<Pace> = Mutex::new(Pace::new());
        let service = Service::new(Provider {
            name: "Wiktionary",
            default_url: "https://en.wiktionary.org",
            url_variable: "WORDYARD_WIKTIONARY_URL",
            may_need_key: false,
            allowance: Allowance { with_contact: 200, without_contact: 10 },
            pace: &PACE,
        });
        Self { service, blocked: BlockList::new(Language::ENGLISH) }
    }

    /// The first category with any words, of those that the topic may name. It is empty if there is none.
    pub fn words_about(&self, topic: &str, wait: Wait) -> Result<Category, OnlineError> {
        let mut requests_left = REQUESTS_PER_TOPIC;
        for name in category_names(topic) {
            let category = self.category(&name, requests_left, wait)?;
            if !category.words.is_empty() || category.is_cut_short {
                return Ok(category);
            }
            requests_left -= category.pages;
        }
        Ok(Category::default())
    }

    /// The English words in the category of exactly this name. One that does not exist is empty.
    pub fn category(&self, name: &str, max_pages: usize, wait: Wait) -> Result<Category, OnlineError> {
        let (mut category, mut next) = (Category::default(), None);
        while category.pages < max_pages {
            let page = match self.page(name, next.as_ref()) {
                Err(error) if error.pause().is_some_and(|pause| wait(&pause)) => continue,
                outcome => outcome?,
            };
            category.pages += 1;
            let titles = page.query.categorymembers.into_iter().map(|member| member.title);
            category
                .words
                .extend(titles.filter(|title| is_word_or_phrase(title) && !self.blocked.forbids(title)));
            // A short or empty page need not be the last.
            next = page.next;
            if next.is_none() {
                return Ok(category);
            }
        }
        Ok(Category { is_cut_short: true, ..category })
    }

    fn page(&self, name: &str, next: Option<&NextPage>) -> Result<Page, OnlineError> {
        let title = format!("Category:en:{name}");
        let mut query = vec![
            ("action", "query"),
            ("list", "categorymembers"),
            ("cmtitle", &title),
            ("cmnamespace", "0"),
            ("cmlimit", "500"),
            ("format", "json"),
        ];
        if let Some(next) = next {
            query.extend([("continue", next.marker.as_str()), ("cmcontinue", &next.cmcontinue)]);
        }
        self.service.get("/w/api.php", &query)
    }

    /// Titles are case-sensitive, so a word that is not found as it was typed is tried in lower case.
    pub fn define(&self, word: &str, language: Language) -> Result<Vec<String>, OnlineError> {
        let senses = self.senses_of(word, language)?;
        let lower = word.to_lowercase();
        if senses.is_empty() && lower != word { self.senses_of(&lower, language) } else { Ok(senses) }
    }

    fn senses_of(&self, word: &str, language: Language) -> Result<Vec<String>, OnlineError> {
        let path = format!("/api/rest_v1/page/definition/{}", utf8_percent_encode(word, NON_ALPHANUMERIC));
        let mut reply: Usages = self.service.find(&path)?.unwrap_or_default();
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
