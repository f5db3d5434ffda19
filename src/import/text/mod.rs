//! The ways to split text into records.

mod lines;
mod propose;
mod records;
mod split;

pub use lines::{Lines, TextLine};
pub use propose::{first_mark, has_separator, has_spaced_dash, spaced_sign, splits};
pub use records::{Records, WIDE_GAP};
pub use split::{COLUMN_SEPARATORS, LIST_SEPARATORS, SAMPLE_RECORDS, Sample, Split};
