//! The limits on a list, and the faults that the user can get round by saying how to read it.

use std::fmt::Display;

use super::reading::Reading;
use crate::diagnostic::{AddContext, Code, Diagnostic, Fragment, OptionName};

pub const MAX_ENTRIES: usize = 2_000_000;
/// Nobody keeps a table wider than this, though a run of words may be.
pub const MAX_COLUMNS: usize = 256;
/// A word and its clue together.
pub const MAX_ENTRY_MEGABYTES: usize = 1;

/// A file does not hold the kind of thing that was asked for.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{name} is not {encoding} text")]
    NotText { name: String, encoding: &'static str },
    #[error("{name} holds no puzzles")]
    NoPuzzles { name: String },
}

pub const NOT_TEXT: Code = "not_text";

diagnose! { FileError,
    Self::NotText { .. } => failure!(NOT_TEXT;
        "save it as UTF-8, or name its encoding, as in ", Encoding, " windows-1252\n", USUAL_ENCODINGS),
    Self::NoPuzzles { .. } =>
        failure!("no_puzzles"; "make one with ", SearchGenerate, " ", Format.set_to("json")),
}

/// What Windows saves as "ANSI", which depends on its language. A wrong one garbles the text without an error.
const USUAL_ENCODINGS: &str = "\
The usual encodings are:
  windows-1252  English, French, German, Spanish, Italian, Portuguese, Dutch and the Nordic languages
  windows-1250  Polish, Czech, Slovak, Hungarian, Romanian, Croatian and Slovene
  windows-1251  Russian, Ukrainian, Bulgarian and Serbian
  windows-1253  Greek
  windows-1254  Turkish
  windows-1255  Hebrew
  windows-1256  Arabic, Persian and Urdu
  windows-1257  Estonian, Latvian and Lithuanian
  windows-1258  Vietnamese
  windows-874   Thai
  shift_jis     Japanese
  euc-kr        Korean
  gbk, big5     Simplified and traditional Chinese
  macintosh     Western languages, from an older Mac";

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
    #[error("it has no words")]
    Empty,
    #[error("it has more than the limit of {MAX_COLUMNS} columns")]
    TooManyColumns,
    #[error("it has more than the limit of {MAX_ENTRIES} entries")]
    TooManyEntries,
    #[error("line {line} has fewer columns than its settings say")]
    MissingCells { line: usize },
    #[error("line {line} is not one of its first rows")]
    NoSuchHeaderLine { line: usize },
}

pub const TOO_MANY_COLUMNS: Code = "too_many_columns";

diagnose! { ListError,
    Self::Damaged(_) => failure!("damaged_list"; "save it again, or name its real ", InputFormat),
    Self::Invalid { .. } => failure!("invalid_list"; "mend it, or name its real ", InputFormat),
    Self::NestedValue { .. } =>
        failure!("nested_value"; "flatten it, or choose with ", WordColumn, " and ", ClueColumn),
    Self::Empty => failure!("no_words_in_file"),
    Self::TooManyColumns =>
        failure!(TOO_MANY_COLUMNS; "if they are all words, add ", InputFormat.set_to("list")),
    Self::TooManyEntries => failure!("too_many_entries"; "split it"),
    Self::MissingCells { .. } => failure!("missing_cells"; "name its real ", Delimiter),
    Self::NoSuchHeaderLine { .. } => failure!("no_such_header_line"; "check ", HeaderLine),
}

/// The code of every limit on what a file may hold, apart from those in [`ListError`].
pub const OVER_LIMIT: Code = "over_reading_limit";

/// What the readers return. `ListFile` turns the error into a diagnostic.
pub type Result<T, E = ReadError> = std::result::Result<T, E>;

pub enum ReadError {
    Undecided(Undecided),
    Failed(Diagnostic),
}

impl<E: Into<Diagnostic>> From<E> for ReadError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl ReadError {
    pub fn context(self, context: impl Display) -> Self {
        match self {
            Self::Failed(error) => Self::Failed(error.context(context)),
            undecided => undecided,
        }
    }

    /// For a caller that has no other readings to offer.
    pub fn without_offers(self) -> Diagnostic {
        match self {
            Self::Undecided(Undecided { doubt, .. }) => failure!(AMBIGUOUS_LIST, "it {doubt}"),
            Self::Failed(error) => error,
        }
    }
}

/// A reader cannot choose among readings, which have yet to be tried.
pub struct Undecided {
    /// Follows the file's name, as in "has a list in each of 3 columns".
    pub doubt: String,
    pub readings: Vec<Reading>,
}

impl<T> AddContext<T> for Result<T> {
    fn with_context<C: Display>(self, context: impl FnOnce() -> C) -> Result<T, Diagnostic> {
        self.map_err(ReadError::without_offers).with_context(context)
    }
}

impl From<Undecided> for ReadError {
    fn from(undecided: Undecided) -> Self {
        Self::Undecided(undecided)
    }
}

/// The user must say how to read a file.
pub const AMBIGUOUS_LIST: Code = "ambiguous_list";

/// Restates a fault in a file that takes no reading options, to which the usual advice would not apply.
pub fn without_reading_advice(mut fault: Diagnostic) -> Diagnostic {
    use OptionName::{Delimiter, HeaderLine, InputFormat, WordColumn};
    let is_on_reading = |part: &Fragment| {
        matches!(part, Fragment::Option(Delimiter | HeaderLine | InputFormat | WordColumn, _))
    };
    if fault.is(NOT_TEXT) {
        fault.diagnosis.way_out = way_out!["save it as UTF-8"];
    } else if fault.is(AMBIGUOUS_LIST) || fault.diagnosis.way_out.0.iter().any(is_on_reading) {
        fault.diagnosis.way_out = way_out!["save the words as text, one on each line"];
    }
    fault
}
