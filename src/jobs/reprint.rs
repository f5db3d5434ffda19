//! Prints saved puzzles and puzzle files again.

use std::path::{Path, PathBuf};

use super::batch::Queue;
use super::output::{Output, OutputSpec, Sharing, check_page_count};
use super::{Context, input};
use crate::diagnostic::{AddContext, Result};
use crate::id::{PuzzleId, PuzzleKind};
use crate::print::{AnyPuzzle, Format, PageSpec};
use crate::search::Puzzle;

/// Prints the puzzles that the names stand for.
pub fn searches(context: &Context, names: &[String], page: &PageSpec, spec: &OutputSpec) -> Result<()> {
    // All are read first, so that a damaged one is refused before anything is printed.
    let mut queue = Queue::new();
    for name in names {
        if let Some(id) = as_id(name) {
            queue.push(saved(context, id)?.to_json()?)?;
        } else {
            let path = protected(context, Path::new(name), spec)?;
            input::visit_puzzles(path, |json| {
                check_page_count(page, spec, queue.count + 1)?;
                queue.push(Puzzle::from_json(json)?.to_json()?)
            })?;
        }
    }
    print_all(context, queue, page, spec)
}

/// Prints the puzzles in the files, which must be of this kind.
pub fn files(
    context: &Context,
    kind: PuzzleKind,
    files: &[PathBuf],
    page: &PageSpec,
    spec: &OutputSpec,
) -> Result<()> {
    let mut queue = Queue::new();
    for file in files {
        input::visit_puzzles(protected(context, file, spec)?, |json| {
            check_page_count(page, spec, queue.count + 1)?;
            kind.check(json)?;
            queue.push(AnyPuzzle::from_json(json)?.json()?)
        })?;
    }
    print_all(context, queue, page, spec)
}

fn print_all(context: &Context, queue: Queue, page: &PageSpec, spec: &OutputSpec) -> Result<()> {
    if spec.sharing == Sharing::SamePuzzle {
        return print_shared(context, queue, page, spec);
    }
    let output = Output::open(context, page, spec, queue.count, queue.count)?;
    write_all(output, queue.into_lines()?.map(|(_, json)| AnyPuzzle::from_json(&json?)))
}

/// One puzzle serves the whole class. If there is one for each pupil, those that are the same share a key.
fn print_shared(context: &Context, queue: Queue, page: &PageSpec, spec: &OutputSpec) -> Result<()> {
    let count = if queue.count == 1 { page.names.len() as u64 } else { queue.count };
    let output = Output::open(context, page, spec, count, count)?;
    let puzzles = queue.into_lines()?.map(|(_, json)| AnyPuzzle::from_json(&json?));
    let puzzles: Vec<AnyPuzzle> = puzzles.collect::<Result<_>>()?;
    let for_pupils = || puzzles.iter().cycle().take(count as usize);
    let puzzle_of = for_pupils().filter_map(|own| puzzles.iter().position(|other| other.id() == own.id()));
    write_all(output.sharing_keys(puzzle_of.collect()), for_pupils().cloned().map(Ok))
}

fn write_all(mut output: Output, puzzles: impl Iterator<Item = Result<AnyPuzzle>>) -> Result<()> {
    for (number, puzzle) in (1..).zip(puzzles) {
        let puzzle = puzzle?;
        let (noun, id) = (if puzzle.as_scramble().is_some() { "sheet" } else { "puzzle" }, puzzle.id());
        output.write(number, puzzle).with_context(|| format!("{noun} {id}"))?;
    }
    output.files.finish()
}

/// Keeps the output from replacing the file. JSON loses nothing, so it may rewrite a file in place.
fn protected<'a>(context: &Context, file: &'a Path, spec: &OutputSpec) -> Result<&'a Path> {
    if spec.main_format()? != Format::Json || spec.key_path.is_some() {
        context.input(file);
    }
    Ok(file)
}

/// The ID that a name stands for, unless there is a file of that name.
pub fn as_id(name: &str) -> Option<PuzzleId> {
    if Path::new(name).exists() { None } else { name.parse().ok() }
}

pub fn saved(context: &Context, id: PuzzleId) -> Result<Puzzle> {
    context.store_or_empty()?.puzzle(id)?.ok_or_else(|| not_saved(id))
}

pub(super) fn not_saved(id: PuzzleId) -> crate::diagnostic::Diagnostic {
    failure!("puzzle_not_saved", "no puzzle {id} is saved"; command!(SearchList), " shows those that are")
}
