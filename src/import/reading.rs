//! What the user can say about how to read a list.

use encoding_rs::Encoding;

use super::Column;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputFormat {
    Lines,
    List,
    Csv,
    Tsv,
    Xlsx,
    Ods,
    Json,
    Anki,
    Quizlet,
    Hunspell,
    Crossword,
    Wordnet,
}

/// How to read a list. Whatever is left out is worked out from the file.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub format: Option<InputFormat>,
    pub encoding: Option<&'static Encoding>,
    pub delimiter: Option<String>,
    pub word_column: Option<Column>,
    pub clue_column: Option<Column>,
    /// The line that holds the headings, or 0 if none does.
    pub header_line: Option<usize>,
    pub sheet: Option<String>,
}

impl Reading {
    pub(super) fn names_a_column(&self) -> bool {
        self.word_column.is_some() || self.clue_column.is_some()
    }
}

impl From<InputFormat> for Reading {
    fn from(format: InputFormat) -> Self {
        Self { format: Some(format), ..Self::default() }
    }
}
