//! What a page says. Text, CSV and the page layout all print these same words.

mod gaps;
mod grid;
mod listing;
mod scramble;
mod search;
mod slots;
mod wheel;

use std::collections::BTreeSet;

pub use gaps::MISSING_LETTER;
pub use grid::{GridBody, KeyCells, KeySpot};
pub use listing::{Listed, listed};
pub use scramble::{RiddleBody, RiddleRow, ScrambleAnswer, ScrambleRow, scramble};
pub use search::search;
#[cfg(feature = "cli")]
pub use search::{direction_name, task};
pub use slots::{Slot, typed_slots};
pub use wheel::{WheelBody, wheel};

use super::{Footer, NameLine, PageSpec, Phrases, Side, Style};
use crate::id::PuzzleId;
use crate::search::MissingClue;
use crate::words::text::is_unprintable;
use crate::words::text_direction::{has_right_to_left, isolated};
use crate::words::{Clue, Language, Letter, MissingPictures, Respelling, TextDirection, Word, WordPicture};

/// Enough for 5,000 long clues. Setting text takes about a hundred times its size in memory.
const MAX_TEXT_MEGABYTES: usize = 2;

pub struct Wording<'a> {
    pub side: Side,
    /// For the labels that only some formats print, such as those of the name line.
    pub phrases: Phrases,
    /// The page's, which its name line and columns follow.
    pub direction: TextDirection,
    /// The words', which their blanks follow.
    pub letter_direction: TextDirection,
    pub name_line: NameLine,
    pub title: String,
    pub instructions: String,
    pub body: Body<'a>,
    pub list: Vec<Item>,
    /// Whether each item of the list has a line to write its answer on.
    pub has_answer_lines: bool,
    /// Answers for the solver to choose from.
    pub bank: Vec<Item>,
    pub closing: Option<Closing>,
    /// The user's own, which may have several lines.
    pub note: String,
    /// Names the source of the clues, where its licence asks for that. No option leaves it out.
    pub credit: String,
    pub footer: String,
}

pub enum Body<'a> {
    Grid(GridBody<'a>),
    Scrambles(Vec<ScrambleRow>),
    Riddle(RiddleBody<'a>),
    Wheel(WheelBody<'a>),
}

/// One entry of the list of words, clues or answers.
#[derive(Clone, Default)]
pub struct Item {
    pub number: Option<usize>,
    /// The word, perhaps disguised, if it is given.
    pub word: Option<String>,
    pub clue: Option<Clue>,
    /// Whether [`MISSING_LETTER`] in the word stands for a letter that the solver fills in.
    pub has_missing_letters: bool,
    /// What follows a clue, such as "(5 letters)".
    pub length: Option<String>,
    /// For the blanks under a picture: how many cells each word of its answer has.
    pub word_lengths: Vec<usize>,
    /// On a key, whether the solver's page does not give this word.
    pub is_kept_back: bool,
    /// Where the answer is, for keys that cannot draw it.
    pub place: Option<String>,
}

/// What follows the list: room to write the message, or the message itself.
pub enum Closing {
    /// A label, and how many letters each word has.
    Blanks(String, Vec<usize>),
    Text(String),
}

#[derive(Debug, thiserror::Error)]
pub enum WordingError {
    #[error(transparent)]
    NoClueToList(#[from] MissingClue),
    #[error("\"{0}\" has no clue")]
    NoClueForHint(String),
    #[error(transparent)]
    NoPictures(#[from] MissingPictures),
    #[error("text and CSV can show an emoji, but not a picture from a file")]
    PictureInText,
    #[error("numbers have no vowels to leave out")]
    NoVowels,
    #[error("any order of digits is a number, so they cannot be scrambled")]
    ScrambledNumbers,
    #[error("\"{0}\" cannot be scrambled: every order of its letters is an answer or a blocked word")]
    Unscramblable(String),
    #[error("its title, words, clues and note come to more than the limit of {MAX_TEXT_MEGABYTES} MB")]
    TooMuchText,
    #[error("the rows of a scramble sheet keep the order in which it was made")]
    RowsAreFixed,
}

diagnose! { WordingError,
    Self::NoClueToList(error) => error.diagnosis(),
    Self::NoPictures(error) => error.diagnosis(),
    Self::PictureInText => failure!("picture_in_text"; "write a PDF with ", Output, " sheet.pdf, or choose another ", Show),
    Self::NoClueForHint(_) =>
        failure!("no_clue_for_hint"; "give the list a clue column, or choose another ", Hint),
    Self::NoVowels | Self::ScrambledNumbers => failure!("show_needs_words"; "choose another ", Show),
    Self::Unscramblable(_) => failure!("cannot_show_scrambled"; "remove it, or choose another ", Show),
    Self::RowsAreFixed => failure!("rows_are_fixed"; "give ", Order, " when you make the sheet, and leave it out here"),
    Self::TooMuchText => failure!("too_much_text"; "shorten them"),
}

impl<'a> Wording<'a> {
    /// A page with nothing after its body but the user's note and the footer. `instructions` are the usual ones.
    fn new(
        side: Side,
        page: &PageSpec,
        title: &str,
        instructions: String,
        body: Body<'a>,
        footer: String,
    ) -> Self {
        let for_solver = |text: String| if side == Side::Puzzle { text } else { String::new() };
        let name_line = match (&page.name_line, side) {
            (NameLine::Blank, Side::Key) => NameLine::Omitted,
            (name_line, _) => name_line.clone(),
        };
        Self {
            side,
            phrases: page.phrases.clone(),
            direction: page.phrases.direction(),
            letter_direction: TextDirection::default(),
            name_line,
            title: heading(&translated_title(title, &page.phrases), side, &page.phrases),
            instructions: for_solver(page.instructions.clone().unwrap_or(instructions)),
            body,
            list: Vec::new(),
            has_answer_lines: false,
            bank: Vec::new(),
            closing: None,
            note: for_solver(page.note.clone().unwrap_or_default()),
            credit: String::new(),
            footer: if page.footer == Footer::Printed { footer } else { String::new() },
        }
    }

    /// Adds to the solver's instructions how these words, each given with its cells, are spelt differently.
    fn noting_spelling<'w>(
        mut self,
        words: impl Iterator<Item = (&'w str, &'w [Letter])>,
        language: Language,
    ) -> Self {
        if self.side == Side::Puzzle {
            for sentence in spelling_note(words, language, &self.phrases) {
                self.instructions = format!("{} {sentence}", self.instructions).trim().to_owned();
            }
        }
        self
    }

    /// The same, for a format that has nothing but text.
    pub fn as_text(&self) -> Result<&Self, WordingError> {
        let mut pictures = Vec::from_iter(self.list.iter().filter_map(Item::picture));
        match &self.body {
            Body::Grid(_) | Body::Wheel(_) => {}
            Body::Scrambles(rows) => pictures.extend(rows.iter().flat_map(|row| &row.picture)),
            Body::Riddle(body) => pictures.extend(body.rows.iter().flat_map(|row| &row.picture)),
        }
        if pictures.iter().all(|it| it.emoji().is_some()) {
            Ok(self)
        } else {
            Err(WordingError::PictureInText)
        }
    }

    /// "Name: Ada", for formats that have no name line, if the page is for a named pupil.
    pub fn typed_name(&self) -> Option<String> {
        let name = self.name_line.name()?;
        Some(match self.name_line {
            NameLine::Shared(_) => self.phrases.with("names-given", &[("names", name.into())]),
            _ => self.phrases.with("name-given", &[("name", name.into())]),
        })
    }

    /// What stands before the name on its line.
    pub fn name_label(&self) -> String {
        self.phrases.get(if matches!(self.name_line, NameLine::Shared(_)) { "names" } else { "name" })
    }
}

/// Refuses a puzzle whose texts are so long that they can only be a mistake.
fn check_text_length<'w>(
    title: &str,
    words: impl Iterator<Item = &'w Word>,
    page: &PageSpec,
) -> Result<(), WordingError> {
    let length = |text: Option<&str>| text.map_or(0, str::len);
    let of_credit = |word: &Word| word.credit.as_ref().map_or(0, |credit| credit.as_str().len());
    let of_words: usize =
        words.map(|word| word.text.len() + length(word.clue.as_deref()) + of_credit(word)).sum();
    let total = title.len() + of_words + length(page.instructions.as_deref()) + length(page.note.as_deref());
    if total > MAX_TEXT_MEGABYTES << 20 { Err(WordingError::TooMuchText) } else { Ok(()) }
}

/// A word as a list gives it. The classic style has capitals, unless the page was asked for in lower case.
fn in_list_case(word: &Word, language: Language, style: Style) -> String {
    let is_lower_case = word.answer.chars().any(char::is_lowercase);
    if style == Style::Classic && !is_lower_case {
        language.in_capitals(&word.text)
    } else {
        word.text.clone()
    }
}

/// A puzzle that was given no title stores an English one, which a page shows in its own language.
pub fn translated_title(title: &str, phrases: &Phrases) -> String {
    match title {
        "Winding Words" => phrases.get("winding-words"),
        "Word Wheel" => phrases.get("word-wheel"),
        "Word Search" => phrases.get("word-search"),
        "Number Search" => phrases.get("number-search"),
        "Word Scramble" => phrases.get("word-scramble"),
        _ => title.to_owned(),
    }
}

fn heading(title: &str, side: Side, phrases: &Phrases) -> String {
    match side {
        Side::Puzzle => title.to_owned(),
        Side::Key if title.is_empty() => phrases.get("answers"),
        Side::Key => phrases.with("key-title", &[("title", title.into())]),
    }
}

fn credit(sources: Option<String>, phrases: &Phrases) -> String {
    sources.map(|sources| phrases.with("clue-credit", &[("sources", (&sources).into())])).unwrap_or_default()
}

fn footer(number: u64, id: PuzzleId, seed: &str, phrases: &Phrases) -> String {
    let number = number.to_string();
    let id = id.to_string();
    // Every space counts in a seed, so they are not tidied as in other text.
    let seed: String = seed.chars().filter(|&character| !is_unprintable(character)).collect();
    phrases.with("footer", &[("number", (&number).into()), ("id", (&id).into()), ("seed", (&seed).into())])
}

impl Item {
    pub fn new(word: String) -> Self {
        Self { word: Some(word), ..Self::default() }
    }

    /// The clue if there is one, and else the word.
    pub fn text(&self) -> &str {
        self.clue.as_deref().or(self.word.as_deref()).unwrap_or_default()
    }

    pub fn picture(&self) -> Option<&WordPicture> {
        match &self.clue {
            Some(Clue::Picture(picture)) => Some(picture),
            Some(Clue::Text(_)) | None => None,
        }
    }

    /// The word, where it is followed by its clue.
    pub fn headword(&self) -> Option<&str> {
        self.word.as_deref().filter(|_| self.clue.is_some())
    }

    /// A list runs in the direction of its own text, which a language teacher's clues may not share with the page.
    #[cfg(feature = "print")]
    pub fn direction_of(items: &[Self]) -> TextDirection {
        TextDirection::of_most(items.iter().map(Self::text))
    }

    /// All of it but its place, for formats that have one kind of type.
    pub fn label(&self) -> String {
        let number = self.number.map(|number| format!("{number}. ")).unwrap_or_default();
        let headword = self.headword().map(|word| format!("{word}: ")).unwrap_or_default();
        // Underscores would run together, and could not be counted.
        let text = if self.has_missing_letters { &listing::spaced(self.text()) } else { self.text() };
        let mut label = format!("{number}{headword}{text}");
        if let Some(length) = &self.length {
            // Otherwise "(5 letters)" after an Arabic clue would be seen as "(letters 5)".
            let differs = has_right_to_left(length) != has_right_to_left(&label);
            let length = if differs { isolated(length) } else { length.clone() };
            label = format!("{label} {length}");
        }
        label
    }
}

/// `_ _ _` for each word, for formats that cannot draw lines.
pub fn typed_blanks(word_lengths: &[usize]) -> Vec<String> {
    word_lengths.iter().map(|&length| typed_slots(&Slot::for_words(&[length]))).collect()
}

/// Tells the solver where the letters of a puzzle differ from those of its words, as AEPFEL does from Äpfel.
/// A sentence for each kind of difference between the texts and their cells. Most puzzles need none.
fn spelling_note<'a>(
    words: impl Iterator<Item = (&'a str, &'a [Letter])>,
    language: Language,
    phrases: &Phrases,
) -> Vec<String> {
    let found: BTreeSet<Respelling> =
        words.flat_map(|(text, cells)| language.respellings(text, cells)).collect();
    let (mut replacements, mut groups) = (Vec::new(), Vec::new());
    let mut sentences = Vec::new();
    for respelling in &found {
        match respelling {
            Respelling::Replaced { letter, cells } => replacements.push(format!("{letter}={cells}")),
            Respelling::AccentDropped => sentences.push(phrases.get("spelling-no-accents")),
            Respelling::PointDropped => sentences.push(phrases.get("spelling-no-vowel-marks")),
            Respelling::Digraph(letters) => groups.push(letters.clone()),
            Respelling::LeadingZero => sentences.push(phrases.get("spelling-leading-zero")),
        }
    }
    if !groups.is_empty() {
        let id = if language.graphemes().is_empty() { "spelling-digraph" } else { "spelling-groups" };
        sentences.push(phrases.with(id, &[("letters", (&phrases.list(&groups)).into())]));
    }
    if !replacements.is_empty() {
        let changes = phrases.list(&replacements);
        sentences.insert(0, phrases.with("spelling-changes", &[("changes", (&changes).into())]));
    }
    sentences
}
