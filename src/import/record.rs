//! One line of a table, before it is known what its cells hold.

use std::borrow::Cow;

use super::error::Result;
use super::typed::after_bullet;

pub type CellText<'a> = Cow<'a, str>;

#[derive(Clone, Debug)]
pub struct Record<'a> {
    pub line: usize,
    pub cells: Vec<CellText<'a>>,
    pub kind: RecordKind,
}

/// What the file marks a line as. Only a document has kinds other than `Plain` and `Comment`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordKind {
    Plain,
    /// A comment or a document's heading, whose text is its one cell.
    Comment,
    /// An item of a bulleted or numbered list.
    Item,
    TableRow,
    TableHeader,
}

impl<'a> Record<'a> {
    pub fn new(line: usize, cells: Vec<CellText<'a>>) -> Self {
        Self { line, cells, kind: RecordKind::Plain }
    }

    pub fn comment(line: usize, text: &'a str) -> Self {
        Self { line, cells: vec![text.into()], kind: RecordKind::Comment }
    }

    /// Empty if the record is not that wide.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", AsRef::as_ref)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(AsRef::as_ref).filter(|cell: &&str| !cell.is_empty())
    }

    pub fn first_filled(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    /// The only cell that holds anything.
    pub fn alone(&self) -> Option<&str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    pub fn is_comment(&self) -> bool {
        self.kind == RecordKind::Comment
    }

    pub fn has_bullet(&self) -> bool {
        self.kind == RecordKind::Item || after_bullet(self.first_filled()).is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.filled().next().is_none()
    }

    /// Whether it is a line drawn across the page, or under the header of a Markdown table.
    pub fn is_rule(&self) -> bool {
        let is_drawn = |cell: &str| cell.chars().all(|mark| "-=:_*+| ".contains(mark));
        self.filled().all(is_drawn) && self.filled().map(str::len).sum::<usize>() >= 2
    }

    /// Whether it could be an entry, a title or a header.
    pub fn is_row(&self) -> bool {
        !self.is_comment() && !self.is_rule()
    }

    /// Whether it is a header typed again, above another list or on another page.
    pub fn repeats(&self, header: &[String]) -> bool {
        let is_same =
            |(cell, heading): &(&CellText, &String)| !cell.is_empty() && cell.eq_ignore_ascii_case(heading);
        self.cells.iter().zip(header).filter(is_same).count() * 3 > self.filled().count() * 2
            && self.alone().is_none()
    }

    /// Its cells as one text, for a message.
    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }
}

/// The cells of one column that hold anything.
pub fn column_of<'r>(rows: &[&'r Record], column: usize) -> Vec<&'r str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

/// How many cells the widest row has.
pub fn width_of<'r, 'a: 'r>(rows: impl IntoIterator<Item = &'r Record<'a>>) -> usize {
    rows.into_iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The records of each item in turn, with a fault in place of an item that has one.
pub fn flatten<'a>(
    items: impl Iterator<Item = Result<impl IntoIterator<Item = Record<'a>>>>,
) -> impl Iterator<Item = Result<Record<'a>>> {
    items.flat_map(|item| {
        let (records, fault) = match item {
            Ok(records) => (Some(records), None),
            Err(fault) => (None, Some(fault)),
        };
        records.into_iter().flatten().map(Ok).chain(fault.map(Err))
    })
}

/// What the kind of file says about its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// Typed text, where a line may well be a run of words.
    Typed,
    /// The same, from a document, whose headings come as comments and are named in a notice.
    Document,
    /// A spreadsheet, where two columns are a word and its clue.
    Sheet,
    /// Said to be a table.
    Table,
    /// Said to be a table, with neither a header nor headings.
    Headless,
    /// Said to be a table whose first record is its header.
    Headed,
}

impl Provenance {
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Typed | Self::Document)
    }
}
