//! Tells what kind of file a list is in, and hands it to the reader for that kind.

mod anki;
mod crossword;
mod document;
mod docx;
pub mod foreign;
mod hunspell;
mod json;
mod markdown;
mod merged;
mod package;
mod wordnet;
pub mod workbook;
mod yaml;

use std::path::Path;

use anyhow::{Context, Result};
use package::Package;

use super::record::Provenance;
use super::{Findings, InputFormat, Reading, Row, Sink, choose, input, name_of, typed};

/// A file's content, in the form in which it is read.
pub enum Content {
    Text {
        text: String,
        provenance: Provenance,
    },
    Document(document::Document),
    /// JSON, or YAML written out as JSON.
    Json(String),
    Workbook(workbook::Workbook),
    Hunspell(hunspell::Dictionary),
    Wordnet(wordnet::Wordnet),
    Words(Vec<String>),
}

impl Content {
    pub fn open(path: &Path, reading: &Reading) -> Result<Self> {
        let name = name_of(path);
        let unreadable = || format!("cannot read {name}");
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let by_name =
            if path.is_dir() { Some(InputFormat::Wordnet) } else { format_of_extension(&extension) };
        match reading.format.or(by_name) {
            Some(InputFormat::Wordnet) => {
                return Ok(Self::Wordnet(wordnet::read(path).with_context(unreadable)?));
            }
            Some(InputFormat::Hunspell) => {
                return Ok(Self::Hunspell(hunspell::Dictionary::open(path, reading.encoding)?));
            }
            _ => {}
        }

        let bytes = input::read_bytes(path)?;
        let format = container_format(reading.format, Package::format_of(&bytes).or(by_name));
        match format {
            Some(InputFormat::Xlsx | InputFormat::Ods) => {
                let workbook =
                    workbook::Workbook::open(&bytes, reading.sheet.as_deref()).with_context(unreadable)?;
                return Ok(Self::Workbook(workbook));
            }
            Some(InputFormat::Docx) => {
                return Ok(Self::Document(docx::read(&bytes).with_context(unreadable)?));
            }
            _ => {}
        }

        let text = input::decode_bytes(&name, &bytes, reading.encoding)?;
        drop(bytes);
        if reading.format.is_none() {
            foreign::check_text(&name, &text)?;
        }
        Ok(match format {
            Some(InputFormat::Markdown) => Self::Document(markdown::read(&text).with_context(unreadable)?),
            Some(InputFormat::Json) => Self::Json(text),
            Some(InputFormat::Yaml) => match yaml::to_json(&text).with_context(unreadable)? {
                Some(json) => Self::Json(json),
                None => Self::Text { text, provenance: Provenance::Typed },
            },
            None if json::is_json(&text) => Self::Json(text),
            _ if matches!(extension.as_str(), "csv" | "tsv") => {
                Self::Text { text, provenance: Provenance::Sheet }
            }
            _ => Self::Text { text, provenance: Provenance::Typed },
        })
    }

    /// Whether every entry is meant exactly as it is written.
    pub fn is_verbatim(&self, reading: &Reading) -> bool {
        matches!(self, Self::Hunspell(_) | Self::Wordnet(_)) || reading.format == Some(InputFormat::Lines)
    }

    pub fn read(&self, reading: &Reading, sink: Sink) -> Result<Findings> {
        match self {
            Self::Text { text, provenance } => read_text(text, *provenance, reading, sink),
            Self::Document(document) => document.read(reading, sink),
            Self::Json(text) => json::read(text, reading, sink),
            Self::Workbook(workbook) => workbook.read(reading, sink),
            Self::Hunspell(dictionary) => dictionary.read(sink),
            Self::Wordnet(wordnet::Wordnet { records, credit }) => {
                let sink = &mut |row: Row| sink(Row { credit, ..row });
                choose::read_records(records.iter().cloned().map(Ok), reading, Provenance::Headed, sink)
            }
            Self::Words(words) => read_words(words.iter().map(|word| (0, word.as_str())), sink),
        }
    }
}

fn format_of_extension(extension: &str) -> Option<InputFormat> {
    match extension {
        "xlsx" | "xlsm" | "xlsb" | "xls" => Some(InputFormat::Xlsx),
        "ods" => Some(InputFormat::Ods),
        "docx" | "docm" => Some(InputFormat::Docx),
        "md" | "markdown" => Some(InputFormat::Markdown),
        "json" | "jsonl" => Some(InputFormat::Json),
        "yaml" | "yml" => Some(InputFormat::Yaml),
        "dic" => Some(InputFormat::Hunspell),
        _ => None,
    }
}

/// Some formats say only how lines are split, so a workbook or a document must still be opened as one.
fn container_format(asked: Option<InputFormat>, found: Option<InputFormat>) -> Option<InputFormat> {
    use InputFormat::{Docx, Lines, List, Markdown, Ods, Quizlet, Xlsx};
    match (asked, found) {
        (Some(List), Some(Xlsx | Ods)) | (Some(List | Lines | Quizlet), Some(Docx | Markdown)) => found,
        _ => asked.or(found),
    }
}

fn read_text(text: &str, provenance: Provenance, reading: &Reading, sink: Sink) -> Result<Findings> {
    let is_table = provenance == Provenance::Sheet || reading.names_a_column() || reading.delimiter.is_some();
    match reading.format {
        Some(InputFormat::Anki) => anki::read(text, reading, sink),
        None if anki::is_export(text) => anki::read(text, reading, sink),
        Some(InputFormat::Crossword) => crossword::read(text, sink),
        None if !is_table && crossword::is_list(text) => crossword::read(text, sink),
        Some(InputFormat::Lines) if reading.header_line.is_none() => {
            read_words(typed::numbered_lines(text), sink)
        }
        Some(InputFormat::Csv | InputFormat::Tsv | InputFormat::Quizlet) => {
            choose::read_text(text, reading, Provenance::Table, sink)
        }
        _ => choose::read_text(text, reading, provenance, sink),
    }
}

/// Words that need no judging, each with its line.
fn read_words<'a>(words: impl Iterator<Item = (usize, &'a str)>, sink: Sink) -> Result<Findings> {
    for (line, word) in words {
        sink(Row { line, word: word.trim(), ..Row::default() })?;
    }
    Ok(Findings { is_plain: true, ..Findings::default() })
}
