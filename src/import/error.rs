//! The faults in a file that the user can get round by saying how to read it.

use super::Reading;
use super::table::MAX_COLUMNS;
use crate::words::text::join_with_and;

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
    /// Each of the readings would settle the doubt.
    #[error("{doubt}")]
    Ambiguous { doubt: String, readings: Vec<Reading> },
    #[error("it is not a workbook, or it is damaged")]
    DamagedWorkbook,
    #[error("it has the sheets {}", join_with_and(.0))]
    SeveralSheets(Vec<String>),
    #[error("it is not valid JSON ({0})")]
    NotJson(serde_json::Error),
    #[error("it holds the lists {}", join_with_and(.0))]
    SeveralLists(Vec<String>),
    #[error("it is not clear which of {} holds the words", .0.join(", "))]
    NoWordKey(Vec<String>),
    #[error("it has {start} where a word or a clue should be")]
    NestedValue { start: String },
    #[error("it has more than the limit of {MAX_COLUMNS} columns")]
    TooManyColumns,
    #[error("line {line} has more cells than the others")]
    ExtraCells { line: usize },
    #[error("line {line} has fewer columns than its settings say")]
    MissingCells { line: usize },
    #[error("line {line} is not one of its first rows")]
    NoSuchHeaderLine { line: usize },
}
