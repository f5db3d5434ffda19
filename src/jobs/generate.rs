//! Makes a batch of word searches or scramble sheets, and writes it.

use super::Context;
use super::batch::{Batch, Queue};
use super::class::ClassSet;
use super::output::{Output, OutputSpec, Sharing, closed_pipe_as_failure};
use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::print::{AnyPuzzle, PageSpec};
use crate::scramble::{SheetMaker, SheetSpec};
use crate::search::{Generator, Puzzle, PuzzleSpec};

pub fn searches(
    context: &Context,
    spec: PuzzleSpec,
    batch: Batch,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<()> {
    let generator = generator(context, spec, batch.last())?.starting_at(batch.first);
    let make = |number| Ok(AnyPuzzle::Search(generator.puzzle(number)?));
    write(context, batch, make, Vec::new(), page, output)
}

/// As [`searches`], and saves all of the batch or none. Gives the ID of the last puzzle.
pub fn and_save_searches(
    context: &Context,
    spec: PuzzleSpec,
    batch: Batch,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<Option<PuzzleId>> {
    let generator = generator(context, spec, batch.last())?.starting_at(batch.first);
    let make = |number| Ok(AnyPuzzle::Search(generator.puzzle(number)?));
    write_and_save(context, batch, make, Vec::new(), page, output)
}

/// Writes a page for each pupil of a class.
pub fn class_set(
    context: &Context,
    set: &ClassSet,
    batch: Batch,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<()> {
    write(context, batch, |number| set.puzzle(number), set.puzzle_of.clone(), page, output)
}

/// As [`class_set`], and saves the word searches. Gives the ID of the last.
pub fn and_save_class_set(
    context: &Context,
    set: &ClassSet,
    batch: Batch,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<Option<PuzzleId>> {
    write_and_save(context, batch, |number| set.puzzle(number), set.puzzle_of.clone(), page, output)
}

/// Writes one puzzle as each of the batch, which is a page for each pupil of a class.
pub fn copies(
    context: &Context,
    puzzle: &AnyPuzzle,
    batch: Batch,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<()> {
    write(context, batch, |_| Ok(puzzle.clone()), one_for_all(page, output), page, output)
}

/// As [`copies`], and saves the word search.
pub fn and_save_copies(
    context: &Context,
    puzzle: &Puzzle,
    batch: Batch,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<()> {
    let make = |_| Ok(AnyPuzzle::Search(puzzle.clone()));
    write_and_save(context, batch, make, one_for_all(page, output), page, output).map(drop)
}

fn one_for_all(page: &PageSpec, output: &OutputSpec) -> Vec<usize> {
    match output.sharing {
        Sharing::OwnPuzzle => Vec::new(),
        Sharing::SamePuzzle => vec![0; page.names.len()],
    }
}

fn write(
    context: &Context,
    batch: Batch,
    make: impl Fn(u64) -> Result<AnyPuzzle> + Sync,
    puzzle_of: Vec<usize>,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<()> {
    let mut output = Output::open(context, page, output, batch.count, batch.last())?.sharing_keys(puzzle_of);
    output.write_batch(context, batch, make, None)?;
    output.files.finish()
}

fn write_and_save(
    context: &Context,
    batch: Batch,
    make: impl Fn(u64) -> Result<AnyPuzzle> + Sync,
    puzzle_of: Vec<usize>,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<Option<PuzzleId>> {
    if page.has_name_in_title() {
        context.notice("The puzzles are saved under their theme's title, with no pupil's name.");
    }
    let mut output = Output::open(context, page, output, batch.count, batch.last())?.sharing_keys(puzzle_of);
    // A database that cannot be used is refused before anything is printed.
    if context.database_path()?.exists() {
        context.store()?;
    }

    // The puzzles wait here, so that a slow reader of the output never keeps the database locked.
    let mut waiting = Queue::new();
    output.write_batch(context, batch, make, Some(&mut waiting)).map_err(closed_pipe_as_failure)?;

    output.files.finish_with(|| save(context, waiting)).map_err(closed_pipe_as_failure)
}

fn save(context: &Context, puzzles: Queue) -> Result<Option<PuzzleId>> {
    let store = context.store()?;
    store.write(|| {
        let mut last_id = None;
        for (_, line) in puzzles.into_lines()? {
            let puzzle = Puzzle::from_json(&line?)?;
            store.save_puzzle(&puzzle)?;
            last_id = Some(puzzle.id());
        }
        // Until now an interruption would have undone the transaction.
        context.pending.lock().is_committed = true;
        Ok(last_id)
    })
}

pub fn scrambles(
    context: &Context,
    spec: SheetSpec,
    batch: Batch,
    page: &PageSpec,
    output: &OutputSpec,
) -> Result<()> {
    let maker = SheetMaker::new(spec, batch.last())?;
    context.warnings(maker.notices().iter().cloned());
    let make = |number| Ok(AnyPuzzle::Scramble(maker.sheet(number)?));
    write(context, batch, make, Vec::new(), page, output)
}

/// A generator for puzzles numbered up to `last_number`, once its notices have been given.
pub fn generator(context: &Context, spec: PuzzleSpec, last_number: u64) -> Result<Generator> {
    let generator = Generator::new(spec, last_number)?;
    context.warnings(generator.notices().iter().cloned());
    Ok(generator)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;
    use crate::words::WordSpec;

    const THREE: Batch = Batch { first: 1, count: 3, threads: 2 };

    fn pets() -> PuzzleSpec {
        PuzzleSpec::new(WordSpec::of_words(["cat", "dog", "rabbit"]), "1")
    }

    #[test]
    fn a_saved_batch_is_the_one_that_was_written() {
        let scratch = Scratch::new();
        let output = OutputSpec { path: Some(scratch.path("pets.json")), ..OutputSpec::default() };
        and_save_searches(&scratch.context, pets(), THREE, &PageSpec::default(), &output).unwrap();
        let store = scratch.context.store().unwrap();
        let written = scratch.read("pets.json");
        assert_eq!(written.lines().count(), 3);
        for line in written.lines() {
            let puzzle = Puzzle::from_json(line).unwrap();
            assert_eq!(store.puzzle(puzzle.id()).unwrap(), Some(puzzle));
        }
    }

    #[test]
    fn a_numbered_file_never_replaces_one_that_was_read() {
        let scratch = Scratch::new();
        scratch.context.input(&scratch.write("2.txt", "cat"));
        let output = OutputSpec { path: Some(scratch.path("{n}.txt")), ..OutputSpec::default() };
        let error = searches(&scratch.context, pets(), THREE, &PageSpec::default(), &output).unwrap_err();
        assert!(error.is("overwrites_input"), "{error}");
        assert_eq!(scratch.read("2.txt"), "cat");
        assert!(!scratch.path("1.txt").exists());
    }
}
