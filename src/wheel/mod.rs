//! The word wheel: find every word in a few letters, each with the one at the centre.

pub mod game;
mod lexicon;
mod maker;
mod record;
mod rim;
#[cfg(test)]
mod tests;

pub use lexicon::is_everyday;
pub use maker::{WheelDifficulty, WheelMaker, WheelSpec, daily_wheel};
use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::id::PuzzleId;
use crate::words::text::one_line;

/// One that exists is valid: only the maker and the reader of its file make them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wheel {
    id: PuzzleId,
    pub title: String,
    /// The title of the theme that its longest word is from, which is a clue to it.
    pub theme: Option<String>,
    pub seed: String,
    pub number: u64,
    /// The day that it is for.
    pub date: Option<Date>,
    generator: u32,
    difficulty: WheelDifficulty,
    centre: char,
    /// Clockwise from the top. Like the centre, they are capitals unless the wheel is for printing in lower case.
    rim: Vec<char>,
    /// The everyday words, which set the targets, and then the other real ones. Each is in lower case, and sorted.
    words: Vec<String>,
    also: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rating {
    Good,
    VeryGood,
    Excellent,
}

/// How many words earn a rating. A bonus word counts too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Target {
    pub rating: Rating,
    pub words: usize,
}

/// Each is a percentage of the everyday words.
const TARGETS: [(Rating, usize); 3] = [(Rating::Good, 40), (Rating::VeryGood, 60), (Rating::Excellent, 80)];

impl Rating {
    pub fn name(self) -> &'static str {
        match self {
            Self::Good => "Good",
            Self::VeryGood => "Very good",
            Self::Excellent => "Excellent",
        }
    }
}

impl Wheel {
    pub const DEFAULT_TITLE: &str = "Word Wheel";

    pub fn id(&self) -> PuzzleId {
        self.id
    }

    pub fn difficulty(&self) -> WheelDifficulty {
        self.difficulty
    }

    pub fn centre(&self) -> char {
        self.centre
    }

    pub fn rim(&self) -> &[char] {
        &self.rim
    }

    pub fn letter_count(&self) -> usize {
        self.rim.len() + 1
    }

    /// The fewest letters that a word may have.
    pub fn shortest(&self) -> usize {
        self.difficulty.shortest_word()
    }

    pub fn words(&self) -> &[String] {
        &self.words
    }

    pub fn bonus_words(&self) -> &[String] {
        &self.also
    }

    pub fn uses_all(&self, word: &str) -> bool {
        word.len() == self.letter_count()
    }

    /// The everyday words that use every letter. There is at least one.
    pub fn full_words(&self) -> impl Iterator<Item = &str> {
        self.words.iter().map(String::as_str).filter(|word| self.uses_all(word))
    }

    pub fn points(&self, word: &str) -> u32 {
        match word.len() {
            length if self.uses_all(word) => 2 * length as u32,
            length if length == self.shortest() => 1,
            length => length as u32,
        }
    }

    /// From the lowest.
    pub fn targets(&self) -> [Target; 3] {
        TARGETS.map(|(rating, share)| Target { rating, words: (self.words.len() * share).div_ceil(100) })
    }

    pub fn retitled(self, title: &str) -> Self {
        Self { title: one_line(title), ..self }
    }

    /// The same wheel, under the same ID, for printing in lower case.
    pub fn lowercased(&self) -> Self {
        let rim = self.rim.iter().map(char::to_ascii_lowercase).collect();
        Self { centre: self.centre.to_ascii_lowercase(), rim, ..self.clone() }
    }

    /// Hashes the letters and the words, but not the order of the rim. The manual states this recipe, and it must never change.
    fn identify(&self) -> PuzzleId {
        let mut rim = self.rim.clone();
        rim.sort_unstable();
        let (words, also) = (self.words.join(","), self.also.join(","));
        PuzzleId::of(format!("{}\n{}\n{words}\n{also}\n", self.centre, String::from_iter(rim)))
    }
}
