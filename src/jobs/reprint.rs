//! Prints saved puzzles and puzzle files again.

use std::path::Path;

use anyhow::{Context as _, Result};

use super::Context;
use super::output::{Output, OutputSpec};
use crate::id::PuzzleId;
use crate::import;
use crate::print::Format;
use crate::search::Puzzle;

#[derive(Debug, thiserror::Error)]
#[error("no puzzle {0} is saved")]
pub struct NotSaved(PuzzleId);

/// Prints the puzzles that the names stand for, under `title` if there is one.
pub fn run(context: &Context, names: &[String], title: Option<&str>, spec: &OutputSpec) -> Result<()> {
    // All are read first, so that a damaged one is refused before anything is printed.
    let mut puzzles = Vec::new();
    for name in names {
        puzzles.extend(load(context, name)?);
    }
    // JSON loses nothing, so a puzzle file may be rewritten in place, as when it is given a new title.
    if spec.main_format()? != Format::Json || spec.key_path.is_some() {
        for name in names {
            context.input(Path::new(name));
        }
    }
    let count = puzzles.len() as u64;
    let mut output = Output::open(context, spec, count, count)?;
    for (number, mut puzzle) in (1..).zip(puzzles) {
        if let Some(title) = title {
            puzzle = puzzle.retitled(title);
        }
        output.write(number, &puzzle).with_context(|| format!("puzzle {}", puzzle.id()))?;
    }
    output.finish()
}

/// The ID that a name stands for, unless there is a file of that name.
pub fn as_id(name: &str) -> Option<PuzzleId> {
    if Path::new(name).exists() { None } else { name.parse().ok() }
}

/// The saved puzzle with this ID, or the puzzles in this file.
pub fn load(context: &Context, name: &str) -> Result<Vec<Puzzle>> {
    let Some(id) = as_id(name) else { return import::puzzles::read(Path::new(name)) };
    let saved = context.store_to_read()?.puzzle(id)?;
    Ok(vec![saved.ok_or(NotSaved(id))?])
}
