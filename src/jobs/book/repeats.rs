//! Keeps a word, a saying or a riddle out of two of a book's `no-repeats` puzzles of one game.
//!
//! A maker keeps its own puzzles apart. It knows nothing of other lists, nor of the puzzles in the lock file, which may
//! have been dealt before a word was blocked or by another release.

use std::collections::{HashMap, HashSet};

use super::BookError;
use super::lock::Lock;
use super::plan::{BookPlan, ListSeries, PuzzleSource};
use super::puzzles::{Made, SeriesMaker, SlotOutcome};
use super::recipe::Recipe;
use super::refresh::Refresher;
use crate::diagnostic::Result;
use crate::print::AnyPuzzle;
use crate::words::Repeats;

/// One puzzle of a list whose words may not repeat.
struct Member<'a> {
    /// The index of its slot.
    place: usize,
    series: &'a ListSeries<'a>,
    nth: u64,
}

/// Makes again each puzzle that has a word of another. Those that the last build had stay as they are.
pub fn remove(plan: &BookPlan, lock: Option<&Lock>, outcomes: &mut [SlotOutcome]) {
    let mut groups: HashMap<_, Vec<Member>> = HashMap::new();
    for (place, slot) in plan.slots.iter().enumerate() {
        if let PuzzleSource::Series { index, nth } = slot.source
            && let series = &plan.series[index]
            && series.template.words().repeats == Repeats::Never
        {
            groups.entry(std::mem::discriminant(&series.template)).or_default().push(Member {
                place,
                series,
                nth,
            });
        }
    }
    for members in groups.values() {
        remove_among(members, plan, lock, outcomes);
    }
}

fn remove_among(members: &[Member], plan: &BookPlan, lock: Option<&Lock>, outcomes: &mut [SlotOutcome]) {
    let is_proofed = |member: &&Member| {
        matches!(&outcomes[member.place], Some(Ok(made)) if made.is_from_lock)
            && lock.is_some_and(|lock| lock.was_in_book(&member.series.recipe.key(member.nth)))
    };
    let (proofed, others): (Vec<_>, Vec<_>) = members.iter().partition(is_proofed);
    let words_of = |member: &Member| {
        Some(answers(&outcomes[member.place].as_ref()?.as_ref().ok()?.puzzle, member.series))
    };
    let mut used: HashSet<String> = proofed.into_iter().filter_map(words_of).flatten().collect();

    // Puzzles that have left the book keep their numbers, so a maker may run out although there are words enough.
    let mut counts: HashMap<&Recipe, u64> = HashMap::new();
    members.iter().for_each(|member| *counts.entry(&member.series.recipe).or_default() += 1);
    let has_gaps = members.iter().any(|member| member.nth > counts[&member.series.recipe]);
    let mut to_make = Vec::new();
    for member in others {
        match words_of(member) {
            Some(words) if words.iter().all(|word| !used.contains(word)) => used.extend(words),
            None if !has_gaps || lock.is_none() => return,
            _ => to_make.push(member),
        }
    }

    let mut has_failed = false;
    for Member { place, series, nth } in to_make {
        if has_failed {
            outcomes[*place] = None;
            continue;
        }
        let number = plan.slots[*place].number;
        let outcome = make_without(series, *nth, &used)
            .and_then(|made| made.completed(series, &Refresher::new(series), number));
        match &outcome {
            Ok(made) => used.extend(answers(&made.puzzle, series)),
            Err(_) => has_failed = true,
        }
        outcomes[*place] = Some(outcome.map_err(|fault| fault.context(series.name_of(number))));
    }
}

fn make_without(series: &ListSeries, nth: u64, used: &HashSet<String>) -> Result<Made> {
    let mut template = series.template.clone();
    template.words_mut().excluded.extend(used.iter().cloned());
    template.words_mut().used_finales.clone_from(used);
    // With repeats allowed, a maker would settle for fewer words, so it is first tried without them.
    SeriesMaker::new(template.clone(), series, 1).map_err(|fault| {
        if SeriesMaker::new(series.template.clone(), series, 1).is_ok() {
            BookError::WordsRunOut.into()
        } else {
            fault
        }
    })?;
    template.words_mut().repeats = Repeats::Allowed;
    SeriesMaker::new(template, series, nth)?.make(series, nth)
}

/// The words that were drawn for it and any finale, as they are spelt in a grid.
fn answers(puzzle: &AnyPuzzle, series: &ListSeries) -> Vec<String> {
    let (mut answers, message): (Vec<String>, _) = match puzzle {
        AnyPuzzle::Search(puzzle) => (
            puzzle
                .answers()
                .filter(|answer| !answer.secret)
                .map(|answer| answer.word.answer.clone())
                .collect(),
            puzzle.message().map(|message| message.text.as_str()),
        ),
        AnyPuzzle::Scramble(sheet) => (
            sheet.scrambles.iter().map(|scramble| scramble.word.answer.clone()).collect(),
            sheet.riddle.as_ref().map(|riddle| riddle.answer.text.as_str()),
        ),
        AnyPuzzle::Wheel(wheel) => (wheel.full_words().map(str::to_ascii_uppercase).collect(), None),
    };
    let finale = message.filter(|_| series.template.has_finale());
    answers.extend(finale.map(|text| series.template.words().language().spelled(text)));
    answers
}
