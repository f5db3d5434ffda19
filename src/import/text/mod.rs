//! The ways to split text into records.

mod propose;
mod records;
mod split;

pub use propose::{first_mark, has_separator, has_spaced_dash, spaced_sign, splits};
pub use split::Split;

/// The separators of a table's columns. Quotes protect a cell that holds one.
pub const COLUMN_SEPARATORS: [&str; 6] = ["\t", ";", ",", "|", "、", "，"];
/// What a list of words alone is split at.
pub const LIST_SEPARATORS: [char; 5] = [',', ';', '\t', '、', '，'];
/// How people type a word and its clue. These split a line once only.
const CLUE_SEPARATORS: [&str; 5] = [" - ", " – ", " — ", ": ", " = "];
/// Stands for any run of spaces that lines up columns.
pub const WIDE_GAP: &str = "  ";
