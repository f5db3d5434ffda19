//! Reads the words that are to be kept out of a pool, from lists and from puzzles that were made before.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Context, input};
use crate::diagnostic::Result;
use crate::import::puzzles::{self, Holds};
use crate::import::{AMBIGUOUS_LIST, ListFile, ListInput, Reading, without_reading_advice};
use crate::search::record::RecordError;

/// What is needed of a word search or a scramble sheet.
#[derive(Deserialize)]
struct StoredPuzzle {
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
    let (name, reading) = (input::name_of(path), Reading::default());
    let file = match input::list_input(path, &reading)? {
        ListInput::File(bytes) if puzzles::holds(&bytes[..]) == Holds::Puzzles => {
            return words_of_puzzles(&name, &bytes);
        }
        list => ListFile::new(name, list, &reading)?,
    };
    match words_of_list(context, &file) {
        // Where there are several sheets or columns to choose from, all of them are meant.
        Err(fault) if fault.is(AMBIGUOUS_LIST) => words_of_list(context, &file.with_every_list()),
        outcome => outcome,
    }
}

fn words_of_puzzles(name: &str, bytes: &[u8]) -> Result<Vec<String>> {
    let mut words = Vec::new();
    puzzles::visit(name, bytes, |json| {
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
