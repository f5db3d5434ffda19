//! Picks the senses of a word that make fair clues for a classroom.

use crate::words::BlockList;
use crate::words::text::tokens;

const MAX_SENSES: usize = 6;
/// In bytes. A longer sense is too long for a clue.
const MAX_SENSE_LENGTH: usize = 300;

/// Usage labels of senses that a player could not be expected to know.
const UNFAIR_LABELS: [&str; 9] =
    ["archaic", "dated", "dialect", "dialectal", "nonstandard", "obsolete", "rare", "slang", "uncommon"];
/// Phrases that mark a sense which belittles someone or names a drug, even if it has no usage label.
const UNFIT_PHRASES: [&str; 5] =
    ["contemptuous", "informal term", "spiteful", "street name", "term of abuse"];
/// How the senses begin that only say that a word is also a name, or another word's spelling.
const NOT_MEANINGS: [&str; 13] = [
    "a female given name",
    "a male given name",
    "a unisex given name",
    "a diminutive of the",
    "a census-designated place",
    "an unincorporated community",
    "a number of places",
    "alternative form of",
    "alternative letter-case form of",
    "alternative spelling of",
    "archaic form of",
    "misspelling of",
    "obsolete ",
];

/// The first few senses that are whole, current, distinct and inoffensive, without their usage labels.
pub fn fit_senses(senses: impl Iterator<Item = String>, blocked: &BlockList) -> Vec<String> {
    let mut fit: Vec<String> = Vec::new();
    for sense in senses {
        let (labels, meaning) = split_labels(&sense);
        let is_current = !tokens(&labels.to_lowercase()).any(|label| UNFAIR_LABELS.contains(&label));
        if is_current
            && is_meaning(meaning)
            && !blocked.forbids_sense(&sense)
            && !fit.iter().any(|known| known == meaning)
        {
            fit.push(meaning.to_owned());
        }
        if fit.len() == MAX_SENSES {
            break;
        }
    }
    fit
}

/// The usage labels in brackets at the start of a sense, and the rest of it.
fn split_labels(sense: &str) -> (&str, &str) {
    let mut rest = sense;
    while let Some((_, after)) = rest.strip_prefix('(').and_then(|inside| inside.split_once(") ")) {
        rest = after;
    }
    (&sense[..sense.len() - rest.len()], rest)
}

fn is_meaning(text: &str) -> bool {
    let lower = text.to_lowercase();
    // A colon leads into senses that are given on their own.
    let is_whole = (1..=MAX_SENSE_LENGTH).contains(&text.len()) && !text.ends_with(':');
    // As in "An English surname."
    let is_surname = tokens(&lower).take(4).any(|word| word == "surname");
    is_whole
        && !is_surname
        && !NOT_MEANINGS.iter().any(|start| lower.starts_with(start))
        && !UNFIT_PHRASES.iter().any(|phrase| lower.contains(phrase))
}
