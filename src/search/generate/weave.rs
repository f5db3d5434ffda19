//! Lays words out as a puzzle editor would: crossing each other, spread over the grid, evenly mixed in
//! direction, and off each other's sides and the edges.
//!
//! Each word, longest first, takes the cheapest of some dozens of places, as [`Appraiser`] prices them. Then
//! each word that is left with a flaw is lifted with a few others and put back, and the change is kept
//! unless the layout is worse for it. That goes on until no flaw is left, or for a set number of steps.

use super::appraise::{Appraiser, UNPLACED_COST};
use super::canvas::{Canvas, StrayCheck};
use super::planes::{Planes, StartSet};
use crate::random::Random;
use crate::search::span::{Span, set_bits};
use crate::search::{Crossing, Direction};

/// How many times each flawed word may be tried again. The gain levels off here.
const MAX_PASSES: usize = 48;
/// A bound on all those tries, which keeps a list of thousands of words to a second or so.
const MAX_STEPS: usize = 20_000;
/// How many other words are lifted with a flawed one, at most.
const MAX_LIFTED_WITH: usize = 3;
/// One word in so many starts a cluster of its own. Otherwise all would grow around the first.
const WORDS_PER_CLUSTER: usize = 8;
/// How many blocks of the planes a word looks at before it settles. A grid up to 22x22 has no more.
const BLOCKS_SEARCHED: usize = 2;
/// How many starts are priced among each 64 slots, for each direction.
const STARTS_PER_LANE: usize = 4;
/// A word looks no further once it has so many flawless places to choose from.
const ENOUGH_PLACES: usize = 4;
/// Up to this much is added at random to the cost of each place, to break ties.
const JITTER: usize = 8;

struct Weaver<'a, 'b> {
    canvas: &'b mut Canvas<'a>,
    planes: Planes<'a>,
    appraiser: Appraiser,
    // Kept between words only to save allocations.
    start_sets: Vec<StartSet>,
    candidates: Vec<Spot>,
}

#[derive(Clone, Copy)]
struct Spot {
    span: Span,
    cost: i32,
    is_flawed: bool,
}

/// Which places a word is offered first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seek {
    Crossing,
    OpenSpace,
}

/// Places the words on an empty canvas, and says whether all of them found room.
pub fn place_all(canvas: &mut Canvas, random: &mut Random) -> bool {
    let mut weaver = Weaver {
        planes: Planes::new(canvas),
        appraiser: Appraiser::new(canvas, random),
        canvas,
        start_sets: Vec::new(),
        candidates: Vec::new(),
    };
    let words = &weaver.canvas.plan.longest_first;
    let clusters = match weaver.canvas.settings.crossing {
        Crossing::Allowed => 1 + words.len() / WORDS_PER_CLUSTER,
        Crossing::Forbidden => words.len(),
    };
    for (index, &word) in words.iter().enumerate() {
        weaver.insert(word, if index < clusters { Seek::OpenSpace } else { Seek::Crossing }, random);
    }
    weaver.mend_flaws(random);
    weaver.canvas.spans.iter().all(Option::is_some)
}

impl Weaver<'_, '_> {
    fn mend_flaws(&mut self, random: &mut Random) {
        let mut steps = 0;
        for _ in 0..MAX_PASSES {
            let steps_before = steps;
            for word in 0..self.canvas.spans.len() {
                if steps < MAX_STEPS
                    && !self.canvas.work.is_spent()
                    && self.appraiser.is_flawed(self.canvas, word)
                {
                    self.step(word, random);
                    steps += 1;
                }
            }
            if steps == steps_before {
                return;
            }
        }
    }

    /// Lifts a flawed word and a few others, and puts them back, the flawed one first.
    fn step(&mut self, flawed: usize, random: &mut Random) {
        let mut moved = vec![(flawed, self.canvas.spans[flawed])];
        for _ in 0..random.below(MAX_LIFTED_WITH + 1) {
            let word = self.word_near(flawed, random);
            if moved.iter().all(|&(other, _)| other != word) {
                moved.push((word, self.canvas.spans[word]));
            }
        }
        let mut added_cost = 0;
        for &(word, _) in &moved {
            added_cost -= self.lift(word).map_or(UNPLACED_COST, |span| self.cost_of(span));
        }
        for &(word, _) in &moved {
            added_cost += self.insert(word, Seek::Crossing, random).unwrap_or(UNPLACED_COST);
        }
        if added_cost > 0 {
            self.put_back(&moved);
        }
    }

    /// A word that passes within two cells of this one, if a few tries find one, and else any word.
    fn word_near(&self, word: usize, random: &mut Random) -> usize {
        if let Some(span) = self.canvas.spans[word] {
            let row = self.canvas.outline.size.width() + 1;
            for _ in 0..4 {
                let [down, across] = random.two_below([5, 5]);
                let on_word = span.first + random.below(span.length) * span.step;
                let slot = (on_word + down * row + across).wrapping_sub(2 * row + 2);
                if let Some(other) = self.canvas.words_through(slot).find(|&other| other != word) {
                    return other;
                }
            }
        }
        random.below(self.canvas.spans.len())
    }

    fn put_back(&mut self, moved: &[(usize, Option<Span>)]) {
        for &(word, _) in moved {
            self.lift(word);
        }
        for &(word, was) in moved {
            if let Some(span) = was {
                self.canvas.place(word, span);
                self.note_placed(word, span);
            }
        }
    }

    fn cost_of(&self, span: Span) -> i32 {
        self.appraiser.appraise(self.canvas, span).map_or(0, |appraisal| appraisal.cost)
    }

    fn lift(&mut self, word: usize) -> Option<Span> {
        let span = self.canvas.lift(word)?;
        self.planes.update(self.canvas, word, span);
        self.appraiser.remove(self.canvas, word, span);
        Some(span)
    }

    fn note_placed(&mut self, word: usize, span: Span) {
        self.planes.update(self.canvas, word, span);
        self.appraiser.add(self.canvas, word, span);
    }

    /// Gives a word the cheapest place that it finds, and returns what that added to the layout's cost.
    fn insert(&mut self, word: usize, seek: Seek, random: &mut Random) -> Option<i32> {
        let block_count = self.planes.blocks;
        let first_block = random.below(block_count);
        for skipped in (0..block_count).step_by(BLOCKS_SEARCHED) {
            let offsets = skipped..block_count.min(skipped + BLOCKS_SEARCHED);
            let blocks = offsets.map(|offset| (first_block + offset) % block_count);
            self.find_candidates(word, seek, blocks, random);
            while let Some(span) = self.take_cheapest() {
                let cost = self.cost_of(span);
                if self.canvas.try_place(word, span, StrayCheck::Now) {
                    self.note_placed(word, span);
                    return Some(cost);
                }
            }
        }
        None
    }

    /// Prices the likeliest places first, and goes on to the others only if none of those is flawless.
    fn find_candidates(
        &mut self,
        word: usize,
        seek: Seek,
        blocks: impl Iterator<Item = usize> + Clone,
        random: &mut Random,
    ) {
        self.candidates.clear();
        self.start_sets.clear();
        let directions = &self.canvas.settings.directions;
        let (before, after) = directions.split_at(random.below(directions.len()));
        for short_of_share in [true, false] {
            for &direction in after.iter().chain(before) {
                if self.appraiser.balance.has_room(direction) != short_of_share {
                    continue;
                }
                let known = self.start_sets.len();
                self.find_starts(word, direction, blocks.clone());
                for index in known..self.start_sets.len() {
                    let set = self.start_sets[index];
                    self.price(
                        set.span,
                        if seek == Seek::Crossing { set.sharing } else { set.clear },
                        random,
                    );
                }
                if self.count_suitable(seek) >= ENOUGH_PLACES {
                    return;
                }
            }
            if self.count_suitable(seek) > 0 {
                return;
            }
        }
        for index in 0..self.start_sets.len() {
            let set = self.start_sets[index];
            self.price(set.span, if seek == Seek::Crossing { set.clear } else { set.sharing }, random);
        }
    }

    /// A word that starts a cluster has nothing to cross yet, so for it any place will do.
    fn count_suitable(&self, seek: Seek) -> usize {
        self.candidates.iter().filter(|candidate| seek == Seek::OpenSpace || !candidate.is_flawed).count()
    }

    fn find_starts(&mut self, word: usize, direction: Direction, blocks: impl Iterator<Item = usize>) {
        let span = Span::new(self.canvas.outline.size, direction, self.canvas.plan.length(word));
        for block in blocks {
            self.planes.find_start_sets(word, span, block, &mut self.start_sets);
        }
    }

    /// Adds a few of the starts in `bits`, from a random one onwards, to the candidates.
    fn price(&mut self, span: Span, bits: u64, random: &mut Random) {
        if bits == 0 {
            return;
        }
        let [turn, jitter] = random.two_below([64, JITTER]);
        for bit in set_bits(bits.rotate_right(turn as u32)).take(STARTS_PER_LANE) {
            let span = span.at(span.first + (bit + turn) % 64);
            if let Some(appraisal) = self.appraiser.appraise(self.canvas, span) {
                let cost = appraisal.cost + jitter as i32;
                self.candidates.push(Spot { span, cost, is_flawed: appraisal.is_flawed });
            }
        }
    }

    fn take_cheapest(&mut self) -> Option<Span> {
        let cheapest = (0..self.candidates.len()).min_by_key(|&index| self.candidates[index].cost)?;
        Some(self.candidates.swap_remove(cheapest).span)
    }
}
