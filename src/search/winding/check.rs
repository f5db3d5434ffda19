//! Judges any winding board, ours or not. A trace counts unless it lies wholly inside a place that another word has.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use super::board::{Board, CellSet, MAX_CELLS, set_of};
use super::lay::SHORTEST_THAT_BENDS;
use super::trace::{LetteredBoard, Tracer};
pub use super::unwelcome::Unwelcome;
use crate::search::report::{Finding, Report, TooManyOccurrences};
use crate::search::speller::Speller;
use crate::search::{Grid, Place, Size};
use crate::words::{BlockList, Ends, Language, Word, spell};

#[derive(Debug, thiserror::Error)]
pub enum CannotCheck {
    #[error("a {0} grid has more than the {MAX_CELLS} cells that a winding board may have")]
    TooLarge(Size),
    #[error(transparent)]
    TooManyOccurrences(#[from] TooManyOccurrences),
}

diagnose! { CannotCheck,
    Self::TooLarge(_) => failure!("winding_board_too_large"),
    Self::TooManyOccurrences(error) => error.diagnosis(),
}

/// A rule of winding words that a key breaks.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BrokenRule {
    #[error("its words do not use every cell exactly once")]
    NotFilled,
    #[error("the path of \"{0}\" jumps between cells that are not neighbours")]
    Jumps(String),
    #[error("the path of \"{0}\" crosses a line")]
    Crosses(String),
    #[error("\"{0}\" does not bend")]
    DoesNotBend(String),
    #[error("\"{0}\" is marked as spanning, but is not the one word that touches two opposite sides")]
    DoesNotSpan(String),
}

/// A word's traces, by their cells. Any one order of the cells stands for the rest.
type Traces = BTreeMap<CellSet, Vec<usize>>;

/// `key` has a place for each word, or is empty. `unwelcome` is made from `blocked`.
pub fn verify(
    grid: &Grid,
    words: &[Word],
    key: &[Place],
    (blocked, unwelcome): (&BlockList, &[Unwelcome]),
    language: Language,
) -> Result<Report, CannotCheck> {
    let lettered = LetteredBoard::new(grid).ok_or(CannotCheck::TooLarge(grid.size()))?;
    let (board, tracer) = (&lettered.board, &mut lettered.tracer());
    let speller = Speller::new(language);
    let mut traces = Vec::new();
    for word in words {
        traces.push(traces_of(word, &speller, &lettered, tracer)?);
    }
    let first_traces = Vec::from_iter(traces.iter().map(|own| own.keys().next().copied()));
    keep_own_places(words, key, board, &mut traces);

    let holder = |cells: CellSet| traces.iter().position(|own| own.keys().any(|place| cells & !place == 0));
    let place = |path: &Vec<usize>| Place::Winding(board.path(path));
    let mut report = Report { words: Vec::new(), blocked: Vec::new(), avoided: Vec::new() };
    for ((word, own), first) in words.iter().zip(&traces).zip(first_traces) {
        let inside = first.filter(|_| own.is_empty()).and_then(holder).map(|other| words[other].text.clone());
        report.words.push(Finding {
            text: word.text.clone(),
            places: own.values().map(place).collect(),
            inside,
        });
    }
    for word in unwelcome {
        let mut paths = lettered.paths(&word.letters, tracer)?;
        paths.retain(|path| word.counts_on.include(path, board) && holder(set_of(path)).is_none());
        let (findings, letters) = match word.blocked {
            _ if paths.is_empty() => continue,
            Some(index) => (&mut report.blocked, &blocked.words()[index]),
            None => (&mut report.avoided, &word.letters),
        };
        findings.push(Finding {
            text: spell(letters),
            places: paths.iter().map(place).collect(),
            inside: None,
        });
    }
    Ok(report)
}

fn traces_of(
    word: &Word,
    speller: &Speller,
    lettered: &LetteredBoard,
    tracer: &mut Tracer,
) -> Result<Traces, TooManyOccurrences> {
    let mut runs = Vec::new();
    speller.each_run(&word.letters, Ends::Whole, |run| runs.push(run.to_vec()));
    let mut traces = Traces::new();
    for run in runs {
        traces.extend(lettered.paths(&run, tracer)?.into_iter().map(|path| (set_of(&path), path)));
    }
    Ok(traces)
}

/// Drops the traces that lie inside another word's place. Where the key gives a word none, longer words have theirs first.
fn keep_own_places(words: &[Word], key: &[Place], board: &Board, traces: &mut [Traces]) {
    let mut keyed = vec![None; words.len()];
    for ((place, own), keyed) in key.iter().zip(traces.iter_mut()).zip(&mut keyed) {
        let Some(path) = numbers_of(place, board) else { continue };
        let cells = set_of(&path);
        if let Some(trace) = own.get_mut(&cells) {
            (*trace, *keyed) = (path, Some(cells));
        }
    }
    let mut taken = Vec::from_iter(keyed.iter().flatten().copied());
    let mut longest_first = Vec::from_iter(0..words.len());
    longest_first.sort_by_key(|&word| Reverse(words[word].length()));
    for (turn, &word) in longest_first.iter().enumerate() {
        let mut own = std::mem::take(&mut traces[word]);
        own.retain(|&cells, _| keyed[word] == Some(cells) || taken.iter().all(|place| cells & !place != 0));
        if keyed[word].is_none() {
            // STAR and RATS are on the same cells. The first of them leaves a place for the second.
            for &later in &longest_first[turn + 1..] {
                let shared = own.keys().rev().copied().find(|cells| traces[later].contains_key(cells));
                if let Some(cells) = shared.filter(|_| own.len() > 1) {
                    own.remove(&cells);
                }
            }
            taken.extend(own.keys().take(MAX_CELLS));
        }
        traces[word] = own;
    }
}

fn numbers_of(place: &Place, board: &Board) -> Option<Vec<usize>> {
    place.cells().map(|cell| board.number(cell)).collect()
}

/// Checks the shape of the paths in a key. Each has its word, and says whether it is marked as spanning.
pub fn check_paths<'a>(
    size: Size,
    letter_count: usize,
    key: impl Iterator<Item = (&'a str, &'a Place, bool)>,
) -> Result<(), BrokenRule> {
    let board = Board::new(size).ok_or(BrokenRule::NotFilled)?;
    let mut used = Vec::new();
    let mut closed_steps = HashSet::new();
    let mut has_span = false;
    for (text, place, is_span) in key {
        let path = numbers_of(place, &board).ok_or(BrokenRule::NotFilled)?;
        for step in path.windows(2) {
            ensure!(board.neighbours[step[0]] >> step[1] & 1 == 1, BrokenRule::Jumps(text.into()));
            ensure!(!closed_steps.contains(&set_of(step)), BrokenRule::Crosses(text.into()));
            closed_steps.extend(board.crossing(step[0], step[1]).map(|ends| set_of(&ends)));
        }
        ensure!(
            path.len() < SHORTEST_THAT_BENDS || !board.is_straight(&path),
            BrokenRule::DoesNotBend(text.into())
        );
        ensure!(
            !is_span || (!has_span && board.steps_to_span(&path) == 0),
            BrokenRule::DoesNotSpan(text.into())
        );
        has_span |= is_span;
        used.extend(path);
    }
    ensure!(
        used.len() == letter_count && set_of(&used).count_ones() as usize == letter_count,
        BrokenRule::NotFilled
    );
    Ok(())
}
