//! A word as a game deals it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Scramble;
use crate::words::{Letter, Word};

/// All that a game needs to know of one word. It is stored whole when it is dealt.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "StoredCard", into = "StoredCard")]
pub struct Card {
    pub scramble: Scramble,
    /// From the word's own list.
    pub clues: Vec<String>,
    /// From the built-in dictionary.
    pub definitions: Vec<String>,
    /// How each answer is written, where that is not just its letters: "Bär" for BAER.
    pub spellings: BTreeMap<String, String>,
}

impl Card {
    /// One of the card's answers, as the player is shown it.
    pub fn spelt(&self, answer: &str) -> String {
        self.spellings.get(answer).map_or(answer, String::as_str).to_owned()
    }
}

/// The stored format of a card. It has the word's letters, so that they are never spelt afresh.
#[derive(Serialize, Deserialize)]
struct StoredCard {
    text: String,
    letters: Vec<Letter>,
    scrambled: Vec<Letter>,
    also: Vec<String>,
    clues: Vec<String>,
    definitions: Vec<String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    spellings: BTreeMap<String, String>,
}

impl From<Card> for StoredCard {
    fn from(card: Card) -> Self {
        let Scramble { word, letters: scrambled, also } = card.scramble;
        let Card { clues, definitions, spellings, .. } = card;
        Self { text: word.text, letters: word.letters, scrambled, also, clues, definitions, spellings }
    }
}

impl From<StoredCard> for Card {
    fn from(stored: StoredCard) -> Self {
        let StoredCard { text, letters, scrambled, also, clues, definitions, spellings } = stored;
        let word = Word::spelt(text, letters);
        Self { scramble: Scramble { word, letters: scrambled, also }, clues, definitions, spellings }
    }
}
