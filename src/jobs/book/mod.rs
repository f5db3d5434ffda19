//! Makes a book from themes, tables, folders of lists and files of finished puzzles.
//!
//! The job goes on past each fault, so that one run reports them all, and writes nothing unless there is none.

mod blocked;
mod busy;
mod cautions;
mod changes;
mod checks;
mod covers;
mod error;
mod faults;
mod limits;
mod lists;
mod loaded;
mod lock;
mod matching;
mod matter;
mod plan;
mod puzzles;
mod recipe;
mod refresh;
mod repeats;
mod settings;
mod sorted;
mod spec;
#[cfg(test)]
mod tests;
mod themes;
mod untidied;
mod write;

use busy::BusyFile;
pub use cautions::Caution;
pub use error::BookError;
pub use faults::Faults;
pub use limits::MAX_CHAPTERS;
use limits::{MAX_CELLS, MAX_CELLS_ON_PAGES};
use lock::Lock;
pub use matter::read_utf8;
use plan::BookPlan;
pub use spec::{BookSpec, ChapterSpec, CoverSpec, LockSpec, MatterSpec, Order, Source, Unstated, one_file};

use super::Context;
use super::output::PARTLY_WRITTEN;
use crate::diagnostic::Result;
use crate::entropy::fresh_seed;

/// `faults` are those that were found in making the spec.
pub fn run(context: &Context, spec: &BookSpec, mut faults: Faults) -> Result<()> {
    checks::output(spec)?;
    let is_spec_whole = faults.is_empty();
    let busy = spec.lock.as_ref().and_then(|lock| BusyFile::hold(context, &lock.path));
    let mut lock = match &spec.lock {
        Some(lock) => faults.note(Lock::open(lock)),
        None => None,
    };
    let seed = fallback_seed(context, spec, lock.as_mut())?;
    let texts = matter::Texts::read(context, spec, &mut faults);
    let mut plan = BookPlan::new(context, spec, &seed, lock.as_mut(), &mut faults)?;
    if let (Some(lock), Some(lock_spec)) = (&mut lock, &spec.lock) {
        if lock.is_new() && !lock_spec.update {
            matching::check_not_renamed(lock_spec, &plan, &seed)?;
        }
        matching::share_out(&mut plan, lock);
    }
    checks::warn_of_repeated_lists(context, &plan);
    let max_cells = if spec.output.main_format()?.has_pages() { MAX_CELLS_ON_PAGES } else { MAX_CELLS };
    let mut outcomes = puzzles::make(context, &plan, lock.as_ref(), spec.threads, max_cells)?;
    repeats::remove(&plan, lock.as_ref(), &mut outcomes);
    let puzzles = puzzles::gather(context, &plan, outcomes, lock.as_mut(), &mut faults)?;
    blocked::warn(context, &plan, &puzzles);
    checks::find_same_puzzles(&puzzles, &mut faults);
    // A mistyped setting, such as the paper, would give the layout faults that are not really there.
    if !is_spec_whole {
        faults.report()?;
    }
    let chapters = plan.chapters_of(puzzles);
    if let Some(lock) = &mut lock {
        lock.note_chapters(&chapters);
    }
    let staged = write::stage(context, spec, chapters, texts, lock.as_mut(), faults)?;
    let report = lock.as_ref().map(Lock::report).unwrap_or_default();
    let leave_report = || {
        busy.iter().for_each(|busy| busy.leave_report(&report));
        Ok(())
    };
    let outcome = staged.files.finish_with(leave_report);
    // The lock file goes first, so it is new if any file is.
    if outcome.as_ref().err().is_none_or(|fault| fault.is(PARTLY_WRITTEN)) {
        context.notices(report);
    }
    outcome?;
    context.notices(staged.summary);
    context.warnings(staged.unfit_covers);
    Ok(())
}

/// The seed of the chapters that have none: the one in the lock file, or else a new one.
fn fallback_seed(context: &Context, spec: &BookSpec, lock: Option<&mut Lock>) -> Result<String> {
    let needs_seed = |chapter: &ChapterSpec| match &chapter.source {
        Source::ToMake(order) => {
            order.seed.is_none() && !order.lists.as_deref().is_some_and(lists::holds_puzzles)
        }
        Source::Finished(_) => false,
    };
    if !spec.chapters.iter().any(needs_seed) {
        return Ok(String::new());
    }
    let fresh = fresh_seed()?;
    if let Some(lock) = lock {
        return Ok(lock.seed_or(fresh));
    }
    if spec.lock.is_none() {
        context.announce_seed(&fresh);
    }
    Ok(fresh)
}
