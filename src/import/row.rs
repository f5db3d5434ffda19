//! What every reader yields: rows, and its findings about them.

use std::mem::discriminant;

use super::error::{MAX_ENTRY_MEGABYTES, OVER_LIMIT, Result};
use super::reading::Reading;
use super::remark::RemarkKind;
use crate::words::{Credit, Entry};

/// A theme, a heading or a clue may be written once and stand in any number of entries. It counts in each.
const MAX_TEXT_MEGABYTES: usize = 512;

/// One word of a list, with whatever else its row says. What it does not say is empty.
#[derive(Clone, Copy, Debug, Default)]
pub struct ListRow<'a> {
    pub line: usize,
    pub word: &'a str,
    /// These two are listed with the word, and not hidden.
    pub article: &'a str,
    pub plural: &'a str,
    pub clue: &'a str,
    /// Whom the clue's licence asks to have named.
    pub credit: &'a str,
    /// An emoji, or the path of a file.
    pub picture: &'a str,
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

impl ListRow<'_> {
    pub fn entry(&self) -> Entry {
        let clues = if self.clue.is_empty() { Vec::new() } else { vec![self.clue.to_owned()] };
        let credits = Vec::from_iter(Credit::new(self.credit).filter(|_| !clues.is_empty()).map(Some));
        let [article, plural] =
            [self.article, self.plural].map(|text| (!text.is_empty()).then(|| text.into()));
        Entry { text: self.word.to_owned(), article, plural, clues, credits, ..Entry::default() }
    }
}

pub type RowSink<'a> = &'a mut dyn FnMut(ListRow) -> Result<()>;

/// What a reader reports besides the rows.
#[derive(Default)]
pub struct Findings {
    pub remarks: Vec<RemarkKind>,
    /// What to add to the user's reading for each other one that came close.
    pub rivals: Vec<Reading>,
    /// Whether each line was one word, so that nothing had to be worked out.
    pub is_plain: bool,
}

impl Findings {
    /// Puts other remarks before these, such as those on what a file does not show.
    pub fn after(mut self, remarks: impl IntoIterator<Item = RemarkKind>) -> Self {
        self.remarks.splice(..0, remarks);
        self
    }

    /// Takes in what was found in one of a file's several lists. They tend to be alike, so each kind of remark is made once.
    pub fn absorb(&mut self, more: Self) {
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

/// Holds the text of a list's entries to its limits.
#[derive(Default)]
pub struct TextMeter {
    bytes: usize,
}

impl TextMeter {
    pub fn add(&mut self, row: &ListRow) -> Result<()> {
        let own = row.word.len() + row.article.len() + row.plural.len() + row.clue.len() + row.picture.len();
        ensure!(
            own <= MAX_ENTRY_MEGABYTES << 20,
            failure!(
                OVER_LIMIT,
                "the entry on line {} is longer than the limit of {MAX_ENTRY_MEGABYTES} MB",
                row.line
            )
        );
        self.bytes += own + row.theme.len() + row.section.len();
        ensure!(
            self.bytes <= MAX_TEXT_MEGABYTES << 20,
            failure!(OVER_LIMIT,
                "its entries, each with its clue and theme, come to more than the limit of {MAX_TEXT_MEGABYTES} MB";
                "split it")
        );
        Ok(())
    }
}
