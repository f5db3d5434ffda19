//! Clients for the Datamuse and Wiktionary dictionary services. What they return is fit for a classroom.

mod datamuse;
mod http;
mod wiktionary;

pub use datamuse::Datamuse;
pub use http::{OnlineError, USER_AGENT};
pub use wiktionary::Wiktionary;

use crate::words::BlockList;

const MOST_SENSES: usize = 6;
const LONGEST_SENSE: usize = 300;

/// The first few senses that are whole, distinct and inoffensive.
fn fit_senses(senses: impl Iterator<Item = String>, blocked: &BlockList) -> Vec<String> {
    let mut kept: Vec<String> = Vec::new();
    for sense in
        senses.filter(|sense| !sense.is_empty() && !sense.ends_with(':') && sense.len() <= LONGEST_SENSE)
    {
        if kept.len() < MOST_SENSES && !blocked.forbids_sense(&sense) && !kept.contains(&sense) {
            kept.push(sense);
        }
    }
    kept
}
