//! A batch whose puzzles have dates, vary from one to the next, or keep their words apart.
//!
//! Puzzle n must be quick to make alone, so nothing here looks at earlier puzzles unless no word may ever repeat. To keep
//! a word out of any N puzzles in a row, it is left in only one list, and a list that has several turns among N is cut
//! into as many parts, which take turns too.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use super::Context;
use super::maker::{Maker, PuzzleTemplate};
use super::variations::{Variation, Variations};
use crate::date::Date;
use crate::diagnostic::Result;
use crate::dictionary::festival_of;
use crate::print::AnyPuzzle;
use crate::random::Random;
use crate::words::{Repeats, SupplyError, Theme, Turn, WordList, built_in, share_out};

/// The fewest days from one year's puzzle for a festival to the next year's, with room for Easter to move.
const DAYS_BETWEEN_FESTIVALS: u64 = 300;
/// Makers are kept so that a list is prepared once. With more than this, they are all dropped and made again.
const MAX_MAKERS_KEPT: usize = 1000;

#[derive(Clone, Default)]
pub struct FeedSpec {
    pub variations: Variations,
    /// The date of puzzle 1.
    pub from: Option<Date>,
    /// No word is in two of any so many puzzles in a row.
    pub window: Option<u64>,
}

pub struct Feed {
    from: Option<Date>,
    source: Source,
}

enum Source {
    /// One maker can do all that is asked.
    Maker(Maker),
    Rota(Box<Rota>),
}

/// Works out each puzzle's list, and has a maker of its own make it.
struct Rota {
    /// With no list.
    template: PuzzleTemplate,
    spec: FeedSpec,
    /// Those that take turns, and then one for each of the festivals.
    lists: Vec<RotaList>,
    festivals: Vec<Theme>,
    makers: Mutex<HashMap<(Slot, Variation), Arc<Maker>>>,
}

struct RotaList {
    parts: Vec<WordList>,
    /// Where no word may repeat: the answers of its puzzles so far, by their numbers.
    used: Mutex<BTreeMap<u64, Vec<String>>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Slot {
    list: usize,
    part: usize,
}

impl FeedSpec {
    /// Whether it needs every list, and not only those whose turn comes within the batch.
    pub fn needs_every_list(&self) -> bool {
        self.from.is_some() || self.window.is_some()
    }
}

fn date_of(from: Option<Date>, number: u64) -> Result<Option<Date>> {
    let Some(from) = from else { return Ok(None) };
    let date = i32::try_from(number - 1).ok().and_then(|days| from.plus_days(days));
    ensure!(
        date.is_some(),
        misuse!("date_past_calendar", "puzzle {number} would be dated after the year 9999"; "lower ", Count, " or ", StartAt)
    );
    Ok(date)
}

impl Feed {
    /// For the puzzles from `first` to `last`. It gives the notices of their lists.
    pub fn new(
        context: &Context,
        mut template: PuzzleTemplate,
        spec: FeedSpec,
        first: u64,
        last: u64,
    ) -> Result<Self> {
        let from = spec.from;
        date_of(from, last)?;
        let festivals = if from.is_some() { festivals_among(&mut template) } else { Vec::new() };
        let is_plain = festivals.is_empty() && spec.window.is_none() && spec.variations.are_all_alike();
        if let PuzzleTemplate::Wheel(wheel) = &mut template {
            // No batch may have a wheel twice, so their own maker has to know of them all.
            wheel.window = spec.window;
            wheel.later_difficulties =
                spec.variations.difficulties.iter().skip(1).map(|&it| it.into()).collect();
        } else if !is_plain {
            let rota = Rota::new(template, spec, festivals)?;
            context.give_each_warning_once();
            for number in (first..=last).take(rota.lists.len()) {
                context.warnings(rota.maker(number)?.notices().iter().cloned());
            }
            return Ok(Self { from, source: Source::Rota(Box::new(rota)) });
        }
        let maker = Maker::new(template, last)?.starting_at(first);
        context.warnings(maker.notices().iter().cloned());
        Ok(Self { from, source: Source::Maker(maker) })
    }

    pub fn make(&self, number: u64) -> Result<AnyPuzzle> {
        let puzzle = match &self.source {
            Source::Maker(maker) => maker.make(number)?,
            Source::Rota(rota) => rota.make(number)?,
        };
        Ok(puzzle.dated(date_of(self.from, number)?))
    }
}

fn festival_theme(list: &WordList) -> Option<Theme> {
    built_in::find(list.built_in_name()?).filter(|theme| theme.festival.is_some())
}

/// In the order in which the daily has them. If every list is a festival's, they were asked for, and take turns.
fn festivals_among(template: &mut PuzzleTemplate) -> Vec<Theme> {
    let lists = Vec::from_iter(template.words_mut().lists_mut().map(|list| festival_theme(list)));
    if lists.iter().all(Option::is_some) {
        return Vec::new();
    }
    let mut themes = Vec::from_iter(lists.into_iter().flatten());
    themes.sort_by(|one, other| one.name.cmp(&other.name));
    themes.dedup_by(|one, other| one.name == other.name);
    themes
}

impl Rota {
    fn new(mut template: PuzzleTemplate, spec: FeedSpec, festivals: Vec<Theme>) -> Result<Self> {
        let words = template.words_mut();
        let keeps_apart = spec.window.is_some_and(|window| window > 1);
        ensure!(
            words.is_pool() || !keeps_apart,
            misuse!("window_needs_pool", "every puzzle uses all of the words given"; NoRepeatsWithin, " needs ", Pick)
        );
        let stand_in = WordList { entries: Default::default(), ..words.list.clone() };
        let mut lists = vec![std::mem::replace(&mut words.list, stand_in)];
        lists.append(&mut words.later_lists);
        let is_for = |list: &WordList, theme: &Theme| list.built_in_name() == Some(theme.name.as_str());
        let festive =
            festivals.iter().filter_map(|theme| lists.iter().find(|list| is_for(list, theme)).cloned());
        let festive = Vec::from_iter(festive);
        lists.retain(|list| !festivals.iter().any(|theme| is_for(list, theme)));
        let in_turn = lists.len();
        lists.extend(festive);
        if keeps_apart || words.repeats == Repeats::Never {
            lists.iter_mut().for_each(|list| list.part_entries(words.articles));
            share_out(&mut lists, &words.excluded, words.lengths);
        }

        let needed =
            spec.variations.difficulties.iter().map(|&it| template.clone().at(it).most_words_drawn()).max();
        let needed = needed.unwrap_or(template.most_words_drawn());
        let mut divided = Vec::new();
        for (position, list) in lists.into_iter().enumerate() {
            let gap = if position < in_turn { in_turn as u64 } else { DAYS_BETWEEN_FESTIVALS };
            let count = spec.window.map_or(1, |window| window.div_ceil(gap));
            let parts =
                if keeps_apart { divide(list, count, needed, gap, template.seed())? } else { vec![list] };
            divided.push(RotaList { parts, used: Mutex::default() });
        }
        Ok(Self { template, spec, lists: divided, festivals, makers: Mutex::default() })
    }

    /// How many of the lists take turns.
    fn in_turn(&self) -> u64 {
        (self.lists.len() - self.festivals.len()) as u64
    }

    fn slot(&self, number: u64) -> Result<Slot> {
        let date = date_of(self.spec.from, number)?;
        let (list, turn) = match date.and_then(|date| Some((festival_of(&self.festivals, date)?, date))) {
            Some((festival, date)) => (self.in_turn() as usize + festival, date.year().unsigned_abs().into()),
            None => (((number - 1) % self.in_turn()) as usize, (number - 1) / self.in_turn()),
        };
        Ok(Slot { list, part: (turn % self.lists[list].parts.len() as u64) as usize })
    }

    fn template_for(&self, Slot { list, part }: Slot, number: u64) -> PuzzleTemplate {
        let mut template = self.spec.variations.apply(self.spec.variations.of(number), self.template.clone());
        template.words_mut().list = self.lists[list].parts[part].clone();
        template
    }

    fn maker(&self, number: u64) -> Result<Arc<Maker>> {
        let slot = self.slot(number)?;
        let key = (slot, self.spec.variations.of(number));
        let makers = || self.makers.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(maker) = makers().get(&key) {
            return Ok(Arc::clone(maker));
        }
        let mut template = self.template_for(slot, number);
        let words = template.words_mut();
        words.repeats = Repeats::Allowed;
        // Its sayings then take turns through its own puzzles.
        let parts = self.lists[slot.list].parts.len() as u64;
        words.turn = Turn::new(slot.part as u64 * self.in_turn() + slot.list as u64, parts * self.in_turn());
        let maker = Arc::new(Maker::new(template, number)?.starting_at(number));
        let mut makers = makers();
        if makers.len() >= MAX_MAKERS_KEPT {
            makers.clear();
        }
        makers.insert(key, Arc::clone(&maker));
        Ok(maker)
    }

    fn make(&self, number: u64) -> Result<AnyPuzzle> {
        match self.template.words().repeats {
            Repeats::Allowed => self.maker(number)?.make(number),
            Repeats::Never => self.make_after_earlier_ones(number),
        }
    }

    /// Makes those of the list's earlier puzzles that have not been made yet, to learn which words they use.
    fn make_after_earlier_ones(&self, number: u64) -> Result<AnyPuzzle> {
        let slot = self.slot(number)?;
        let mut used = self.lists[slot.list].used.lock().unwrap_or_else(PoisonError::into_inner);
        let step = if (slot.list as u64) < self.in_turn() { self.in_turn() } else { 1 };
        let first = used.last_key_value().map_or((number - 1) % step + 1, |(latest, _)| latest + step);
        for earlier in (first..number).step_by(step as usize) {
            if self.slot(earlier)? == slot {
                self.make_without_used(slot, earlier, &mut used)?;
            }
        }
        self.make_without_used(slot, number, &mut used)
    }

    fn make_without_used(
        &self,
        slot: Slot,
        number: u64,
        used: &mut BTreeMap<u64, Vec<String>>,
    ) -> Result<AnyPuzzle> {
        let mut template = self.template_for(slot, number);
        let earlier = Vec::from_iter(used.range(..number).flat_map(|(_, answers)| answers).cloned());
        let is_first = earlier.is_empty();
        let words = template.words_mut();
        let language = words.language();
        words.used_finales.extend(earlier.iter().map(|text| language.spelled(text)));
        words.excluded.extend(earlier);
        let maker = Maker::new(template, 1)
            .map_err(|fault| if is_first { fault } else { SupplyError::RunsOutAt(number).into() })?;
        let puzzle = maker.make(1)?.renumbered(number);
        used.insert(number, puzzle.answer_texts().into_iter().map(str::to_owned).collect());
        Ok(puzzle)
    }
}

/// Cuts a list that has a turn every `gap` puzzles into parts that are alike, each with `needed` words or more.
fn divide(mut list: WordList, count: u64, needed: usize, gap: u64, seed: &str) -> Result<Vec<WordList>> {
    let mut entries = std::mem::take(list.entries.to_mut());
    let mut seen = std::collections::HashSet::new();
    entries.retain(|entry| seen.insert(list.language.spelled(&entry.text)));
    let most = (entries.len() / needed.max(1)) as u64;
    if count > most {
        let name = list.name().map_or("the list".into(), |name| format!("\"{name}\""));
        let way_out = match most {
            0 => way_out!["lower ", Pick, ", or give more words"],
            _ => way_out!["use ", NoRepeatsWithin.set_to(most * gap), " or less, or give more themes"],
        };
        bail!(
            failure!("window_too_long", "{name} has {} words of its own, too few for {count} puzzles of {needed}", entries.len(); way_out)
        );
    }
    // Dealt like cards from a pack that is sorted by audience, so that each part has its share of the easy words.
    let mut order = Vec::from_iter(0..entries.len());
    Random::new(seed, "parts", 0).shuffle(&mut order);
    order.sort_by_key(|&position| entries[position].audience);
    let mut part_of = vec![0; entries.len()];
    order.into_iter().enumerate().for_each(|(turn, position)| part_of[position] = turn % count as usize);
    let sayings = std::mem::take(&mut list.sayings);
    let mut parts = vec![list; count as usize];
    for (entry, part) in entries.into_iter().zip(part_of) {
        parts[part].entries.to_mut().push(entry);
    }
    for (turn, saying) in sayings.into_iter().enumerate() {
        parts[turn % count as usize].sayings.push(saying);
    }
    Ok(parts)
}
