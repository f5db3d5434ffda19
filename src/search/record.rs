//! A puzzle as JSON: what `--format json` writes, the database keeps and other commands read back.

mod write;

use std::borrow::Cow;
use std::collections::HashSet;

use serde::Deserialize;

use super::word_set::WordSet;
use super::{Difficulty, Direction, Grid, Line, Message, Origin, Puzzle};
use crate::id::{FORMAT_VERSION, PuzzleId};
use crate::words::text::one_line;
use crate::words::{Entry, Language, Letter, Supply, Word, WordError};

/// A puzzle as a file describes it, which may be wrong. [`Record::validate`] makes a [`Puzzle`] of it.
#[derive(Deserialize)]
pub struct Record<'a> {
    id: PuzzleId,
    title: Cow<'a, str>,
    pub language: Language,
    seed: Cow<'a, str>,
    number: u64,
    generator: u32,
    difficulty: Difficulty,
    width: usize,
    height: usize,
    directions: Cow<'a, [Direction]>,
    pub grid: Cow<'a, Grid>,
    message: Option<MessageRecord<'a>>,
    words: Vec<WordRecord<'a>>,
}

#[derive(Deserialize)]
struct MessageRecord<'a> {
    text: Cow<'a, str>,
}

#[derive(Deserialize)]
struct WordRecord<'a> {
    text: Cow<'a, str>,
    clue: Option<Cow<'a, str>>,
    secret: bool,
    row: usize,
    col: usize,
    direction: Direction,
    length: usize,
}

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("it is damaged, or is not a puzzle file ({0})")]
    Json(#[from] serde_json::Error),
    #[error("it has format {0}, from a newer release of wordyard; upgrade to read it")]
    Newer(u32),
    #[error("it is a {0}, not a word search")]
    OtherKind(String),
    #[error("a cell holds \"{0}\", which is not one letter")]
    NotALetter(Letter),
    #[error("its grid is not {0} cells wide and {1} high, as it says")]
    WrongSize(usize, usize),
    #[error("it has {0} words, and a puzzle has from 1 to {max}", max = Supply::MAX_WORDS)]
    WordCount(usize),
    #[error(transparent)]
    Word(#[from] WordError),
    #[error("its key does not match its grid: \"{0}\" is not at {1}")]
    NotAtKey(String, Line),
    #[error("\"{0}\" is listed twice")]
    Repeated(String),
    #[error("\"{0}\" runs {1}, which is not among its directions")]
    WrongDirection(String, Direction),
    #[error("its leftover letters do not spell its message")]
    WrongMessage,
    #[error("its ID is {stated}, but its grid and answers give {actual}, so it was changed or damaged")]
    WrongId { stated: PuzzleId, actual: PuzzleId },
}

impl WordRecord<'_> {
    fn line(&self) -> Line {
        Line { row: self.row, col: self.col, direction: self.direction, length: self.length }
    }
}

impl Record<'_> {
    pub fn from_json(json: &str) -> Result<Record<'static>, RecordError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
            kind: String,
        }
        let Header { format, kind } = serde_json::from_str(json)?;
        if format > FORMAT_VERSION {
            return Err(RecordError::Newer(format));
        } else if kind != "search" {
            return Err(RecordError::OtherKind(one_line(&kind)));
        }
        let mut record: Record = serde_json::from_str(json)?;
        // The file may have been written with --lowercase.
        let capital = |letter: Letter| letter.with_text(|text| record.language.cell(text));
        if let Some((_, letter)) = record.grid.letters().find(|&(_, letter)| capital(letter).is_none()) {
            return Err(RecordError::NotALetter(letter));
        }
        record.grid = Cow::Owned(record.grid.map(|letter| capital(letter).unwrap_or(letter)));
        Ok(record)
    }

    /// The words, listed ones first, with the lines that the key gives for them.
    pub fn keyed_words(&self) -> Result<(Vec<Word>, Vec<Line>), RecordError> {
        if !(1..=Supply::MAX_WORDS).contains(&self.words.len()) {
            return Err(RecordError::WordCount(self.words.len()));
        }
        let (listed, secret): (Vec<_>, Vec<_>) = self.words.iter().partition(|word| !word.secret);
        let keyed = |record: &WordRecord| {
            let clues = record.clue.iter().map(|clue| clue.to_string()).collect();
            Ok((Word::new(&Entry { text: record.text.to_string(), clues }, self.language)?, record.line()))
        };
        listed.into_iter().chain(secret).map(keyed).collect()
    }

    pub fn validate(self) -> Result<Puzzle, RecordError> {
        let size = self.grid.size();
        if (size.width(), size.height()) != (self.width, self.height) {
            return Err(RecordError::WrongSize(self.width, self.height));
        }
        let (words, lines) = self.keyed_words()?;
        let mut answers = HashSet::new();
        for (word, &line) in words.iter().zip(&lines) {
            if self.grid.read(line).as_ref() != Some(&word.letters) {
                return Err(RecordError::NotAtKey(word.text.clone(), line));
            } else if !self.directions.contains(&line.direction) {
                return Err(RecordError::WrongDirection(word.text.clone(), line.direction));
            } else if !answers.insert(&word.answer) {
                return Err(RecordError::Repeated(word.text.clone()));
            }
        }
        let Self { language, number, generator, difficulty, .. } = self;
        let (title, seed) = (one_line(&self.title), one_line(&self.seed));
        let directions = Direction::ALL.into_iter().filter(|way| self.directions.contains(way)).collect();
        let origin = Origin { title, language, seed, number, generator, difficulty, directions };
        let listed = self.words.iter().filter(|word| !word.secret).count();
        let message = self.message.map(|message| Message::new(&message.text, language));
        let puzzle =
            Puzzle::new(origin, self.grid.into_owned(), WordSet::new(words, listed).into(), lines, message);
        if listed == 0 {
            Err(RecordError::WordCount(0))
        } else if !leftover_spells_message(&puzzle) {
            Err(RecordError::WrongMessage)
        } else if puzzle.id != self.id {
            Err(RecordError::WrongId { stated: self.id, actual: puzzle.id })
        } else {
            Ok(puzzle)
        }
    }
}

fn leftover_spells_message(puzzle: &Puzzle) -> bool {
    let Some(message) = puzzle.message() else { return true };
    let mut leftover: Vec<_> = puzzle.leftover().into_iter().map(|(_, letter)| letter.code()).collect();
    let mut expected: Vec<_> = message.letters.iter().map(|letter| letter.code()).collect();
    leftover.sort_unstable();
    expected.sort_unstable();
    !expected.is_empty() && leftover == expected
}

impl Puzzle {
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        Record::from_json(json)?.validate()
    }
}
