//! The faults in a file that the user can get round by saying how to read it.

use anyhow::anyhow;

use super::limits::MAX_COLUMNS;
use super::{MAX_ENTRIES, Offer, Reading};

/// A file does not hold the kind of thing that was asked for.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{name} is not {encoding} text")]
    NotText { name: String, encoding: &'static str },
    #[error("{name} holds no puzzles")]
    NoPuzzles { name: String },
}

/// A list cannot be read as it stands. The file's name goes before the message.
#[derive(Debug, thiserror::Error)]
pub enum ListError {
    /// It holds the name of the kind of file, such as "a workbook".
    #[error("it is not {0}, or it is damaged")]
    Damaged(&'static str),
    #[error("it is not valid {language} ({fault})")]
    Invalid { language: &'static str, fault: String },
    #[error("it has {start} where a word or a clue should be")]
    NestedValue { start: String },
    #[error("it has more than the limit of {MAX_COLUMNS} columns")]
    TooManyColumns,
    #[error("it has more than the limit of {MAX_ENTRIES} entries")]
    TooManyEntries,
    #[error("line {line} has fewer columns than its settings say")]
    MissingCells { line: usize },
    #[error("line {line} is not one of its first rows")]
    NoSuchHeaderLine { line: usize },
}

/// A reader cannot choose among readings, which have yet to be tried.
#[derive(Debug, thiserror::Error)]
#[error("{doubt}")]
pub(super) struct Undecided {
    /// Follows the file's name, as in "has a list in each of 3 columns".
    pub doubt: String,
    pub readings: Vec<Reading>,
}

/// The user must say how to read a file.
#[derive(Debug, thiserror::Error)]
#[error("{file} {doubt}")]
pub struct AmbiguousList {
    pub file: String,
    pub doubt: String,
    pub offers: Vec<Offer>,
}

/// Restates a fault in a file that takes no reading options, to which the usual advice would not apply.
pub fn without_reading_advice(fault: anyhow::Error) -> anyhow::Error {
    if matches!(fault.downcast_ref(), Some(FileError::NotText { .. })) {
        anyhow!("{fault:#}; save it as UTF-8")
    } else if fault.is::<AmbiguousList>() || fault.is::<ListError>() {
        anyhow!("{fault:#}; save the words as text, one on each line")
    } else {
        fault
    }
}
