//! A finished word search. One that exists is valid: only the generator and [`super::record`] make them.

use std::sync::Arc;

use super::grid::{ascii_byte, is_a_to_z};
use super::word_set::{WordSet, sorted_answers};
use super::{
    Cell, Difficulty, Direction, Grid, Layout, Listing, Message, MessageOrder, Place, PuzzleSpec, Show,
};
use crate::date::Date;
use crate::diagnostic::Code;
use crate::id::{PuzzleId, PuzzleKind};
use crate::random::GENERATOR_VERSION;
use crate::words::text::one_line;
use crate::words::{
    Answers, Credit, Language, Letter, ListOrder, MissingPictures, TextDirection, Word, spell,
    with_sortable_numbers, word_lengths,
};

/// The first generator whose puzzles sort the numbers in their questions by value.
const FIRST_GENERATOR_TO_SORT_NUMBERS: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(super) id: PuzzleId,
    pub(super) origin: Origin,
    pub(super) grid: Grid,
    pub(super) words: Arc<WordSet>,
    /// By word.
    pub(super) places: Vec<Place>,
    /// The first cell of a winding board's spanning word.
    pub(super) span_start: Option<Cell>,
    pub(super) message: Option<Message>,
}

/// How a puzzle came to be. None of it goes into the ID.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    pub title: String,
    pub language: Language,
    /// Which way is forwards, and which way the rows are read for a message.
    pub reading: TextDirection,
    pub seed: String,
    pub number: u64,
    /// The day that it is for.
    pub date: Option<Date>,
    pub generator: u32,
    pub difficulty: Difficulty,
    pub layout: Layout,
    pub directions: Vec<Direction>,
    /// How it was made to be listed.
    pub listing: Listing,
    pub order: ListOrder,
}

/// A placed word.
#[derive(Clone, Copy, Debug)]
pub struct Answer<'a> {
    pub word: &'a Word,
    pub place: &'a Place,
    pub secret: bool,
    /// Whether it is the word that touches two opposite sides of a winding board.
    pub is_span: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum MissingClue {
    #[error("\"{0}\" has no clue")]
    Text(String),
    #[error(transparent)]
    Pictures(#[from] MissingPictures),
}

pub const MISSING_CLUE: Code = "missing_clue";

diagnose! { MissingClue,
    Self::Text(_) => failure!(MISSING_CLUE; "give the list a clue column, or use ", Show.set_to("words")),
    Self::Pictures(error) => error.diagnosis(),
}

impl Origin {
    /// For the puzzles of a spec, each of which then sets its number.
    pub(super) fn of(spec: &PuzzleSpec, reading: TextDirection, directions: Vec<Direction>) -> Self {
        Self {
            title: one_line(spec.title()),
            language: spec.words.language(),
            reading,
            seed: spec.seed.clone(),
            number: 0,
            date: None,
            generator: GENERATOR_VERSION,
            difficulty: spec.difficulty,
            layout: spec.layout,
            directions,
            listing: match spec.layout {
                _ if spec.words.list.is_of_sums() => Listing::Clues,
                Layout::Woven | Layout::Scattered => Listing::Words,
                Layout::Winding => Listing::Count,
            },
            order: spec.words.order,
        }
    }
}

impl Puzzle {
    pub(super) fn new(
        origin: Origin,
        grid: Grid,
        words: Arc<WordSet>,
        places: Vec<Place>,
        message: Option<Message>,
    ) -> Self {
        let id = identify(&grid, &words, message.as_ref());
        Self { id, origin, grid, words, places, span_start: None, message }
    }

    pub fn is_winding(&self) -> bool {
        self.origin.layout == Layout::Winding
    }

    pub fn kind(&self) -> PuzzleKind {
        if self.is_winding() { PuzzleKind::Winding } else { PuzzleKind::Search }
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
        let placed = self.words.iter().zip(&self.places).enumerate();
        placed.map(|(index, (word, place))| Answer {
            word,
            place,
            secret: index >= self.words.listed,
            is_span: self.span_start.is_some() && place.cells().next() == self.span_start,
        })
    }

    /// What blanks the answers in the puzzle's clues.
    pub fn answers_to_blank(&self) -> Answers {
        Answers::new(self.words.iter(), self.origin.language, self.origin.generator)
    }

    /// The placed words as a list in this order shows them, secret ones last.
    pub fn answers_in(&self, order: ListOrder, show: Show) -> Vec<Answer<'_>> {
        match order {
            ListOrder::Sorted => self.sorted_answers(show),
            ListOrder::Typed => self.answers().collect(),
        }
    }

    /// What a question sorts by. An older puzzle may have been proofed or printed, and keeps its numbering.
    pub fn question_key(&self, question: &str) -> String {
        let text = question.to_lowercase();
        if self.origin.generator < FIRST_GENERATOR_TO_SORT_NUMBERS {
            text
        } else {
            with_sortable_numbers(&text)
        }
    }

    /// The placed words as a sorted list shows them, secret ones last. Clues and pictures sort by their own text, since the
    /// order of their answers would be a hint.
    pub fn sorted_answers(&self, show: Show) -> Vec<Answer<'_>> {
        let mut answers: Vec<_> = self.answers().collect();
        let own_answer = Answers::none(self.origin.language);
        answers.sort_by_cached_key(|&Answer { word, secret, .. }| {
            let clue = if show == Show::Clues { own_answer.clue_for(word) } else { None };
            let clue = clue.map(|clue| self.question_key(&clue));
            let picture = word.picture.as_ref().filter(|_| show == Show::Pictures);
            let number_length = word.letters.iter().all(|letter| letter.is_digit()).then_some(word.length());
            (secret, clue, picture, number_length, self.origin.language.sort_key(&word.letters))
        });
        answers
    }

    pub fn check_can_show(&self, show: Show) -> Result<(), MissingClue> {
        let listed = &self.words[..self.words.listed];
        match listed.iter().find(|word| word.clue.is_none()) {
            Some(word) if show == Show::Clues => Err(MissingClue::Text(word.text.clone())),
            _ if show == Show::Pictures => Ok(MissingPictures::check(listed)?),
            _ => Ok(()),
        }
    }

    /// How a game shows the words, unless it is told otherwise. A game cannot disguise words, and the list
    /// would give them away, so it has the clues in their place, or failing that no list.
    pub fn usual_show(&self) -> Show {
        match self.origin.listing {
            Listing::Words | Listing::Both => Show::Words,
            Listing::Clues => Show::Clues,
            Listing::Pictures => Show::Pictures,
            Listing::NoVowels | Listing::Scrambled if self.check_can_show(Show::Clues).is_ok() => Show::Clues,
            Listing::NoVowels | Listing::Scrambled | Listing::Count => Show::Count,
        }
    }

    /// Who is to be credited where the clues are shown.
    pub fn clue_credit(&self) -> Option<String> {
        Credit::line_for(self.words[..self.words.listed].iter().map(|word| &word.credit))
    }

    /// How many cells each part of one of the puzzle's phrases fills.
    pub fn word_lengths(&self, word: &Word) -> Vec<usize> {
        lengths_of(word.hidden_text(), word.length(), self.origin.language)
    }

    /// How many cells each word of the message fills. There are none without a message.
    pub fn message_lengths(&self) -> Vec<usize> {
        match &self.message {
            Some(message) => {
                lengths_of(&message.text, message.letters.len(), self.origin.language.without_graphemes())
            }
            None => Vec::new(),
        }
    }

    /// How the message's letters stand in the grid, if there is one.
    pub fn message_order(&self) -> Option<MessageOrder> {
        let message = self.message.as_ref()?;
        let step = message.step.unwrap_or(1).max(1);
        let taken = self.leftover().into_iter().skip(step - 1).step_by(step).take(message.letters.len());
        let written = Vec::from_iter(taken.map(|(_, letter)| letter));
        Some(MessageOrder::of(&written, &message.letters, &self.message_lengths()))
    }

    /// Whether a guess is the message, typed either as its text or as its cells.
    pub fn is_message(&self, guess: &str) -> bool {
        let Some(message) = &self.message else { return false };
        let language = self.origin.language;
        let guess = language.spelled(guess);
        guess == language.spelled(&message.text) || guess == language.spelled(&spell(&message.letters))
    }

    /// The cells that no word covers, in reading order.
    pub fn leftover(&self) -> Vec<(Cell, Letter)> {
        let covered: std::collections::HashSet<_> = self.places.iter().flat_map(Place::cells).collect();
        let cells =
            self.grid.size().cells_as_read(self.origin.reading).filter(|cell| !covered.contains(cell));
        cells.filter_map(|cell| Some((cell, self.grid.get(cell)?))).collect()
    }

    pub fn is_number_search(&self) -> bool {
        self.words.iter().all(Word::is_number)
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
            text: language.lowercase_if_all_capitals(&message.text),
            letters: message.letters.iter().copied().map(lower).collect(),
            step: message.step,
        });
        let words = self.words.iter().map(|word| word.lowercased(language)).collect();
        let words = Arc::new(WordSet::new(words, self.words.listed));
        Self { grid: self.grid.map(lower), words, message, ..self.clone() }
    }
}

/// A puzzle that was stored under other rules of spelling may have more or fewer cells than its text
/// would fill today. Its cells are what the solver sees, so they are then given as one run.
fn lengths_of(text: &str, cells: usize, language: Language) -> Vec<usize> {
    let lengths = word_lengths(text, language);
    if lengths.iter().sum::<usize>() == cells { lengths } else { vec![cells] }
}

/// Hashes the grid and the answers. The manual states this recipe, and it must never change.
fn identify(grid: &Grid, words: &WordSet, message: Option<&Message>) -> PuzzleId {
    let mut content = Vec::with_capacity(4 * grid.slots.len());
    for row in grid.rows() {
        if is_a_to_z(row) {
            content.extend(row.iter().flat_map(|&cell| [ascii_byte(cell), b',']));
        } else {
            for cell in row {
                if let Some(letter) = cell {
                    letter.with_text(|text| content.extend_from_slice(text.as_bytes()));
                }
                content.push(b',');
            }
        }
        content.push(b'\n');
    }
    content.extend_from_slice(words.sorted_answers.as_bytes());
    if let Some(message) = message {
        content.extend_from_slice(spell(&message.letters).as_bytes());
    }
    PuzzleId::of(&content)
}

/// As [`identify`], for a stored puzzle whose cells are still text.
pub(super) fn identify_texts<'a>(
    rows: impl Iterator<Item = impl Iterator<Item = Option<&'a str>>>,
    answers: &[String],
    listed: usize,
    message: &str,
) -> PuzzleId {
    let mut content = String::new();
    for row in rows {
        for cell in row {
            content.push_str(cell.unwrap_or(""));
            content.push(',');
        }
        content.push('\n');
    }
    content.push_str(&sorted_answers(answers.iter().map(String::as_str).collect(), listed));
    content.push_str(message);
    PuzzleId::of(&content)
}
