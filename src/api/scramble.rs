//! Scrambles one word.

use super::Error;
use crate::random::Random;
use crate::scramble::Scrambler;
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
    let word = Word::new(&entries[0], language).map_err(Error::bad_input)?;
    let made = scrambler.scramble(word, &mut Random::new(seed, "scramble", 0)).map_err(Error::bad_input)?;
    let mut answers = vec![made.word.answer];
    answers.extend(made.also);
    Ok(Scramble { letters: spell(&made.letters), answers })
}
