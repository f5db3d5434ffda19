//! A finished word search. One that exists is valid: only the generator and [`super::record`] make them.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::grid::{ascii_byte, is_a_to_z};
use super::word_set::WordSet;
use super::{Cell, Difficulty, Direction, Grid, Line};
use crate::id::PuzzleId;
use crate::words::text::one_line;
use crate::words::{Language, Letter, Word, spell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) id: PuzzleId,
    pub(super) origin: Origin,
    pub(super) grid: Grid,
    pub(super) words: Arc<WordSet>,
    pub(super) lines: Vec<Line>,
    pub(super) message: Option<Message>,
}

/// How a puzzle came to be. None of it goes into the ID.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub title: String,
    pub language: Language,
    pub seed: String,
    pub number: u64,
    pub generator: u32,
    pub difficulty: Difficulty,
    pub directions: Vec<Direction>,
}

/// What the cells that no word covers spell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub text: String,
    pub letters: Vec<Letter>,
}

/// A placed word.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    pub word: &'a Word,
    pub line: Line,
    pub secret: bool,
}

/// What a solver is told about the words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Show {
    /// The words themselves
    #[default]
    Words,
    /// A clue to each word
    Clues,
    /// Only how many there are
    Count,
}

#[derive(Debug, thiserror::Error)]
#[error("\"{0}\" has no clue")]
pub struct MissingClue(String);

impl Message {
    pub fn new(text: &str, language: Language) -> Self {
        Self { text: one_line(text), letters: language.letters(text) }
    }
}

impl Puzzle {
    pub(super) fn new(
        origin: Origin,
        grid: Grid,
        words: Arc<WordSet>,
        lines: Vec<Line>,
        message: Option<Message>,
    ) -> Self {
        let id = identify(&grid, &words, message.as_ref());
        Self { id, origin, grid, words, lines, message }
    }

    pub fn id(&self) -> PuzzleId {
        self.id
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn message(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    pub fn secret_count(&self) -> usize {
        self.words.len() - self.words.listed
    }

    /// The placed words in the order they were given, secret ones last.
    pub fn answers(&self) -> impl Iterator<Item = Answer<'_>> {
        let placed = self.words.iter().zip(&self.lines).enumerate();
        placed.map(|(index, (word, &line))| Answer { word, line, secret: index >= self.words.listed })
    }

    /// The placed words as a list shows them, secret ones last. Clues sort by their own text, since the
    /// order of their answers would be a hint.
    pub fn sorted_answers(&self, show: Show) -> Vec<Answer<'_>> {
        let mut answers: Vec<_> = self.answers().collect();
        answers.sort_by_cached_key(|&Answer { word, secret, .. }| {
            let clue = word.clue.as_ref().filter(|_| show == Show::Clues).map(|clue| clue.to_lowercase());
            let number_length = word.letters.iter().all(|letter| letter.is_digit()).then_some(word.length());
            (secret, clue, number_length, self.origin.language.sort_key(&word.letters))
        });
        answers
    }

    pub fn check_can_show(&self, show: Show) -> Result<(), MissingClue> {
        let unclued =
            self.words[..self.words.listed].iter().find(|word| show == Show::Clues && word.clue.is_none());
        unclued.map_or(Ok(()), |word| Err(MissingClue(word.text.clone())))
    }

    /// The cells that no word covers, in reading order.
    pub fn leftover(&self) -> Vec<(Cell, Letter)> {
        let covered: HashSet<Cell> = self.lines.iter().flat_map(|line| line.cells()).collect();
        self.grid.letters().filter(|(cell, _)| !covered.contains(cell)).collect()
    }

    pub fn is_number_search(&self) -> bool {
        self.words.iter().flat_map(|word| &word.letters).all(|letter| letter.is_digit())
    }

    pub fn retitled(mut self, title: &str) -> Self {
        self.origin.title = one_line(title);
        self
    }

    /// The same puzzle, under the same ID, for printing in lower case.
    pub fn lowercased(&self) -> Self {
        let language = self.origin.language;
        let lower = |letter| language.lowercase_letter(letter);
        let message = self.message.as_ref().map(|message| Message {
            text: language.lowercase(&message.text),
            letters: message.letters.iter().copied().map(lower).collect(),
        });
        let words = self.words.iter().map(|word| word.lowercased(language)).collect();
        let words = Arc::new(WordSet::new(words, self.words.listed));
        Self { grid: self.grid.map(lower), words, message, ..self.clone() }
    }
}

/// Hashes the grid and the answers. The manual states this recipe, and it must never change.
fn identify(grid: &Grid, words: &WordSet, message: Option<&Message>) -> PuzzleId {
    let mut content = Vec::with_capacity(4 * grid.slots.len());
    for row in grid.rows() {
        if is_a_to_z(row) {
            content.extend(row.iter().flat_map(|&cell| [ascii_byte(cell), b',']));
        } else {
            for cell in row {
                cell.inspect(|letter| letter.with_text(|text| content.extend_from_slice(text.as_bytes())));
                content.push(b',');
            }
        }
        content.push(b'\n');
    }
    content.extend_from_slice(words.sorted_answers.as_bytes());
    content.extend(message.map(|message| spell(&message.letters)).unwrap_or_default().bytes());
    PuzzleId::of(&content)
}
