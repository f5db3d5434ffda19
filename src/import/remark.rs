//! What a reader decided, and the user may want to overrule.

use std::fmt;

use super::Reading;
use crate::words::text::join_with_and;

#[derive(Clone, Debug)]
pub struct Remark {
    pub file: String,
    pub kind: RemarkKind,
}

#[derive(Clone, Debug)]
pub enum RemarkKind {
    /// A line is taken as a title, a header or a word, which the `otherwise` reading would not do.
    LineTakenAs { line: usize, text: String, role: &'static str, otherwise: Reading },
    /// The first column of text, counted from 1, holds the clues and not the words.
    TakenAsClues { column: usize },
    /// Each is named by its heading or its number.
    ColumnsLeftOut(Vec<String>),
    /// One key of a JSON object holds a list, and the others are passed over.
    OnlyKeyRead(String),
}

impl std::error::Error for Remark {}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: ", self.file)?;
        match &self.kind {
            RemarkKind::LineTakenAs { line, text, role, .. } => {
                write!(formatter, "line {line} (\"{text}\") is taken as {role}")
            }
            RemarkKind::TakenAsClues { column } => write!(formatter, "column {column} is taken as clues"),
            RemarkKind::ColumnsLeftOut(names) => match &names[..] {
                [name] => write!(formatter, "column {name} is left out"),
                _ => write!(formatter, "columns {} are left out", join_with_and(names)),
            },
            RemarkKind::OnlyKeyRead(key) => write!(formatter, "only \"{key}\" is read"),
        }
    }
}
