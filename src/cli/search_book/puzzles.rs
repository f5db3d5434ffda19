//! Makes the puzzles of a book's lists, going on past the lists that fail.

use std::ops::RangeInclusive;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context as _, Result};

use crate::batch;
use crate::cli::context::{Context, Progress};
use crate::cli::options::BatchOptions;
use crate::print::layout::Faults;
use crate::search::{Generator, Puzzle, Request, Show};
use crate::words::Notice;

/// What one list gave before its first fault, if it had one.
#[derive(Default)]
struct Yield {
    notices: Vec<Notice>,
    puzzles: Vec<Puzzle>,
}

struct Maker {
    show: Show,
    /// The threads that one list may use.
    jobs: usize,
    progress: Mutex<Progress>,
}

/// Every puzzle that can be made, numbered through the book. A list stops at its first fault, since the
/// rest of it would take seconds each to fail in the same way. A missing request keeps its numbers.
pub fn make(
    context: &Context,
    requests: &[Option<Request>],
    options: &BatchOptions,
    show: Show,
    faults: &mut Faults,
) -> Result<Vec<Puzzle>> {
    let (lists, each) = (requests.len() as u64, options.count);
    let (across_lists, within_list) = if lists >= each { (options.jobs(), 1) } else { (1, options.jobs()) };
    let progress = Mutex::new(context.progress(lists * each, "puzzles"));
    let maker = Maker { show, jobs: within_list, progress };
    let make_list = |position: u64| {
        let first = options.start_at + (position - 1) * each;
        Ok(requests[position as usize - 1].as_ref().map(|request| {
            let mut made = Yield::default();
            let outcome = maker.make_list(request, first..=first + each - 1, &mut made);
            (&request.title, made, outcome)
        }))
    };
    let mut puzzles = Vec::new();
    batch::run(1..=lists, across_lists, make_list, |_, list| {
        if let Some((title, made, outcome)) = list {
            context.notices(made.notices.iter().map(|notice| format!("{title}: {notice}")));
            puzzles.extend(made.puzzles);
            faults.note(outcome);
        }
        Ok(())
    })?;
    Ok(puzzles)
}

impl Maker {
    fn make_list(&self, request: &Request, numbers: RangeInclusive<u64>, made: &mut Yield) -> Result<()> {
        let title = &request.title;
        let generator = Generator::new(request.clone(), *numbers.end()).with_context(|| title.clone())?;
        made.notices = generator.notices().to_vec();
        let checked = |number| {
            let puzzle = generator.puzzle(number)?;
            puzzle.check_can_show(self.show)?;
            anyhow::Ok(puzzle)
        };
        let named = |number| checked(number).with_context(|| format!("puzzle {number}. {title}"));
        batch::run(numbers, self.jobs, named, |_, puzzle| {
            self.progress.lock().unwrap_or_else(PoisonError::into_inner).advance();
            made.puzzles.push(puzzle);
            Ok(())
        })
    }
}
