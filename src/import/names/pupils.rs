//! Tells the pupils of a register from those who have left, and from the notes below them.

use super::cell::{Likeness, is_phrase, likeness};
use super::columns::NameSource;
use super::words::{ClassTerm, Heading, NamePart, is_title};
use crate::import::error::MAX_COLUMNS;
use crate::import::record::Record;
use crate::import::shown::Unread;
use crate::import::typed::most;

/// The columns that hold a part of a name.
pub struct NameColumns {
    /// Those that are read, apart from the preferred names.
    pub main: Vec<usize>,
    pub preferred: Vec<usize>,
    /// Also those that only their headings show to be names.
    all: Vec<usize>,
}

impl NameColumns {
    pub fn new(source: &NameSource, header: Option<&Record>) -> Self {
        let heading = |column: usize| header.and_then(|header| Heading::of(header.cell(column)));
        let read = match source {
            NameSource::EveryCell => {
                return Self { main: Vec::new(), preferred: Vec::new(), all: Vec::new() };
            }
            NameSource::Columns(columns) => columns.clone(),
            NameSource::Parts(it) => [it.first, it.last, it.whole, it.preferred_first, it.preferred_last]
                .into_iter()
                .flatten()
                .collect(),
        };
        let width = header.map_or(0, |header| header.cells.len().min(MAX_COLUMNS));
        let all = (0..width).filter(|&column| heading(column).is_some()).chain(read.clone()).collect();
        let (preferred, main) = read.into_iter().partition(|&column| {
            heading(column)
                .is_some_and(|it| matches!(it.part, NamePart::PreferredFirst | NamePart::PreferredLast))
        });
        Self { main, preferred, all }
    }

    /// Whether a name is struck out, with no other typed in its place.
    pub fn has_left(&self, row: &Record, unread: &Unread) -> bool {
        let is_struck = |column: usize| unread.struck_cells.contains(&(row.line, column));
        self.all.iter().any(|&column| is_struck(column) && !has_name(row, column))
    }

    /// Whether a row has a name, and is not a title or a total.
    fn may_be_pupil(&self, row: &Record) -> bool {
        let is_label = |&column: &usize| is_title(row.cell(column)) || ClassTerm::Tally.has(row.cell(column));
        self.main.iter().chain(&self.preferred).any(|&column| has_name(row, column))
            && !self.main.iter().any(is_label)
            && !row.alone().is_some_and(is_phrase)
    }

    /// The lines below an empty row of a table that are not filled in like the pupils' rows above it, in order.
    pub fn notes(&self, rows: &[Record], header: Option<&Record>, unread: &Unread) -> Vec<usize> {
        let mut blocks =
            rows.chunk_by(|above, below| (above.line + 1..below.line).all(|it| unread.lines.contains(&it)));
        let pupils =
            blocks.by_ref().map(|block| Vec::from_iter(block.iter().filter(|row| self.may_be_pupil(row))));
        let Some(pupils) = { pupils }.find(|pupils| !pupils.is_empty()) else { return Vec::new() };
        let is_table =
            header.map_or_else(|| pupils.iter().all(|row| row.alone().is_none()), |it| it.alone().is_none());
        if !is_table {
            return Vec::new();
        }
        let is_usual = |&column: &usize| {
            pupils.iter().filter(|row| has_name(row, column)).count() * 4 >= pupils.len() * 3
        };
        let names = Vec::from_iter(self.main.iter().copied().filter(is_usual));
        // A few pupils may all have a note by chance, but not a number or a date.
        let is_always_filled = |&column: &usize| {
            let is_common = || most(rows, |row| !row.cell(column).is_empty());
            !self.all.contains(&column)
                && pupils.iter().all(|row| !row.cell(column).is_empty())
                && (pupils.iter().all(|row| row.cell(column).contains(char::is_numeric)) || is_common())
        };
        // A row with a first and a last name is a pupil's, since a new pupil may have nothing else yet.
        let width =
            if names.len() > 1 || pupils.len() < 2 { 0 } else { pupils[0].cells.len().min(MAX_COLUMNS) };
        let details = Vec::from_iter((0..width).filter(is_always_filled));
        let has_shape = |row: &Record| {
            self.may_be_pupil(row)
                && names.iter().all(|&column| has_name(row, column))
                && (details.is_empty() || details.iter().any(|&column| !row.cell(column).is_empty()))
        };
        blocks.flatten().filter(|row| !has_shape(row)).map(|row| row.line).collect()
    }
}

fn has_name(row: &Record, column: usize) -> bool {
    likeness(row.cell(column)) != Likeness::None
}
