//! Makes a puzzle for each pupil of a class, from the list of their group and at their level.

mod lists;

use std::collections::HashMap;
use std::path::Path;

use lists::ClassWords;

use super::batch::Batch;
use super::exclude::Excluded;
use super::maker::{Maker, PuzzleTemplate};
use super::output::Sharing;
use super::words::{WordChoice, WordSource, read_block_files};
use super::{Context, input};
use crate::diagnostic::{Diagnosis, Diagnostic, Result, internal};
use crate::import::Column;
use crate::import::names::{GroupName, Level, Pupil};
use crate::print::AnyPuzzle;
use crate::search::{Difficulty, numbers};
use crate::words::Repeats;
use crate::words::text::count;

pub struct Class {
    /// What messages call its list.
    file: String,
    pupils: Vec<Pupil>,
    has_other_levels: bool,
}

/// What to make for a class.
pub struct ClassSpec {
    pub words: WordChoice,
    /// The number of the first pupil's puzzle.
    pub first: u64,
    pub sharing: Sharing,
    /// With no words yet. Its difficulty is for a pupil who has no level.
    pub template: PuzzleTemplate,
}

/// The puzzles of a class.
pub struct ClassSet {
    /// The user's own blocked words.
    pub blocked: Vec<String>,
    first: u64,
    makers: Vec<Maker>,
    puzzles: Vec<PlannedPuzzle>,
    /// For each pupil, the position of their puzzle.
    pub puzzle_of: Vec<usize>,
}

/// The puzzles that come from one list at one difficulty.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Series {
    list: usize,
    difficulty: Difficulty,
}

struct PlannedPuzzle {
    series: usize,
    /// Its number in its series.
    nth: u64,
    /// The number that it is printed with, which is its first pupil's.
    number: u64,
    /// Present if it had to be made before the first page.
    made: Option<AnyPuzzle>,
}

impl Class {
    pub fn read(context: &Context, path: &Path, columns: &[Column]) -> Result<Self> {
        let register = input::read_register(context.input(path), columns)?;
        context.warnings(register.remarks);
        Ok(Self {
            file: input::name_of(path),
            pupils: register.pupils,
            has_other_levels: register.has_other_levels,
        })
    }

    pub fn names(&self) -> Vec<String> {
        self.pupils.iter().map(|pupil| pupil.name.clone()).collect()
    }

    /// The difficulty for each pupil.
    fn levels(&self, context: &Context, spec: &ClassSpec, faults: &mut Vec<Diagnostic>) -> Vec<Difficulty> {
        if self.has_other_levels {
            context
                .warning(warning!("levels_not_used", "{}: its levels do not set the difficulty", self.file;
                "if they should, write easy, medium, hard or expert"));
        }
        let unknown = Vec::from_iter(self.pupils.iter().filter(|pupil| pupil.level == Level::Unknown));
        if !unknown.is_empty() {
            faults.push(failure!("unknown_level", "{}: the level is not a difficulty for {}", self.file, lists::named(&unknown);
                "write easy, medium, hard or expert, or leave it empty"));
        }
        let difficulty_of = |pupil: &Pupil| match pupil.level {
            Level::Set(difficulty) => spec.template.clone().at(difficulty).difficulty(),
            Level::Unstated | Level::Unknown => spec.template.difficulty(),
        };
        self.pupils.iter().map(difficulty_of).collect()
    }
}

impl ClassSet {
    /// Checks every pupil and every list, and tells all of their faults together.
    pub fn new(context: &Context, class: &Class, spec: &ClassSpec) -> Result<Self> {
        // Groups and levels that share a list would each tell the same of it.
        context.give_each_warning_once();
        let mut faults = Vec::new();
        let levels = class.levels(context, spec, &mut faults);
        let excluded = Excluded::read(context, &spec.words.exclude_files)?;
        // A theme that is chosen for the class has to suit its youngest solvers.
        let easiest = levels.iter().copied().min().unwrap_or(spec.template.difficulty());
        let choice = WordChoice { challenge: easiest.challenge(), ..spec.words.clone() };
        let words =
            match ClassWords::read(context, class, &choice, spec.template.seed(), &excluded, &mut faults) {
                Ok(words) => words,
                Err(fault) => return Err(summed_up([faults, vec![fault]].concat())),
            };
        let blocked = read_block_files(context, &choice.block_files, choice.language)?;
        let mut set = Self {
            blocked,
            first: spec.first,
            makers: Vec::new(),
            puzzles: Vec::new(),
            puzzle_of: Vec::new(),
        };
        let all_series = set.plan(class, &words, &levels, spec.sharing);

        // What the earlier series have used, if nothing may be repeated.
        let mut used = Vec::new();
        for (position, series) in all_series.iter().enumerate() {
            let mut add = || {
                let lists = match spec.words.source {
                    WordSource::Numbers(_) => {
                        vec![numbers(spec.template.seed(), series.difficulty, choice.pick)]
                    }
                    _ => words.lists[series.list].turns.clone(),
                };
                let choice = WordChoice { challenge: series.difficulty.challenge(), ..choice.clone() };
                let mut words =
                    choice.spec_for_turns(context, lists, set.blocked.clone(), excluded.words.clone())?;
                let language = words.language();
                words.used_finales.extend(used.iter().map(|text: &String| language.spelled(text)));
                words.excluded.extend_from_slice(&used);
                let mut template = spec.template.clone().at(series.difficulty);
                *template.words_mut() = words;
                set.add_series(context, template, position, spec, all_series.len(), &mut used)
            };
            if let Err(fault) = add() {
                faults.push(match &words.lists[series.list].name {
                    Some(name) => fault.context(name),
                    None => fault,
                });
            }
        }
        if faults.is_empty() { Ok(set) } else { Err(summed_up(faults)) }
    }

    /// Decides who gets which puzzle, and gives the series that those come from. A pupil who has no list gets none.
    fn plan(
        &mut self,
        class: &Class,
        words: &ClassWords,
        levels: &[Difficulty],
        sharing: Sharing,
    ) -> Vec<Series> {
        let mut all_series: Vec<Series> = Vec::new();
        let mut lengths: Vec<u64> = Vec::new();
        let mut shared = HashMap::new();
        for (place, pupil) in class.pupils.iter().enumerate() {
            let Some(list) = words.list_of[place] else { continue };
            let wanted = Series { list, difficulty: levels[place] };
            let series = all_series.iter().position(|&it| it == wanted).unwrap_or_else(|| {
                all_series.push(wanted);
                lengths.push(0);
                all_series.len() - 1
            });
            // Groups that have one list between them are still told apart.
            let group = pupil.group.as_ref().filter(|_| words.lists[list].name.is_none());
            let alike = (series, group.map(|group| GroupName::new(group).essence()));
            let position = match sharing {
                Sharing::OwnPuzzle => self.puzzles.len(),
                Sharing::SamePuzzle => *shared.entry(alike).or_insert(self.puzzles.len()),
            };
            if position == self.puzzles.len() {
                let (nth, number) = (self.first + lengths[series], self.first + place as u64);
                self.puzzles.push(PlannedPuzzle { series, nth, number, made: None });
                lengths[series] += 1;
            }
            self.puzzle_of.push(position);
        }
        all_series
    }

    fn add_series(
        &mut self,
        context: &Context,
        template: PuzzleTemplate,
        position: usize,
        spec: &ClassSpec,
        series_count: usize,
        used: &mut Vec<String>,
    ) -> Result<()> {
        let own = Vec::from_iter(self.puzzles.iter_mut().filter(|puzzle| puzzle.series == position));
        let numbers = Batch { first: self.first, count: own.len() as u64, threads: 1 };
        let maker = Maker::new(template, numbers.last())?.starting_at(numbers.first);
        context.warnings(maker.notices().iter().cloned());
        let must_tell_words = spec.words.repeats == Repeats::Never && position + 1 < series_count;
        // A shared puzzle is made once. Of several series, the first puzzle of each shows whether its words fit.
        let made_now = if must_tell_words || spec.sharing == Sharing::SamePuzzle {
            own.len()
        } else {
            usize::from(series_count > 1)
        };
        for puzzle in own.into_iter().take(made_now) {
            let made = puzzle.made.insert(maker.make(puzzle.nth)?);
            if must_tell_words {
                used.extend(made.answer_texts().into_iter().map(str::to_owned));
            }
        }
        self.makers.push(maker);
        Ok(())
    }

    /// How many different puzzles there are.
    pub fn puzzle_count(&self) -> u64 {
        self.puzzles.len() as u64
    }

    /// The puzzle for the pupil who has this number in the batch.
    pub fn puzzle(&self, number: u64) -> Result<AnyPuzzle> {
        let position = self.puzzle_of.get((number - self.first) as usize);
        let planned = &self.puzzles[*position.ok_or_else(|| internal("the class has no such pupil"))?];
        let puzzle = match &planned.made {
            Some(made) => made.clone(),
            None => self.makers[planned.series].make(planned.nth)?,
        };
        Ok(puzzle.renumbered(planned.number))
    }
}

/// One error for all of the faults. A list that fails in the same way at each level is named once.
fn summed_up(all: Vec<Diagnostic>) -> Diagnostic {
    let mut faults: Vec<Diagnostic> = Vec::new();
    for fault in all {
        if faults.iter().all(|earlier| earlier.message != fault.message) {
            faults.push(fault);
        }
    }
    match &faults[..] {
        [only] => only.clone(),
        _ => Diagnostic {
            message: format!("the class set has {}", count(faults.len(), "fault")),
            diagnosis: Diagnosis::summing_up("faulty_class_set", faults),
        },
    }
}
