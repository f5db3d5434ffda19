//! Reads the words that are to be kept out of a pool, from lists and from puzzles that were made before.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Context;
use crate::import::{AmbiguousList, ListFile, Reading, puzzles, without_reading_advice};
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
        words.extend(read_file(context, context.input(path)).map_err(without_reading_advice)?);
    }
    Ok(words)
}

fn read_file(context: &Context, path: &Path) -> Result<Vec<String>> {
    let file = ListFile::open(path, &Reading::default())?;
    if let Some(text) = file.text().filter(|text| is_puzzle_file(text)) {
        return words_of_puzzles(&file.name, text);
    }
    match words_of_list(context, &file) {
        // Where there are several sheets or columns to choose from, all of them are meant.
        Err(fault) if fault.is::<AmbiguousList>() => words_of_list(context, &file.with_every_list()),
        outcome => outcome,
    }
}

fn words_of_puzzles(name: &str, text: &str) -> Result<Vec<String>> {
    let mut words = Vec::new();
    puzzles::visit_stream(name, text.as_bytes(), |json| {
        let puzzle: StoredPuzzle = serde_json::from_str(json).map_err(RecordError::from)?;
        words.extend(puzzle.words.into_iter().map(|word| word.text));
        Ok(())
    })?;
    Ok(words)
}

fn words_of_list(context: &Context, file: &ListFile) -> Result<Vec<String>> {
    let mut words = Vec::new();
    let remarks = file.visit(|row| {
        words.push(row.word.to_owned());
        Ok(())
    })?;
    context.remarks_without_advice(remarks);
    Ok(words)
}

/// A word list may be JSON too, so the first object must have a puzzle's fields.
fn is_puzzle_file(text: &str) -> bool {
    let first = text.trim_start().trim_start_matches('[');
    StoredPuzzle::deserialize(&mut serde_json::Deserializer::from_str(first)).is_ok()
}
