//! Makes a batch of puzzles of any kind, and writes it.

use super::Context;
use super::batch::{Batch, Queue};
use super::class::ClassSet;
use super::feed::{Feed, FeedSpec};
use super::maker::PuzzleTemplate;
use super::output::{Output, OutputSpec, Sharing, closed_pipe_as_failure};
use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::print::{AnyPuzzle, PageSpec};
use crate::search::{Generator, Puzzle, PuzzleSpec};

/// Which puzzles are made, and what becomes of them.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub batch: Batch,
    pub page: &'a PageSpec,
    pub output: &'a OutputSpec,
    pub keeping: Keeping,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    Unsaved,
    /// All of the batch goes into the database, or none of it. Only word searches can.
    Saved,
}

pub fn batch(context: &Context, template: PuzzleTemplate, feed: FeedSpec, run: Run) -> Result<()> {
    let feed = Feed::new(context, template, feed, run.batch.first, run.batch.last())?;
    write(context, |number| feed.make(number), Vec::new(), run.batch.count, run)
}

/// Writes a page for each pupil of a class.
pub fn class_set(context: &Context, set: &ClassSet, run: Run) -> Result<()> {
    write(context, |number| set.puzzle(number), set.puzzle_of.clone(), set.puzzle_count(), run)
}

/// Writes one puzzle as each of the batch, which is a page for each pupil of a class.
pub fn copies(context: &Context, puzzle: &AnyPuzzle, run: Run) -> Result<()> {
    let puzzle_of = match run.output.sharing {
        Sharing::OwnPuzzle => Vec::new(),
        Sharing::SamePuzzle => vec![0; run.page.names.len()],
    };
    write(context, |_| Ok(puzzle.clone()), puzzle_of, 1, run)
}

/// `distinct` is how many different puzzles `make` gives.
fn write(
    context: &Context,
    make: impl Fn(u64) -> Result<AnyPuzzle> + Sync,
    puzzle_of: Vec<usize>,
    distinct: u64,
    Run { batch, page, output, keeping }: Run,
) -> Result<()> {
    if keeping == Keeping::Saved && page.has_name_in_title() {
        context.notice("The puzzles are saved under their theme's title, with no pupil's name.");
    }
    let mut output = Output::open(context, page, output, batch.count, batch.last())?.sharing_keys(puzzle_of);
    if keeping == Keeping::Unsaved {
        output.write_batch(context, batch, make, None)?;
        return output.files.finish();
    }
    // A database that cannot be used is refused before anything is printed.
    if context.database_path()?.exists() {
        context.store()?;
    }

    // The puzzles wait here, so that a slow reader of the output never keeps the database locked.
    let mut waiting = Queue::new();
    output.write_batch(context, batch, make, Some(&mut waiting)).map_err(closed_pipe_as_failure)?;

    match output.files.finish_with(|| save(context, waiting)).map_err(closed_pipe_as_failure)? {
        Some(id) if distinct == 1 => context.notice(format!("Saved as {id}.")),
        _ => context.notice(format!("Saved {distinct} puzzles; `wordyard search list` shows them.")),
    }
    Ok(())
}

/// Gives the ID of the last.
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

    fn write_pets(scratch: &Scratch, output: &OutputSpec, keeping: Keeping) -> Result<()> {
        let pets = PuzzleTemplate::Search(PuzzleSpec::new(WordSpec::of_words(["cat", "dog", "rabbit"]), "1"));
        batch(
            &scratch.context,
            pets,
            FeedSpec::default(),
            Run { batch: THREE, page: &PageSpec::default(), output, keeping },
        )
    }

    #[test]
    fn a_saved_batch_is_the_one_that_was_written() {
        let scratch = Scratch::new();
        let output = OutputSpec { path: Some(scratch.path("pets.json")), ..OutputSpec::default() };
        write_pets(&scratch, &output, Keeping::Saved).unwrap();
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
        let error = write_pets(&scratch, &output, Keeping::Unsaved).unwrap_err();
        assert!(error.is("overwrites_input"), "{error}");
        assert_eq!(scratch.read("2.txt"), "cat");
        assert!(!scratch.path("1.txt").exists());
    }
}
