//! Turns the records of a table, from whatever kind of file, into rows of a list.

mod columns;
mod headings;
mod top;

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use columns::Columns;
pub use headings::{Column, clue_column, is_certain_header, word_column};
pub use top::MAX_TITLE_ROWS;
use top::Top;

use super::plain::bare;
use super::{InputFormat, ListError, Reading, Remarks, Row, Sink};

/// Nobody keeps a table wider than this, though a run of words may be.
pub const MAX_COLUMNS: usize = 256;
const ROWS_SAMPLED: usize = 100;

pub type Cell<'a> = Cow<'a, str>;

#[derive(Clone, Debug)]
pub struct Record<'a> {
    pub line: usize,
    pub cells: Vec<Cell<'a>>,
}

/// What the kind of file says about a table with no header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Provenance {
    /// Typed text: it may be only a run of words.
    Typed,
    /// From a spreadsheet: two columns are a word and a clue.
    Sheet,
    /// Said to be a table.
    Table,
    /// Said to be a table, of a kind that never has a header.
    Headless,
}

impl Record<'_> {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(AsRef::as_ref).filter(|cell: &&str| !cell.is_empty())
    }

    fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", AsRef::as_ref)
    }

    fn has_sentence(&self) -> bool {
        self.filled().any(is_sentence)
    }
}

/// Whether a cell reads more like a clue than like a word or a phrase.
fn is_sentence(cell: &str) -> bool {
    bare(cell).split_whitespace().nth(2).is_some()
}

/// Reads a table that may have titles and a header.
pub fn read<'a>(
    records: impl Iterator<Item = Result<Record<'a>>>,
    reading: &Reading,
    provenance: Provenance,
    sink: Sink,
) -> Result<Remarks> {
    let mut records = without_blanks(records);
    let mut sample: Vec<Record> = records.by_ref().take(ROWS_SAMPLED).collect::<Result<_>>()?;
    let Top { header, mut remarks } = Top::take_from(&mut sample, reading, provenance)?;
    let is_table = header.len() > 1 || reading.names_a_column() || !is_run_of_words(&sample, provenance)?;
    let records = sample.into_iter().map(Ok).chain(records);
    if is_table {
        remarks.extend(read_below(&header, records, reading, sink)?);
        return Ok(remarks);
    }
    for record in records {
        let record = record?;
        for word in record.filled() {
            sink(Row { line: record.line, word: bare(word), ..Row::default() })?;
        }
    }
    Ok(remarks)
}

/// Reads the rows below a header, which is empty if there is none.
pub fn read_below<'a>(
    header: &[Cell],
    records: impl Iterator<Item = Result<Record<'a>>>,
    reading: &Reading,
    sink: Sink,
) -> Result<Remarks> {
    let mut records = without_blanks(records);
    let sample: Vec<Record> = records.by_ref().take(ROWS_SAMPLED).collect::<Result<_>>()?;
    let (columns, mut remarks) = Columns::choose(header, &sample, reading)?;
    let narrowest = sample.iter().map(|row| row.cells.len()).filter(|&width| width > 1).min().unwrap_or(1);
    let width = if header.len() > 1 { header.len() } else { narrowest };
    let book_columns =
        [&["chapter"], &["note"], &["directions"]].map(|names| headings::Headings(names).find(header));
    let mut unread = BTreeSet::new();
    for record in sample.into_iter().map(Ok).chain(records) {
        let record = record?;
        let line = record.line;
        for column in columns.unread_in(&record) {
            // An unquoted comma in a clue spills the rest of it into a cell of its own.
            ensure!(column < width || reading.clue_column.is_some(), ListError::ExtraCells { line });
            unread.insert(column);
        }
        let word = record.cell(Some(columns.word));
        let word = if header.len() <= 1 { bare(word) } else { word };
        let [difficulty, size, shape, message] = columns.settings.map(|column| record.cell(column));
        let [chapter, note, directions] = book_columns.map(|column| record.cell(column));
        let (clue, theme) = (record.cell(columns.clue), record.cell(columns.theme));
        sink(Row { line, word, clue, theme, difficulty, size, shape, message, chapter, note, directions })?;
    }
    // Whoever names the clues knows of the other columns, but perhaps not of cells that spilled.
    unread.retain(|&column| reading.clue_column.is_none() || column >= width);
    if !unread.is_empty() {
        remarks.push(columns::left_out(&unread, header));
    }
    Ok(remarks)
}

/// Whether every cell of a table with no header is a word, as in a pasted `cat, dog, hen`.
fn is_run_of_words(rows: &[Record], provenance: Provenance) -> Result<bool> {
    let widest = rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_number = |cell: &str| cell.trim_end_matches('.').parse::<u8>().is_ok();
    let is_numbered = rows.len() > 1 && rows.iter().all(|row| is_number(row.cell(Some(0))));
    let has_sentence = rows.iter().any(Record::has_sentence);
    let clued = rows.iter().filter(|row| is_sentence(row.cell(Some(1)))).count();
    match (provenance, rows.len(), widest) {
        (Provenance::Table | Provenance::Headless, ..) | (_, _, 0..=1) | (Provenance::Sheet, _, 2) => {
            Ok(false)
        }
        (_, _, 2) | (Provenance::Sheet, 2.., _) if has_sentence => Ok(false),
        (_, 1, _) => Ok(true),
        _ if is_numbered || clued > rows.len() / 2 => Ok(false),
        (Provenance::Typed, _, 3..) if !has_sentence => Ok(true),
        _ => bail!(ListError::Ambiguous {
            doubt: "its rows could each be several words, or a word and its clue".into(),
            readings: vec![
                InputFormat::List.into(),
                Reading { clue_column: Some(Column::at(1)), ..Reading::default() }
            ],
        }),
    }
}

fn without_blanks<'a>(
    records: impl Iterator<Item = Result<Record<'a>>>,
) -> impl Iterator<Item = Result<Record<'a>>> {
    records.filter(|record| !matches!(record, Ok(record) if record.filled().next().is_none()))
}
