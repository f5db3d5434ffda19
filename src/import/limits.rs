//! The limits that hold for a list in any format.

use anyhow::{Result, ensure};

use super::Row;

pub const MAX_ENTRIES: usize = 2_000_000;
/// Nobody keeps a table wider than this, though a run of words may be.
pub const MAX_COLUMNS: usize = 256;
/// A word and its clue together.
pub const MAX_ENTRY_MEGABYTES: usize = 1;
/// A theme, a heading or a clue may be written once and stand in any number of entries. It counts in each.
const MAX_TEXT_MEGABYTES: usize = 512;

/// Holds the text of a list's entries to its limits.
#[derive(Default)]
pub struct TextMeter {
    bytes: usize,
}

impl TextMeter {
    pub fn add(&mut self, row: &Row) -> Result<()> {
        let own = row.word.len() + row.clue.len();
        ensure!(
            own <= MAX_ENTRY_MEGABYTES << 20,
            "the entry on line {} is longer than the limit of {MAX_ENTRY_MEGABYTES} MB",
            row.line
        );
        self.bytes += own + row.theme.len() + row.section.len();
        ensure!(
            self.bytes <= MAX_TEXT_MEGABYTES << 20,
            "its entries, each with its clue and theme, come to more than the limit of {MAX_TEXT_MEGABYTES} MB; split it"
        );
        Ok(())
    }
}
