//! Tells what kind of file a list is in, and hands it to the reader for that kind.

mod anki;
mod document;
mod docx;
mod hunspell;
mod json;
mod markdown;
mod merged;
mod wordnet;
pub mod workbook;
mod yaml;

use super::choose;
use super::decode::{check_markup, decode};
use super::package::Package;
use super::reading::{InputFormat, Reading, extension_of};
use super::record::Provenance;
use super::row::{Findings, ListRow, RowSink};
use super::typed::numbered_lines;
use crate::diagnostic::AddContext;
use crate::import::error::Result;
pub use wordnet::WORDNET_FILES;

/// The bytes of a list.
pub enum ListInput {
    File(Vec<u8>),
    /// A `.dic` file, and the `.aff` file that belongs with it.
    Hunspell {
        stems: Vec<u8>,
        affixes: Vec<u8>,
    },
    Wordnet(wordnet::WordnetFiles),
}

/// A file's content, in the form in which it is read.
pub enum ListContent {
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

impl ListContent {
    pub fn new(name: &str, input: ListInput, reading: &Reading) -> Result<Self> {
        Ok(match input {
            ListInput::File(bytes) => Self::of_file(name, bytes, reading)?,
            ListInput::Hunspell { stems, affixes } => {
                Self::Hunspell(hunspell::Dictionary::new(name, &stems, &affixes, reading.encoding)?)
            }
            ListInput::Wordnet(files) => {
                Self::Wordnet(wordnet::read(files).with_context(|| format!("cannot read {name}"))?)
            }
        })
    }

    fn of_file(name: &str, bytes: Vec<u8>, reading: &Reading) -> Result<Self> {
        let unreadable = || format!("cannot read {name}");
        let format =
            container_format(reading.format, Package::format_of(&bytes).or(InputFormat::of_name(name)));
        match format {
            Some(InputFormat::Xlsx | InputFormat::Ods) => {
                let workbook = workbook::Workbook::open(&bytes, reading.sheet.as_deref());
                return Ok(Self::Workbook(workbook.with_context(unreadable)?));
            }
            Some(InputFormat::Docx) => {
                return Ok(Self::Document(docx::read(&bytes).with_context(unreadable)?));
            }
            Some(InputFormat::Hunspell) => {
                return Self::new(name, ListInput::Hunspell { stems: bytes, affixes: Vec::new() }, reading);
            }
            _ => {}
        }

        let text = decode(name, &bytes, reading.encoding)?;
        drop(bytes);
        if reading.format.is_none() {
            check_markup(name, text.as_bytes())?;
        }
        Ok(match format {
            Some(InputFormat::Markdown) => Self::Document(markdown::read(&text).with_context(unreadable)?),
            Some(InputFormat::Json) => Self::Json(text),
            Some(InputFormat::Yaml) => match yaml::to_json(&text).with_context(unreadable)? {
                Some(json) => Self::Json(json),
                None => Self::Text { text, provenance: Provenance::Typed },
            },
            None if json::is_json(&text) => Self::Json(text),
            _ if matches!(extension_of(name).as_str(), "csv" | "tsv") => {
                Self::Text { text, provenance: Provenance::Sheet }
            }
            _ => Self::Text { text, provenance: Provenance::Typed },
        })
    }

    /// Whether every entry is meant exactly as it is written.
    pub fn is_verbatim(&self, reading: &Reading) -> bool {
        matches!(self, Self::Hunspell(_) | Self::Wordnet(_)) || reading.format == Some(InputFormat::Lines)
    }

    pub fn read(&self, reading: &Reading, sink: RowSink) -> Result<Findings> {
        match self {
            Self::Text { text, provenance } => read_text(text, *provenance, reading, sink),
            Self::Document(document) => document.read(reading, sink),
            Self::Json(text) => json::read(text, reading, sink),
            Self::Workbook(workbook) => workbook.read(reading, sink),
            Self::Hunspell(dictionary) => dictionary.read(sink),
            Self::Wordnet(wordnet::Wordnet { records, credit }) => {
                let sink = &mut |row: ListRow| sink(ListRow { credit, ..row });
                choose::read_records(records.iter().cloned().map(Ok), reading, Provenance::Headed, sink)
            }
            Self::Words(words) => read_words(words.iter().map(|word| (0, word.as_str())), sink),
        }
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

fn read_text(text: &str, provenance: Provenance, reading: &Reading, sink: RowSink) -> Result<Findings> {
    let is_table = provenance == Provenance::Sheet || reading.names_a_column() || reading.delimiter.is_some();
    match reading.format {
        Some(InputFormat::Anki) => anki::read(text, reading, sink),
        None if anki::is_export(text) => anki::read(text, reading, sink),
        Some(InputFormat::Crossword) => read_crossword_list(text, sink),
        None if !is_table && is_crossword_list(text) => read_crossword_list(text, sink),
        Some(InputFormat::Lines) if reading.header_line.is_none() => read_words(numbered_lines(text), sink),
        Some(InputFormat::Csv | InputFormat::Tsv | InputFormat::Quizlet) => {
            choose::read_text(text, reading, Provenance::Table, sink)
        }
        _ => choose::read_text(text, reading, provenance, sink),
    }
}

/// Words that need no judging, each with its line.
fn read_words<'a>(words: impl Iterator<Item = (usize, &'a str)>, sink: RowSink) -> Result<Findings> {
    for (line, word) in words {
        sink(ListRow { line, word: word.trim(), ..ListRow::default() })?;
    }
    Ok(Findings { is_plain: true, ..Findings::default() })
}

/// Whether the lines are a crossword maker's `word;score`, which may go on with `;clue`.
fn is_crossword_list(text: &str) -> bool {
    const LINES_CHECKED: usize = 100;
    let is_scored = |(_, line): (usize, &str)| {
        let mut are_numbers = line.split(';').map(|field| field.trim().parse::<i32>().is_ok());
        are_numbers.next() == Some(false) && are_numbers.next() == Some(true)
    };
    numbered_lines(text).take(LINES_CHECKED).all(is_scored)
}

fn read_crossword_list(text: &str, sink: RowSink) -> Result<Findings> {
    for (line, content) in numbered_lines(text) {
        let mut fields = content.splitn(3, ';').map(str::trim);
        let word = fields.next().unwrap_or_default();
        let clue = fields.nth(1).unwrap_or_default();
        sink(ListRow { line, word, clue, ..ListRow::default() })?;
    }
    Ok(Findings::default())
}
