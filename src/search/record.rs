//! A puzzle as JSON: what `--format json` writes, the database keeps and other commands read back.
//!
//! A stored word's letters are the cells that its key points to, and a stored message's letters are the
//! cells that are left over. Neither is spelt afresh, so a change to a language's rules cannot alter a stored
//! puzzle or its ID.

mod cells;
#[cfg(test)]
mod tests;
mod write;

use std::borrow::Cow;
use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::Arc;

use cells::{Cells, Text};
use serde::Deserialize;

use super::message::message_cells;
use super::puzzle::identify_texts;
use super::verify::{CannotCheck, Course, Finding, Verifier};
use super::winding::MAX_CELLS;
use super::winding::check::{BrokenRule, check_paths};
use super::word_set::WordSet;
use super::{
    Cell, CellPath, Difficulty, Direction, Grid, Layout, Line, Listing, Message, Origin, Place, Puzzle,
};
use crate::date::Date;
use crate::id::{FORMAT_VERSION, HeaderError, PuzzleId, PuzzleKind};
use crate::words::stored::{arranged_to_spell, capitals, could_spell, hidden_part};
use crate::words::text::{as_one_line, one_line};
use crate::words::{
    Accents, BlockList, Clue, Credit, Entry, Graphemes, Language, ListOrder, OtherClue, Supply,
    TextDirection, TooManyClusters, Word, WordError, WordPicture,
};

/// A puzzle as a file describes it, which may be wrong. [`PuzzleRecord::validate`] makes a [`Puzzle`] of it.
#[derive(Deserialize)]
pub struct PuzzleRecord<'a> {
    format: u32,
    kind: PuzzleKind,
    id: PuzzleId,
    title: String,
    pub language: Language,
    // Files from release 0.1.0 have neither of these.
    accents: Option<Accents>,
    #[serde(default)]
    right_to_left: bool,
    graphemes: Option<Graphemes>,
    seed: String,
    number: u64,
    date: Option<Date>,
    generator: u32,
    difficulty: Difficulty,
    /// Files from before there was a choice have none.
    layout: Option<Layout>,
    /// Files up to release 0.2.0 have none.
    #[serde(default)]
    show: Listing,
    #[serde(default)]
    order: ListOrder,
    width: usize,
    height: usize,
    /// A winding board has none.
    #[serde(default)]
    directions: Vec<Direction>,
    #[serde(rename = "grid", borrow)]
    cells: Cells<'a>,
    message: Option<MessageRecord>,
    /// Listed words first.
    #[serde(borrow)]
    words: Vec<WordRecord<'a>>,
}

#[derive(Deserialize)]
struct MessageRecord {
    text: String,
    answer: String,
    step: Option<NonZeroUsize>,
}

#[derive(Deserialize)]
struct WordRecord<'a> {
    text: String,
    hidden: Option<String>,
    #[serde(default)]
    more_clues: Vec<OtherClue>,
    #[serde(borrow)]
    clue: Option<Text<'a>>,
    clue_credit: Option<String>,
    picture: Option<WordPicture>,
    // A straight word has these.
    #[serde(default)]
    secret: bool,
    row: Option<usize>,
    col: Option<usize>,
    direction: Option<Direction>,
    length: Option<usize>,
    // A winding word has these.
    #[serde(default)]
    span: bool,
    cells: Option<Vec<(usize, usize)>>,
    /// Made from them as the file is read.
    #[serde(skip, default = "no_place")]
    place: Place,
}

fn no_place() -> Place {
    Place::Winding(CellPath(Vec::new()))
}

impl MessageRecord {
    fn step(&self) -> Option<usize> {
        self.step.map(NonZeroUsize::get)
    }
}

impl WordRecord<'_> {
    fn hidden_text(&self) -> &str {
        hidden_part(&self.text, self.hidden.as_deref())
    }

    fn stated_place(&self, kind: PuzzleKind) -> Option<Place> {
        if kind == PuzzleKind::Winding {
            let cells = self.cells.as_ref().filter(|_| !self.secret)?;
            return Some(Place::Winding(CellPath(
                cells.iter().map(|&(row, col)| Cell { row, col }).collect(),
            )));
        }
        let start = Cell { row: self.row?, col: self.col? };
        Some(Place::Straight(Line::new(start, self.direction?, self.length?)))
    }
}

impl<'a> PuzzleRecord<'a> {
    pub fn from_json(json: &'a str) -> Result<Self, RecordError> {
        let record = serde_json::from_str::<Self>(json);
        // Another kind or a newer format explains any other fault, so the header is then read by itself.
        if !record.as_ref().is_ok_and(|record| record.kind.is_grid() && record.format <= FORMAT_VERSION) {
            let found = PuzzleKind::of(json)?;
            ensure!(found.is_grid(), HeaderError::OtherKind { found, wanted: PuzzleKind::Search });
        }
        let mut record = record?;
        if !(1..=Supply::MAX_WORDS).contains(&record.words.len()) {
            return Err(RecordError::WordCount(record.words.len()));
        }
        record.language = record.language.with_accents(record.accents).with_graphemes(record.graphemes);
        record.cells.capitalise(record.language)?;
        record.words.sort_by_key(|word| word.secret);
        for word in &mut record.words {
            if let Cow::Owned(tidied) = as_one_line(&word.text) {
                word.text = tidied;
            }
            word.place =
                word.stated_place(record.kind).ok_or_else(|| RecordError::NoPlace(word.text.clone()))?;
        }
        Ok(record)
    }

    pub fn course(&self) -> Course<'_> {
        if self.kind == PuzzleKind::Winding { Course::Winding } else { Course::Straight(&self.directions) }
    }

    /// The grid, whether or not the rest of the record is right.
    pub fn grid(&self) -> Result<Grid, RecordError> {
        self.cells.to_grid()
    }

    /// The words, listed ones first, with the places that the key gives for them. A word that is not at its
    /// place has no cells to go by, so it is spelt from its text and can be looked for elsewhere.
    pub fn keyed_words(&self, grid: &Grid) -> Result<(Vec<Word>, Vec<Place>), RecordError> {
        let mut words = Vec::with_capacity(self.words.len());
        for stored in &self.words {
            let text = stored.text.clone();
            let letters = self.answer(stored).and_then(|_| grid.read_cells(stored.place.cells()));
            words.push(match letters {
                Some(letters) => {
                    let clue = stored.clue.as_deref().and_then(Clue::new);
                    let credit = clue.as_ref().and(stored.clue_credit.as_deref()).and_then(Credit::new);
                    let hidden = Some(stored.hidden_text()).filter(|hidden| *hidden != text).map(one_line);
                    let more_clues = stored
                        .more_clues
                        .iter()
                        .map(|it| OtherClue { clue: one_line(&it.clue), ..*it })
                        .collect();
                    Word {
                        hidden,
                        clue,
                        more_clues,
                        credit,
                        picture: stored.picture.clone(),
                        ..Word::spelt(text, letters)
                    }
                }
                None => Word::new(&Entry::new(stored.hidden_text()), self.language)?,
            });
        }
        Ok((words, self.words.iter().map(|word| word.place.clone()).collect()))
    }

    /// The cells of a word's place run together, unless they are plainly not that word.
    fn answer(&self, word: &WordRecord) -> Option<String> {
        let answer = self.cells.read(word.place.cells())?;
        (word.place.cells().nth(1).is_some() && could_spell(word.hidden_text(), &answer, self.language))
            .then_some(answer)
    }

    pub fn validate(self) -> Result<Puzzle, RecordError> {
        // All that can be checked as text comes first, so that a damaged file interns no letters.
        let message_texts = self.check_texts()?;
        let grid = self.grid()?;
        let (words, places) = self.keyed_words(&grid)?;
        // Blocked words are not looked for: the lists grow, and a stored puzzle must open for good.
        let report =
            Verifier::new(BlockList::empty(), self.language).verify(self.course(), &grid, &words, &places)?;
        self.check_once_each(&report.words)?;
        let letters = message_texts.into_iter().map(cells::letter).collect::<Result<_, _>>()?;
        let message = self.message.as_ref().map(|stored| Message {
            text: one_line(&stored.text),
            letters,
            step: stored.step(),
        });
        let words = Arc::new(WordSet::new(words, self.listed_count()));
        let mut puzzle = Puzzle::new(self.origin(), grid, words, places, message);
        let spanning = self.words.iter().find(|word| word.span && puzzle.is_winding());
        puzzle.span_start = spanning.and_then(|word| word.place.cells().next());
        Ok(puzzle)
    }

    /// The checks of [`Self::validate`], for a caller that has already found its keyed words, in its own language.
    pub fn check_with(&self, findings: &[Finding]) -> Result<(), RecordError> {
        self.check_texts()?;
        self.check_once_each(findings)
    }

    fn listed_count(&self) -> usize {
        self.words.iter().filter(|word| !word.secret).count()
    }

    /// Checks all that needs no scan of the grid, and returns the cells of the message.
    fn check_texts(&self) -> Result<Vec<&str>, RecordError> {
        let size = self.cells.size();
        if (size.width(), size.height()) != (self.width, self.height) {
            return Err(RecordError::WrongSize(self.width, self.height));
        }
        let answers = self.checked_answers()?;
        if self.kind == PuzzleKind::Winding {
            ensure!(size.area() <= MAX_CELLS, CannotCheck::TooLarge(size));
            let key = self.words.iter().map(|word| (word.text.as_str(), &word.place, word.span));
            check_paths(size, self.cells.rows().flatten().flatten().count(), key)?;
        }
        let listed = self.listed_count();
        if listed == 0 {
            return Err(RecordError::WordCount(0));
        }
        let message_texts = self.checked_message()?;
        let actual = identify_texts(self.cells.rows(), &answers, listed, &message_texts.concat());
        if actual != self.id {
            return Err(RecordError::WrongId { stated: self.id, actual });
        }
        Ok(message_texts)
    }

    fn check_once_each(&self, findings: &[Finding]) -> Result<(), RecordError> {
        for (finding, word) in findings.iter().zip(&self.words) {
            if !finding.places.contains(&word.place) {
                return Err(RecordError::InsideAnother(finding.text.clone()));
            }
            if finding.places.len() > 1 {
                return Err(RecordError::Repeated(finding.text.clone(), finding.places.len()));
            }
        }
        Ok(())
    }

    fn reading(&self) -> TextDirection {
        if self.right_to_left { TextDirection::RightToLeft } else { TextDirection::LeftToRight }
    }

    fn origin(&self) -> Origin {
        Origin {
            title: one_line(&self.title),
            language: self.language,
            reading: self.reading(),
            seed: one_line(&self.seed),
            number: self.number,
            date: self.date,
            generator: self.generator,
            difficulty: self.difficulty,
            layout: match self.layout {
                _ if self.kind == PuzzleKind::Winding => Layout::Winding,
                Some(Layout::Woven) => Layout::Woven,
                Some(Layout::Scattered | Layout::Winding) | None => Layout::Scattered,
            },
            directions: Direction::ALL.into_iter().filter(|way| self.directions.contains(way)).collect(),
            listing: self.show,
            order: self.order,
        }
    }

    fn checked_answers(&self) -> Result<Vec<String>, RecordError> {
        let mut answers = Vec::with_capacity(self.words.len());
        let mut seen = HashSet::with_capacity(self.words.len());
        for word in &self.words {
            let Some(answer) = self.answer(word) else {
                return Err(RecordError::NotAtKey(word.text.clone(), word.place.clone()));
            };
            if let Some(line) = word.place.line().filter(|line| !self.directions.contains(&line.direction)) {
                return Err(RecordError::WrongDirection(word.text.clone(), line.direction));
            }
            if !seen.insert(answer.clone()) {
                return Err(RecordError::ListedTwice(word.text.clone()));
            }
            answers.push(answer);
        }
        Ok(answers)
    }

    /// The leftover cells in the order in which they spell the message. There are none without a message.
    fn checked_message(&self) -> Result<Vec<&str>, RecordError> {
        let Some(message) = &self.message else { return Ok(Vec::new()) };
        let covered: HashSet<_> = self.words.iter().flat_map(|word| word.place.cells()).collect();
        let answer = capitals(&message.answer, self.language);
        let is_left_over = |cell| self.cells.get(cell).is_some() && !covered.contains(&cell);
        let mut leftover = Vec::new();
        let mut bytes = 0;
        for cell in message_cells(self.cells.size(), self.reading(), message.step(), is_left_over) {
            if message.step.is_some() && bytes >= answer.len() {
                break;
            }
            let text = self.cells.get(cell).unwrap_or_default();
            bytes += text.len();
            leftover.push(text);
        }
        if leftover.is_empty() || !could_spell(&message.text, &answer, self.language) {
            return Err(RecordError::WrongMessage);
        }
        if leftover.concat() == answer {
            return Ok(leftover);
        }
        match arranged_to_spell(&leftover, &answer) {
            Some(arranged) if self.difficulty.shuffles_message() => Ok(arranged),
            Some(_) => Err(RecordError::MessageOutOfOrder(self.difficulty)),
            None => Err(RecordError::WrongMessage),
        }
    }
}

impl Puzzle {
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        PuzzleRecord::from_json(json)?.validate()
    }
}

/// What can be wrong with a stored puzzle.
#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("it is damaged, or is not a puzzle file ({0})")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Header(#[from] HeaderError),
    #[error("a cell holds \"{0}\", which is not one letter")]
    NotALetter(String),
    #[error(transparent)]
    TooManyClusters(#[from] TooManyClusters),
    #[error(transparent)]
    CannotCheck(#[from] CannotCheck),
    #[error(transparent)]
    BrokenRule(#[from] BrokenRule),
    #[error("its key gives no place for \"{0}\"")]
    NoPlace(String),
    #[error("its grid is not {0} cells wide and {1} high, as it says")]
    WrongSize(usize, usize),
    #[error("it has {0} words, and a puzzle has from 1 to {max}", max = Supply::MAX_WORDS)]
    WordCount(usize),
    #[error(transparent)]
    Word(#[from] WordError),
    #[error("its key does not match its grid: \"{0}\" is not at {1}")]
    NotAtKey(String, Place),
    #[error("\"{0}\" is listed twice")]
    ListedTwice(String),
    #[error("\"{0}\" is in its grid {1} times, and a word must be there exactly once")]
    Repeated(String, usize),
    #[error("its key puts \"{0}\" inside another word, and a word must have a place of its own")]
    InsideAnother(String),
    #[error("\"{0}\" runs {1}, which is not among its directions")]
    WrongDirection(String, Direction),
    #[error("its leftover letters do not spell its message")]
    WrongMessage,
    #[error("its message is shuffled, but at the difficulty {0} a message is read row by row")]
    MessageOutOfOrder(Difficulty),
    #[error("its ID is {stated}, but its grid and answers give {actual}, so it was changed or damaged")]
    WrongId { stated: PuzzleId, actual: PuzzleId },
}

diagnose! { RecordError,
    Self::Header(error) => error.diagnosis(),
    Self::TooManyClusters(error) => error.diagnosis(),
    Self::CannotCheck(error) => error.diagnosis(),
    Self::Json(_) | Self::NotALetter(_) | Self::WrongSize(..) | Self::WordCount(_) | Self::Word(_)
        | Self::NoPlace(_) => failure!("damaged_puzzle"),
    Self::ListedTwice(_) | Self::Repeated(..) | Self::InsideAnother(_) | Self::WrongDirection(..)
        | Self::BrokenRule(_) => failure!("puzzle_breaks_rules"),
    Self::NotAtKey(..) | Self::WrongMessage | Self::MessageOutOfOrder(_) | Self::WrongId { .. } =>
        failure!("changed_puzzle"),
}
