//! Makes the puzzles of a book's lists, going on past the lists that fail.

use std::sync::{Mutex, PoisonError};

use anyhow::{Context as _, Result};

use crate::jobs::batch::Batch;
use crate::jobs::{Context, Progress};
use crate::print::layout::Faults;
use crate::search::{Generator, Puzzle, PuzzleSpec, Show};

/// What one list gave, up to its first fault.
#[derive(Default)]
struct Made {
    notices: Vec<String>,
    puzzles: Vec<Puzzle>,
    fault: Option<anyhow::Error>,
}

struct Maker {
    show: Show,
    progress: Mutex<Box<dyn Progress>>,
}

/// Every puzzle that can be made, numbered through the book. A list stops at its first fault, since the
/// rest of it would take seconds each to fail in the same way. A missing spec keeps its numbers.
pub fn make(
    context: &Context,
    specs: &[Option<PuzzleSpec>],
    batch: Batch,
    show: Show,
    faults: &mut Faults,
) -> Result<Vec<Puzzle>> {
    let list_count = specs.len() as u64;
    // The threads share out the lists or the puzzles of each list, whichever are more.
    let mut lists = Batch { first: 1, count: list_count, threads: 1 };
    let mut each_list = batch;
    if list_count >= batch.count {
        std::mem::swap(&mut lists.threads, &mut each_list.threads);
    }
    let maker = Maker { show, progress: Mutex::new(context.progress(list_count * batch.count, "puzzles")) };
    let make_list = |position: u64| {
        let mut made = Made::default();
        if let Some(spec) = &specs[position as usize - 1] {
            let first = batch.first + (position - 1) * batch.count;
            made.fault = maker.make_list(spec, Batch { first, ..each_list }, &mut made).err();
        }
        Ok(made)
    };
    let mut puzzles = Vec::new();
    lists.run(make_list, |_, made| {
        context.notices(made.notices);
        puzzles.extend(made.puzzles);
        if let Some(fault) = made.fault {
            faults.push(fault);
        }
        Ok(())
    })?;
    Ok(puzzles)
}

impl Maker {
    fn make_list(&self, spec: &PuzzleSpec, batch: Batch, made: &mut Made) -> Result<()> {
        let title = spec.title();
        let generator = Generator::new(spec.clone(), batch.last()).with_context(|| title.to_owned())?;
        made.notices = generator.notices().iter().map(|notice| format!("{title}: {notice}")).collect();
        let checked = |number| {
            let puzzle = generator.puzzle(number)?;
            puzzle.check_can_show(self.show)?;
            anyhow::Ok(puzzle)
        };
        let named = |number| checked(number).with_context(|| format!("puzzle {number}. {title}"));
        batch.run(named, |_, puzzle| {
            self.progress.lock().unwrap_or_else(PoisonError::into_inner).advance();
            made.puzzles.push(puzzle);
            Ok(())
        })
    }
}
