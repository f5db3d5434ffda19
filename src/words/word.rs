//! A word as it was typed, and as it is spelled in cells.

use std::fmt;

use super::text::{gives_away, one_line};
use super::{Language, Letter, spell};

/// A word or phrase from a list, with any clues, before a language has spelled it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub text: String,
    pub clues: Vec<String>,
}

impl Entry {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), clues: Vec::new() }
    }

    /// The first clue that does not give the word away, or else the first of all.
    fn best_clue(&self) -> Option<String> {
        let mut clues = self.clues.iter().map(|clue| one_line(clue)).filter(|clue| !clue.is_empty());
        if self.clues.len() == 1 {
            return clues.next();
        }
        clues.min_by_key(|clue| gives_away(clue, &self.text))
    }
}

/// A word that can go into a puzzle: at least two cells, and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// As typed, for the list.
    pub text: String,
    pub letters: Vec<Letter>,
    /// The letters run together.
    pub answer: String,
    pub clue: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("\"{0}\" has fewer than two letters")]
    TooShort(String),
    #[error("\"{0}…\" is longer than the limit of {max} letters", max = Word::MAX_LETTERS)]
    TooLong(String),
    #[error("\"{0}\" is not in the {1} alphabet")]
    WrongAlphabet(String, Language),
}

impl Word {
    pub const MAX_LETTERS: usize = 300;

    pub fn new(entry: &Entry, language: Language) -> Result<Self, WordError> {
        let text = one_line(&entry.text);
        let letters = language.letters(&text);
        if letters.len() < 2 {
            return Err(WordError::TooShort(text));
        }
        if letters.len() > Self::MAX_LETTERS {
            return Err(WordError::TooLong(text.chars().take(20).collect()));
        }
        // One letter of the alphabet is enough, so that a borrowed word such as "π day" passes.
        let belongs = |&letter: &Letter| letter.is_digit() || language.writes(letter);
        if language.is_named() && !letters.iter().any(belongs) {
            return Err(WordError::WrongAlphabet(text, language));
        }
        let clue = entry.best_clue();
        Ok(Self { text, answer: spell(&letters), letters, clue })
    }

    pub fn length(&self) -> usize {
        self.letters.len()
    }

    pub fn lowercased(&self, language: Language) -> Self {
        let letters: Vec<_> = self.letters.iter().map(|&letter| language.lowercase_letter(letter)).collect();
        Self {
            text: language.lowercase_if_all_capitals(&self.text),
            answer: spell(&letters),
            letters,
            clue: self.clue.clone(),
        }
    }
}

/// How many letters each word of a phrase has.
pub fn word_lengths(text: &str, language: Language) -> Vec<usize> {
    text.split(' ').map(|word| language.letters(word).len()).filter(|&length| length > 0).collect()
}

/// Something a user should know about their list that does not stop the job.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Merged { repeat: String, kept: String },
    Blocked(String),
}

impl fmt::Display for Notice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Merged { repeat, kept } => {
                write!(formatter, "\"{repeat}\" repeats \"{kept}\", so they were merged")
            }
            Self::Blocked(word) => {
                write!(formatter, "\"{word}\" is on the block list, but is used as you asked")
            }
        }
    }
}
