//! Tells the solver where the letters of a puzzle differ from those of its words, as AEPFEL does from Äpfel.

use std::collections::BTreeSet;

use crate::print::Phrases;
use crate::words::{Language, Letter, Respelling};

/// A sentence for each kind of difference between the texts and their cells. Most puzzles need none.
pub fn spelling_note<'a>(
    words: impl Iterator<Item = (&'a str, &'a [Letter])>,
    language: Language,
    phrases: &Phrases,
) -> Vec<String> {
    let found: BTreeSet<Respelling> =
        words.flat_map(|(text, cells)| language.respellings(text, cells)).collect();
    let mut replacements = Vec::new();
    let mut sentences = Vec::new();
    for respelling in &found {
        match respelling {
            Respelling::Replaced { letter, cells } => replacements.push(format!("{letter}={cells}")),
            Respelling::AccentDropped => sentences.push(phrases.get("spelling-no-accents")),
            Respelling::PointDropped => sentences.push(phrases.get("spelling-no-vowel-marks")),
            Respelling::Digraph(letters) => {
                sentences.push(phrases.with("spelling-digraph", &[("letters", letters.into())]));
            }
        }
    }
    if !replacements.is_empty() {
        let changes = phrases.list(&replacements);
        sentences.insert(0, phrases.with("spelling-changes", &[("changes", (&changes).into())]));
    }
    sentences
}
