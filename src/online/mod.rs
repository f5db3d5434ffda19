//! Clients for the Datamuse and Wiktionary dictionary services. What they return is fit for a classroom.

mod datamuse;
mod http;
mod wiktionary;

use std::collections::HashSet;

pub use datamuse::Datamuse;
pub use http::{OnlineError, USER_AGENT};
pub use wiktionary::Wiktionary;

use crate::words::BlockList;

const MAX_SENSES: usize = 6;
/// In bytes. A longer sense is too long for a clue.
const MAX_SENSE_LENGTH: usize = 300;

/// Phrases that mark a sense which belittles someone or names a drug, even if it has no usage label.
const UNFIT_PHRASES: [&str; 5] =
    ["contemptuous", "informal term", "spiteful", "street name", "term of abuse"];

/// The first few senses that are whole, distinct and inoffensive.
fn fit_senses(senses: impl Iterator<Item = String>, blocked: &BlockList) -> Vec<String> {
    let is_whole = |sense: &String| (1..=MAX_SENSE_LENGTH).contains(&sense.len()) && !sense.ends_with(':');
    let is_fit = |sense: &String| {
        let lower = sense.to_lowercase();
        !blocked.forbids_sense(sense) && !UNFIT_PHRASES.iter().any(|phrase| lower.contains(phrase))
    };
    let mut seen = HashSet::new();
    senses
        .filter(is_whole)
        .filter(is_fit)
        .filter(|sense| seen.insert(sense.clone()))
        .take(MAX_SENSES)
        .collect()
}
