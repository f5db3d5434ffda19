//! Takes each puzzle of a book from the lock file or makes it, going on past the lists that fail.

use std::collections::{BTreeSet, HashSet};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::BookError;
use super::faults::Faults;
use super::lock::Lock;
use super::plan::{BookPlan, ListSeries, PuzzleSlot, PuzzleSource, Seeding};
use super::recipe::hash;
use super::refresh::Refresher;
use super::sorted::SortedWords;
use crate::diagnostic::{Diagnostic, Result};
use crate::jobs::Context;
use crate::jobs::batch::Batch;
use crate::jobs::maker::{Maker, PuzzleTemplate};
use crate::print::{AnyPuzzle, Side};
use crate::words::escapes::to_json;
use crate::words::{ListKind, Notice, Word, WordPicture};

/// Makes the puzzles of one series of a book.
pub struct SeriesMaker(Maker);

/// What the threads share about a series.
struct SeriesState {
    /// Kept only for a series of several puzzles, so that a book of many lists does not hold them all.
    maker: OnceLock<Option<SeriesMaker>>,
    refresher: OnceLock<Refresher>,
    /// A series stops at its first fault, since the rest of it would take seconds each to fail in the same way.
    first_failure: AtomicU64,
}

pub struct Made {
    pub puzzle: AnyPuzzle,
    pub is_from_lock: bool,
    has_new_clues: bool,
    notices: Vec<Diagnostic>,
}

/// Nothing, if the slot's list has failed already.
pub type SlotOutcome = Option<Result<Made>>;

pub fn make(
    context: &Context,
    plan: &BookPlan,
    lock: Option<&Lock>,
    threads: usize,
    max_cells: usize,
) -> Result<Vec<SlotOutcome>> {
    let count = plan.slots.len() as u64;
    let shared = Vec::from_iter(plan.series.iter().map(|_| SeriesState::new()));
    let mut progress = context.progress(count, "puzzles");
    let fill = |place: u64| Ok(fill(&plan.slots[place as usize - 1], plan, &shared, lock));
    let mut outcomes = Vec::new();
    let mut cells = 0;
    Batch { first: 1, count, threads }.run(fill, |_, outcome| {
        progress.advance();
        if let Some(Ok(Made { puzzle, .. })) = &outcome {
            cells += puzzle.cell_count();
            ensure!(cells <= max_cells, BookError::TooManyCells(max_cells));
        }
        outcomes.push(outcome);
        Ok(())
    })?;
    Ok(outcomes)
}

/// The puzzle of each slot, unless it or an earlier one of its list has a fault. The outcomes are taken in order,
/// so that what is reported does not depend on the threads.
pub fn gather(
    context: &Context,
    plan: &BookPlan,
    outcomes: Vec<SlotOutcome>,
    mut lock: Option<&mut Lock>,
    faults: &mut Faults,
) -> Result<Vec<Option<AnyPuzzle>>> {
    let mut told = HashSet::new();
    let mut failed = HashSet::new();
    let mut puzzles = Vec::new();
    for (slot, outcome) in plan.slots.iter().zip(outcomes) {
        let PuzzleSource::Series { index, nth } = slot.source else {
            let puzzle = outcome.and_then(|made| faults.note(made)).map(|made| made.puzzle);
            if let (Some(lock), Some(puzzle)) = (&mut lock, &puzzle) {
                lock.note_finished(puzzle, hash(&to_json(&clues_of(puzzle))?));
            }
            puzzles.push(puzzle);
            continue;
        };
        let made = if failed.contains(&index) { None } else { outcome.and_then(|made| faults.note(made)) };
        let Some(Made { puzzle, is_from_lock, has_new_clues, notices }) = made else {
            failed.insert(index);
            puzzles.push(None);
            continue;
        };
        if !is_from_lock && told.insert(index) {
            context.warnings(notices);
        }
        if let Some(lock) = &mut lock {
            let ListSeries { recipe, owner, .. } = &plan.series[index];
            let key = recipe.key(nth);
            if !is_from_lock {
                lock.put(&key, &puzzle)?;
            } else if has_new_clues {
                lock.put_reworded(&key, &puzzle)?;
            }
            lock.keep(&key, &puzzle, owner);
        }
        puzzles.push(Some(puzzle));
    }
    Ok(puzzles)
}

fn fill(slot: &PuzzleSlot, plan: &BookPlan, shared: &[SeriesState], lock: Option<&Lock>) -> SlotOutcome {
    let (index, nth) = match &slot.source {
        PuzzleSource::Series { index, nth } => (*index, *nth),
        PuzzleSource::Finished(puzzle) => {
            let puzzle = puzzle.clone().renumbered(slot.number);
            return Some(Ok(Made { puzzle, is_from_lock: false, has_new_clues: false, notices: Vec::new() }));
        }
    };
    let series = &plan.series[index];
    let shared = &shared[index];
    if nth > shared.first_failure.load(Ordering::Relaxed) {
        return None;
    }
    let outcome = shared.puzzle(series, nth, slot.number, lock).map_err(|fault| {
        shared.first_failure.fetch_min(nth, Ordering::Relaxed);
        fault.context(series.name_of(slot.number))
    });
    Some(outcome)
}

impl SeriesState {
    fn new() -> Self {
        Self { maker: OnceLock::new(), refresher: OnceLock::new(), first_failure: AtomicU64::new(u64::MAX) }
    }

    fn puzzle(&self, series: &ListSeries, nth: u64, number: u64, lock: Option<&Lock>) -> Result<Made> {
        let refresher = self.refresher.get_or_init(|| Refresher::new(series));
        let locked = match lock {
            Some(lock) => lock.puzzle(&series.recipe.key(nth))?,
            None => None,
        };
        let made = match locked {
            Some(puzzle) if !refresher.shows_blocked_word(&puzzle) => {
                Made { puzzle, is_from_lock: true, has_new_clues: false, notices: Vec::new() }
            }
            _ => self.make(series, nth)?,
        };
        made.completed(series, refresher, number)
    }

    fn make(&self, series: &ListSeries, nth: u64) -> Result<Made> {
        let new_maker = || SeriesMaker::new(series.template.clone(), series, series.last_nth);
        let kept = if series.count > 1 { self.maker.get_or_init(|| new_maker().ok()) } else { &None };
        match kept {
            Some(maker) => maker.make(series, nth),
            // An error cannot be shared between threads, so a maker that failed is tried again for it.
            None => new_maker()?.make(series, nth),
        }
    }
}

impl Made {
    /// With its title, its clues and its number in the book.
    pub fn completed(self, series: &ListSeries, refresher: &Refresher, number: u64) -> Result<Self> {
        let old_clues = clues_of(&self.puzzle);
        let puzzle = refresher.refresh(self.puzzle).renumbered(number);
        // A missing clue is found here, so that it is reported with the rest whatever the format.
        puzzle.wording(Side::Puzzle, series.page)?;
        Ok(Self { has_new_clues: clues_of(&puzzle) != old_clues, puzzle, ..self })
    }
}

/// In an order that does not depend on the list's.
fn clues_of(puzzle: &AnyPuzzle) -> BTreeSet<(String, Option<String>, Option<WordPicture>)> {
    let clued =
        |word: &Word| (word.answer.clone(), word.clue.as_deref().map(str::to_owned), word.picture.clone());
    match puzzle {
        AnyPuzzle::Search(puzzle) => puzzle.answers().map(|answer| clued(answer.word)).collect(),
        AnyPuzzle::Scramble(sheet) => sheet.scrambles.iter().map(|scramble| clued(&scramble.word)).collect(),
        AnyPuzzle::Wheel(_) => BTreeSet::new(),
    }
}

impl SeriesMaker {
    /// `template` is that of the series, perhaps with fewer words to draw.
    pub fn new(mut template: PuzzleTemplate, series: &ListSeries, last_nth: u64) -> Result<Self> {
        let is_by_recipe = series.seeding == Seeding::ByRecipe;
        if is_by_recipe {
            template.set_seed(series.recipe.as_seed());
        }
        let has_typed_rows =
            matches!(&template, PuzzleTemplate::Scramble(spec) if !spec.words.order.is_sorted());
        let list = &mut template.words_mut().list;
        // The order of a table's rows is no part of any other recipe, so it must not change the puzzle.
        if is_by_recipe
            && !has_typed_rows
            && matches!(list.kind, ListKind::Given | ListKind::ImportedTheme(_))
        {
            list.entries = SortedWords::of(&list.entries).entries();
        }
        Maker::new(template, last_nth).map(Self)
    }

    pub fn make(&self, series: &ListSeries, nth: u64) -> Result<Made> {
        let (puzzle, notices) = (self.0.make(nth)?, self.0.notices());
        let title = series.template.title();
        // Blocked words are reported for the whole book, since locked and finished puzzles may have them too.
        let notices = notices
            .iter()
            .filter(|notice| !matches!(notice, Notice::Blocked(_)))
            .map(|notice| Diagnostic::from(notice.clone()).context(title.to_owned()))
            .collect();
        Ok(Made { puzzle, is_from_lock: false, has_new_clues: false, notices })
    }
}
