//! Warns of the blocked words in a book's puzzles, whether they are new, locked or finished.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Caution;
use super::plan::BookPlan;
use crate::diagnostic::Diagnostic;
use crate::jobs::Context;
use crate::print::AnyPuzzle;
use crate::search::verify::Verifier;
use crate::words::{BlockList, Letter, Notice, spell};

/// `puzzles` has one for each slot of the plan.
pub fn warn(context: &Context, plan: &BookPlan, puzzles: &[Option<AnyPuzzle>]) {
    // Making a verifier takes longer than scanning a grid.
    let mut verifiers = HashMap::new();
    let mut told = HashSet::new();
    for (slot, puzzle) in plan.slots.iter().zip(puzzles) {
        let Some(puzzle) = puzzle else { continue };
        let language = puzzle.language();
        let key = (language, BlockList::scripts_of(letters_of(puzzle).into_iter()), plan.blocked_in(slot));
        let verifier = verifiers.entry(key).or_insert_with_key(|(_, scripts, own)| {
            Verifier::new(BlockList::with_scripts(language, scripts, own), language)
        });
        for text in puzzle.answer_texts() {
            if verifier.blocked().forbids(text) && told.insert((puzzle.title(), text)) {
                let notice = Diagnostic::from(Notice::Blocked(text.to_owned()));
                context.warning(notice.context(puzzle.title().to_owned()));
            }
        }
        let strays = strays_in(puzzle, verifier).into_iter();
        context.warnings(strays.map(|word| Caution::SpellsBlockedWord { puzzle: puzzle.name(), word }));
    }
}

fn letters_of(puzzle: &AnyPuzzle) -> Vec<Letter> {
    match puzzle {
        AnyPuzzle::Search(puzzle) => puzzle.grid().letters().map(|(_, letter)| letter).collect(),
        AnyPuzzle::Scramble(sheet) => {
            sheet.scrambles.iter().flat_map(|scramble| &scramble.letters).copied().collect()
        }
        AnyPuzzle::Wheel(wheel) => wheel.lines().concat(),
    }
}

/// The blocked words that it spells by accident.
fn strays_in(puzzle: &AnyPuzzle, verifier: &Verifier) -> BTreeSet<String> {
    match puzzle {
        AnyPuzzle::Search(puzzle) => {
            verifier.blocked_in(puzzle).into_iter().flatten().map(|finding| finding.text).collect()
        }
        AnyPuzzle::Scramble(sheet) => {
            in_rows(sheet.scrambles.iter().map(|it| &it.letters), verifier.blocked())
        }
        AnyPuzzle::Wheel(wheel) => in_rows(wheel.lines().iter(), verifier.blocked()),
    }
}

fn in_rows<'a>(rows: impl Iterator<Item = &'a Vec<Letter>>, blocked: &BlockList) -> BTreeSet<String> {
    let runs = rows.flat_map(|row| (2..=row.len()).flat_map(|length| row.windows(length)));
    runs.filter(|run| blocked.contains(run)).map(spell).collect()
}
