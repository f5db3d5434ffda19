//! Reads a class list: a name on each line, names between commas, or a table from a register.
//!
//! Whatever else a register says of a pupil is private. So only a name, a group and a level are taken, the user is asked
//! when in doubt, and a message gives the number of a line in place of what it says.

mod cell;
mod columns;
mod details;
mod group_name;
mod pupils;
#[cfg(test)]
mod tests;
mod words;

use std::collections::HashMap;

use cell::{
    Likeness, first_then_last, holds, is_last_first, is_note_for_name, is_placeholder, joined, likeness,
    name_in,
};
use columns::{MAX_TITLE_ROWS, NameLayout, NameSource, Parts};
use details::DetailColumns;
pub use details::{Level, Pupil};
pub use group_name::{Agreement, GroupName};
use pupils::NameColumns;
use words::{Heading, is_title};

use super::decode::decode;
use super::error::{NOT_TEXT, ReadError};
use super::formats::workbook::Workbook;
use super::reading::{Column, InputFormat};
use super::record::Record;
use super::remark::{Examples, Remark, RemarkKind, excerpt, quoted};
use super::shown::Unread;
use super::text::{COLUMN_SEPARATORS, Records};
use crate::diagnostic::{AddContext, Fragment, OptionName, Result, Suggestion};

const MAX_NAMES: usize = 5000;
const MAX_NAME_LENGTH: usize = 100;
/// Room for as many names, with all that a school's register has beside them.
const MAX_TEXT_MEGABYTES: usize = 4;

#[derive(Debug, thiserror::Error)]
pub enum NamesError {
    #[error("it is not UTF-8 text")]
    NotText,
    #[error("it has no names")]
    Empty,
    #[error("it is not clear where the names are")]
    Unclear(Vec<NamesOffer>),
    #[error("it has more than the limit of {MAX_NAMES} names")]
    TooMany,
    #[error("it is larger than the limit of {MAX_TEXT_MEGABYTES} MB for a list of names")]
    TooLarge,
    #[error("the name on line {0} is longer than the limit of {MAX_NAME_LENGTH} characters")]
    TooLong(usize),
}

diagnose! { NamesError,
    Self::NotText => failure!("names_not_text"; "save it as \"CSV UTF-8\", or as an Excel workbook"),
    Self::Empty | Self::TooLong(_) =>
        failure!("not_a_list_of_names"; "give ", Names, " a file with one name on each line"),
    Self::Unclear(offers) if offers.is_empty() =>
        failure!("names_not_found"; "give their column with ", NamesColumn),
    Self::Unclear(offers) => failure!("ambiguous_names";
        Fragment::Suggestions(offers.iter().map(NamesOffer::suggestion).collect())),
    Self::TooMany | Self::TooLarge => failure!("too_many_names"; "split the list"),
}

/// Columns that might hold the names, which have been tried and give these.
#[derive(Debug)]
pub struct NamesOffer {
    pub columns: Vec<Column>,
    pub names: Examples,
}

impl NamesOffer {
    fn suggestion(&self) -> Suggestion {
        let options = self.columns.iter().map(|column| (OptionName::NamesColumn, Some(column.to_string())));
        Suggestion { options: options.collect(), preview: self.names.start() }
    }
}

/// What a class list says.
pub struct Register {
    /// In the order of the file. Two may have the same name.
    pub pupils: Vec<Pupil>,
    /// Whether it has a column of levels that are no difficulties.
    pub has_other_levels: bool,
    /// On what is left out.
    pub remarks: Vec<Remark>,
}

#[derive(Debug, Default)]
struct ClassList {
    pupils: Vec<Pupil>,
    has_other_levels: bool,
    /// The rows that gave no name, apart from the header.
    left_out: Examples,
    /// The lines that have more than a name in the name's own cell.
    with_notes: Examples,
    /// The lines of pupils whose names are struck out.
    struck_out: Examples,
    /// The runs of lines that are notes below the pupils.
    notes_below: Examples,
}

/// A name is made of the `columns` in their order, or without any, of those that the file shows to hold it.
pub fn read(name: &str, bytes: &[u8], columns: &[Column]) -> Result<Register> {
    let mut kinds = Vec::new();
    let list = if matches!(InputFormat::of_name(name), Some(InputFormat::Xlsx | InputFormat::Ods)) {
        Workbook::open(bytes, None).map_err(ReadError::without_offers).and_then(|workbook| {
            kinds = workbook.remarks();
            let sheet = workbook.only_sheet().map_err(ReadError::without_offers)?.ok_or(NamesError::Empty)?;
            names_in(sheet.rows.iter().cloned(), &sheet.unread, columns)
        })
    } else {
        match decode(name, bytes, None) {
            Ok(text) if text.len() > MAX_TEXT_MEGABYTES << 20 => Err(NamesError::TooLarge.into()),
            Ok(text) => names_in_text(&text, columns),
            // The usual advice is to name the encoding, which can be done only for a word list.
            Err(error) if error.is(NOT_TEXT) => Err(NamesError::NotText.into()),
            Err(error) => return Err(error),
        }
    };
    let list = list.with_context(|| name.to_owned())?;
    let shared = list.shared_names();
    kinds.extend(list.struck_out.remark(RemarkKind::PupilsStruckOut));
    kinds.extend(list.left_out.remark(RemarkKind::LinesLeftOut));
    kinds.extend(list.with_notes.remark(RemarkKind::NameAlone));
    kinds.extend(list.notes_below.remark(RemarkKind::NotesBelowPupils));
    kinds.extend(shared.remark(RemarkKind::SharedNames));
    let remarks = kinds.into_iter().map(|kind| Remark { file: name.to_owned(), kind }).collect();
    Ok(Register { pupils: list.pupils, has_other_levels: list.has_other_levels, remarks })
}

fn names_in_text(text: &str, columns: &[Column]) -> Result<ClassList> {
    // The separator that gives a header, or else the one that splits the most rows. The earlier wins a tie.
    let merit = |separator: &&str| {
        let top = Vec::from_iter(records(text, separator).take(MAX_TITLE_ROWS));
        let has_header = columns::header_of_names(&top).is_some_and(|row| top[row].cells.len() > 1);
        (has_header, top.iter().filter(|row| row.cells.len() > 1).count())
    };
    let separator = COLUMN_SEPARATORS.into_iter().rev().max_by_key(merit).unwrap_or(",");
    let mut unread = Unread::default();
    for record in Records::new(text, separator).filter(|record| !record.is_blank()) {
        // A cell in quotes may run over several lines.
        let more_lines: usize = record.filled().map(|cell| cell.matches('\n').count()).sum();
        unread.lines.extend(record.line + usize::from(record.is_row())..=record.line + more_lines);
    }
    names_in(records(text, separator), &unread, columns)
}

fn records<'a>(text: &'a str, separator: &str) -> impl Iterator<Item = Record<'a>> + use<'a> {
    Records::new(text, separator).filter(|row| row.is_row() && !row.is_blank())
}

fn names_in<'a>(
    records: impl Iterator<Item = Record<'a>>,
    unread: &Unread,
    asked: &[Column],
) -> Result<ClassList> {
    // There is room for titles and totals too.
    let max_rows = 2 * MAX_NAMES;
    let rows = Vec::from_iter(records.filter(|row| !row.is_blank()).take(max_rows + 1));
    ensure!(rows.len() <= max_rows, NamesError::TooMany);
    ensure!(!rows.is_empty(), NamesError::Empty);
    let layout = if !asked.is_empty() {
        columns::named(&rows, asked)?
    } else if is_run_of_names(&rows) {
        NameLayout { header: None, source: NameSource::EveryCell }
    } else {
        columns::find(&rows).map_err(|choices| NamesError::Unclear(offers(&rows, unread, choices)))?
    };
    take_names(&rows, unread, &layout)
}

/// Whether names were typed between commas: on one line, or on lines that each end with a comma but the last.
fn is_run_of_names(rows: &[Record]) -> bool {
    let titles = rows.iter().take_while(|row| row.alone().is_some_and(is_title)).count();
    let Some((last, earlier)) = rows[titles..].split_last() else { return false };
    let runs_on =
        |row: &Record| row.cells.last().is_some_and(|cell| cell.is_empty()) && row.alone().is_none();
    let is_run = earlier.is_empty()
        || earlier.iter().all(runs_on) && last.cells.len() < earlier[0].cells.len() && !runs_on(last);
    let first = likeness(rows[titles].first_filled());
    is_run
        && columns::header_of_names(rows).is_none()
        && first != Likeness::None
        && rows[titles..].iter().flat_map(Record::filled).all(|cell| likeness(cell) >= first)
}

/// Tries each choice on the whole list, and keeps those that work and give something new.
fn offers(rows: &[Record], unread: &Unread, choices: columns::Choices) -> Vec<NamesOffer> {
    let mut given = Vec::new();
    let mut offers = Vec::new();
    for columns in choices {
        let tried = columns::named(rows, &columns).and_then(|layout| take_names(rows, unread, &layout));
        if let Some(names) = tried.ok().map(|list| list.names()).filter(|names| !given.contains(names)) {
            offers.push(NamesOffer { columns, names: names.iter().map(|name| excerpt(name)).collect() });
            given.push(names);
        }
    }
    offers
}

fn take_names(rows: &[Record], unread: &Unread, layout: &NameLayout) -> Result<ClassList> {
    let mut list = ClassList::default();
    let (above, below) = rows.split_at(layout.header.map_or(0, |row| row + 1));
    let header = above.split_last().map(|(header, titles)| {
        titles.iter().for_each(|title| list.leave_out(title));
        // A header that says nothing of names might have been a pupil's row.
        if !header.filled().any(|cell| Heading::of(cell).is_some()) {
            list.left_out.add(|| format!("line {}", header.line));
        }
        header
    });
    // A long register repeats its header on each page.
    let is_header = |row: &Record| header.is_some_and(|header| header.filled().eq(row.filled()));
    let name_columns = NameColumns::new(&layout.source, header);
    let has_left = |row: &Record| name_columns.has_left(row, unread);
    let notes = name_columns.notes(below, header, unread);
    let is_note = |row: &Record| notes.binary_search(&row.line).is_ok();
    let mut kept = Vec::new();
    let mut note_lines = Vec::new();
    for row in below.iter().filter(|row| !is_header(row)) {
        if has_left(row) {
            list.struck_out.add(|| format!("line {}", row.line));
        } else if is_note(row) {
            note_lines.push(row.line);
        } else {
            kept.push(row);
        }
    }
    for run in note_lines.chunk_by(|above, below| above + 1 == *below) {
        list.notes_below.add(|| match run {
            [first, .., last] => format!("lines {first} to {last}"),
            _ => format!("line {}", run[0]),
        });
    }
    let entries = match layout.source {
        NameSource::EveryCell => one_to_a_row(kept.into_iter())?,
        _ => kept.into_iter().cloned().collect(),
    };

    let mut reader = CellReader {
        rows: &entries,
        columns: &name_columns,
        last_first: HashMap::new(),
        has_met_note: false,
    };
    let mut found = Vec::new();
    for row in &entries {
        reader.has_met_note = false;
        let name = match &layout.source {
            NameSource::EveryCell => reader.name(row, 0),
            NameSource::Columns(columns) => {
                columns.iter().fold(String::new(), |name, &it| joined(&name, &reader.name(row, it)))
            }
            NameSource::Parts(parts) => reader.name_from_parts(row, parts),
        };
        ensure!(name.chars().count() <= MAX_NAME_LENGTH, NamesError::TooLong(row.line));
        found.push((name, reader.has_met_note));
    }

    // Where most lines are like "Group 1", they are the names to print and not titles.
    let is_title_row =
        |row: &Record, name: &str| row.alone().is_some() && (is_title(name) || is_heading(name));
    let titles = Vec::from_iter(entries.iter().zip(&found).map(|(row, (name, _))| is_title_row(row, name)));
    let has_titles = titles.iter().filter(|&&it| it).count() * 3 <= titles.len() * 2;
    let starts_with_title = header.is_none() && is_unlike_the_rest(&entries, &found);
    let mut named_rows = Vec::new();
    for (place, (row, (name, has_note))) in entries.iter().zip(found).enumerate() {
        if name.is_empty() || has_titles && titles[place] || place == 0 && starts_with_title {
            list.leave_out(row);
            continue;
        }
        if has_note {
            list.with_notes.add(|| format!("line {}", row.line));
        }
        named_rows.push((name, row));
    }
    ensure!(named_rows.len() <= MAX_NAMES, NamesError::TooMany);
    ensure!(!named_rows.is_empty(), NamesError::Empty);
    let details = match header.filter(|_| !matches!(layout.source, NameSource::EveryCell)) {
        Some(header) => {
            DetailColumns::new(header, &Vec::from_iter(named_rows.iter().map(|it| it.1)), &name_columns.main)
        }
        None => DetailColumns::default(),
    };
    list.pupils = named_rows.into_iter().map(|(name, row)| details.pupil(name, row)).collect();
    list.has_other_levels = details.has_other_levels;
    Ok(list)
}

fn is_heading(name: &str) -> bool {
    Heading::of(name).is_some()
        && !words::ClassTerm::AlsoFirstName.has(name)
        && !words::ClassTerm::AlsoSurname.has(name)
}

fn one_to_a_row<'r, 'a: 'r>(rows: impl Iterator<Item = &'r Record<'a>>) -> Result<Vec<Record<'a>>> {
    let alone =
        |row: &'r Record<'a>| row.filled().map(|cell| Record::new(row.line, vec![cell.to_owned().into()]));
    let entries = Vec::from_iter(rows.flat_map(alone).take(2 * MAX_NAMES + 1));
    ensure!(entries.len() <= 2 * MAX_NAMES, NamesError::TooMany);
    Ok(entries)
}

/// Whether the first line is a title by its form: it ends with a colon, stands apart, or alone has a number.
fn is_unlike_the_rest(rows: &[Record], names: &[(String, bool)]) -> bool {
    let ([first, rest @ ..], [(name, _), others @ ..]) = (rows, names) else { return false };
    let Some(line) = first.alone().filter(|_| !rest.is_empty()) else { return false };
    let words = |name: &str| name.split(' ').count();
    let stands_apart = rest.len() > 2
        && rest[0].line > first.line + 1
        && others.iter().all(|(other, _)| words(other) != words(name));
    // "Sam 1" is a pupil if there is another Sam.
    let is_alike = |(other, _): &(String, bool)| {
        other.contains(char::is_numeric) || other.split(' ').next() == name.split(' ').next()
    };
    let has_number = name.contains(char::is_numeric)
        || line.starts_with(char::is_numeric) && !rest[0].first_filled().starts_with(char::is_numeric);
    line.ends_with([':', '：']) || stands_apart || has_number && !others.iter().any(is_alike)
}

/// Takes names from cells, each as its column is written.
struct CellReader<'r, 'a> {
    rows: &'r [Record<'a>],
    columns: &'r NameColumns,
    /// For each column met so far, whether most of it is written as "Finch, Ada".
    last_first: HashMap<usize, bool>,
    has_met_note: bool,
}

impl CellReader<'_, '_> {
    fn name(&mut self, row: &Record, column: usize) -> String {
        let cell = row.cell(column);
        if is_placeholder(cell) {
            return String::new();
        }
        // Where the preferred name is the only one, there is no other to use.
        let other = self.columns.main.iter().map(|&it| row.cell(it)).find(|it| !it.is_empty());
        if self.columns.preferred.contains(&column)
            && other.is_some_and(|other| is_note_for_name(cell, other))
        {
            self.has_met_note = true;
            return String::new();
        }
        let is_last_first = *self.last_first.entry(column).or_insert_with(|| {
            let cells = || self.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            cells().filter(|cell| is_last_first(cell)).count() * 3 >= cells().count() * 2
        });
        let name = name_in(cell, is_last_first);
        self.has_met_note |= name.has_note;
        name.text
    }

    fn name_from_parts(&mut self, row: &Record, parts: &Parts) -> String {
        // Where there is no preferred name, a register has such as "-" or "N/A".
        let if_given = |column: Option<usize>| column.filter(|&it| likeness(row.cell(it)) != Likeness::None);
        let mut part = |column: Option<usize>| column.map(|it| self.name(row, it)).unwrap_or_default();
        let mut either = |preferred, usual| {
            Some(part(if_given(preferred))).filter(|name| !name.is_empty()).unwrap_or_else(|| part(usual))
        };
        let first = either(parts.preferred_first, parts.first);
        let last = either(parts.preferred_last, parts.last);
        let last = joined(&part(parts.prefix), &last);
        if first.is_empty() && parts.whole.is_some() {
            part(parts.whole)
        } else if last.is_empty() || holds(&first, &last) {
            first
        } else if holds(&last, &first) {
            last
        } else if parts.first.is_some_and(|it| !row.cell(it).is_empty() && holds(&last, row.cell(it))) {
            // The "last name" column holds the full official name, so the preferred name stands alone.
            first
        } else if parts.is_family_first {
            joined(&last, &first)
        } else {
            first_then_last(&first, &last)
        }
    }
}

impl ClassList {
    fn names(&self) -> Vec<String> {
        self.pupils.iter().map(|pupil| pupil.name.clone()).collect()
    }

    /// The names that several pupils have, each with its lines.
    fn shared_names(&self) -> Examples {
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for Pupil { name, line, .. } in &self.pupils {
            places.entry(name.to_lowercase()).or_default().push(*line);
        }
        let mut shared = Examples::default();
        for Pupil { name, .. } in &self.pupils {
            if let Some(mut lines) = places.remove(&name.to_lowercase()).filter(|lines| lines.len() > 1) {
                lines.dedup();
                let numbers = Examples::from_iter(lines.iter().map(usize::to_string));
                let noun = if lines.len() == 1 { "line" } else { "lines" };
                shared.add(|| format!("{} ({noun} {numbers})", quoted(name)));
            }
        }
        shared
    }

    /// A line is quoted only as far as it could have been a name.
    fn leave_out(&mut self, row: &Record) {
        let is_first_cell = |line: &&str| *line == row.cell(0);
        match row.alone().filter(is_first_cell).map(|line| name_in(line, false).text) {
            Some(text) if !text.is_empty() => self.left_out.add_line(row.line, &text),
            _ => self.left_out.add(|| format!("line {}", row.line)),
        }
    }
}
