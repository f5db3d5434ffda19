//! Changes what a puzzle says about itself, and leaves its grid, its answers and its ID as they are.

use std::sync::Arc;

use super::verify::Verifier;
use super::word_set::WordSet;
use super::{Listing, Puzzle};
use crate::date::Date;
use crate::words::{BlockList, ListOrder, Word, WordPicture};

impl Puzzle {
    pub fn renumbered(mut self, number: u64) -> Self {
        self.origin.number = number;
        self
    }

    pub fn dated(mut self, date: Option<Date>) -> Self {
        self.origin.date = date;
        self
    }

    pub fn listed_as(mut self, listing: Listing) -> Self {
        self.origin.listing = listing;
        self
    }

    pub fn listed_in(mut self, order: ListOrder) -> Self {
        self.origin.order = order;
        self
    }

    /// The puzzle with its listed words in the order of `place`.
    pub fn reordered(self, place: impl Fn(&Word) -> usize) -> Self {
        self.reworded(Word::clone, place)
    }

    pub fn reseeded(mut self, seed: &str) -> Self {
        seed.clone_into(&mut self.origin.seed);
        self
    }

    /// The puzzle with a new text and new clues for each listed word, and those words in the order of `place`.
    pub fn reworded(self, reword: impl Fn(&Word) -> Word, place: impl Fn(&Word) -> usize) -> Self {
        let listed = self.words.listed;
        let mut placed = Vec::from_iter(self.words.iter().cloned().zip(self.places.iter().cloned()));
        for (word, _) in &mut placed[..listed] {
            *word = Word { letters: word.letters.clone(), answer: word.answer.clone(), ..reword(word) };
        }
        placed[..listed].sort_by_cached_key(|(word, _)| place(word));
        let (words, places) = placed.into_iter().unzip();
        Self { words: Arc::new(WordSet::new(words, listed)), places, ..self }
    }

    /// The puzzle with a new picture for each word.
    pub fn repictured(self, picture_of: impl Fn(&Word) -> Option<WordPicture>) -> Self {
        let words = self.words.iter().map(|word| Word { picture: picture_of(word), ..word.clone() });
        Self { words: Arc::new(WordSet::new(words.collect(), self.words.listed)), ..self }
    }

    /// Whether the grid has any of these answers outside its own words.
    pub fn spells_any(&self, answers: &[String]) -> bool {
        let language = self.origin.language;
        let verifier = Verifier::new(BlockList::with_scripts(language, &[], answers), language);
        verifier
            .blocked_in(self)
            .is_ok_and(|blocked| blocked.iter().any(|finding| answers.contains(&finding.text)))
    }
}
