//! Finds the paths that spell a word. The generator, the checker and the game all use this one search.

use std::ops::ControlFlow;

use rustc_hash::FxHashMap;

use super::board::{Board, CellSet, members, only};
use crate::search::Grid;
use crate::search::report::{MAX_OCCURRENCES, TooManyOccurrences};
use crate::words::Letter;

/// Counts its steps, since a grid that repeats one letter has more paths than could ever be followed.
pub struct Tracer<'a> {
    board: &'a Board,
    pub steps_left: usize,
    path: Vec<usize>,
}

impl<'a> Tracer<'a> {
    pub fn new(board: &'a Board, steps: usize) -> Self {
        Self { board, steps_left: steps, path: Vec::new() }
    }

    /// Visits each path that has its nth cell in the nth set, and no cell twice. It breaks off when `visit` does, or
    /// when the steps run out.
    pub fn each_path(
        &mut self,
        sets: impl Iterator<Item = CellSet> + Clone,
        visit: &mut impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        // Following all paths at once, as if cells could be used twice, rules most words out within a few letters.
        let mut reachable = CellSet::MAX;
        for set in sets.clone() {
            if set & reachable == 0 {
                return ControlFlow::Continue(());
            }
            reachable = self.board.around(set & reachable);
        }
        self.path.clear();
        self.extend(&Vec::from_iter(sets), CellSet::MAX, 0, visit)
    }

    fn extend(
        &mut self,
        rest: &[CellSet],
        near: CellSet,
        used: CellSet,
        visit: &mut impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some((next, rest)) = rest.split_first() else { return visit(&self.path) };
        for cell in members(next & near & !used) {
            if self.steps_left == 0 {
                return ControlFlow::Break(());
            }
            self.steps_left -= 1;
            self.path.push(cell);
            self.extend(rest, self.board.neighbours[cell], used | only(cell), visit)?;
            self.path.pop();
        }
        ControlFlow::Continue(())
    }
}

/// A finished grid, made ready for tracing.
pub struct LetteredBoard {
    pub board: Board,
    holding: FxHashMap<Letter, CellSet>,
}

impl LetteredBoard {
    /// There is none for a grid that is past the limit.
    pub fn new(grid: &Grid) -> Option<Self> {
        let mut board = Board::new(grid.size())?;
        let mut holding = FxHashMap::default();
        for (cell, letter) in grid.letters() {
            *holding.entry(letter).or_default() |= only(board.number(cell)?);
        }
        board.cells = holding.values().fold(0, |all, cells| all | cells);
        Some(Self { board, holding })
    }

    pub fn tracer(&self) -> Tracer<'_> {
        Tracer::new(&self.board, MAX_OCCURRENCES)
    }

    pub fn paths(
        &self,
        letters: &[Letter],
        tracer: &mut Tracer,
    ) -> Result<Vec<Vec<usize>>, TooManyOccurrences> {
        let mut paths = Vec::new();
        let outcome = tracer.each_path(self.sets(letters), &mut |path| {
            paths.push(path.to_vec());
            ControlFlow::Continue(())
        });
        if outcome.is_break() { Err(TooManyOccurrences) } else { Ok(paths) }
    }

    pub fn can_trace(&self, letters: &[Letter]) -> bool {
        let mut is_found = false;
        _ = self.tracer().each_path(self.sets(letters), &mut |_| {
            is_found = true;
            ControlFlow::Break(())
        });
        is_found
    }

    fn sets(&self, letters: &[Letter]) -> impl Iterator<Item = CellSet> + Clone {
        letters.iter().map(|letter| self.holding.get(letter).copied().unwrap_or(0))
    }
}
