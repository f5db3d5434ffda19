//! Works out which column of a table holds what.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::headings::{CLUES, Column, Headings, THEMES, WORDS};
use super::{Cell, MAX_COLUMNS, Record, is_sentence};
use crate::import::{ListError, Reading, RemarkKind, Remarks};

const SETTINGS: [Headings; 4] =
    [Headings(&["difficulty"]), Headings(&["size"]), Headings(&["shape"]), Headings(&["message"])];

pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    pub theme: Option<usize>,
    /// A book's difficulty, size, shape and message.
    pub settings: [Option<usize>; 4],
}

impl Columns {
    /// By what the user said, else by the headings, else by what the first rows hold.
    pub fn choose(header: &[Cell], rows: &[Record], reading: &Reading) -> Result<(Self, Remarks)> {
        let width = rows.iter().map(|row| row.cells.len()).fold(header.len().max(1), usize::max);
        ensure!(width <= MAX_COLUMNS, ListError::TooManyColumns);
        let named = |column: &Option<Column>| column.as_ref().map(|it| it.find(header, width)).transpose();
        let (named_word, named_clue) = (named(&reading.word_column)?, named(&reading.clue_column)?);
        let headed = |headings: Headings| {
            headings.find(header).filter(|&column| ![named_word, named_clue].contains(&Some(column)))
        };
        let (clue, theme, settings) = (named_clue.or(headed(CLUES)), headed(THEMES), SETTINGS.map(headed));

        let holding = |test: fn(char) -> bool| -> Vec<usize> {
            let claimed = Vec::from_iter([clue, theme].into_iter().chain(settings).flatten());
            let holds = |&column: &usize| rows.iter().any(|row| row.cell(Some(column)).contains(test));
            (0..width).filter(|column| !claimed.contains(column)).filter(holds).collect()
        };
        // Empty columns and row numbers are passed over.
        let (lettered, filled) = (holding(char::is_alphabetic), holding(char::is_alphanumeric));
        let word = named_word.or(headed(WORDS)).or(lettered.first().or(filled.first()).copied()).unwrap_or(0);
        let beside = filled.iter().find(|&&column| column > word).or(lettered.iter().find(|&&it| it != word));
        let may_guess_clue = header.len() <= 1 || lettered.len() == 2 && WORDS.find(header).is_none();
        let guessed_clue = beside.copied().filter(|_| clue.is_none() && may_guess_clue);

        let sentences = |column| rows.iter().filter(|row| is_sentence(row.cell(Some(column)))).count();
        let is_swapped = |other: &usize| {
            let is_guess = named_word.is_none() && lettered.contains(other);
            is_guess && sentences(word) > rows.len() / 2 && sentences(*other) == 0
        };
        Ok(match guessed_clue.filter(is_swapped) {
            None => (Self { word, clue: clue.or(guessed_clue), theme, settings }, Remarks::new()),
            Some(other) => {
                let remark = RemarkKind::TakenAsClues { column: word + 1 };
                (Self { word: other, clue: Some(word), theme, settings }, vec![remark])
            }
        })
    }

    /// The columns in which a record has something that will not be read.
    pub fn unread_in(&self, record: &Record) -> impl Iterator<Item = usize> {
        let is_read = |column| {
            [Some(self.word), self.clue, self.theme].contains(&column) || self.settings.contains(&column)
        };
        (0..record.cells.len()).filter(move |&it| !record.cells[it].is_empty() && !is_read(Some(it)))
    }
}

/// Tells the user which columns were not read.
pub fn left_out(columns: &BTreeSet<usize>, header: &[Cell]) -> RemarkKind {
    let name = |&column: &usize| match header.get(column).filter(|heading| !heading.is_empty()) {
        Some(heading) => format!("\"{heading}\""),
        None => (column + 1).to_string(),
    };
    RemarkKind::ColumnsLeftOut(columns.iter().map(name).collect())
}
