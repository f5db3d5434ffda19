//! Reads word lists in the forms that people keep them. Every reader yields the same [`Row`]s.

mod anki;
mod delimited;
mod error;
pub mod grid;
pub mod html;
mod input;
mod json;
pub mod names;
mod plain;
pub mod puzzles;
mod reading;
mod records;
mod remark;
mod spreadsheet;
mod table;
mod wordnet;

use std::path::Path;

use anyhow::{Context, Result, ensure};
pub use error::{FileError, ListError};
pub use input::{decode, name_of, open, read_bytes, read_text};
pub use reading::{InputFormat, Reading};
pub use remark::{Remark, RemarkKind};
pub use table::Column;

use crate::words::Entry;

pub const MAX_ENTRIES: usize = 2_000_000;

/// One word of a list, with whatever else its row says. What it does not say is empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row<'a> {
    pub line: usize,
    pub word: &'a str,
    pub clue: &'a str,
    pub theme: &'a str,
    pub difficulty: &'a str,
    pub size: &'a str,
    pub shape: &'a str,
    pub message: &'a str,
    #[allow(dead_code)]
    pub chapter: &'a str,
    #[allow(dead_code)]
    pub note: &'a str,
    #[allow(dead_code)]
    pub directions: &'a str,
}

impl Row<'_> {
    pub fn entry(&self) -> Entry {
        let clues = if self.clue.is_empty() { Vec::new() } else { vec![self.clue.to_owned()] };
        Entry { text: self.word.to_owned(), clues }
    }
}

type Sink<'a> = &'a mut dyn FnMut(Row) -> Result<()>;

type Remarks = Vec<RemarkKind>;

/// A list that has been read from its file and can be gone through any number of times.
pub struct ListFile {
    pub name: String,
    format: Option<InputFormat>,
    reading: Reading,
    content: Content,
}

enum Content {
    Text { text: String, extension: String },
    Table(Vec<table::Record<'static>>),
}

impl ListFile {
    /// Opens a file, a WordNet folder, or standard input if the path is `-`.
    pub fn open(path: &Path, reading: &Reading) -> Result<Self> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let by_name = match extension.as_str() {
            _ if path.is_dir() => Some(InputFormat::Wordnet),
            "xlsx" | "xlsm" | "xls" => Some(InputFormat::Xlsx),
            "ods" => Some(InputFormat::Ods),
            "json" | "jsonl" => Some(InputFormat::Json),
            "dic" => Some(InputFormat::Hunspell),
            _ => None,
        };
        let format = reading.format.or(by_name);
        let name = name_of(path);
        let unreadable = || format!("cannot read {name}");
        let content = match (format, by_name) {
            (Some(InputFormat::Wordnet), _) => {
                Content::Table(wordnet::records(path).with_context(unreadable)?)
            }
            // In a workbook, a list is one whose every cell is a word.
            (Some(InputFormat::Xlsx | InputFormat::Ods), _)
            | (Some(InputFormat::List), Some(InputFormat::Xlsx | InputFormat::Ods)) => {
                let bytes = input::read_bytes(path)?;
                Content::Table(
                    spreadsheet::records(bytes, reading.sheet.as_deref()).with_context(unreadable)?,
                )
            }
            _ => Content::Text { text: read_text(path, reading.encoding)?, extension },
        };
        Ok(Self { name, format, reading: reading.clone(), content })
    }

    /// The whole of the file, unless it is a spreadsheet or a folder.
    pub fn text(&self) -> Option<&str> {
        match &self.content {
            Content::Text { text, .. } => Some(text),
            _ => None,
        }
    }

    /// Hands each row to `sink`, in order.
    pub fn visit(&self, mut sink: impl FnMut(Row) -> Result<()>) -> Result<Vec<Remark>> {
        let mut count = 0;
        let sink = &mut |row: Row| {
            count += 1;
            ensure!(count <= MAX_ENTRIES, "it has more than the limit of {MAX_ENTRIES} entries; split it");
            sink(row)
        };
        let remarks = match &self.content {
            Content::Table(records) => self.visit_table(records, sink),
            Content::Text { text, extension } => self.visit_text(text, extension, sink),
        };
        let remarks = remarks.with_context(|| self.name.clone())?;
        Ok(remarks.into_iter().map(|kind| Remark { file: self.name.clone(), kind }).collect())
    }

    fn visit_table(&self, records: &[table::Record], sink: Sink) -> Result<Remarks> {
        if self.format == Some(InputFormat::List) {
            let cells = records.iter().flat_map(|row| row.cells.iter().map(|cell| (row.line, cell.as_ref())));
            return plain::emit(cells, sink);
        }
        // A sheet does not store the empty cells at the end of a row.
        let width = records.iter().map(|record| record.cells.len()).max().unwrap_or(0);
        let padded = records.iter().cloned().map(|mut record| {
            record.cells.resize(width, "".into());
            Ok(record)
        });
        table::read(padded, &self.reading, table::Provenance::Sheet, sink)
    }

    fn visit_text(&self, text: &str, extension: &str, sink: Sink) -> Result<Remarks> {
        let reading = &self.reading;
        let is_table = extension == "csv" || reading.names_a_column() || reading.delimiter.is_some();
        let recognised = || {
            if json::is_json(text) {
                Some(InputFormat::Json)
            } else if anki::is_export(text) {
                Some(InputFormat::Anki)
            } else if !is_table && plain::is_crossword(text) {
                Some(InputFormat::Crossword)
            } else {
                None
            }
        };
        match self.format.or_else(recognised) {
            Some(InputFormat::Lines) => plain::read_lines(text, sink),
            Some(InputFormat::List) => plain::read_separated(text, reading.delimiter.as_deref(), sink),
            Some(InputFormat::Hunspell) => plain::read_hunspell(text, sink),
            Some(InputFormat::Crossword) => plain::read_crossword(text, sink),
            Some(InputFormat::Json) => json::read(text, reading, sink),
            Some(InputFormat::Anki) => anki::read(text, reading, sink),
            Some(InputFormat::Quizlet) => delimited::read_quizlet(text, reading, sink),
            Some(InputFormat::Tsv) => {
                delimited::read(text, Some("\t"), reading, table::Provenance::Table, sink)
            }
            Some(_) => delimited::read(text, None, reading, table::Provenance::Table, sink),
            None if matches!(extension, "csv" | "tsv") => {
                delimited::read(text, None, reading, table::Provenance::Sheet, sink)
            }
            None => delimited::read(text, None, reading, table::Provenance::Typed, sink),
        }
    }
}
