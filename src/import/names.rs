//! Reads a class list: a name on each line, names between commas, or a table from a register.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::formats::workbook;
use super::table::Record;
use super::text::Split;
use super::{FileError, name_of, read_bytes, read_text, typed};
use crate::words::text::{one_line, skeleton, without_accents};

/// How far down a header is looked for.
const MAX_TITLE_ROWS: usize = 20;
const MAX_NAMES: usize = 5000;
const MAX_NAME_LENGTH: usize = 100;

/// Headings, as [`skeleton`] writes them, and without accents.
const WHOLE_NAME: &str = "name names fullname student students studentname pupil pupils pupilname child";
const FIRST_NAME: &str = "firstname first forename givenname preferredname nombre prenom vorname";
const LAST_NAME: &str = "lastname last surname familyname apellido apellidos nom nachname";
const SEPARATORS: [&str; 3] = [",", ";", "\t"];

#[derive(Debug, thiserror::Error)]
pub enum NamesError {
    #[error("it is not UTF-8 text")]
    NotText,
    #[error("it has no names")]
    Empty,
    #[error("it has more than the limit of {MAX_NAMES} names")]
    TooMany,
    #[error("the name on line {0} is longer than the limit of {MAX_NAME_LENGTH} characters")]
    TooLong(usize),
}

/// The names in the order of the file. Two pupils may have the same one.
pub fn read(path: &Path) -> Result<Vec<String>> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let names = if matches!(extension.as_str(), "xlsx" | "xlsm" | "xls" | "ods") {
        workbook::only_rows(&read_bytes(path)?).and_then(|records| names_in(records.into_iter()))
    } else {
        match read_text(path, None) {
            Ok(text) => names_in_text(&text),
            // The usual advice is to name the encoding, which can be done only for a word list.
            Err(error) if matches!(error.downcast_ref(), Some(FileError::NotText { .. })) => {
                Err(NamesError::NotText.into())
            }
            Err(error) => return Err(error),
        }
    };
    names.with_context(|| name_of(path))
}

fn names_in_text(text: &str) -> Result<Vec<String>> {
    let top = |separator: &'static str| records(text, separator).take(MAX_TITLE_ROWS);
    let has_header = |&separator: &&'static str| top(separator).any(|record| name_columns(&record).is_some());
    if let Some(separator) = SEPARATORS.into_iter().find(has_header) {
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

/// The columns that make up a name, if this row heads them.
fn name_columns(record: &Record) -> Option<Vec<usize>> {
    let find = |headings: &str| {
        record
            .cells
            .iter()
            .position(|cell| headings.split(' ').any(|heading| heading == skeleton(&without_accents(cell))))
    };
    let columns =
        Vec::from_iter([find(FIRST_NAME).or(find(WHOLE_NAME)), find(LAST_NAME)].into_iter().flatten());
    if columns.is_empty() { None } else { Some(columns) }
}

fn names_in<'a>(mut records: impl Iterator<Item = Record<'a>>) -> Result<Vec<String>> {
    let mut top: Vec<Record> = records.by_ref().take(MAX_TITLE_ROWS).collect();
    let header = top.iter().enumerate().find_map(|(row, record)| Some((row, name_columns(record)?)));
    if let Some((row, _)) = header {
        top.drain(..=row);
    }
    let mut names = Vec::new();
    for Record { line, cells, .. } in top.into_iter().chain(records) {
        let parts: Vec<&str> = match &header {
            Some((_, columns)) => {
                columns.iter().filter_map(|&column| Some(cells.get(column)?.as_ref())).collect()
            }
            None if cells.len() == 1 => vec![typed::bare(&cells[0])],
            // With no headings, the cells that are not numbers or addresses are taken for the name.
            None => {
                let is_name = |cell: &&str| cell.contains(char::is_alphabetic) && !cell.contains('@');
                cells.iter().map(AsRef::as_ref).filter(is_name).collect()
            }
        };
        let name = one_line(&parts.join(" "));
        ensure!(name.chars().count() <= MAX_NAME_LENGTH, NamesError::TooLong(line));
        if !name.is_empty() {
            names.push(name);
        }
        ensure!(names.len() <= MAX_NAMES, NamesError::TooMany);
    }
    ensure!(!names.is_empty(), NamesError::Empty);
    Ok(names)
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
            assert_eq!(names_in_text(text).unwrap(), ["Ada Okafor", "Ben Li", "Ada Okafor"], "{text}");
        }
        assert_eq!(names_in_text("Okafor, Ada\nLi, Ben\n").unwrap(), ["Okafor, Ada", "Li, Ben"]);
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
