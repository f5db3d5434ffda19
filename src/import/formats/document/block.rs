//! The blocks of a document, and the lines that are gathered run by run to make them.

use crate::import::shown::{Look, ShownText};
use crate::import::typed::after_bullet;

#[derive(Default)]
pub struct Line {
    pub shown: ShownText,
    /// Whether any of its letters or digits are not bold.
    pub has_plain_run: bool,
    /// Where the bold text at its start ends.
    bold_end: usize,
    /// Where the text that was left out at its start ends, if any was.
    omitted_start: Option<usize>,
}

impl Line {
    pub fn push(&mut self, run: &str, look: Look, is_bold: bool) {
        let had_omissions = !self.shown.omissions.is_empty();
        self.shown.push(run, look);
        if look.omission().is_none() {
            self.has_plain_run |= !is_bold && run.contains(char::is_alphanumeric);
            if is_bold && !self.has_plain_run {
                self.bold_end = self.shown.text.len();
            }
        } else if !had_omissions && !run.trim().is_empty() {
            let with_word = format!("{}x", self.shown.text.trim_start());
            if after_bullet(&with_word).unwrap_or(&with_word) == "x" {
                self.omitted_start = Some(self.shown.text.len());
            }
        }
    }

    /// Whether its word was left out, so that at most a bullet and a clue remain.
    pub fn has_lost_its_word(&self) -> bool {
        self.omitted_start.is_some_and(|end| {
            let rest = self.shown.text[end..].trim_start_matches(' ');
            rest.is_empty() || rest.starts_with(['\t', ':', '：', '=', '–', '—']) || rest.starts_with("- ")
        })
    }

    /// The line with a tab after its bold start, if only a space parts that from the words after it.
    pub fn split_after_bold(&self) -> Option<String> {
        let (bold, rest) = self.shown.text.split_at(self.bold_end);
        let is_apart = bold.ends_with(' ') || rest.starts_with(' ');
        let (bold, rest) = (bold.trim(), rest.trim());
        let are_words = bold.ends_with(char::is_alphanumeric) && rest.starts_with(char::is_alphanumeric);
        (is_apart && are_words).then(|| format!("{bold}\t{rest}"))
    }
}

/// A paragraph, a line of one, or a row of a table.
#[derive(Clone)]
pub struct TextBlock {
    pub line: usize,
    pub kind: BlockKind,
    /// On one line. Tabs part the cells of a row.
    pub text: String,
    pub split_after_bold: Option<String>,
}

impl TextBlock {
    pub fn row(line: usize, is_header: bool, text: String) -> Self {
        let kind = if is_header { BlockKind::HeaderRow } else { BlockKind::Row };
        Self { line, kind, text, split_after_bold: None }
    }

    /// A line outside a table.
    pub fn of_line(number: usize, kind: BlockKind, line: Line) -> Self {
        let split_after_bold = line.split_after_bold().filter(|_| kind != BlockKind::Heading);
        let text = if line.has_lost_its_word() { String::new() } else { line.shown.text };
        Self { line: number, kind, text, split_after_bold }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Heading,
    Paragraph,
    /// A paragraph that is all bold, which is how many people make a heading.
    Bold,
    /// An item of a bulleted or numbered list, and how deeply it is nested.
    Item(usize),
    Row,
    /// A row that is marked as its table's header.
    HeaderRow,
}
