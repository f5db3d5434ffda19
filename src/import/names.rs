//! Reads a class list: a name on each line, names between commas, or a table from a register.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::formats::workbook;
use super::limits::MAX_COLUMNS;
use super::record::Record;
use super::text::Split;
use super::vocabulary::{Kind, MAX_HEADING_BYTES};
use super::{Examples, FileError, Remark, RemarkKind, name_of, read_bytes, read_text, typed};
use crate::words::text::{one_line, skeleton, without_accents};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 20;
const MAX_NAMES: usize = 5000;
const MAX_NAME_LENGTH: usize = 100;
/// Room for as many names, with all that a school's register has beside them.
const MAX_TEXT_MEGABYTES: usize = 4;

/// Headings, as [`skeleton`] writes them, and without accents.
const WHOLE_NAME: &str = "name names fullname student students studentname pupil pupils pupilname child";
const FIRST_NAME: &str = "firstname first forename givenname preferredname nombre prenom vorname";
const LAST_NAME: &str = "lastname last surname familyname apellido apellidos nom nachname";
/// These are surnames too, so they head a column only beside other headings.
const ALSO_SURNAMES: &str = "child last";
const SEPARATORS: [&str; 3] = [",", ";", "\t"];

#[derive(Debug, thiserror::Error)]
pub enum NamesError {
    #[error("it is not UTF-8 text")]
    NotText,
    #[error("it has no names")]
    Empty,
    #[error("it has more than the limit of {MAX_NAMES} names")]
    TooMany,
    #[error("it is larger than the limit of {MAX_TEXT_MEGABYTES} MB for a list of names")]
    TooLarge,
    #[error("the name on line {0} is longer than the limit of {MAX_NAME_LENGTH} characters")]
    TooLong(usize),
}

#[derive(Debug, Default)]
struct ClassList {
    names: Vec<String>,
    /// The rows that gave no name, apart from the header.
    left_out: Examples,
}

/// The names in the order of the file, and a remark on any lines left out. Two pupils may have the same name.
pub fn read(path: &Path) -> Result<(Vec<String>, Option<Remark>)> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let list = if matches!(extension.as_str(), "xlsx" | "xlsm" | "xls" | "ods") {
        workbook::only_rows(&read_bytes(path)?).and_then(|records| names_in(records.into_iter()))
    } else {
        match read_text(path, None) {
            Ok(text) if text.len() > MAX_TEXT_MEGABYTES << 20 => Err(NamesError::TooLarge.into()),
            Ok(text) => names_in_text(&text),
            // The usual advice is to name the encoding, which can be done only for a word list.
            Err(error) if matches!(error.downcast_ref(), Some(FileError::NotText { .. })) => {
                Err(NamesError::NotText.into())
            }
            Err(error) => return Err(error),
        }
    };
    let ClassList { names, left_out } = list.with_context(|| name_of(path))?;
    if left_out.count == 0 {
        return Ok((names, None));
    }
    Ok((names, Some(Remark { file: name_of(path), kind: RemarkKind::LinesLeftOut(left_out) })))
}

fn names_in_text(text: &str) -> Result<ClassList> {
    let top = |separator: &'static str| records(text, separator).take(MAX_TITLE_ROWS);
    let heads_table = |record: Record| record.cells.len() > 1 && name_columns(&record).is_some();
    if let Some(separator) = SEPARATORS.into_iter().find(|&separator| top(separator).any(heads_table)) {
        return names_in(records(text, separator));
    }
    let separator =
        SEPARATORS.into_iter().max_by_key(|separator| text.matches(separator).count()).unwrap_or(",");
    // Commas that all have a space after them were typed. One on a line is part of a name, as in "Okafor, Ada".
    let is_typed = separator == "," && text.matches(',').count() == text.matches(", ").count();
    if top(separator).count() == 1 || (is_typed && top(separator).any(|record| record.cells.len() > 2)) {
        let one_each =
            |Record { line, cells, .. }| cells.into_iter().map(move |cell| Record::new(line, vec![cell]));
        return names_in(records(text, separator).flat_map(one_each));
    }
    names_in(records(text, if is_typed { "\n" } else { separator }))
}

fn records<'a>(text: &'a str, separator: &str) -> impl Iterator<Item = Record<'a>> {
    Split::Columns(separator.into()).records(text).filter(Record::is_row)
}

fn is_among(headings: &str, cell: &str) -> bool {
    // "Pupil S" is a name with an initial, though its letters spell "pupils".
    let is_initial = |word: &str| word.trim_end_matches('.').eq_ignore_ascii_case("s");
    if cell.len() > MAX_HEADING_BYTES || cell.split_whitespace().skip(1).any(is_initial) {
        return false;
    }
    let plain = skeleton(&without_accents(cell));
    headings.split(' ').any(|heading| heading == plain)
}

/// The columns that make up a name, if this row heads them.
fn name_columns(record: &Record) -> Option<Vec<usize>> {
    let cells = &record.cells[..record.cells.len().min(MAX_COLUMNS)];
    let find = |headings: &str| cells.iter().position(|cell| is_among(headings, cell));
    let columns =
        Vec::from_iter([find(FIRST_NAME).or(find(WHOLE_NAME)), find(LAST_NAME)].into_iter().flatten());
    let is_pupil = match columns[..] {
        [] => return None,
        [only] if is_among(ALSO_SURNAMES, &cells[only]) => {
            record.alone().is_none() && !record.filled().any(|cell| Kind::of(cell).is_some())
        }
        _ => false,
    };
    if is_pupil { None } else { Some(columns) }
}

fn names_in<'a>(mut records: impl Iterator<Item = Record<'a>>) -> Result<ClassList> {
    let mut list = ClassList::default();
    let mut top: Vec<Record> = records.by_ref().take(MAX_TITLE_ROWS).collect();
    let mut columns = None;
    if let Some(row) = top.iter().position(|record| name_columns(record).is_some()) {
        // A heading alone on its line heads the whole of each line, commas and all.
        if top[row].cells.len() > 1 {
            columns = name_columns(&top[row]);
        }
        for title in top.drain(..=row).take(row) {
            list.leave_out(&title);
        }
    }
    for record in top.into_iter().chain(records) {
        let name = name_in(&record, columns.as_deref());
        ensure!(name.chars().count() <= MAX_NAME_LENGTH, NamesError::TooLong(record.line));
        if name.is_empty() {
            list.leave_out(&record);
        } else {
            list.names.push(name);
        }
        ensure!(list.names.len() <= MAX_NAMES, NamesError::TooMany);
    }
    ensure!(!list.names.is_empty(), NamesError::Empty);
    Ok(list)
}

fn name_in(record: &Record, columns: Option<&[usize]>) -> String {
    let parts: Vec<&str> = match columns {
        Some(columns) => columns.iter().map(|&column| record.cell(column)).collect(),
        None if record.cells.len() == 1 => vec![typed::bare(record.cell(0))],
        // With no headings, the cells that are not numbers or addresses are taken for the name.
        None => {
            record.filled().filter(|cell| cell.contains(char::is_alphabetic) && !cell.contains('@')).collect()
        }
    };
    one_line(&parts.join(" "))
}

impl ClassList {
    fn leave_out(&mut self, record: &Record) {
        if !record.is_blank() {
            self.left_out.add_line(record.line, &record.text());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_list_is_read_however_it_was_saved() {
        for text in [
            "Ada Okafor\nBen Li\n\nAda Okafor\n",
            "1. Ada Okafor\n2. Ben Li\n3. Ada Okafor",
            "Ada Okafor, Ben Li, Ada Okafor\n",
            "Ada Okafor, Ben Li, \nAda Okafor\n",
            "Prénom,Nom,Note\nAda,Okafor,a;b\nBen,Li,c\td\nAda,Okafor,\n",
            "Name\nAda Okafor\nBen Li\nAda Okafor\n",
            "Class 4;;\n;;\nID;SURNAME;First Name\n1;Okafor;Ada\n2;Li;Ben\n;;\n3;Okafor;Ada\n",
            "Email,Student name\na@example.org,Ada Okafor\nb@example.org,\"Ben Li\"\nc@example.org,Ada Okafor\n",
            "7\tAda\tOkafor\n8\tBen\tLi\n9\tAda\tOkafor\n",
        ] {
            assert_eq!(names_in_text(text).unwrap().names, ["Ada Okafor", "Ben Li", "Ada Okafor"], "{text}");
        }
    }

    #[test]
    fn no_name_and_no_part_of_one_is_taken_for_a_heading_or_lost_below_one() {
        for (text, expected) in [
            ("Okafor, Ada\nLi, Ben\n", "Okafor, Ada|Li, Ben"),
            ("Name\nOkafor, Ada\nLi, Ben\n", "Okafor, Ada|Li, Ben"),
            ("Name\nAda,Okafor\nBen,Li\n", "Ada Okafor|Ben Li"),
            ("Pupil R\nPupil S\nStudent S.\n", "Pupil R|Pupil S|Student S."),
            ("Ada,Okafor\nJo,Child\nBen,Li\n", "Ada Okafor|Jo Child|Ben Li"),
            ("Child,Class\nAda,4\n", "Ada"),
        ] {
            let list = names_in_text(text).unwrap();
            assert_eq!((list.names.join("|").as_str(), list.left_out.count), (expected, 0), "{text}");
        }
    }

    #[test]
    fn a_row_that_gives_no_name_is_told_of() {
        let left_out = |text| names_in_text(text).unwrap().left_out.to_string();
        assert_eq!(left_out("Ada\nBen\nStudent\nCy\n"), "\"Ada\" (line 1) and \"Ben\" (line 2)");
        assert_eq!(left_out("Group,Name\nRed,Ada\n,\nBen\n"), "\"Ben\" (line 4)");
    }

    #[test]
    fn no_names_too_many_and_too_long_are_refused() {
        let fault = |text: &str| names_in_text(text).unwrap_err().to_string();
        assert_eq!(fault("Name\n\n"), "it has no names");
        assert!(names_in_text(&"Ada\n".repeat(MAX_NAMES)).is_ok());
        assert!(fault(&"Ada\n".repeat(MAX_NAMES + 1)).contains("limit of 5000"));
        assert!(fault(&format!("Ada\n{}", "a".repeat(101))).contains("line 2"));
    }
}
