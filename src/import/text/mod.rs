//! Reads text as a list, by whichever way of splitting it gives the best one.

mod propose;
mod records;
mod split;

use anyhow::Result;
pub use propose::{has_separator, has_spaced_dash};
pub use split::Split;

use super::table::{self, Provenance, Sample};
use super::{Findings, Reading, Sink};

/// The separators of a table's columns. Quotes protect a cell that holds one.
pub const COLUMN_SEPARATORS: [&str; 6] = ["\t", ";", ",", "|", "、", "，"];
/// What a list of words alone is split at.
pub const LIST_SEPARATORS: [char; 5] = [',', ';', '\t', '、', '，'];
/// How people type a word and its clue. These split a line once only.
const CLUE_SEPARATORS: [&str; 5] = [" - ", " – ", " — ", ": ", " = "];
/// Stands for any run of spaces that lines up columns.
pub const WIDE_GAP: &str = "  ";
/// How much of a text the readings are judged on, so that a long list takes no longer to judge.
const SAMPLE_BYTES: usize = 32 << 10;

pub fn read(text: &str, reading: &Reading, provenance: Provenance, sink: Sink) -> Result<Findings> {
    let start = start_of(text);
    let samples: Vec<Sample> = propose::splits(start, reading, provenance)
        .into_iter()
        .map(|split| Sample::of_text(start, split, provenance))
        .collect();
    let choice = table::choose(&samples, reading)?;
    choice.read(choice.split.records(text).map(Ok), reading, sink)
}

/// The separator that makes the best table of a text, if any does.
pub fn find_separator(text: &str) -> Option<String> {
    let start = start_of(text);
    let present = COLUMN_SEPARATORS.into_iter().chain([":"]).filter(|separator| start.contains(separator));
    let sample =
        |separator: &str| Sample::of_text(start, Split::Columns(separator.into()), Provenance::Headless);
    let samples: Vec<Sample> = present.map(sample).collect();
    table::choose(&samples, &Reading::default()).ok()?.split.options().delimiter
}

/// The whole lines within the sample's size, or else a part of the first.
fn start_of(text: &str) -> &str {
    if text.len() <= SAMPLE_BYTES {
        return text;
    }
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    match start.rsplit_once('\n') {
        Some((lines, cut_line)) if cut_line.len() < lines.len() => lines,
        _ => start,
    }
}
