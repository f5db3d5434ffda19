//! Turns the records of a table, from whatever kind of file, into rows of a list.

mod asides;
mod choose;
mod columns;
mod layout;
mod proposal;
mod record;

use anyhow::Result;
pub use asides::Asides;
pub use choose::choose;
pub use columns::{Columns, clue_column, word_column};
pub use layout::{Form, Layout};
pub use proposal::Proposal;
pub use record::{Cell, Record, column_of};

use super::text::Split;
use super::{Findings, Reading, Sink};

/// Nobody keeps a table wider than this, though a run of words may be.
pub const MAX_COLUMNS: usize = 256;
/// How many records the readings are judged on.
const SAMPLE_RECORDS: usize = 120;

/// What the kind of file says about its records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Provenance {
    /// Typed text, where a line may well be a run of words.
    Typed,
    /// The same, from a document, whose headings the user does not think of as comments.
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

/// The first records of a file, as one split gives them.
pub struct Sample<'a> {
    pub split: Split,
    pub provenance: Provenance,
    pub records: Vec<Record<'a>>,
}

impl<'a> Sample<'a> {
    pub fn of_text(text: &'a str, split: Split, provenance: Provenance) -> Self {
        let records = split.records(text).filter(|record| !record.is_blank()).take(SAMPLE_RECORDS).collect();
        Self { split, provenance, records }
    }

    /// Whether the separators were typed by hand. Tabs and bars come from a table, wherever they are found.
    pub fn is_typed(&self) -> bool {
        self.provenance.is_typed() && !matches!(self.split.separator(), Some("\t" | "|"))
    }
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

/// Reads records that need no splitting.
pub fn read<'a>(
    records: impl Iterator<Item = Result<Record<'a>>>,
    reading: &Reading,
    provenance: Provenance,
    sink: Sink,
) -> Result<Findings> {
    let mut records = records.filter(|record| !record.as_ref().is_ok_and(Record::is_blank));
    let first = records.by_ref().take(SAMPLE_RECORDS).collect::<Result<_>>()?;
    let sample = Sample { split: Split::None, provenance, records: first };
    let choice = choose(std::slice::from_ref(&sample), reading)?;
    let findings = choice.read(sample.records.into_iter().map(Ok).chain(records), reading, sink)?;
    Ok(Findings { is_plain: false, ..findings })
}
