//! Lays words out as a puzzle editor would: crossing each other, spread over the grid, evenly mixed in
//! direction, and off each other's sides and the edges.
//!
//! Each word, longest first, takes the cheapest of some dozens of places, as [`Appraiser`] prices them. Then
//! each word that is left with a flaw is lifted with a few others and put back, and the change is kept
//! unless the layout is much worse for it. That goes on until no flaw is left, or for a set number of steps.

use super::appraise::{Appraisal, Appraiser, UNCROSSED_COST, UNPLACED_COST};
use super::canvas::{Canvas, StrayCheck};
use super::planes::{Planes, StartSet};
use crate::random::Random;
use crate::search::span::{Span, set_bits};
use crate::search::{Crossing, Direction};

/// How many times each flawed word may be tried again. The gain levels off here.
const MAX_PASSES: i32 = 24;
/// What a step of the first pass may add to the cost, so that the layout does not stick. It falls to nothing.
const FIRST_TOLERANCE: i32 = 100;
/// A step is given up once each word that is still to be put back would have to lower the cost by more than this.
const SAVING_HOPED_FOR: i32 = 40;
/// A bound on all those tries, which keeps a list of thousands of words to a second or so.
pub const MAX_STEPS: usize = 20_000;
/// How many other words are lifted with a flawed one, at most.
const MAX_LIFTED_WITH: usize = 3;
/// One word in so many starts a cluster of its own. Otherwise all would grow around the first.
const WORDS_PER_CLUSTER: usize = 8;
/// How many blocks of the planes a word looks at before it settles. A grid up to 22x22 has no more.
const BLOCKS_SEARCHED: usize = 2;
/// How many starts are priced among each 64 slots, for each direction.
const STARTS_PER_LANE: usize = 4;
/// A word looks no further once it has so many flawless places to choose from.
const ENOUGH_PLACES: usize = 2;
/// Up to this much is added at random to the cost of each place, to break ties.
const JITTER: usize = 8;

pub struct Weaver<'a, 'b> {
    pub canvas: &'b mut Canvas<'a>,
    planes: Planes<'a>,
    appraiser: Appraiser,
    /// What the steps so far have added to the cost of the layout.
    pub cost: i32,
    // Kept between words only to save allocations.
    start_sets: Vec<StartSet>,
    candidates: Vec<Spot>,
    moved: Vec<Moved>,
}

/// A word, and where it was before a step.
type Moved = (usize, Option<Span>);

#[derive(Clone, Copy)]
struct Spot {
    span: Span,
    cost: i32,
    /// The cost, with some chance added.
    rank: i32,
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
    let mut weaver = Weaver::start(canvas, None, random);
    weaver.mend_flaws(random);
    weaver.is_complete()
}

impl<'a, 'b> Weaver<'a, 'b> {
    /// Gives each word its first place on an empty canvas. The words are to leave a message of this length, if any.
    pub fn start(canvas: &'b mut Canvas<'a>, message_length: Option<usize>, random: &mut Random) -> Self {
        let words = &canvas.plan.longest_first;
        let clusters = match canvas.settings.crossing {
            Crossing::Allowed => 1 + words.len() / WORDS_PER_CLUSTER,
            Crossing::Forbidden => words.len(),
        };
        let mut weaver = Self {
            planes: Planes::new(canvas),
            appraiser: Appraiser::new(canvas, message_length, random),
            canvas,
            cost: 0,
            start_sets: Vec::new(),
            candidates: Vec::new(),
            moved: Vec::new(),
        };
        for (index, &word) in words.iter().enumerate() {
            let seek = if index < clusters { Seek::OpenSpace } else { Seek::Crossing };
            weaver.insert(word, seek, StrayCheck::Now, random);
        }
        weaver
    }

    fn mend_flaws(&mut self, random: &mut Random) {
        let mut steps = 0;
        for passes_left in (0..MAX_PASSES).rev() {
            let steps_before = steps;
            for word in 0..self.canvas.spans.len() {
                if steps < MAX_STEPS && !self.canvas.work.is_spent() && self.is_flawed(word) {
                    self.step(word, FIRST_TOLERANCE * passes_left / MAX_PASSES, random);
                    steps += 1;
                }
            }
            if steps == steps_before {
                return;
            }
        }
    }

    pub fn is_flawed(&self, word: usize) -> bool {
        self.appraiser.is_flawed(self.canvas, word)
    }

    /// Whether every word is placed, and any message has exactly its cells.
    pub fn is_complete(&self) -> bool {
        self.appraiser.leaves_message() && self.canvas.spans.iter().all(Option::is_some)
    }

    /// Lifts a word and a few others, and puts them back, that word first. The change is kept if it adds no more
    /// than `tolerance` to the cost. Says whether any word has moved.
    pub fn step(&mut self, word: usize, tolerance: i32, random: &mut Random) -> bool {
        let mut moved = std::mem::take(&mut self.moved);
        let was = self.canvas.spans[word];
        moved.clear();
        moved.push((word, was));
        for _ in 0..random.below(MAX_LIFTED_WITH + 1) {
            let word = self.word_near(was, random);
            if moved.iter().all(|&(other, _)| other != word) {
                moved.push((word, self.canvas.spans[word]));
            }
        }
        let added_cost = self.place_again(&moved, tolerance, random);
        match added_cost {
            Some(added) => self.cost += added,
            None => self.put_back(&moved),
        }
        self.moved = moved;
        added_cost.is_some()
    }

    /// What the new places add to the cost, if they are worth keeping.
    fn place_again(&mut self, moved: &[Moved], tolerance: i32, random: &mut Random) -> Option<i32> {
        let mut added_cost = 0;
        for &(word, _) in moved {
            added_cost -= self.lift(word).map_or(UNPLACED_COST, |span| self.cost_of(span));
        }
        for (&(word, _), words_to_come) in moved.iter().zip((0..moved.len() as i32).rev()) {
            added_cost +=
                self.insert(word, Seek::Crossing, StrayCheck::Later, random).unwrap_or(UNPLACED_COST);
            if added_cost - words_to_come * SAVING_HOPED_FOR > tolerance {
                return None;
            }
        }
        // Most steps are undone, so only one that would be kept is worth checking for strays.
        let new_place = |&(word, was): &Moved| self.canvas.spans[word].filter(|&span| Some(span) != was);
        let mut new_places = moved.iter().filter_map(new_place).peekable();
        let is_kept = new_places.peek().is_some() && !new_places.any(|span| self.canvas.makes_stray(span));
        is_kept.then_some(added_cost)
    }

    /// A word that passes within two cells of a span, if a few tries find one, and else any word.
    pub fn word_near(&self, span: Option<Span>, random: &mut Random) -> usize {
        if let Some(span) = span {
            let row = self.canvas.outline.size.width() + 1;
            for _ in 0..4 {
                let [down, across] = random.two_below([5, 5]);
                let on_word = span.first + random.below(span.length) * span.step;
                let slot = (on_word + down * row + across).wrapping_sub(2 * row + 2);
                if let Some(other) =
                    self.canvas.words_through(slot).find(|&other| self.canvas.spans[other] != Some(span))
                {
                    return other;
                }
            }
        }
        random.below(self.canvas.spans.len())
    }

    fn put_back(&mut self, moved: &[Moved]) {
        for &(word, was) in moved {
            if self.canvas.spans[word] != was {
                self.lift(word);
            }
        }
        for &(word, was) in moved {
            if let (None, Some(span)) = (self.canvas.spans[word], was) {
                self.canvas.place(word, span);
                self.note_placed(word, span);
            }
        }
    }

    fn cost_of(&self, span: Span) -> i32 {
        self.appraiser.appraise(span).map_or(0, |appraisal| appraisal.cost)
    }

    fn lift(&mut self, word: usize) -> Option<Span> {
        let span = self.canvas.lift(word)?;
        self.planes.update(self.canvas, word, span);
        self.appraiser.remove(self.canvas, span);
        Some(span)
    }

    fn note_placed(&mut self, word: usize, span: Span) {
        self.planes.update(self.canvas, word, span);
        self.appraiser.add(self.canvas, span);
    }

    /// Gives a word the cheapest place that it finds, and returns what that added to the layout's cost.
    fn insert(&mut self, word: usize, seek: Seek, check: StrayCheck, random: &mut Random) -> Option<i32> {
        let block_count = self.planes.blocks;
        let first_block = random.below(block_count);
        for skipped in (0..block_count).step_by(BLOCKS_SEARCHED) {
            let offsets = skipped..block_count.min(skipped + BLOCKS_SEARCHED);
            let blocks = offsets.map(|offset| (first_block + offset) % block_count);
            self.find_candidates(word, seek, blocks, random);
            while let Some(Spot { span, cost, .. }) = self.take_cheapest() {
                if self.canvas.try_place(word, span, check) {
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
        // Only places that cross nothing are left, and those seldom cost less than this.
        if seek == Seek::Crossing && self.candidates.iter().any(|it| it.cost <= UNCROSSED_COST) {
            return;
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
            if let Some(appraisal) = self.appraiser.appraise(span) {
                let Appraisal { cost, is_flawed } = appraisal;
                self.candidates.push(Spot { span, cost, rank: cost + jitter as i32, is_flawed });
            }
        }
    }

    fn take_cheapest(&mut self) -> Option<Spot> {
        let cheapest = (0..self.candidates.len()).min_by_key(|&index| self.candidates[index].rank)?;
        Some(self.candidates.swap_remove(cheapest))
    }
}
