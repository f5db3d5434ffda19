//! Reads the words that are to be kept out of a pool, from lists and from puzzles that were made before.

use std::path::PathBuf;

use anyhow::Result;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Context;
use crate::import::{ListFile, Reading, puzzles};
use crate::search::record::RecordError;

/// What is needed of a word search or a scramble sheet.
#[derive(Deserialize)]
struct StoredPuzzle {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    words: Vec<StoredWord>,
}

#[derive(Deserialize)]
struct StoredWord {
    text: String,
}

pub fn read_exclude_files(context: &Context, paths: &[PathBuf]) -> Result<Vec<String>> {
    let mut words = Vec::new();
    for path in paths {
        let file = ListFile::open(context.input(path), &Reading::default())?;
        match file.text().filter(|text| is_puzzle_file(text)) {
            Some(text) => puzzles::visit_stream(&file.name, text.as_bytes(), |json| {
                let puzzle: StoredPuzzle = serde_json::from_str(json).map_err(RecordError::from)?;
                words.extend(puzzle.words.into_iter().map(|word| word.text));
                Ok(())
            })?,
            None => context.warnings(file.visit(|row| {
                words.push(row.word.to_owned());
                Ok(())
            })?),
        }
    }
    Ok(words)
}

/// A word list may be JSON too, so the first object must have a puzzle's fields.
fn is_puzzle_file(text: &str) -> bool {
    let first = text.trim_start().trim_start_matches('[');
    StoredPuzzle::deserialize(&mut serde_json::Deserializer::from_str(first)).is_ok()
}
