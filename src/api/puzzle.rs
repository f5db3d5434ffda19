//! A finished word search, as a library user sees it.

use std::fmt;
use std::sync::Arc;

use super::Error;
use crate::diagnostic::Diagnostic;
use crate::print::{Listing, PageSpec, Side, text, wording};
use crate::search::{self, Cell, Direction};

/// A finished word search. It displays as the text page that a solver is given.
///
/// ```
/// use wordyard::{Puzzle, WordSearch};
///
/// let puzzle = WordSearch::from_words(["otter", "badger"]).generate()?;
/// assert_eq!(Puzzle::from_json(&puzzle.to_json()?)?.id(), puzzle.id());
/// assert!(puzzle.to_string().contains("badger"));
/// # Ok::<(), wordyard::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Puzzle(
    pub(super) search::Puzzle,
    /// The words that its maker blocked. Its pages keep them out, and its file does not hold them.
    pub(super) Arc<[String]>,
);

/// A puzzle equals what is read back from its file.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

/// Which pages to print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pages {
    /// The solver's page.
    Puzzle,
    /// The answers.
    Key,
    /// The solver's page, then the answers.
    PuzzleAndKey,
}

/// A word and where it is hidden.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The word as it was typed.
    pub text: String,
    /// The cell of each letter, from the first.
    pub cells: Vec<Cell>,
    /// The way that it reads, or on a winding board the way that it sets out.
    pub direction: Direction,
    /// Whether it is the word that touches two opposite sides of a winding board.
    pub span: bool,
    /// Its clue, if it has one.
    pub clue: Option<String>,
    /// Whom the clue's licence asks you to name wherever you show it.
    pub clue_credit: Option<String>,
    /// Its picture: an emoji, or a PNG as a data URL.
    pub picture: Option<String>,
    /// Whether only the key names it.
    pub secret: bool,
}

impl Puzzle {
    /// Reads one line of a puzzle file, and refuses it if it is damaged.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        match search::Puzzle::from_json(json) {
            Ok(puzzle) => Ok(Self(puzzle, Arc::default())),
            Err(fault) => Err(Error::new(Diagnostic::from(fault).context("cannot read the puzzle"))),
        }
    }

    /// One line of a puzzle file, with no line end.
    pub fn to_json(&self) -> Result<String, Error> {
        let bytes = self.0.to_json().map_err(Error::internal)?;
        String::from_utf8(bytes).map_err(Error::internal)
    }

    /// A short hash of the grid and the answers, such as `7K3M-Q9TB-X2`.
    pub fn id(&self) -> String {
        self.0.id().to_string()
    }

    /// The heading of its pages.
    pub fn title(&self) -> &str {
        &self.0.origin().title
    }

    /// Whether its words bend, as [`WordSearch::winding`](super::WordSearch::winding) makes them.
    pub fn is_winding(&self) -> bool {
        self.0.is_winding()
    }

    /// The letters row by row, with none for the cells outside a shape.
    pub fn rows(&self) -> Vec<Vec<Option<String>>> {
        let rows = self.0.grid().rows();
        rows.map(|row| row.iter().map(|cell| cell.map(|letter| letter.to_string())).collect()).collect()
    }

    /// Whether the words are in a script such as Hebrew or Arabic, so that forwards is west. The rows are still
    /// given from the left.
    pub fn is_right_to_left(&self) -> bool {
        self.0.origin().reading.is_right_to_left()
    }

    /// The hidden words, in the order that they were given, with any secret ones last.
    pub fn answers(&self) -> Vec<Answer> {
        let answer = |placed: search::Answer| Answer {
            text: placed.word.text.clone(),
            cells: placed.place.cells().collect(),
            direction: placed.place.path().steps().next().map_or(Direction::E, |step| step.direction),
            span: placed.is_span,
            clue: placed.word.clue.as_deref().map(str::to_owned),
            clue_credit: placed.word.credit.as_ref().map(ToString::to_string),
            picture: placed.word.picture.as_ref().map(|picture| picture.as_str().to_owned()),
            secret: placed.secret,
        };
        self.0.answers().map(answer).collect()
    }

    /// What the leftover letters spell, if anything.
    pub fn message(&self) -> Option<&str> {
        self.0.message().map(|message| message.text.as_str())
    }

    /// With a step of 5, the message is padded: it takes the 5th, 10th, 15th… leftover cell until it is complete.
    /// Without one, it takes them all.
    pub fn message_step(&self) -> Option<usize> {
        self.0.message()?.step
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let page = PageSpec { blocked: self.1.clone(), ..PageSpec::default() };
        // An edited file may ask for a list that cannot be made, and `to_string` panics at an error.
        let unlisted = PageSpec { show: Some(Listing::Count), ..page.clone() };
        let wording = |page| wording::search(&self.0, Side::Puzzle, page);
        let listed = wording(&page).ok().filter(|listed| listed.as_text().is_ok());
        let wording = listed.or_else(|| wording(&unlisted).ok()).ok_or(fmt::Error)?;
        formatter.write_str(&text::page(&wording))
    }
}
