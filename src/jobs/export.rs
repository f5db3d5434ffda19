//! Writes a theme as a table that imports to the same theme.

use crate::diagnostic::Result;
use crate::print::table;
use crate::words::{Credit, WordList};

/// A row for each clue. The columns for credits and the language are there only if the theme has them.
pub fn csv(theme: &WordList) -> Result<Vec<u8>> {
    let has_credits = theme.entries.iter().any(|entry| !entry.credits.is_empty());
    let language = theme.language.tag().unwrap_or_default();
    let mut rows = vec![["word", "clue", "clue credit", "language"]];
    for entry in theme.entries.iter() {
        if entry.clues.is_empty() {
            rows.push([&entry.text, "", "", language]);
        }
        for (clue, credit) in entry.credited_clues() {
            rows.push([&entry.text, clue, credit.map_or("", Credit::as_str), language]);
        }
    }
    let is_wanted = [true, true, has_credits, theme.language.is_named()];
    table::encode_csv(
        rows.into_iter().map(|row| {
            row.into_iter().zip(is_wanted).filter_map(|(cell, is_wanted)| is_wanted.then_some(cell))
        }),
    )
}
