//! Scrambled words, one at a time or on a sheet.

use std::sync::Arc;

use super::Error;
use crate::diagnostic::Diagnostic;
use crate::random::Random;
use crate::scramble::{Scrambler, Sheet};
use crate::words::escapes::to_json;
use crate::words::{BlockList, Entry, Language, Word, spell};

/// A scrambled word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scramble {
    /// The letters in capitals, in an order that is no English word and holds nothing rude.
    pub letters: String,
    /// The word itself, then the other English words with the same letters, in capitals.
    pub answers: Vec<String>,
}

/// Scrambles a word. The same seed gives the same order.
///
/// ```
/// let scramble = wordyard::scramble("lemon", "1")?;
/// assert_eq!(scramble.answers, ["LEMON", "MELON"]);
/// assert!(!scramble.answers.contains(&scramble.letters));
/// assert!(wordyard::scramble("on", "1").is_err());
/// # Ok::<(), wordyard::Error>(())
/// ```
pub fn scramble(word: &str, seed: &str) -> Result<Scramble, Error> {
    let language = Language::default();
    let entries = [Entry::new(word)];
    let scrambler = Scrambler::new(&[], language, BlockList::for_entries(language, &entries, &[]));
    let word = Word::new(&entries[0], language).map_err(Error::new)?;
    let made = scrambler.scramble(word, &mut Random::new(seed, "scramble", 0)).map_err(Error::new)?;
    let mut answers = vec![made.word.answer];
    answers.extend(made.also);
    Ok(Scramble { letters: spell(&made.letters), answers })
}

/// A sheet of scrambled words, to print. [`WordSearch::scramble_sheets`](super::WordSearch::scramble_sheets)
/// makes them.
#[derive(Clone, Debug)]
pub struct ScrambleSheet(
    pub(super) Sheet,
    /// The words that its maker blocked, as a [`super::Puzzle`] has them.
    pub(super) Arc<[String]>,
);

impl ScrambleSheet {
    /// Reads one line of a file of sheets, and refuses it if it is damaged.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        match Sheet::from_json(json) {
            Ok(sheet) => Ok(Self(sheet, Arc::default())),
            Err(fault) => Err(Error::new(Diagnostic::from(fault).context("cannot read the sheet"))),
        }
    }

    /// One line of a file of sheets, with no line end.
    pub fn to_json(&self) -> Result<String, Error> {
        to_json(&self.0).map_err(Error::internal)
    }
}
