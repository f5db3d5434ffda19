//! What the user can say about how to read a list.

use std::convert::Infallible;
use std::fmt;
use std::path::Path;
use std::str::FromStr;

use encoding_rs::Encoding;

use crate::diagnostic::{Diagnostic, OptionName};
use crate::words::text::{one_line, skeleton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    Lines,
    List,
    Csv,
    Tsv,
    Xlsx,
    Ods,
    Docx,
    Markdown,
    Json,
    Yaml,
    Anki,
    Quizlet,
    Hunspell,
    Crossword,
    Wordnet,
}

impl InputFormat {
    /// As the user names it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The format that a file's extension names. Text formats are recognised by their content instead.
    pub fn of_name(name: &str) -> Option<Self> {
        match extension_of(name).as_str() {
            "xlsx" | "xlsm" | "xlsb" | "xls" => Some(Self::Xlsx),
            "ods" => Some(Self::Ods),
            "docx" | "docm" => Some(Self::Docx),
            "md" | "markdown" => Some(Self::Markdown),
            "json" | "jsonl" => Some(Self::Json),
            "yaml" | "yml" => Some(Self::Yaml),
            "dic" => Some(Self::Hunspell),
            _ => None,
        }
    }
}

/// In lower case.
pub fn extension_of(name: &str) -> String {
    Path::new(name).extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn is_picture_name(name: &str) -> bool {
    ["png", "jpg", "jpeg"].contains(&extension_of(name).as_str())
}

/// How to read a list. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub format: Option<InputFormat>,
    pub encoding: Option<&'static Encoding>,
    /// What separates the cells of a row. A line end means that each clue is on the line below its word.
    pub delimiter: Option<String>,
    /// Whether only the first delimiter in a row counts, so that a clue may hold more of them.
    pub splits_once: bool,
    /// What separates the rows, if line ends do not.
    pub row_delimiter: Option<String>,
    pub word_column: Option<Column>,
    pub clue_column: Option<Column>,
    pub picture_column: Option<Column>,
    /// The line that holds the headings, or 0 if no line is a header, a title or a heading.
    pub header_line: Option<usize>,
    pub sheet: Option<String>,
    /// The heading of the only list to read.
    pub section: Option<String>,
    /// Whether to read every sheet, column and section, each as a theme of its own.
    pub reads_all: bool,
    /// Whether a Group column names the lists, even beside another such as Week, as it does for a class.
    pub reads_groups: bool,
    /// Whether a row keeps the note in brackets beside its word, as it does to be stored.
    pub keeps_notes: bool,
    /// Whether a `language` column is read, as it is to be stored with a theme.
    pub reads_language: bool,
    /// Whether an entry that cannot go into a puzzle is left out and named, instead of stopping the job.
    pub skips_unusable: bool,
}

impl Reading {
    /// The options that ask for this reading.
    pub(super) fn options(&self) -> Vec<(OptionName, Option<String>)> {
        let spelled_out = |delimiter: &String| match delimiter.as_str() {
            "\t" => "tab".to_owned(),
            " " => "space".to_owned(),
            "\n" => "newline".to_owned(),
            other => other.to_owned(),
        };
        let values = [
            (OptionName::Sheet, self.sheet.clone()),
            (OptionName::InputFormat, self.format.map(InputFormat::name)),
            (OptionName::Encoding, self.encoding.map(|encoding| encoding.name().to_owned())),
            (OptionName::Delimiter, self.delimiter.as_ref().map(spelled_out)),
            (OptionName::RowDelimiter, self.row_delimiter.as_ref().map(spelled_out)),
            (OptionName::HeaderLine, self.header_line.map(|line| line.to_string())),
            (OptionName::WordColumn, self.word_column.as_ref().map(Column::to_string)),
            (OptionName::ClueColumn, self.clue_column.as_ref().map(Column::to_string)),
            (OptionName::PictureColumn, self.picture_column.as_ref().map(Column::to_string)),
            (OptionName::Section, self.section.clone()),
        ];
        let mut options = Vec::from_iter(values.into_iter().filter(|(_, value)| value.is_some()));
        options.extend(self.splits_once.then_some((OptionName::SplitOnce, None)));
        options.extend(self.reads_all.then_some((OptionName::All, None)));
        options
    }

    pub(super) fn names_a_column(&self) -> bool {
        self.word_column.is_some() || self.clue_column.is_some() || self.picture_column.is_some()
    }

    pub(super) fn of_all() -> Self {
        Self { reads_all: true, ..Self::default() }
    }

    pub(super) fn of_section(heading: String) -> Self {
        Self { section: Some(heading), ..Self::default() }
    }

    pub(super) fn of_column(column: Column) -> Self {
        Self { word_column: Some(column), ..Self::default() }
    }

    pub(super) fn of_clue_column(column: Column) -> Self {
        Self { clue_column: Some(column), ..Self::default() }
    }

    /// This reading, overruled by whatever a later one says.
    pub(super) fn and(&self, later: &Self) -> Self {
        let earlier = self.clone();
        let later = later.clone();
        Self {
            format: later.format.or(earlier.format),
            encoding: later.encoding.or(earlier.encoding),
            delimiter: later.delimiter.or(earlier.delimiter),
            splits_once: later.splits_once || earlier.splits_once,
            row_delimiter: later.row_delimiter.or(earlier.row_delimiter),
            word_column: later.word_column.or(earlier.word_column),
            clue_column: later.clue_column.or(earlier.clue_column),
            picture_column: later.picture_column.or(earlier.picture_column),
            header_line: later.header_line.or(earlier.header_line),
            sheet: later.sheet.or(earlier.sheet),
            section: later.section.or(earlier.section),
            reads_all: later.reads_all || earlier.reads_all,
            reads_groups: later.reads_groups || earlier.reads_groups,
            keeps_notes: later.keeps_notes || earlier.keeps_notes,
            reads_language: later.reads_language || earlier.reads_language,
            skips_unusable: later.skips_unusable || earlier.skips_unusable,
        }
    }
}

impl From<InputFormat> for Reading {
    fn from(format: InputFormat) -> Self {
        Self { format: Some(format), ..Self::default() }
    }
}

/// A column as the user names it: by its heading, its number from 1, or its spreadsheet letter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column(String);

impl FromStr for Column {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.trim().to_owned()))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl Column {
    /// The column at a position that counts from 0.
    pub(super) fn at(position: usize) -> Self {
        Self((position + 1).to_string())
    }

    /// The same, by its heading if that names no other.
    pub(super) fn under(header: &[impl AsRef<str>], position: usize) -> Self {
        let named = header.get(position).map(|heading| Self(one_line(heading.as_ref())));
        named.filter(|named| named.in_header(header) == Some(position)).unwrap_or_else(|| Self::at(position))
    }

    /// The columns of a list such as `2,1`.
    pub(super) fn split_at_commas(&self) -> Vec<Self> {
        self.0.split(',').map(|part| Self(part.trim().to_owned())).collect()
    }

    pub(super) fn in_header(&self, header: &[impl AsRef<str>]) -> Option<usize> {
        let name = skeleton(&self.0);
        if name.is_empty() || name.parse::<usize>().is_ok() {
            return None;
        }
        header.iter().position(|heading| skeleton(heading.as_ref()) == name)
    }

    pub(super) fn position(&self) -> Option<usize> {
        match self.0.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_uppercase() - b'A')),
            _ => self.0.parse::<usize>().ok()?.checked_sub(1),
        }
    }

    pub(super) fn find(&self, header: &[impl AsRef<str>], width: usize) -> Result<usize, Diagnostic> {
        let found = self.in_header(header).or(self.position()).filter(|&column| column < width);
        found.ok_or_else(|| {
            failure!("no_such_column", "it has no column \"{}\"", self.0;
                "give a heading, or a number from 1 to ", width)
        })
    }
}
