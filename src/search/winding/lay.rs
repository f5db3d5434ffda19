//! Lays words on a board until they fill it, a letter at a time, and takes them back at a dead end.
//!
//! A stray that can be traced on part of a board can be traced on the whole. So a letter is refused as soon as it
//! completes one, or cuts off cells that the remaining words could not fill, and a full board needs no repair.

use super::board::{Board, CellSet, members, only, set_of};
use super::strays::Strays;
use super::trace::Tracer;
use crate::random::Random;

/// Shorter words may be straight.
pub const SHORTEST_THAT_BENDS: usize = 4;
/// How many starts a word is given before the one before it is taken back.
const STARTS_PER_WORD: usize = 6;
/// How many letters are tried from one start, and on one board before it is cleared.
const LETTERS_PER_START: usize = 60;
const LETTERS_PER_BOARD: usize = 1500;
/// What trying a letter costs, in the tracer's steps.
const STEPS_PER_LETTER: usize = 10;
/// The percentage of steps that should be diagonal. A board of few steps cannot be held to it.
const DIAGONAL_AIM: usize = 38;
const DIAGONAL_RANGE: std::ops::RangeInclusive<usize> = 25..=50;
const FEWEST_STEPS_HELD_TO_RANGE: usize = 20;

/// A path for each word, unless the steps run out first. `spanning` is the word that must touch opposite sides.
pub fn lay(
    board: &Board,
    strays: &Strays,
    spanning: Option<usize>,
    steps: usize,
    random: &mut Random,
) -> Option<Vec<Vec<usize>>> {
    let mut search = Search {
        board,
        strays,
        spanning,
        random,
        tracer: Tracer::new(board, steps),
        paths: vec![Vec::new(); strays.spellings.len()],
        holding: vec![0; strays.letter_count()],
        free: board.cells,
        links: board.neighbours.clone(),
        steps: 0,
        diagonals: 0,
        letters_left_on_board: 0,
        letters_left_from_start: 0,
    };
    while search.tracer.steps_left > 0 {
        search.letters_left_on_board = LETTERS_PER_BOARD;
        if search.lay_the_rest() {
            return Some(search.paths);
        }
    }
    None
}

struct Search<'a> {
    board: &'a Board,
    strays: &'a Strays,
    spanning: Option<usize>,
    random: &'a mut Random,
    tracer: Tracer<'a>,
    /// By word: the cells that it has so far.
    paths: Vec<Vec<usize>>,
    /// By letter: the cells that hold it.
    holding: Vec<CellSet>,
    free: CellSet,
    /// By cell: the neighbours that a step can reach without crossing a line.
    links: Vec<CellSet>,
    steps: usize,
    diagonals: usize,
    letters_left_on_board: usize,
    letters_left_from_start: usize,
}

/// A bit for each number of cells that some of these lengths add up to.
fn sums_of(lengths: impl Iterator<Item = usize>) -> u128 {
    lengths.fold(1, |sums, length| sums | sums << length)
}

fn has_sum(sums: u128, sum: Option<usize>) -> bool {
    sum.is_some_and(|sum| sums >> sum & 1 == 1)
}

impl Search<'_> {
    /// On failure, the board is as it was.
    fn lay_the_rest(&mut self) -> bool {
        // The smallest region has the fewest ways to be filled, so a dead end shows soonest there.
        let Some(region) = self.regions().min_by_key(|region| region.count_ones()) else {
            return self.steps < FEWEST_STEPS_HELD_TO_RANGE
                || (DIAGONAL_RANGE.start() * self.steps..=DIAGONAL_RANGE.end() * self.steps)
                    .contains(&(100 * self.diagonals));
        };
        for _ in 0..STARTS_PER_WORD {
            let Some(word) = self.word_for(region) else { break };
            let start = members(region).nth(self.random.below(region.count_ones() as usize));
            self.letters_left_from_start = LETTERS_PER_START;
            if start.is_some_and(|start| self.go_on(word, start, self.sums_without(word))) {
                if self.lay_the_rest() {
                    return true;
                }
                while !self.paths[word].is_empty() {
                    self.take_back(word);
                }
            }
        }
        false
    }

    fn length(&self, word: usize) -> usize {
        self.strays.spellings[word].len()
    }

    fn waiting(&self) -> impl Iterator<Item = usize> {
        (0..self.paths.len()).filter(|&word| self.paths[word].is_empty())
    }

    fn sums_without(&self, word: usize) -> u128 {
        sums_of(self.waiting().filter(|&other| other != word).map(|other| self.length(other)))
    }

    /// The spanning word, or else one of those that could go in the region. Long words are the hard ones to fit, so
    /// the longer of two is taken.
    fn word_for(&mut self, region: CellSet) -> Option<usize> {
        if let Some(word) = self.spanning.filter(|&word| self.paths[word].is_empty()) {
            return Some(word);
        }
        let room = region.count_ones() as usize;
        let fits = |&word: &usize| has_sum(self.sums_without(word), room.checked_sub(self.length(word)));
        let fitting = Vec::from_iter(self.waiting().filter(fits));
        let two = [*self.random.pick(&fitting)?, *self.random.pick(&fitting)?];
        two.into_iter().max_by_key(|&word| self.length(word))
    }

    /// Puts the word's next letter in the cell, and the rest after it. `others` has the sums of the words that wait.
    fn go_on(&mut self, word: usize, cell: usize, others: u128) -> bool {
        if !self.spend_letter() {
            return false;
        }
        let letter = self.put(word, cell);
        let rest = self.length(word) - self.paths[word].len();
        if self.has_right_shape(word, rest)
            && self.can_fill(cell, rest, others)
            && !self.strays.pass_through(
                (cell, letter),
                set_of(&self.paths[word]),
                &self.holding,
                self.board,
                &mut self.tracer,
            )
            && (rest == 0 || self.ways_on(cell).into_iter().any(|next| self.go_on(word, next, others)))
        {
            return true;
        }
        self.take_back(word);
        false
    }

    fn spend_letter(&mut self) -> bool {
        if self.letters_left_from_start.min(self.letters_left_on_board).min(self.tracer.steps_left) == 0 {
            return false;
        }
        self.letters_left_from_start -= 1;
        self.letters_left_on_board -= 1;
        self.tracer.steps_left = self.tracer.steps_left.saturating_sub(STEPS_PER_LETTER);
        true
    }

    fn has_right_shape(&self, word: usize, rest: usize) -> bool {
        let path = &self.paths[word];
        let stays_straight = rest == 0 && path.len() >= SHORTEST_THAT_BENDS && self.board.is_straight(path);
        !stays_straight && (self.spanning != Some(word) || self.board.steps_to_span(path) <= rest)
    }

    /// Whether the rest of a word that has reached `head` can go into one region, and other words fill what is left.
    fn can_fill(&self, head: usize, rest: usize, others: u128) -> bool {
        let (mut is_rest_placed, mut has_room_for_rest) = (rest == 0, false);
        for region in self.regions() {
            let room = Some(region.count_ones() as usize);
            let takes_rest =
                region & self.links[head] != 0 && has_sum(others, room.and_then(|it| it.checked_sub(rest)));
            has_room_for_rest |= takes_rest;
            if !has_sum(others, room) {
                if is_rest_placed || !takes_rest {
                    return false;
                }
                is_rest_placed = true;
            }
        }
        is_rest_placed || has_room_for_rest
    }

    /// The free cells, in groups between which there is no step.
    fn regions(&self) -> impl Iterator<Item = CellSet> {
        let mut unseen = self.free;
        std::iter::from_fn(move || {
            let mut region = only(members(unseen).next()?);
            let mut newest = region;
            while newest != 0 {
                newest = members(newest).fold(0, |near, cell| near | self.links[cell]) & unseen & !region;
                region |= newest;
            }
            unseen &= !region;
            Some(region)
        })
    }

    /// The free neighbours, best first: those with few ways out, which would be hard to reach later, and those that
    /// bring the share of diagonals nearer to its aim.
    fn ways_on(&mut self, from: usize) -> Vec<usize> {
        let wants_diagonal = 100 * self.diagonals < DIAGONAL_AIM * self.steps;
        let mut ways = Vec::from_iter(members(self.links[from] & self.free));
        ways.sort_by_cached_key(|&to| {
            let ways_out = (self.links[to] & self.free).count_ones() as usize;
            let is_unwanted = self.board.crossing(from, to).is_some() != wants_diagonal;
            ways_out + 2 * usize::from(is_unwanted) + self.random.below(4)
        });
        ways
    }

    /// Gives the letter that was put.
    fn put(&mut self, word: usize, cell: usize) -> usize {
        let letter = self.strays.spellings[word][self.paths[word].len()];
        self.holding[letter] |= only(cell);
        self.free &= !only(cell);
        if let Some(&from) = self.paths[word].last() {
            self.steps += 1;
            self.diagonals += self.switch_crossing(from, cell);
        }
        self.paths[word].push(cell);
        letter
    }

    fn take_back(&mut self, word: usize) {
        let Some(cell) = self.paths[word].pop() else { return };
        self.holding[self.strays.spellings[word][self.paths[word].len()]] &= !only(cell);
        self.free |= only(cell);
        if let Some(&from) = self.paths[word].last() {
            self.steps -= 1;
            self.diagonals -= self.switch_crossing(from, cell);
        }
    }

    /// Closes the step that would cross this one, or opens it again. Gives 1 if there is such a step.
    fn switch_crossing(&mut self, from: usize, to: usize) -> usize {
        let Some([one, other]) = self.board.crossing(from, to) else { return 0 };
        self.links[one] ^= only(other);
        self.links[other] ^= only(one);
        1
    }
}
