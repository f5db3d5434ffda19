//! Finds each list's puzzles in the lock file.
//!
//! Lists that are alike have one recipe, and share its numbered keys. Each locked puzzle names the list that owns
//! it, and a rebuild pairs those former owners with the lists that the book has today.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

use super::changes::Guess;
use super::lock::Lock;
use super::plan::{BookPlan, ListSeries, Owner, PuzzleSlot, PuzzleSource};
use super::recipe::Recipe;
use super::{BookError, LockSpec};
use crate::jobs::maker::PuzzleTemplate;

/// An owner as the lock file has it.
struct Former {
    owner: Owner,
    /// The numbers of its puzzles, in order.
    nths: Vec<u64>,
    was_in_book: bool,
}

/// What a list must have in common with a former owner to be taken for it.
struct InCommon {
    chapter: bool,
    list: bool,
    settings: bool,
}

/// In the order in which they are tried. With nothing in common, lists are paired by their places.
const IN_COMMON: [InCommon; 8] = [
    InCommon { chapter: true, list: true, settings: true },
    InCommon { chapter: true, list: true, settings: false },
    InCommon { chapter: true, list: false, settings: true },
    InCommon { chapter: true, list: false, settings: false },
    InCommon { chapter: false, list: true, settings: true },
    InCommon { chapter: false, list: false, settings: true },
    InCommon { chapter: false, list: true, settings: false },
    InCommon { chapter: false, list: false, settings: false },
];

impl InCommon {
    fn of<'a>(&self, owner: &'a Owner) -> (Option<&'a str>, Option<&'a str>, Option<&'a str>) {
        (
            owner.chapter.as_deref().filter(|_| self.chapter),
            self.list.then_some(&owner.list),
            self.settings.then_some(&owner.settings),
        )
    }
}

/// Gives each slot a puzzle that its list has had, or else the lowest number that has no owner. So a lock file
/// that names no owners is matched by position.
pub fn share_out(plan: &mut BookPlan, lock: &mut Lock) {
    for series in plan.series.iter_mut().filter(|it| it.untidied.is_some() || it.unstyled.is_some()) {
        if let Some((template, recipe)) = locked_recipe(series, lock, series.template.seed()) {
            (series.template, series.recipe) = (template, recipe);
        }
    }

    let mut by_recipe: HashMap<Recipe, Vec<usize>> = HashMap::new();
    for (index, series) in plan.series.iter_mut().enumerate().filter(|(_, series)| series.count > 0) {
        let alike = by_recipe.entry(series.recipe.clone()).or_default();
        series.owner.place = alike.len();
        series.last_nth = 0;
        alike.push(index);
    }

    let mut own_nths = vec![VecDeque::new(); plan.series.len()];
    let mut free_nths = HashMap::new();
    for (recipe, indexes) in by_recipe {
        let formers = formers(lock, &recipe);
        let owned: HashSet<u64> = formers.iter().flat_map(|former| &former.nths).copied().collect();
        let owners = Vec::from_iter(indexes.iter().map(|&index| &plan.series[index].owner));
        let matches = pair(&formers, &owners, &mut lock.changes.guesses);
        for (place, (former, new)) in (owners.len()..).zip(formers.into_iter().zip(matches)) {
            let owner = new.map_or(Owner { place, ..former.owner }, |new| owners[new].clone());
            former.nths.iter().for_each(|&nth| lock.set_owner(&recipe.key(nth), &owner));
            if let Some(new) = new {
                own_nths[indexes[new]] = former.nths.into();
            }
        }
        free_nths.insert(recipe, (1..).filter(move |nth| !owned.contains(nth)));
    }

    for slot in &mut plan.slots {
        let PuzzleSource::Series { index, nth } = &mut slot.source else { continue };
        let series = &mut plan.series[*index];
        *nth = own_nths[*index]
            .pop_front()
            .or_else(|| free_nths.get_mut(&series.recipe)?.next())
            .unwrap_or(*nth);
        series.last_nth = series.last_nth.max(*nth);
    }
}

/// The template and the recipe under which the lock file has puzzles of a list, if the list is given this seed.
fn locked_recipe(series: &ListSeries, lock: &Lock, seed: &str) -> Option<(PuzzleTemplate, Recipe)> {
    std::iter::once(&series.template).chain(&series.unstyled).find_map(|template| {
        let mut template = template.clone();
        template.set_seed(seed);
        let untidied = || Some(series.untidied.as_ref()?.recipe(&template));
        let is_in_lock = |recipe: &Recipe| lock.has_any(recipe);
        let recipe =
            Some(Recipe::of(&template)).filter(is_in_lock).or_else(|| untidied().filter(is_in_lock))?;
        Some((template, recipe))
    })
}

/// In the order of their places.
fn formers(lock: &Lock, recipe: &Recipe) -> Vec<Former> {
    let mut formers = BTreeMap::new();
    for (nth, owner, was_in_book) in lock.owners(recipe) {
        let new = || Former { owner: owner.clone(), nths: Vec::new(), was_in_book: false };
        let former = formers.entry(owner.place).or_insert_with(new);
        former.nths.push(nth);
        former.was_in_book |= was_in_book;
    }
    formers.values_mut().for_each(|former| former.nths.sort_unstable());
    formers.into_values().collect()
}

/// For each former owner, the index of the owner that it has become.
fn pair(formers: &[Former], owners: &[&Owner], guesses: &mut BTreeSet<Guess>) -> Vec<Option<usize>> {
    let mut matches = vec![None; formers.len()];
    let mut unpaired = Vec::from_iter(0..owners.len());
    // An owner that had left the book is matched by its chapter's title, or else only in the last round.
    let rounds = IN_COMMON.iter().map(|in_common| (in_common, in_common.chapter));
    for (in_common, may_have_left) in rounds.chain([(&IN_COMMON[IN_COMMON.len() - 1], true)]) {
        let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (index, former) in formers.iter().enumerate() {
            if matches[index].is_none() && (former.was_in_book || may_have_left) {
                waiting.entry(in_common.of(&former.owner)).or_default().push_back(index);
            }
        }
        let mut rivals: HashMap<_, usize> = HashMap::new();
        for &new in &unpaired {
            *rivals.entry(in_common.of(owners[new])).or_default() += 1;
        }
        unpaired.retain(|&new| {
            let common = in_common.of(owners[new]);
            let Some(queue) = waiting.get_mut(&common) else { return true };
            let is_by_order = queue.len() > 1 || rivals[&common] > 1;
            let Some(former) = queue.pop_front() else { return true };
            matches[former] = Some(new);
            if is_by_order {
                guesses.extend(Guess::of(&formers[former].owner, owners[new]));
            }
            false
        });
    }
    matches
}

/// Refuses a book file that was renamed without its lock file, which would have all of its puzzles made anew.
/// Such a lock file has some of its puzzles and no book file. `fresh_seed` is that of the chapters with no seed.
pub fn check_not_renamed(spec: &LockSpec, plan: &BookPlan, fresh_seed: &str) -> Result<(), BookError> {
    for path in locks_without_a_book(spec.path.parent().unwrap_or(Path::new(""))) {
        // Other programs have lock files too.
        let Ok(lock) = Lock::open(&LockSpec { path: path.clone(), update: false }) else { continue };
        let is_in_lock = |series: &ListSeries| {
            let own = series.template.seed();
            locked_recipe(series, &lock, lock.seed().filter(|_| own == fresh_seed).unwrap_or(own)).is_some()
        };
        let was_listed = |slot: &PuzzleSlot| matches!(&slot.source, PuzzleSource::Finished(puzzle) if lock.had(puzzle.id()));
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
