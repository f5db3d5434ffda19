//! Reads word lists in the forms that people keep them. Every reader yields the same [`Row`]s.
//!
//! ```text
//! file     opens a list, and tries the other readings before they are offered
//! formats  turns a workbook, a document, JSON and the like into text or records
//! choose   proposes the readings that text or records allow, and reads by the best
//! judge    scores each proposal by how unlike a word list its result is
//! table    where the records' header is, which columns hold what, and the rows that result
//! text     the ways to split text into records
//! record   one line of a table
//! ```
//!
//! Each of these imports only from those below it.

mod choose;
pub mod commas;
mod count_line;
mod error;
mod file;
mod formats;
pub mod grid;
pub mod html;
mod input;
mod judge;
mod limits;
pub mod names;
mod phonetic;
pub mod puzzles;
mod reading;
mod record;
mod remark;
mod sections;
mod shown;
mod table;
mod text;
mod tidy;
mod typed;
mod vocabulary;

use std::mem::discriminant;

use anyhow::Result;
pub use error::{AmbiguousList, FileError, ListError, without_reading_advice};
pub use file::ListFile;
pub use input::{decode, is_system_file, name_of, open, read_bytes, read_text};
pub use limits::MAX_ENTRIES;
pub use reading::{Column, InputFormat, Reading};
pub use remark::{Examples, Offer, OmissionKind, Remark, RemarkKind, excerpt};
pub use tidy::{drop_brackets, drop_note};

use crate::words::{Credit, Entry};

/// One word of a list, with whatever else its row says. What it does not say is empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row<'a> {
    pub line: usize,
    pub word: &'a str,
    pub clue: &'a str,
    /// Whom the clue's licence asks to have named.
    pub credit: &'a str,
    /// The tag of the word's language.
    pub language: &'a str,
    pub theme: &'a str,
    /// The heading that the word stands under, in a file of several lists.
    pub section: &'a str,
    pub difficulty: &'a str,
    pub size: &'a str,
    pub shape: &'a str,
    pub message: &'a str,
    pub chapter: &'a str,
    pub note: &'a str,
    pub directions: &'a str,
    /// The word and the clue before any notes were taken off them.
    pub untidied: Option<(&'a str, &'a str)>,
}

impl Row<'_> {
    pub fn entry(&self) -> Entry {
        let clues = if self.clue.is_empty() { Vec::new() } else { vec![self.clue.to_owned()] };
        let credits = Vec::from_iter(Credit::new(self.credit).filter(|_| !clues.is_empty()).map(Some));
        Entry { text: self.word.to_owned(), clues, credits }
    }
}

type Sink<'a> = &'a mut dyn FnMut(Row) -> Result<()>;

/// What a reader has to tell, besides the rows.
#[derive(Default)]
struct Findings {
    remarks: Vec<RemarkKind>,
    /// What to add to the user's reading for each other one that came close.
    rivals: Vec<Reading>,
    /// Whether each line was one word, so that nothing had to be worked out.
    is_plain: bool,
}

impl Findings {
    /// Puts other remarks before these, such as those on what a file does not show.
    fn after(mut self, remarks: impl IntoIterator<Item = RemarkKind>) -> Self {
        self.remarks.splice(..0, remarks);
        self
    }

    /// Takes in what was found in one of a file's several lists. They tend to be alike, so each kind of remark is made once.
    fn absorb(&mut self, more: Self) {
        for remark in more.remarks {
            if !self.remarks.iter().any(|made| discriminant(made) == discriminant(&remark)) {
                self.remarks.push(remark);
            }
        }
        if self.rivals.is_empty() {
            self.rivals = more.rivals;
        }
    }
}

/// Two names as one, such as a sheet's and a column's. Either may be empty.
pub fn join_names(outer: &str, inner: &str) -> String {
    format!("{outer} {inner}").trim().to_owned()
}
