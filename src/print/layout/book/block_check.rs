//! Scans the letters that decorate or explain a book for blocked words.

use std::collections::BTreeSet;

use super::parts::Book;
use crate::search::Grid;
use crate::search::verify::Verifier;
use crate::words::{BlockList, Language, Letter};

/// The scan that a sample must pass, with the words that any chapter blocks.
pub struct BlockCheck {
    pub users_words: Vec<String>,
    language: Language,
    pub verifier: Verifier,
}

impl BlockCheck {
    /// `letters` show which scripts are in use.
    pub fn new(book: &Book, language: Language, letters: impl Iterator<Item = Letter>) -> Self {
        let setters = book.chapters.iter().map(|chapter| chapter.setter).chain([book.setter]);
        let words = BTreeSet::from_iter(setters.flat_map(|setter| setter.page.blocked.iter()));
        let users_words = Vec::from_iter(words.into_iter().cloned());
        let texts = Vec::from_iter(letters.map(|letter| letter.to_string()));
        let blocked = BlockList::for_texts(language, texts.iter().chain([&book.matter.title]), &users_words);
        Self { users_words, language, verifier: Verifier::new(blocked, language) }
    }

    pub fn passes(&self, rows: &[Vec<Option<Letter>>]) -> bool {
        // The block lists are in capitals.
        let capital = |letter: Letter| self.language.cell(&letter.to_string()).unwrap_or(letter);
        Grid::from_rows(rows).is_some_and(|grid| self.verifier.finds_nothing_in(&grid.map(capital)))
    }
}
