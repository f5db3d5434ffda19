//! What a page says. Text, CSV and the page layout all print these same words.

mod scramble;
mod search;

use std::collections::HashSet;

pub use scramble::scramble;
pub use search::search;

use super::{Phrases, Side};
use crate::id::PuzzleId;
use crate::search::{Cell, Line, MissingClue, Puzzle};
use crate::words::Letter;
use crate::words::text::one_line;

pub struct Wording<'a> {
    pub side: Side,
    /// For the labels that only some formats print, such as those of the name line.
    pub phrases: Phrases,
    pub title: String,
    pub instructions: String,
    pub body: Body<'a>,
    pub list: Vec<Item>,
    pub closing: Option<Closing>,
    pub footer: String,
}

pub enum Body<'a> {
    Grid(GridBody<'a>),
    Scrambles(Vec<ScrambleRow<'a>>),
}

pub struct GridBody<'a> {
    pub puzzle: &'a Puzzle,
    /// What to mark in the grid. The solver's side has none.
    pub key: Option<KeyCells>,
}

/// Where the answers lie in a grid.
pub struct KeyCells {
    pub lines: Vec<Line>,
    covered: HashSet<Cell>,
}

/// One entry of the list of words, clues or answers.
pub struct Item {
    pub number: Option<usize>,
    pub text: String,
    /// Where the answer is, for keys that cannot draw it.
    pub place: Option<String>,
}

/// What follows the list: room to write the message, or the message itself.
pub enum Closing {
    /// A label, and how many letters each word has.
    Blanks(String, Vec<usize>),
    Text(String),
}

pub struct ScrambleRow<'a> {
    pub letters: &'a [Letter],
    pub answer: ScrambleAnswer,
    pub clue: Option<&'a str>,
}

pub enum ScrambleAnswer {
    Blanks { word_lengths: Vec<usize>, first_letter: Option<Letter> },
    Given(String),
}

#[derive(Debug, thiserror::Error)]
pub enum WordingError {
    #[error(transparent)]
    NoClueToList(#[from] MissingClue),
    #[error("\"{0}\" has no clue")]
    NoClueForHint(String),
}

fn heading(title: &str, side: Side, phrases: &Phrases) -> String {
    match side {
        Side::Puzzle => title.to_owned(),
        Side::Key if title.is_empty() => phrases.get("answers"),
        Side::Key => phrases.with("key-title", &[("title", title.into())]),
    }
}

fn footer(number: u64, id: PuzzleId, seed: &str, phrases: &Phrases) -> String {
    let number = number.to_string();
    let id = id.to_string();
    let seed = one_line(seed);
    phrases.with("footer", &[("number", (&number).into()), ("id", (&id).into()), ("seed", (&seed).into())])
}

impl<'a> GridBody<'a> {
    pub fn new(puzzle: &'a Puzzle, side: Side) -> Self {
        let key = match side {
            Side::Puzzle => None,
            Side::Key => Some(KeyCells::of(puzzle)),
        };
        Self { puzzle, key }
    }

    /// Whether this is a key, and no answer runs through the cell. Keys hide such letters, or print them faintly.
    pub fn is_faded(&self, cell: Cell) -> bool {
        self.key.as_ref().is_some_and(|key| !key.covers(cell))
    }
}

impl KeyCells {
    fn of(puzzle: &Puzzle) -> Self {
        let lines: Vec<Line> = puzzle.answers().map(|answer| answer.line).collect();
        let covered = lines.iter().flat_map(|line| line.cells()).collect();
        Self { lines, covered }
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.covered.contains(&cell)
    }
}

impl Item {
    /// The number and the text.
    pub fn label(&self) -> String {
        match self.number {
            Some(number) => format!("{number}. {}", self.text),
            None => self.text.clone(),
        }
    }
}

/// `_ _ _` for each word, for formats that cannot draw lines.
pub fn typed_blanks(word_lengths: &[usize]) -> Vec<String> {
    word_lengths.iter().map(|&length| vec!["_"; length].join(" ")).collect()
}

impl ScrambleRow<'_> {
    pub fn spaced_letters(&self) -> String {
        let letters: Vec<String> = self.letters.iter().map(Letter::to_string).collect();
        letters.join(" ")
    }
}

impl ScrambleAnswer {
    /// The answer or its blanks, for formats that cannot draw lines.
    pub fn typed(&self) -> String {
        match self {
            Self::Given(answer) => answer.clone(),
            Self::Blanks { word_lengths, first_letter } => {
                let blanks = typed_blanks(word_lengths).join("   ");
                match first_letter {
                    Some(letter) => blanks.replacen('_', &letter.to_string(), 1),
                    None => blanks,
                }
            }
        }
    }
}
