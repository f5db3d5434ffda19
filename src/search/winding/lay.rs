//! Lays words on a board until they fill it, a letter at a time. Where no word will go, it lifts a neighbouring one.
//!
//! A stray that can be traced on part of a board can be traced on the whole. So a letter is refused as soon as it
//! completes one, or cuts off cells that the remaining words could not fill, and a full board needs no repair.

use super::board::{Board, CellSet, members, only, set_of};
use super::strays::Strays;
use super::trace::Tracer;
use crate::random::Random;

/// Shorter words may be straight.
pub const SHORTEST_THAT_BENDS: usize = 4;
/// How many starts are tried in a region before a word beside it is lifted, and how many letters from each.
const STARTS_PER_REGION: usize = 10;
const LETTERS_PER_START: usize = 60;
/// The percentage chance that one more word is lifted.
const CHANCE_TO_LIFT_MORE: usize = 10;
/// A word and its start are each the best of so many random ones.
const PICKS: usize = 4;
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
        words: vec![Laying::default(); strays.spellings.len()],
        holding: vec![0; strays.letter_count()],
        free: board.cells,
        links: board.neighbours.clone(),
        steps: 0,
        diagonals: 0,
        letters_left: 0,
    };
    while search.tracer.steps_left > 0 {
        search.tracer.steps_left -= 1;
        // The smallest region has the fewest ways to be filled, so a dead end shows soonest there.
        match search.regions().min_by_key(|region| region.count_ones()) {
            Some(region) if search.lay_a_word_in(region) => {}
            Some(region) => search.lift_words_beside(region),
            None if search.has_right_share_of_diagonals() => {
                return Some(search.words.into_iter().map(Laying::into_path).collect());
            }
            None => search.lift_words_beside(board.cells),
        }
    }
    None
}

/// One word's part in the search.
#[derive(Clone, Default)]
struct Laying {
    /// Its cells so far, in the order in which they were laid.
    cells: Vec<usize>,
    /// Whether it is laid from its last letter.
    is_backwards: bool,
    /// How many of its letters have been checked for strays, and how many made one.
    checks: usize,
    strays: usize,
}

impl Laying {
    fn into_path(mut self) -> Vec<usize> {
        if self.is_backwards {
            self.cells.reverse();
        }
        self.cells
    }
}

struct Search<'a> {
    board: &'a Board,
    strays: &'a Strays,
    spanning: Option<usize>,
    random: &'a mut Random,
    tracer: Tracer<'a>,
    words: Vec<Laying>,
    /// By letter: the cells that hold it.
    holding: Vec<CellSet>,
    free: CellSet,
    /// By cell: the neighbours that a step can reach without crossing a line.
    links: Vec<CellSet>,
    steps: usize,
    diagonals: usize,
    /// For the start that is being tried.
    letters_left: usize,
}

/// A bit for each number of cells that some of these lengths add up to.
fn sums_of(lengths: impl Iterator<Item = usize>) -> u128 {
    lengths.fold(1, |sums, length| sums | sums << length)
}

fn has_sum(sums: u128, sum: Option<usize>) -> bool {
    sum.is_some_and(|sum| sums >> sum & 1 == 1)
}

impl Search<'_> {
    fn has_right_share_of_diagonals(&self) -> bool {
        let range = DIAGONAL_RANGE.start() * self.steps..=DIAGONAL_RANGE.end() * self.steps;
        self.steps < FEWEST_STEPS_HELD_TO_RANGE || range.contains(&(100 * self.diagonals))
    }

    fn lay_a_word_in(&mut self, region: CellSet) -> bool {
        let cells = Vec::from_iter(members(region));
        (0..STARTS_PER_REGION).any(|_| {
            let Some(word) = self.word_for(cells.len()) else { return false };
            let start = self.some_of(&cells).into_iter().min_by_key(|&cell| self.looseness(word, cell));
            self.words[word].is_backwards = self.random.chance(50);
            self.letters_left = LETTERS_PER_START;
            start.is_some_and(|start| self.go_on(word, start, self.sums_without(word)))
        })
    }

    fn lift_words_beside(&mut self, region: CellSet) {
        let near = self.board.around(region);
        let beside =
            Vec::from_iter((0..self.words.len()).filter(|&word| set_of(&self.words[word].cells) & near != 0));
        loop {
            // The spanning word is hard to put back among the others, so it goes only if both picks are of it.
            let picks = self.some_of(&beside).into_iter().take(2);
            let Some(word) = picks.min_by_key(|&word| self.spanning == Some(word)) else { return };
            while !self.words[word].cells.is_empty() {
                self.take_back(word);
            }
            if !self.random.chance(CHANCE_TO_LIFT_MORE) {
                return;
            }
        }
    }

    fn some_of(&mut self, items: &[usize]) -> Vec<usize> {
        (0..PICKS).filter_map(|_| self.random.pick(items).copied()).collect()
    }

    /// A cell with few ways out would be hard to reach later, so it is best taken now. But that would keep the spanning
    /// word, which goes first, along an edge, where it is too easy to see.
    fn looseness(&self, word: usize, cell: usize) -> usize {
        if self.spanning == Some(word) { 0 } else { (self.links[cell] & self.free).count_ones() as usize }
    }

    fn length(&self, word: usize) -> usize {
        self.strays.spellings[word].len()
    }

    fn waiting(&self) -> impl Iterator<Item = usize> {
        (0..self.words.len()).filter(|&word| self.words[word].cells.is_empty())
    }

    fn sums_without(&self, word: usize) -> u128 {
        sums_of(self.waiting().filter(|&other| other != word).map(|other| self.length(other)))
    }

    /// The spanning word, or else one that could go in a region of so many cells. The last word has the least freedom, so
    /// those go first that are long and often make strays.
    fn word_for(&mut self, room: usize) -> Option<usize> {
        if let Some(word) = self.spanning.filter(|&word| self.words[word].cells.is_empty()) {
            return Some(word);
        }
        let fits = |&word: &usize| has_sum(self.sums_without(word), room.checked_sub(self.length(word)));
        let fitting = Vec::from_iter(self.waiting().filter(fits));
        self.some_of(&fitting).into_iter().max_by_key(|&word| {
            let Laying { checks, strays, .. } = self.words[word];
            self.length(word) * (100 * (strays + 1) / (checks + 2))
        })
    }

    /// Puts the word's next letter in the cell, and the rest after it. `others` has the sums of the words that wait.
    fn go_on(&mut self, word: usize, cell: usize, others: u128) -> bool {
        if !self.spend_letter() {
            return false;
        }
        let letter = self.put(word, cell);
        let rest = self.length(word) - self.words[word].cells.len();
        if self.has_right_shape(word, rest)
            && self.can_fill(cell, rest, others)
            && !self.makes_stray(word, cell, letter)
            && (rest == 0 || self.ways_on(word, cell).into_iter().any(|next| self.go_on(word, next, others)))
        {
            return true;
        }
        self.take_back(word);
        false
    }

    fn makes_stray(&mut self, word: usize, cell: usize, letter: usize) -> bool {
        let laying = &mut self.words[word];
        let own = set_of(&laying.cells);
        let makes_one =
            self.strays.pass_through((cell, letter), own, &self.holding, self.board, &mut self.tracer);
        laying.checks += 1;
        laying.strays += usize::from(makes_one);
        makes_one
    }

    fn spend_letter(&mut self) -> bool {
        if self.letters_left == 0 || self.tracer.steps_left == 0 {
            return false;
        }
        self.letters_left -= 1;
        self.tracer.steps_left = self.tracer.steps_left.saturating_sub(STEPS_PER_LETTER);
        true
    }

    fn has_right_shape(&self, word: usize, rest: usize) -> bool {
        let path = &self.words[word].cells;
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

    /// The free neighbours, best first: those that are tight, that turn, and that bring the share of diagonals nearer to
    /// its aim.
    fn ways_on(&mut self, word: usize, from: usize) -> Vec<usize> {
        let wants_diagonal = 100 * self.diagonals < DIAGONAL_AIM * self.steps;
        let before = self.words[word].cells.iter().nth_back(1).copied();
        let mut ways = Vec::from_iter(members(self.links[from] & self.free));
        ways.sort_by_cached_key(|&to| {
            let is_unwanted = self.board.crossing(from, to).is_some() != wants_diagonal;
            let runs_on = before.is_some_and(|before| before + to == 2 * from);
            2 * (self.looseness(word, to) + usize::from(is_unwanted) + usize::from(runs_on))
                + self.random.below(4)
        });
        ways
    }

    fn next_letter(&self, word: usize) -> usize {
        let Laying { cells, is_backwards, .. } = &self.words[word];
        self.strays.spellings[word]
            [if *is_backwards { self.length(word) - 1 - cells.len() } else { cells.len() }]
    }

    /// Gives the letter that was put.
    fn put(&mut self, word: usize, cell: usize) -> usize {
        let letter = self.next_letter(word);
        self.holding[letter] |= only(cell);
        self.free &= !only(cell);
        if let Some(&from) = self.words[word].cells.last() {
            self.steps += 1;
            self.diagonals += self.switch_crossing(from, cell);
        }
        self.words[word].cells.push(cell);
        letter
    }

    fn take_back(&mut self, word: usize) {
        let Some(cell) = self.words[word].cells.pop() else { return };
        let letter = self.next_letter(word);
        self.holding[letter] &= !only(cell);
        self.free |= only(cell);
        if let Some(&from) = self.words[word].cells.last() {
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
