//! Checks of a book's spec, its lists and its puzzles.

use std::collections::{HashMap, HashSet};

use super::faults::Faults;
use super::plan::BookPlan;
use super::sorted::plain;
use super::{BookError, BookSpec, Caution};
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::print::AnyPuzzle;

/// Two lists repeat each other if this many in a hundred of the longer one's words are in both.
const REPEAT_PERCENT: usize = 90;

pub fn output(spec: &BookSpec) -> Result<()> {
    let output = &spec.output;
    let cover = spec.cover.as_ref().map(|cover| &cover.path);
    ensure!(output.main_format()?.has_pages() || cover.is_none(), BookError::CoverWithoutPages);
    for page in spec.chapters.iter().map(|chapter| &chapter.page).chain([&spec.page]) {
        ensure!(page.names.is_empty(), BookError::Names);
        ensure!(!page.grid_only, BookError::GridOnly);
    }
    Ok(())
}

/// Pools are meant to be used again, and so is a list that makes both a word search and a scramble.
pub fn warn_of_repeated_lists(context: &Context, plan: &BookPlan) {
    let mut lists_with_word: HashMap<_, Vec<usize>> = HashMap::new();
    let mut lengths = HashMap::new();
    for (index, series) in plan.series.iter().enumerate() {
        let spec = series.template.words();
        if spec.is_pool() {
            continue;
        }
        let game = std::mem::discriminant(&series.template);
        let words: HashSet<_> = spec.list.entries.iter().map(|entry| (game, plain(&entry.text))).collect();
        let mut shared: HashMap<usize, usize> = HashMap::new();
        for &earlier in words.iter().filter_map(|word| lists_with_word.get(word)).flatten() {
            *shared.entry(earlier).or_default() += 1;
        }
        let is_repeat = |(earlier, shared): &(usize, usize)| {
            shared * 100 >= REPEAT_PERCENT * words.len().max(lengths[earlier])
        };
        if let Some((earlier, shared)) = shared.into_iter().filter(is_repeat).min() {
            context.warning(Caution::RepeatedList {
                earlier: plan.series[earlier].template.title().to_owned(),
                later: series.template.title().to_owned(),
                shared,
                words: words.len(),
            });
            continue;
        }
        lengths.insert(index, words.len());
        for word in words {
            lists_with_word.entry(word).or_default().push(index);
        }
    }
}

/// No two puzzles of a book may be the same.
pub fn find_same_puzzles(puzzles: &[Option<AnyPuzzle>], faults: &mut Faults) {
    let mut first_with_id = HashMap::new();
    let mut told = HashSet::new();
    for puzzle in puzzles.iter().flatten() {
        let first: &AnyPuzzle = first_with_id.entry(puzzle.id()).or_insert(puzzle);
        if first.number() != puzzle.number() && told.insert(puzzle.title()) {
            faults.push(BookError::Twins { earlier: first.name(), later: puzzle.name() }.into());
        }
    }
}
