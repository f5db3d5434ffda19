//! Works out which rows of a table are titles and headers, and which columns hold what.

use std::convert::Infallible;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};

use super::plain::bare;
use super::{Reading, Remarks, Row, Sink};
use crate::words::text::{one_line, skeleton};

#[derive(Clone, Debug)]
pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

/// A column as the user names it: by its heading, its number from 1, or its spreadsheet letter.
#[derive(Clone, Debug)]
pub struct Column(pub(super) String);

/// What the kind of file says about a table with no header.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// Typed text: it may be only a run of words.
    Typed,
    /// From a spreadsheet: two columns are a word and a clue.
    Sheet,
    /// Said to be a table.
    Table,
    /// Said to be a table, of a kind that never has a header.
    Headless,
}

pub const MOST_TITLE_ROWS: usize = 20;
const ROWS_SAMPLED: usize = 100;

/// Headings as [`skeleton`]s in the singular, the surest first.
const WORD_HEADINGS: [&str; 11] = [
    "word",
    "spellingword",
    "vocabularyword",
    "vocabulary",
    "vocab",
    "term",
    "answer",
    "front",
    "entry",
    "name",
    "text",
];
const CLUE_HEADINGS: [&str; 8] =
    ["clue", "definition", "hint", "meaning", "description", "translation", "question", "back"];
const THEME_HEADINGS: [&str; 1] = ["theme"];
const SETTING_HEADINGS: [&str; 4] = ["difficulty", "size", "shape", "message"];

#[derive(Default)]
struct Columns {
    word: usize,
    clue: Option<usize>,
    theme: Option<usize>,
    settings: [Option<usize>; 4],
}

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.trim().to_owned()))
    }
}

impl Column {
    fn in_header(&self, header: &[String]) -> Option<usize> {
        let name = skeleton(&self.0);
        header.iter().position(|heading| {
            self.0.parse::<usize>().is_err() && !name.is_empty() && skeleton(heading) == name
        })
    }

    fn position(&self) -> Option<usize> {
        match self.0.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'A')),
            _ => self.0.parse::<usize>().ok()?.checked_sub(1),
        }
    }

    fn find(&self, header: &[String], width: usize) -> Result<usize> {
        let found = self.in_header(header).or(self.position()).filter(|&column| column < width);
        found.with_context(|| {
            format!("it has no column \"{}\"; give a heading, or a number from 1 to {width}", self.0)
        })
    }
}

fn find_heading(cells: &[String], headings: &[&str]) -> Option<usize> {
    let names: Vec<_> = cells.iter().map(|cell| skeleton(cell)).collect();
    let is = |name: &String, heading: &str| name == heading || name.strip_suffix('s') == Some(heading);
    headings.iter().find_map(|heading| names.iter().position(|name| is(name, heading)))
}

/// The column that a header or the user says the words are in.
pub fn word_heading(header: &[String], reading: &Reading) -> Result<usize> {
    match &reading.word_column {
        Some(column) => column.find(header, header.len()),
        None => find_heading(header, &WORD_HEADINGS).with_context(|| {
            format!(
                "it is not clear which of {} holds the words; choose with --word-column",
                header[..header.len().min(8)].join(", ")
            )
        }),
    }
}

pub fn clue_heading(header: &[String]) -> Option<usize> {
    find_heading(header, &CLUE_HEADINGS)
}

/// Whether a row can only be a header: it has two known headings, or one that the user named.
pub fn is_certain_header(cells: &[String], reading: &Reading) -> bool {
    let named = [&reading.word_column, &reading.clue_column].into_iter().flatten();
    let is_named =
        named.filter(|column| column.position().is_none()).any(|column| column.in_header(cells).is_some());
    let known = [&WORD_HEADINGS[..], &CLUE_HEADINGS, &THEME_HEADINGS]
        .into_iter()
        .filter_map(|kind| find_heading(cells, kind));
    cells.len() > 1 && (is_named || known.count() > 1)
}

impl Record {
    fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }

    fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    fn looks_like_title(&self) -> bool {
        matches!(self.filled().collect::<Vec<_>>()[..], [only] if only.contains([' ', ':', '=']))
    }

    fn is_short_cells(&self) -> bool {
        self.filled().all(|cell| bare(cell).split_whitespace().count() <= 2)
    }
}

/// The position of the header among the first rows.
fn find_header(rows: &[Record], reading: &Reading) -> Option<usize> {
    let top = &rows[..rows.len().min(MOST_TITLE_ROWS)];
    // A lone row is a run of words, even if "name" and "meaning" are among them.
    let has_rows_below = |index: usize| index + 1 < rows.len() || rows[index].filled().count() <= 2;
    let certain = top.iter().position(|row| is_certain_header(&row.cells, reading));
    certain.filter(|&index| has_rows_below(index)).or_else(|| {
        // One known heading may be just a word of the list, so it counts only at the very top.
        let index =
            top.iter().position(|row| !row.looks_like_title()).filter(|&index| index + 1 < rows.len())?;
        let (row, next) = (&top[index], &rows[index + 1]);
        let named = reading.word_column.as_ref().is_some_and(|column| column.in_header(&row.cells).is_some());
        let has = |headings| find_heading(&row.cells, headings).is_some();
        let heads_columns =
            row.filled().count() > 1 && row.is_short_cells() && row.cells.len() == next.cells.len();
        let others =
            heads_columns && (has(&WORD_HEADINGS) || find_heading(&row.cells[1..], &CLUE_HEADINGS).is_some());
        (named || others || has(&WORD_HEADINGS[..3]) && (heads_columns || row.filled().count() == 1))
            .then_some(index)
    })
}

/// How many rows at the top of a table with no header are a title.
fn count_titles(rows: &[Record]) -> usize {
    let Some((first, rest)) = rows.split_first().filter(|(first, _)| first.looks_like_title()) else {
        return 0;
    };
    let rest_have_clues = rest.len() > 1 && rest.iter().all(|row| row.filled().count() > 1);
    usize::from(rest_have_clues || !rest.is_empty() && first.filled().all(|title| title.ends_with(':')))
}

fn choose_columns(header: &[String], rows: &[Record], reading: &Reading) -> Result<Columns> {
    let width = rows.iter().map(|row| row.cells.len()).chain([header.len(), 1]).max().unwrap_or(1);
    let named =
        |column: &Option<Column>| column.as_ref().map(|column| column.find(header, width)).transpose();
    let (named_word, named_clue) = (named(&reading.word_column)?, named(&reading.clue_column)?);
    let other_than_word = |column: &usize| Some(*column) != named_word;
    let clue = named_clue.or(clue_heading(header).filter(other_than_word));
    let theme = find_heading(header, &THEME_HEADINGS).filter(other_than_word);

    let unclaimed = (0..width).filter(|&column| ![clue, theme].contains(&Some(column)));
    let holds =
        |column: usize, test: fn(char) -> bool| rows.iter().any(|row| row.cell(Some(column)).contains(test));
    // Empty columns and row numbers are passed over.
    let lettered: Vec<usize> =
        unclaimed.clone().filter(|&column| holds(column, char::is_alphabetic)).collect();
    let filled = unclaimed.filter(|&column| holds(column, char::is_alphanumeric));
    let headed = find_heading(header, &WORD_HEADINGS).filter(|&column| Some(column) != clue);
    let word = named_word.or(headed).or(lettered.first().copied()).or(filled.clone().next()).unwrap_or(0);
    let beside = || {
        filled
            .clone()
            .find(|&column| column > word)
            .or(lettered.iter().copied().find(|&column| column != word))
    };
    Ok(Columns {
        word,
        clue: clue.or_else(|| (header.is_empty() || lettered.len() == 2 && headed.is_none()).then(beside)?),
        theme,
        settings: SETTING_HEADINGS.map(|heading| find_heading(header, &[heading])),
    })
}

/// Whether every cell of a table with no header is a word, as in a pasted `cat, dog, hen`.
fn is_run_of_words(rows: &[Record], hint: Hint) -> Result<bool> {
    let widest = rows.iter().map(|row| row.filled().count()).max().unwrap_or(0);
    let is_numbered = rows.len() > 1
        && rows.iter().all(|row| row.cell(Some(0)).trim_end_matches('.').parse::<u8>().is_ok());
    let has_clues = !rows.iter().all(Record::is_short_cells) && (rows.len() > 1 || widest == 2);
    match (hint, rows.len(), widest) {
        (Hint::Table | Hint::Headless, ..) | (_, _, 0..=1) => Ok(false),
        _ if has_clues || is_numbered => Ok(false),
        (Hint::Sheet, _, 2) => Ok(false),
        (_, 1, _) | (Hint::Typed, _, 3..) => Ok(true),
        _ => bail!(
            "its rows could each be several words, or a word and its clue; \
             add --input-format list for the first, or --word-column 1 for the second"
        ),
    }
}

fn without_blanks(records: impl Iterator<Item = Result<Record>>) -> impl Iterator<Item = Result<Record>> {
    records.filter(|record| !matches!(record, Ok(record) if record.filled().next().is_none()))
}

/// Reads a table that may have titles and a header.
pub fn read(
    records: impl Iterator<Item = Result<Record>>,
    reading: &Reading,
    hint: Hint,
    sink: Sink,
) -> Result<Remarks> {
    let mut records = without_blanks(records);
    let mut sample: Vec<Record> = records.by_ref().take(ROWS_SAMPLED).collect::<Result<_>>()?;
    let (titles, has_header) = match (hint, find_header(&sample, reading)) {
        (Hint::Headless, _) => (0, false),
        (_, Some(position)) => (position, true),
        (_, None) => (count_titles(&sample), false),
    };
    let remark = |row: &Record, role| {
        format!("line {} is taken as {role}: {}", row.line, one_line(&row.cells.join(" ")))
    };
    let mut remarks: Remarks = sample.drain(..titles).map(|row| remark(&row, "a title")).collect();
    let header = has_header.then(|| sample.remove(0));
    remarks.extend(
        header
            .iter()
            .filter(|row| !is_certain_header(&row.cells, reading))
            .map(|row| remark(row, "a header")),
    );

    let is_settled = has_header || reading.word_column.is_some() || reading.clue_column.is_some();
    let all_words = !is_settled && is_run_of_words(&sample, hint)?;
    let records = sample.into_iter().map(Ok).chain(records);
    if all_words {
        for record in records {
            let record = record?;
            record
                .filled()
                .try_for_each(|word| sink(Row { line: record.line, word: bare(word), ..Row::default() }))?;
        }
    } else {
        read_below(header.as_ref().map_or(&[], |row| &row.cells), records, reading, sink)?;
    }
    Ok(remarks)
}

/// Reads the rows below a header, which is empty if there is none.
pub fn read_below(
    header: &[String],
    records: impl Iterator<Item = Result<Record>>,
    reading: &Reading,
    sink: Sink,
) -> Result<()> {
    let mut records = without_blanks(records);
    let sample: Vec<Record> = records.by_ref().take(ROWS_SAMPLED).collect::<Result<_>>()?;
    let columns = choose_columns(header, &sample, reading)?;
    for record in sample.into_iter().map(Ok).chain(records) {
        let record = record?;
        let line = record.line;
        // An unquoted comma in a clue spills it past the last heading, where it would be lost.
        let spills =
            !header.is_empty() && record.cells.iter().skip(header.len()).any(|cell| !cell.is_empty());
        ensure!(
            !spills,
            "line {line} has more cells than the header; put quotes around a cell that holds the separator"
        );
        let word = record.cell(Some(columns.word));
        let word = if header.len() <= 1 { bare(word) } else { word };
        let [difficulty, size, shape, message] = columns.settings.map(|column| record.cell(column));
        let (clue, theme) = (record.cell(columns.clue), record.cell(columns.theme));
        sink(Row { line, word, clue, theme, difficulty, size, shape, message })?;
    }
    Ok(())
}
