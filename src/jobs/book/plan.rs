//! Reads a book's sources, and works out which puzzles it has before any is made.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::error::{BOOK_TOO_LONG, check_length};
use super::faults::Faults;
use super::limits::MAX_PUZZLES;
use super::lists::{self, BookList, ListOrPuzzles, read_finished};
use super::loaded::LoadedThemes;
use super::recipe::{Recipe, hash};
use super::settings::ListSettings;
use super::themes::{ThemeRecord, ThemeRequest};
use super::untidied::Untidied;
use super::{BookError, BookSpec, ChapterSpec, Order, Source};
use crate::diagnostic::{AddContext, Result};
use crate::jobs::Context;
use crate::jobs::exclude::Excluded;
use crate::jobs::maker::PuzzleTemplate;
use crate::jobs::variations::{Variation, Variations};
use crate::print::layout::BookEntry;
use crate::print::{AnyPuzzle, KeysPerPage, PageSpec};

#[derive(Default)]
pub struct BookPlan<'a> {
    chapters: Vec<PlannedChapter<'a>>,
    pub series: Vec<ListSeries<'a>>,
    /// One for each puzzle, in order.
    pub slots: Vec<PuzzleSlot>,
    next_number: u64,
    /// The puzzles to be made so far take at least this many pages.
    least_pages: u64,
    /// How many puzzles each recipe has so far.
    made_from: HashMap<Recipe, u64>,
    /// The names of the themes that have a puzzle so far.
    themes_used: HashSet<String>,
    loaded: LoadedThemes,
}

pub struct PlannedChapter<'a> {
    /// The index of its spec. A table may divide one into several chapters.
    pub spec: usize,
    pub title: Option<String>,
    pub subtitle: Option<&'a str>,
    pub entries: Vec<BookEntry>,
    blocked: &'a [String],
}

/// A list with its settings, from which one or more puzzles are made.
pub struct ListSeries<'a> {
    pub template: PuzzleTemplate,
    pub recipe: Recipe,
    pub untidied: Option<Untidied>,
    /// The template without the defaults of its style. Puzzles that were locked with that one are kept.
    pub unstyled: Option<PuzzleTemplate>,
    pub owner: Owner,
    pub seeding: Seeding,
    /// How many puzzles it has, and the highest number of any within their recipe.
    pub count: u64,
    pub last_nth: u64,
    pub page: &'a PageSpec,
    settings: ListSettings,
}

/// What the generator of a series is given for a seed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seeding {
    ByRecipe,
    /// The author's own, so that the puzzles are those that generating them would give.
    AsGenerate,
}

/// What tells a list from the others that have its recipe.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Owner {
    /// The title of its chapter.
    pub chapter: Option<String>,
    /// Its own title.
    pub list: String,
    /// A hash of its chapter's keys in the book file.
    pub settings: String,
    /// Counted from 0 among those lists. Those that have left the book come last.
    pub place: usize,
}

pub struct PuzzleSlot {
    chapter: usize,
    pub number: u64,
    pub source: PuzzleSource,
}

pub enum PuzzleSource {
    Finished(Box<AnyPuzzle>),
    /// The index of a series, and the puzzle's number among those that have the same recipe.
    Series {
        index: usize,
        nth: u64,
    },
}

/// The series that a chapter has so far for its later difficulties, sizes and shapes.
struct Varied<'a> {
    variations: &'a Variations,
    puzzles: u64,
    /// By the index of a list's first series.
    series: HashMap<(usize, Variation), usize>,
}

/// One chapter of the spec, while its lists are read.
#[derive(Clone, Copy)]
struct SpecChapter<'a> {
    book: &'a BookSpec,
    index: usize,
    spec: &'a ChapterSpec,
}

impl<'a> BookPlan<'a> {
    /// `seed` is for the chapters that have none.
    pub fn new(
        context: &Context,
        book: &'a BookSpec,
        seed: &str,
        mut record: Option<&mut impl ThemeRecord>,
        faults: &mut Faults,
    ) -> Result<Self> {
        let mut plan = Self { next_number: book.first_number, ..Self::default() };
        for (index, spec) in book.chapters.iter().enumerate() {
            let part = SpecChapter { book, index, spec };
            let outcome = match &spec.source {
                Source::Finished(path) => {
                    read_finished(context, path).map(|puzzles| plan.add_finished(part, puzzles))
                }
                Source::ToMake(order) => {
                    plan.add_order(context, part, order, seed, record.as_deref_mut(), faults)
                }
            };
            match (outcome, &spec.place) {
                (Ok(()), _) => {}
                // A book that is too long is not checked further, which could take minutes.
                (Err(fault), Some(place)) if fault.is(BOOK_TOO_LONG) => {
                    return Err(fault.context(place.clone()));
                }
                (Err(fault), Some(place)) => faults.push(fault.context(place.clone())),
                (Err(fault), None) => return Err(fault),
            }
            ensure!(plan.slots.len() as u64 <= MAX_PUZZLES, BookError::TooManyPuzzles);
        }
        Ok(plan)
    }

    /// The user's own blocked words, in the slot's chapter.
    pub fn blocked_in(&self, slot: &PuzzleSlot) -> &'a [String] {
        self.chapters[slot.chapter].blocked
    }

    /// The chapters, given the puzzle of each slot that has one.
    pub fn chapters_of(self, puzzles: Vec<Option<AnyPuzzle>>) -> Vec<PlannedChapter<'a>> {
        let mut chapters = self.chapters;
        for (slot, puzzle) in self.slots.into_iter().zip(puzzles) {
            let note = match slot.source {
                PuzzleSource::Series { index, .. } => self.series[index].settings.note(),
                PuzzleSource::Finished(_) => None,
            };
            chapters[slot.chapter].entries.extend(puzzle.map(|puzzle| BookEntry { puzzle, note }));
        }
        chapters
    }

    fn add_order(
        &mut self,
        context: &Context,
        part: SpecChapter<'a>,
        order: &Order,
        seed: &str,
        record: Option<&mut impl ThemeRecord>,
        faults: &mut Faults,
    ) -> Result<()> {
        let seed = order.seed.as_deref().unwrap_or(seed);
        let excluded = Excluded::read(context, &order.words.exclude_files)?;
        let found = match &order.lists {
            Some(path) => lists::read(context, path, &order.words, faults)?,
            None => {
                let mut found = Vec::new();
                let request =
                    ThemeRequest { chapter: part.spec.title.as_deref(), order, seed, excluded: &excluded };
                for theme in request.lists(context, record, &self.themes_used, &mut self.loaded)? {
                    let mut list = BookList::new(theme);
                    if part.book.lock.is_some() {
                        list.untidied = self.loaded.untidied(&list.words);
                    }
                    found.push(ListOrPuzzles::List(Box::new(list)));
                }
                found
            }
        };
        let list_count = found.iter().filter(|found| matches!(found, ListOrPuzzles::List(_))).count() as u64;
        let takes_turns = order.lists.is_none();
        let puzzle_count = if takes_turns { order.count } else { order.count.saturating_mul(list_count) };
        self.reserve_room(part, order, puzzle_count)?;

        let mut themes = Vec::new();
        let mut varied = Varied { variations: &order.variations, puzzles: 0, series: HashMap::new() };
        for found in found {
            let list = match found {
                ListOrPuzzles::List(list) => *list,
                ListOrPuzzles::Finished(puzzles) => {
                    self.add_finished(part, puzzles);
                    continue;
                }
            };
            let chapter = self.chapter_for(part, list.chapter.clone());
            let title = list.words.title.clone().unwrap_or_default();
            let owner = Owner {
                chapter: self.chapters[chapter].title.clone(),
                list: title.clone(),
                settings: hash(&part.spec.settings),
                place: 0,
            };
            let series = ListSeries::new(context, list, order, seed, &excluded.words, &part.spec.page, owner);
            let index = faults.note(series.context(title)).map(|series| self.add_series(series));
            if takes_turns {
                themes.push(index);
            } else {
                for _ in 0..order.count {
                    let index = self.next_varied(index, &mut varied)?;
                    self.add_slot(chapter, index);
                }
            }
        }
        if let [Some(only)] = themes[..]
            && part.book.lock.is_none()
            && order.variations.are_all_alike()
        {
            self.follow_generate(only);
        }
        for index in themes.into_iter().cycle().take(order.count as usize) {
            let index = self.next_varied(index, &mut varied)?;
            self.add_slot(self.chapters.len() - 1, index);
        }
        Ok(())
    }

    /// The series of a chapter's next puzzle, given that of its list as the chapter's first puzzle would have it.
    fn next_varied(&mut self, first: Option<usize>, varied: &mut Varied) -> Result<Option<usize>> {
        varied.puzzles += 1;
        let variation = varied.variations.of(varied.puzzles);
        let Some(first) = first.filter(|_| variation != Variation::default()) else { return Ok(first) };
        if let Some(&index) = varied.series.get(&(first, variation)) {
            return Ok(Some(index));
        }
        let ListSeries { template, owner, page, settings, .. } = &self.series[first];
        // A table's columns still overrule the chapter.
        let template = settings.clone().apply(varied.variations.apply(variation, template.clone()))?;
        let index = self.add_series(ListSeries {
            recipe: Recipe::of(&template),
            template,
            untidied: None,
            unstyled: None,
            owner: owner.clone(),
            seeding: Seeding::ByRecipe,
            count: 0,
            last_nth: 0,
            page,
            settings: settings.clone(),
        });
        varied.series.insert((first, variation), index);
        Ok(Some(index))
    }

    /// A book of one theme, with no book file, has the same puzzles as a batch with its seed.
    fn follow_generate(&mut self, index: usize) {
        let series = &mut self.series[index];
        series.seeding = Seeding::AsGenerate;
        self.made_from.insert(series.recipe.clone(), self.next_number - 1);
    }

    /// Refuses at once a book that would be too long with so many more puzzles.
    fn reserve_room(&mut self, part: SpecChapter, order: &Order, more: u64) -> Result<()> {
        let total = more.saturating_add(self.slots.len() as u64);
        if part.book.output.main_format()?.has_pages() {
            let has_grid_keys =
                matches!(order.template, PuzzleTemplate::Search(_)) && part.book.output.key_path.is_none();
            let keys_per_page = part.spec.page.keys_per_page.unwrap_or(KeysPerPage::Six).max();
            let key_pages = if has_grid_keys { more / keys_per_page as u64 } else { 0 };
            let pages = key_pages.saturating_add(more / part.spec.page.per_page.count() as u64);
            self.least_pages = self.least_pages.saturating_add(pages);
            check_length(self.least_pages)?;
        }
        ensure!(total <= MAX_PUZZLES, BookError::TooManyPuzzles);
        Ok(())
    }

    /// The index of the chapter with this title, or else with the part's own, which is begun if need be.
    fn chapter_for(&mut self, part: SpecChapter<'a>, from_table: Option<String>) -> usize {
        let subtitle = if from_table.is_none() { part.spec.subtitle.as_deref() } else { None };
        let title = from_table.or_else(|| part.spec.title.clone());
        if !self.chapters.last().is_some_and(|last| last.spec == part.index && last.title == title) {
            let blocked = &part.spec.page.blocked;
            self.chapters.push(PlannedChapter {
                spec: part.index,
                title,
                subtitle,
                entries: Vec::new(),
                blocked,
            });
        }
        self.chapters.len() - 1
    }

    fn add_finished(&mut self, part: SpecChapter<'a>, puzzles: Vec<AnyPuzzle>) {
        let chapter = self.chapter_for(part, None);
        for puzzle in puzzles {
            let number = self.take_number();
            self.slots.push(PuzzleSlot { chapter, number, source: PuzzleSource::Finished(Box::new(puzzle)) });
        }
    }

    fn add_series(&mut self, series: ListSeries<'a>) -> usize {
        self.series.push(series);
        self.series.len() - 1
    }

    /// A list that has a fault has no series, but keeps its numbers.
    fn add_slot(&mut self, chapter: usize, series: Option<usize>) {
        let number = self.take_number();
        let Some(index) = series else { return };
        let series = &mut self.series[index];
        let nth = self.made_from.entry(series.recipe.clone()).or_default();
        *nth += 1;
        self.themes_used.extend(series.template.words().list.name().map(str::to_owned));
        series.count += 1;
        series.last_nth = *nth;
        self.slots.push(PuzzleSlot { chapter, number, source: PuzzleSource::Series { index, nth: *nth } });
    }

    fn take_number(&mut self) -> u64 {
        self.next_number += 1;
        self.next_number - 1
    }
}

impl<'a> ListSeries<'a> {
    fn new(
        context: &Context,
        list: BookList,
        order: &Order,
        seed: &str,
        excluded: &[String],
        page: &'a PageSpec,
        owner: Owner,
    ) -> Result<Self> {
        let mut template = order.template.clone();
        *template.words_mut() =
            order.words.spec_for(context, list.words, page.blocked.to_vec(), excluded.to_vec())?;
        template.set_seed(seed);
        let unstyled =
            order.without_style(&template).map(|it| list.settings.clone().apply(it)).transpose()?;
        let template = list.settings.clone().apply(template)?;
        let recipe = Recipe::of(&template);
        let untidied = list.untidied.unless_same_as(template.words(), order.words.needs_clues);
        Ok(Self {
            seeding: Seeding::ByRecipe,
            template,
            recipe,
            untidied,
            unstyled,
            owner,
            count: 0,
            last_nth: 0,
            page,
            settings: list.settings,
        })
    }

    /// What messages call its puzzle that has this number in the book.
    pub fn name_of(&self, number: u64) -> String {
        format!("puzzle {number}. {}", self.template.title())
    }
}
