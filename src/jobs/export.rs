//! Writes a theme as a table that imports to the same theme, or as records for programs.

use serde_json::{Value, json};

use super::Context;
use crate::diagnostic::Result;
use crate::print::table;
use crate::words::text::count;
use crate::words::{Credit, ListKind, WordList, WordPicture};

/// A row for each clue. The columns for credits, emoji and the language are there only if the theme has them.
pub fn csv(context: &Context, theme: &WordList) -> Result<Vec<u8>> {
    let pictures = || theme.entries.iter().flat_map(|entry| &entry.picture);
    let has_emoji = pictures().any(|picture| picture.emoji().is_some());
    let from_files = pictures().filter(|picture| picture.emoji().is_none()).count();
    if from_files > 0 {
        let pictures = count(from_files, "picture");
        context.omission(format!(
            "Leaving out {pictures} from files, which a table cannot hold. A backup has them."
        ));
    }
    let has_credits = theme.entries.iter().any(|entry| !entry.credits.is_empty());
    let language = theme.language.tag().unwrap_or_default();
    let mut rows = vec![["word", "clue", "clue credit", "language", "picture"]];
    for entry in theme.entries.iter() {
        let emoji = entry.picture.as_ref().and_then(WordPicture::emoji).unwrap_or_default();
        if entry.clues.is_empty() {
            rows.push([&entry.text, "", "", language, emoji]);
        }
        for (clue, credit) in entry.credited_clues() {
            rows.push([&entry.text, clue, credit.map_or("", Credit::as_str), language, emoji]);
        }
    }
    let is_wanted = [true, true, has_credits, theme.language.is_named(), has_emoji];
    table::encode_csv(
        rows.into_iter().map(|row| {
            row.into_iter().zip(is_wanted).filter_map(|(cell, is_wanted)| is_wanted.then_some(cell))
        }),
    )
}

/// A record for each word, with all that it has.
pub fn records(mut theme: WordList) -> Vec<Value> {
    if matches!(theme.kind, ListKind::BuiltInTheme(_)) {
        theme.add_built_in_pictures();
    }
    let mut records = Vec::new();
    for entry in theme.entries.iter() {
        let credits = Vec::from_iter(entry.credited_clues().map(|(_, credit)| credit.map(Credit::as_str)));
        records.push(json!({
            "word": entry.text, "clues": entry.clues, "credits": credits, "article": entry.article,
            "audience": entry.audience, "picture": entry.picture, "language": theme.language,
        }));
    }
    records
}
