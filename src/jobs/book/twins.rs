//! Lets each chapter keep its own puzzles when several have one recipe.
//!
//! Such twins share the recipe's numbered keys in the lock file. Each record there names the list that owns it,
//! and a rebuild pairs those owners with the lists that the book has today.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::lock::Lock;
use super::plan::{BookPlan, PuzzleSource};
use super::recipe::Recipe;
use crate::words::text::one_line;

/// What tells a list from the others that have its recipe.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Owner {
    /// The title of its chapter.
    pub chapter: Option<String>,
    /// Its own title.
    pub list: String,
    /// A hash of its chapter's keys in the book file.
    pub settings: String,
    /// Counted from 0 among its twins. Those that have left the book come last.
    pub place: usize,
}

/// A list with a new title that was taken for one of several former ones, or was one of several, by order alone.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Guess {
    pub title: String,
    pub former_title: String,
}

impl Guess {
    /// With the titles of the chapters or, if those do not differ, of the lists.
    fn of(former: &Owner, heir: &Owner) -> Option<Self> {
        let titles = |owner: &Owner| {
            [owner.chapter.as_ref().unwrap_or(&owner.list), &owner.list].map(|title| one_line(title))
        };
        let (title, former_title) =
            titles(heir).into_iter().zip(titles(former)).find(|(new, old)| new != old)?;
        Some(Self { title, former_title })
    }
}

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
    let mut twins: HashMap<Recipe, Vec<usize>> = HashMap::new();
    for (index, series) in plan.series.iter_mut().enumerate().filter(|(_, series)| series.count > 0) {
        let twins = twins.entry(series.recipe.clone()).or_default();
        series.owner.place = twins.len();
        series.last_nth = 0;
        twins.push(index);
    }

    let mut own_nths = vec![VecDeque::new(); plan.series.len()];
    let mut free_nths = HashMap::new();
    for (recipe, indexes) in twins {
        let formers = formers(lock, &recipe);
        let owned: HashSet<u64> = formers.iter().flat_map(|former| &former.nths).copied().collect();
        let owners = Vec::from_iter(indexes.iter().map(|&index| &plan.series[index].owner));
        let heirs = pair(&formers, &owners, &mut lock.guesses);
        for (place, (former, heir)) in (owners.len()..).zip(formers.into_iter().zip(heirs)) {
            let owner = heir.map_or(Owner { place, ..former.owner }, |heir| owners[heir].clone());
            former.nths.iter().for_each(|&nth| lock.set_owner(&recipe.key(nth), &owner));
            if let Some(heir) = heir {
                own_nths[indexes[heir]] = former.nths.into();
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
    let mut heirs = vec![None; formers.len()];
    let mut unpaired = Vec::from_iter(0..owners.len());
    // A chapter that comes back is known by its title. Any other is a renamed one of the last build, if it can be.
    let rounds = IN_COMMON.iter().map(|likeness| (likeness, likeness.chapter));
    for (likeness, may_have_left) in rounds.chain([(&IN_COMMON[IN_COMMON.len() - 1], true)]) {
        let mut waiting: HashMap<_, VecDeque<usize>> = HashMap::new();
        for (index, former) in formers.iter().enumerate() {
            if heirs[index].is_none() && (former.was_in_book || may_have_left) {
                waiting.entry(likeness.of(&former.owner)).or_default().push_back(index);
            }
        }
        let mut rivals: HashMap<_, usize> = HashMap::new();
        for &heir in &unpaired {
            *rivals.entry(likeness.of(owners[heir])).or_default() += 1;
        }
        unpaired.retain(|&heir| {
            let common = likeness.of(owners[heir]);
            let Some(queue) = waiting.get_mut(&common) else { return true };
            let is_by_order = queue.len() > 1 || rivals[&common] > 1;
            let Some(former) = queue.pop_front() else { return true };
            heirs[former] = Some(heir);
            if is_by_order {
                guesses.extend(Guess::of(&formers[former].owner, owners[heir]));
            }
            false
        });
    }
    heirs
}
