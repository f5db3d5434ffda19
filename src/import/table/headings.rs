//! The headings that say what a column holds, and the columns that the user names.

use std::convert::Infallible;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};

use super::{Cell, MAX_COLUMNS};
use crate::import::{ListError, Reading};
use crate::words::text::{skeleton, without_accents};

/// Headings of one kind, the surest first, as plain [`skeleton`]s in the singular.
#[derive(Clone, Copy)]
pub struct Headings(pub &'static [&'static str]);

const ONLY_WORDS: &str = "word spellingword vocabularyword";
/// The headings that are seldom anything else.
pub const SURE_WORDS: Headings = Headings(&[ONLY_WORDS]);
pub const WORDS: Headings = Headings(&[
    ONLY_WORDS,
    "vocabulary vocab term answer front entry name text",
    "wort mot palabra parola palavra woord słowo kelime λεξη слово",
]);
pub const CLUES: Headings = Headings(&[
    "clue definition hint meaning description translation question back",
    "hinweis bedeutung ubersetzung indice traduction pista definicion significado traduccion definizione",
    "definicao dica betekenis definicja ipucu ορισμοσ ορισμος подсказка значение",
]);
pub const THEMES: Headings = Headings(&["theme"]);
/// A vocabulary list is often headed by its two languages.
pub const LANGUAGES: Headings = Headings(&[
    "english spanish french german italian portuguese dutch polish turkish greek russian latin",
    "espanol ingles francais anglais deutsch englisch italiano portugues nederlands polski turkce",
]);

impl Headings {
    /// The first column under the surest of these headings. "Clues" and "Clue 1" count as "clue".
    pub fn find(self, cells: &[Cell]) -> Option<usize> {
        let names = Vec::from_iter(cells.iter().take(MAX_COLUMNS).map(|it| without_accents(&skeleton(it))));
        self.0.iter().flat_map(|group| group.split(' ')).find_map(|heading| {
            names.iter().position(|name| matches!(name.strip_prefix(heading), Some("" | "s" | "1")))
        })
    }
}

/// A column as the user names it: by its heading, its number from 1, or its spreadsheet letter.
#[derive(Clone, Debug)]
pub struct Column(String);

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.trim().to_owned()))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Column {
    /// The column at a position that counts from 0.
    pub fn at(position: usize) -> Self {
        Self((position + 1).to_string())
    }

    pub(in crate::import) fn in_header(&self, header: &[Cell]) -> Option<usize> {
        let name =
            Some(skeleton(&self.0)).filter(|name| !name.is_empty() && name.parse::<usize>().is_err())?;
        header.iter().position(|heading| skeleton(heading) == name)
    }

    pub(in crate::import) fn position(&self) -> Option<usize> {
        match self.0.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'A')),
            _ => self.0.parse::<usize>().ok()?.checked_sub(1),
        }
    }

    pub(super) fn find(&self, header: &[Cell], width: usize) -> Result<usize> {
        let found = self.in_header(header).or(self.position()).filter(|&column| column < width);
        found.with_context(|| {
            format!("it has no column \"{}\"; give a heading, or a number from 1 to {width}", self.0)
        })
    }
}

/// The column that a header or the user says the words are in.
pub fn word_column(header: &[Cell], reading: &Reading) -> Result<usize> {
    match &reading.word_column {
        Some(column) => column.find(header, header.len()),
        None => {
            let keys = header.iter().take(8).map(Cell::to_string).collect();
            Ok(WORDS.find(header).ok_or(ListError::NoWordKey(keys))?)
        }
    }
}

/// The column that a header or the user says the clues are in.
pub fn clue_column(header: &[Cell], reading: &Reading) -> Result<Option<usize>> {
    let named = reading.clue_column.as_ref().map(|column| column.find(header, header.len()));
    Ok(named.transpose()?.or_else(|| CLUES.find(header)))
}

/// Whether a row has a heading that the user gave.
pub fn has_named_heading(cells: &[Cell], reading: &Reading) -> bool {
    let mut named = [&reading.word_column, &reading.clue_column].into_iter().flatten();
    named.any(|column| column.position().is_none() && column.in_header(cells).is_some())
}

/// Whether a row has two known headings, or one that the user gave.
pub fn is_certain_header(cells: &[Cell], reading: &Reading) -> bool {
    let known = [WORDS, CLUES, THEMES].into_iter().filter_map(|kind| kind.find(cells));
    cells.len() > 1 && (has_named_heading(cells, reading) || known.count() > 1)
}
