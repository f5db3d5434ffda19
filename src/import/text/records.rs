//! Splits delimited text into records.
//!
//! Well-formed CSV is read as any parser reads it. This one exists for typed text, where the `csv` crate
//! would drop the quotes of `"Woof" it says`, split `cat, "It purrs, loudly"` in three, and take every
//! row after an unclosed quote for one cell.

use std::borrow::Cow;

use super::lines::TextLine;
use crate::import::error::{MAX_COLUMNS, MAX_ENTRIES};
use crate::import::record::{CellText, Record, RecordKind};
use crate::import::typed::comment;
use crate::words::text::unguard_formula;

/// Stands for any run of spaces that lines up columns.
pub const WIDE_GAP: &str = "  ";

pub struct Records<'a> {
    rest: &'a str,
    separator: String,
    line: usize,
    has_begun: bool,
}

impl<'a> Records<'a> {
    /// With `"\n"` as the separator, each record has one cell.
    pub fn new(text: &'a str, separator: &str) -> Self {
        Self { rest: text, separator: separator.to_owned(), line: 1, has_begun: false }
    }

    /// Splits one line of a document. The cells of a table are taken as they are.
    pub fn split_line(&mut self, line: TextLine<'a>) -> Option<Record<'a>> {
        (self.rest, self.line) = (line.text, line.number);
        Some(match line.kind {
            RecordKind::Plain => self.next()?,
            RecordKind::Comment => Record::comment(line.number, line.text.trim()),
            RecordKind::TableRow | RecordKind::TableHeader if self.separator == "\t" => {
                line.with_cells(line.text.split('\t').map(|cell| cell.trim().into()).collect())
            }
            _ => line.with_cells(self.take_cells()),
        })
    }

    /// Passes over empty lines, and takes the next line if it is a comment.
    fn take_comment(&mut self) -> Option<Record<'a>> {
        while !self.rest.is_empty() {
            let (line, after) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            let is_empty = line.trim().is_empty();
            // Among the rows, `# of legs,Four` is one of them.
            let text = comment(line).filter(|_| !(self.has_begun && line.contains(&self.separator)));
            if !is_empty && text.is_none() {
                break;
            }
            self.rest = after;
            self.line += 1;
            if let Some(text) = text {
                return Some(Record::comment(self.line - 1, text));
            }
        }
        None
    }

    fn take_cells(&mut self) -> Vec<CellText<'a>> {
        self.has_begun = true;
        let mut cells = Vec::new();
        loop {
            cells.push(self.take_quoted().unwrap_or_else(|| self.take_unquoted()));
            match self.rest.strip_prefix(&self.separator) {
                // A line of nothing but separators must not take memory without limit.
                Some(_) if cells.len() > MAX_ENTRIES => return cells,
                Some(after) if self.separator == WIDE_GAP => self.rest = after.trim_start_matches(' '),
                Some(after) if !self.rest.starts_with('\n') => self.rest = after,
                _ => break,
            }
        }
        // A spreadsheet may pad its rows with thousands of empty cells, which do not make it too wide.
        while cells.len() > MAX_COLUMNS && cells.last().is_some_and(|cell| cell.is_empty()) {
            cells.pop();
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
        cells
    }

    fn ends_cell(&self, text: &[u8]) -> bool {
        let Some(first) = text.first() else { return true };
        // This is asked at every byte, and one byte is much quicker to compare than the whole separator.
        let separator = self.separator.as_bytes();
        *first == b'\n' || separator.first() == Some(first) && text.starts_with(separator)
    }

    fn without_padding(&self, text: &'a str) -> &'a str {
        if self.separator.starts_with(' ') { text } else { text.trim_start_matches(' ') }
    }

    /// Quotes are syntax only if they enclose the whole cell.
    fn take_quoted(&mut self) -> Option<CellText<'a>> {
        let inside = self.without_padding(self.rest).strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end..].starts_with("\"\"") {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let content = &inside[..end];
        let after = self.without_padding(&inside[end + 1..]);
        if !self.ends_cell(after.as_bytes()) {
            return None;
        }
        self.rest = after;
        self.line += content.matches('\n').count();
        Some(Cow::Owned(unguard_formula(content.trim()).replace("\"\"", "\"")))
    }

    fn take_unquoted(&mut self) -> CellText<'a> {
        let bytes = self.rest.as_bytes();
        let end = (0..bytes.len()).find(|&start| self.ends_cell(&bytes[start..]));
        let (content, after) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = after;
        Cow::Borrowed(unguard_formula(content.trim()))
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = Record<'a>;

    fn next(&mut self) -> Option<Record<'a>> {
        let comment = self.take_comment();
        comment.or_else(|| (!self.rest.is_empty()).then(|| Record::new(self.line, self.take_cells())))
    }
}
