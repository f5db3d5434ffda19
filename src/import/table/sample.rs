//! The start of a file, on which its readings are judged.

use crate::import::record::{Provenance, Record};
use crate::import::text::Split;

/// How many records the readings are judged on.
pub const SAMPLE_RECORDS: usize = 120;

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
