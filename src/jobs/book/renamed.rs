//! Notices that a book file has been renamed without its lock file, before its puzzles are all made anew.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::lock::Lock;
use super::plan::{BookPlan, ListSeries, PuzzleSource, Slot};
use super::{BookError, LockSpec};

/// Refuses a book with no lock file if one in its folder has some of its puzzles, and no book file of its own.
/// `fresh_seed` is what the chapters with no seed were given.
pub fn check(spec: &LockSpec, plan: &BookPlan, fresh_seed: &str) -> Result<(), BookError> {
    for path in locks_without_a_book(spec.path.parent().unwrap_or(Path::new(""))) {
        // Other programs have lock files too.
        let Ok(lock) = Lock::open(&LockSpec { path: path.clone(), update: false }) else { continue };
        let is_in_lock = |series: &ListSeries| {
            let own = series.template.seed();
            series.recipe_in(&lock, lock.seed().filter(|_| own == fresh_seed).unwrap_or(own)).is_some()
        };
        let was_listed =
            |slot: &Slot| matches!(&slot.source, PuzzleSource::Finished(puzzle) if lock.had(puzzle.id()));
        if plan.series.iter().any(is_in_lock) || plan.slots.iter().any(was_listed) {
            return Err(BookError::LockLeftBehind { found: path, expected: spec.path.clone() });
        }
    }
    Ok(())
}

/// In the order of their names.
fn locks_without_a_book(folder: &Path) -> Vec<PathBuf> {
    let listing = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let files = Vec::from_iter(listing.map(|file| folder.join(file.file_name())));
    let ending_in = |ending: &'static str| {
        files.iter().filter(move |file| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending)))
    };
    let books: HashSet<_> = ending_in("toml").map(|file| file.file_stem()).collect();
    let locks = ending_in("lock").filter(|file| !books.contains(&file.file_stem()) && file.is_file());
    let mut locks = Vec::from_iter(locks.cloned());
    locks.sort();
    locks
}
