//! Tells the titles and the header at the top of a table from its words.

use anyhow::{Result, ensure};

use super::headings::{CLUES, LANGUAGES, SURE_WORDS, WORDS, has_named_heading, is_certain_header};
use super::{Cell, Provenance, Record};
use crate::import::{ListError, Reading, RemarkKind, Remarks};
use crate::words::text::{one_line, tokens};

pub const MAX_TITLE_ROWS: usize = 20;
/// A phrase with one of these in it names a list, and is not on it.
const TITLE_WORDS: [&str; 6] = ["words", "spelling", "spellings", "vocabulary", "vocab", "wordlist"];

#[derive(Default)]
pub struct Top<'a> {
    /// Empty if there is none.
    pub header: Vec<Cell<'a>>,
    pub remarks: Remarks,
}

impl<'a> Top<'a> {
    /// Removes the titles and the header from the first rows of a table.
    pub fn take_from(rows: &mut Vec<Record<'a>>, reading: &Reading, provenance: Provenance) -> Result<Self> {
        match (reading.header_line, provenance) {
            (Some(0), _) | (None, Provenance::Headless) => Ok(Self::default()),
            (Some(line), _) => {
                let header = rows.iter().position(|row| row.line == line);
                let header = header
                    .and_then(|index| rows.drain(..=index).next_back())
                    .ok_or(ListError::NoSuchHeaderLine { line })?;
                Ok(Self { header: header.cells, remarks: Remarks::new() })
            }
            (None, _) => Self::work_out(rows, reading, provenance),
        }
    }

    fn work_out(rows: &mut Vec<Record<'a>>, reading: &Reading, provenance: Provenance) -> Result<Self> {
        let position = find_certain_header(rows, reading).or_else(|| find_likely_header(rows, reading));
        if let Some(index) = position {
            ensure!(
                !may_be_words(rows, index, reading, provenance),
                ListError::Ambiguous {
                    doubt: format!("line {} could be a header or part of the list", rows[index].line),
                    readings: vec![with_header_line(rows[index].line), with_header_line(0)],
                }
            );
        }
        let titles = position.unwrap_or_else(|| count_titles(rows));
        let mut remarks = Vec::from_iter(rows.drain(..titles).map(|row| row.taken_as("a title", 0)));
        let Some(header) = position.map(|_| rows.remove(0)) else {
            if let [first, rest @ ..] = &rows[..]
                && first.alone().is_some()
                && (is_set_apart(first, rest) || all_have_clues(rest))
            {
                remarks.push(first.taken_as("a word", first.line));
            }
            return Ok(Self { header: Vec::new(), remarks });
        };
        if !is_certain_header(&header.cells, reading) {
            remarks.push(header.taken_as("a header", 0));
        }
        Ok(Self { header: header.cells, remarks })
    }
}

impl Record<'_> {
    /// The only cell that holds anything.
    fn alone(&self) -> Option<&str> {
        self.filled().next().filter(|_| self.filled().nth(1).is_none())
    }

    fn may_be_title(&self) -> bool {
        self.alone().is_some_and(|only| only.contains([' ', ':', '=']))
    }

    fn must_be_title(&self) -> bool {
        let names_a_list = |title: &str| tokens(&title.to_lowercase()).any(|it| TITLE_WORDS.contains(&it));
        self.may_be_title() && self.alone().is_some_and(|only| only.ends_with(':') || names_a_list(only))
    }

    fn taken_as(&self, role: &'static str, otherwise: usize) -> RemarkKind {
        let text = String::from_iter(one_line(&self.cells.join(" ")).chars().take(60));
        RemarkKind::LineTakenAs { line: self.line, text, role, otherwise: with_header_line(otherwise) }
    }
}

fn with_header_line(line: usize) -> Reading {
    Reading { header_line: Some(line), ..Reading::default() }
}

fn find_certain_header(rows: &[Record], reading: &Reading) -> Option<usize> {
    // A lone row is a run of words, even if "name" and "meaning" are among them.
    let is_run =
        matches!(rows, [only] if only.filled().count() > 2 && SURE_WORDS.find(&only.cells).is_none());
    rows.iter().take(MAX_TITLE_ROWS).position(|row| !is_run && is_certain_header(&row.cells, reading))
}

/// One known heading may be just a word of the list, so it counts only with nothing but titles above it.
fn find_likely_header(rows: &[Record], reading: &Reading) -> Option<usize> {
    let has_title =
        matches!(rows, [first, rest @ ..] if first.alone().is_some() && is_set_apart(first, rest));
    for (index, pair) in rows.windows(2).enumerate().take(MAX_TITLE_ROWS) {
        if is_likely_header(&pair[0], &pair[1], reading) {
            return Some(index);
        } else if !(pair[0].may_be_title() || index == 0 && has_title) {
            break;
        }
    }
    None
}

/// Whether a row with headings in it could as well be words: "front" and "back" are on many a list.
fn may_be_words(rows: &[Record], index: usize, reading: &Reading, provenance: Provenance) -> bool {
    let cells = &rows[index].cells;
    let is_sure = SURE_WORDS.find(cells).is_some() && is_certain_header(cells, reading);
    let is_entry = |row: &Record| row.alone().is_none() && !row.filled().any(|cell| cell.ends_with(':'));
    let is_pasted_run = provenance == Provenance::Typed
        && !reading.names_a_column()
        && rows[index].filled().count() > 2
        && !rows[index..].iter().any(Record::has_sentence);
    !is_sure && !has_named_heading(cells, reading) && (is_pasted_run || rows[..index].iter().any(is_entry))
}

fn is_likely_header(row: &Record, next: &Record, reading: &Reading) -> bool {
    if has_named_heading(&row.cells, reading) {
        return true;
    } else if row.alone().is_some() {
        return SURE_WORDS.find(&row.cells).is_some();
    }
    let names_languages = || row.filled().all(|cell| LANGUAGES.find(&[cell.into()]).is_some());
    let has_heading = WORDS.find(&row.cells).is_some() || CLUES.find(&row.cells).is_some_and(|it| it > 0);
    let is_sure = SURE_WORDS.find(&row.cells).is_some();
    row.cells.len() == next.cells.len()
        && (is_sure || !row.has_sentence())
        && (has_heading || names_languages())
}

/// How many rows at the top of a table with no header are a title.
fn count_titles(rows: &[Record]) -> usize {
    let leading =
        |test: fn(&Record) -> bool| rows.iter().take(MAX_TITLE_ROWS).take_while(|row| test(row)).count();
    let (possible, certain) = (leading(|row| row.may_be_title()), leading(|row| row.must_be_title()));
    if all_have_clues(&rows[possible..]) && possible * 2 <= rows.len() {
        possible
    } else if certain < rows.len() {
        certain
    } else {
        0
    }
}

fn all_have_clues(rows: &[Record]) -> bool {
    rows.len() > 1 && rows.iter().all(|row| row.alone().is_none())
}

/// Whether an empty line follows the first row, but not the second.
fn is_set_apart(first: &Record, rest: &[Record]) -> bool {
    matches!(rest, [second, third, ..] if second.line > first.line + 1 && third.line == second.line + 1)
}
