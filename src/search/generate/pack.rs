//! Places words in a tight grid, or so that exactly a message is left over, by ruin and recreate.
//!
//! Each step lifts a few neighbouring words and puts them back, with any that are left over, wherever they
//! share the most letters. Annealing decides whether the step is kept. The search is bounded by work done,
//! never by the clock, and uses whole numbers only, so a seed gives the same grid everywhere.

use std::cmp::{Reverse, min_by_key};

use super::balance::Balance;
use super::canvas::{Canvas, StrayCheck};
use super::crossings::Crossings;
use super::planes::{MAX_SHARED, Planes, StartBits};
use super::{fill, sizing};
use crate::random::Random;
use crate::search::Message;
use crate::search::span::Span;

/// The chance of accepting each unit of extra cost: the annealing temperature, without `exp`.
const TOLERANCE_PERCENT: usize = 66;
/// How many of the words that have no place yet are tried again in one step.
const MAX_RETRIED: usize = 2;
/// How many words from outside the patch a step may lift, so that words can trade places across the grid.
const MAX_LIFTED_ELSEWHERE: usize = 3;
/// How many places may refuse one word before it is left over for this step.
const MAX_PLACES_TRIED: usize = 2000;
/// What a failed fill is charged for each block of the grid. The charge is high, since the next seldom does better.
const FILL_WORK: usize = 3000;
/// The same for writing a message, which is one scan.
const MESSAGE_WORK: usize = 10;
/// A search that has never come within so many letters, and 2% of the cells, gets only part of its budget.
const NEAR_MISS: usize = 8;
const PART_FOR_A_FAR_MISS: usize = 8;
/// The most refused places that the first layout may try, whatever the budget.
const FIRST_LAYOUT_REFUSALS: usize = 200_000;

/// Fitting the words matters more than how they lie, so the longer a search goes on, the more flaws it accepts:
/// few at first, and after this much work all of them. A brief search gets that far with work to spare.
const WORK_TO_ACCEPT_ALL: u64 = 70_000;
/// What a flaw past those costs, where a letter that has no place costs 3.
const FLAW_COST: isize = 3;

/// How near a failed search came.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shortfall {
    /// At best, words with this many letters were left over.
    Letters(usize),
    /// Every word was placed, and this is the number of free cells nearest to the message's length.
    FreeCells(usize),
}

pub struct Packer<'a> {
    canvas: Canvas<'a>,
    planes: Planes<'a>,
    message: Option<&'a Message>,
    /// The number of free cells to end with, when a message is to fill them all.
    exact_free: Option<usize>,
    balance: Balance,
    /// Kept only when every word should cross another.
    crossings: Option<Crossings>,
    accepted_flaws: isize,
    unplaced: Vec<usize>,
    unplaced_letters: usize,
    work: usize,
    refusals: usize,
    // Kept between steps only to save allocations.
    starts: Vec<StartBits>,
    moved: Vec<(usize, Option<Span>)>,
}

impl<'a> Packer<'a> {
    pub fn new(canvas: Canvas<'a>, message: Option<&'a Message>, random: &mut Random) -> Self {
        let planes = Planes::new(&canvas);
        let unplaced_letters = canvas.plan.letter_count;
        Self {
            exact_free: message.filter(|message| message.step.is_none()).map(|message| message.letters.len()),
            balance: Balance::new(canvas.settings, canvas.spans.len(), random),
            crossings: canvas.settings.wants_crossings().then(|| Crossings::new(canvas.spans.len())),
            accepted_flaws: 0,
            canvas,
            planes,
            message,
            unplaced: vec![],
            unplaced_letters,
            work: 0,
            refusals: 0,
            starts: vec![],
            moved: vec![],
        }
    }

    /// Returns a filled canvas, unless the budget runs out. A unit of it is about one word tried in one block.
    pub fn run(mut self, budget: usize, random: &mut Random) -> Result<Canvas<'a>, Shortfall> {
        for &word in &self.canvas.plan.longest_first {
            if self.refusals > FIRST_LAYOUT_REFUSALS || self.canvas.work.is_spent() {
                return Err(Shortfall::Letters(self.unplaced_letters));
            } else if !self.insert(word, StrayCheck::Now, random) {
                self.unplaced.push(word);
            }
        }
        self.work = 0;
        self.refusals = 0;
        let wanted_free = self.message_length()..=self.exact_free.unwrap_or(usize::MAX);
        let distance = |shortfall: &Shortfall| match *shortfall {
            Shortfall::Letters(left_over) => (left_over, 0),
            Shortfall::FreeCells(free) => (0, sizing::miss(free, &wanted_free)),
        };
        let mut nearest = self.shortfall();
        loop {
            nearest = min_by_key(nearest, self.shortfall(), distance);
            let is_complete = distance(&self.shortfall()) == (0, 0) && self.excess_flaws() == 0;
            let mut stray = None;
            if is_complete {
                match self.filled(random) {
                    Ok(canvas) => return Ok(canvas),
                    Err(span) => stray = Some(span),
                }
            }
            let is_near = distance(&nearest).0 <= NEAR_MISS + self.canvas.outline.cell_count() / 50;
            let allowed = if is_near { budget } else { budget / PART_FOR_A_FAR_MISS };
            if self.work + self.refusals >= allowed || self.canvas.work.is_spent() {
                return Err(nearest);
            }
            self.accept_more_flaws();
            self.step(stray, random);
        }
    }

    /// The number grows with the square of the work, up to two for each word.
    fn accept_more_flaws(&mut self) {
        let all = 2 * self.canvas.spans.len() as u64;
        let work = (self.work as u64).min(WORK_TO_ACCEPT_ALL);
        self.accepted_flaws = (all * work.pow(2) / WORK_TO_ACCEPT_ALL.pow(2)) as isize;
    }

    fn shortfall(&self) -> Shortfall {
        match self.unplaced_letters {
            0 => Shortfall::FreeCells(self.planes.empty_count),
            left_over => Shortfall::Letters(left_over),
        }
    }

    fn filled(&mut self, random: &mut Random) -> Result<Canvas<'a>, Span> {
        let mut canvas = self.canvas.clone();
        self.work += self.planes.blocks * if self.exact_free.is_some() { MESSAGE_WORK } else { FILL_WORK };
        fill::complete(&mut canvas, self.message, random)?;
        Ok(canvas)
    }

    fn message_length(&self) -> usize {
        self.message.map_or(0, |message| message.letters.len())
    }

    /// How many more letters must be shared to fit the unplaced words and the message.
    fn sharing_needed(&self) -> isize {
        (self.unplaced_letters + self.message_length()) as isize - self.planes.empty_count as isize
    }

    /// The flaws that the search has not yet accepted. A flaw is a word past its direction's share or, in a
    /// woven grid, one that crosses nothing.
    fn excess_flaws(&self) -> isize {
        let uncrossed = self.crossings.as_ref().map_or(0, |crossings| crossings.uncrossed);
        (self.balance.excess() + uncrossed as isize - self.accepted_flaws).max(0)
    }

    fn cost(&self) -> isize {
        let needed = self.sharing_needed();
        let sharing = if self.exact_free.is_some() { needed.abs() } else { needed };
        self.unplaced_letters as isize + 2 * sharing + FLAW_COST * self.excess_flaws()
    }

    /// Lifts the words of a patch and puts them back: a random one or, whatever it costs, the one around a stray.
    fn step(&mut self, stray: Option<Span>, random: &mut Random) {
        let tolerance = (0..).take_while(|_| random.chance(TOLERANCE_PERCENT)).count() as isize;
        let max_cost = if stray.is_some() { isize::MAX } else { self.cost() + tolerance };
        self.moved.clear();
        self.ruin(stray, random);
        for _ in 0..self.unplaced.len().min(MAX_RETRIED) {
            self.moved.push((self.unplaced.swap_remove(random.below(self.unplaced.len())), None));
        }
        self.recreate(max_cost, random);
        // Most steps are undone, so only one that would be kept is worth checking for strays.
        if self.cost() <= max_cost {
            self.replace_stray_makers(random);
        }
        if self.cost() > max_cost {
            self.undo();
        }
        let left_over =
            self.moved.iter().map(|&(word, _)| word).filter(|&word| self.canvas.spans[word].is_none());
        self.unplaced.extend(left_over);
        self.work += 2;
    }

    /// Puts the lifted words back, roughly longest first, until there is little hope of `max_cost`.
    fn recreate(&mut self, max_cost: isize, random: &mut Random) {
        let words = &self.canvas.plan.words;
        self.moved.sort_by_cached_key(|&(word, _)| Reverse(2 * words[word].length() + random.below(8)));
        let mut letters_to_come: usize = self.moved.iter().map(|&(word, _)| words[word].length()).sum();
        // A letter lowers the cost by 1 when it is placed, and by 2 more when it is shared. Expecting 1.3 for
        // each drops most failing steps early. One step in ten expects 2, so that a well-packed patch can
        // still change.
        let tenths_hoped_for = if random.chance(10) { 20 } else { 13 };
        for index in 0..self.moved.len() {
            let hoped_for = letters_to_come * tenths_hoped_for / 10 + 8;
            if self.cost() - hoped_for as isize > max_cost {
                return;
            }
            letters_to_come -= words[self.moved[index].0].length();
            self.insert(self.moved[index].0, StrayCheck::Later, random);
        }
    }

    fn replace_stray_makers(&mut self, random: &mut Random) {
        for index in 0..self.moved.len() {
            let (word, was) = self.moved[index];
            if self.canvas.spans[word].is_some_and(|span| Some(span) != was && self.canvas.makes_stray(span))
            {
                self.lift(word);
                self.insert(word, StrayCheck::Now, random);
            }
        }
    }

    fn ruin(&mut self, stray: Option<Span>, random: &mut Random) {
        let outline = self.canvas.outline;
        let centre = match stray {
            Some(span) => span.first + random.below(span.length) * span.step,
            None => random.pick(&outline.slots).copied().unwrap_or(0),
        };
        for slot in outline.patch_around(centre, random) {
            for word in self.canvas.words_through(slot) {
                let span = self.lift(word);
                self.moved.push((word, span));
            }
        }
        for _ in 0..random.below(MAX_LIFTED_ELSEWHERE + 1) {
            let word = random.below(self.canvas.spans.len());
            if let Some(span) = self.lift(word) {
                self.moved.push((word, Some(span)));
            }
        }
    }

    fn undo(&mut self) {
        let moved = std::mem::take(&mut self.moved);
        for &(word, was) in &moved {
            if self.canvas.spans[word] != was {
                self.lift(word);
            }
        }
        for &(word, was) in &moved {
            if let (None, Some(span)) = (self.canvas.spans[word], was) {
                self.canvas.place(word, span);
                self.note_placed(word, span);
            }
        }
        self.moved = moved;
    }

    fn lift(&mut self, word: usize) -> Option<Span> {
        let span = self.canvas.lift(word)?;
        self.planes.update(&self.canvas, word, span);
        self.unplaced_letters += span.length;
        self.balance.remove(span.direction());
        if let Some(crossings) = &mut self.crossings {
            crossings.remove(&self.canvas, word, span);
        }
        Some(span)
    }

    fn note_placed(&mut self, word: usize, span: Span) {
        self.planes.update(&self.canvas, word, span);
        self.unplaced_letters -= span.length;
        self.balance.add(span.direction());
        if let Some(crossings) = &mut self.crossings {
            crossings.add(&self.canvas, word, span);
        }
    }

    /// Places a word where it shares the most letters or, with a message, no more than are still needed.
    fn insert(&mut self, word: usize, check: StrayCheck, random: &mut Random) -> bool {
        let directions = &self.canvas.settings.directions;
        let blocks = self.planes.blocks;
        // Ties go to whatever is found first, so the search starts at a random direction and block.
        let (before, after) = directions.split_at(random.below(directions.len()));
        let first_block = random.below(blocks);
        self.starts.clear();
        // While there are flaws to mend, half of the words may take only a direction that is short of its share.
        let keeps_to_share = self.excess_flaws() > 0 && random.chance(50);
        for &direction in
            after.iter().chain(before).filter(|&&way| !keeps_to_share || self.balance.has_room(way))
        {
            let span = Span::new(self.canvas.outline.size, direction, self.canvas.plan.length(word));
            for block in (first_block..blocks).chain(0..first_block) {
                self.planes.find_starts(word, span, block, &mut self.starts);
            }
        }
        self.work += blocks;

        let ideal = self
            .exact_free
            .map_or(MAX_SHARED, |_| self.sharing_needed().clamp(0, MAX_SHARED as isize) as usize);
        let mut tries_left = MAX_PLACES_TRIED;
        for shared in (0..=ideal).rev().chain(ideal + 1..=MAX_SHARED) {
            for index in 0..self.starts.len() {
                let StartBits { span, mut bits, .. } = self.starts[index];
                while self.starts[index].shared == shared && bits != 0 && tries_left > 0 {
                    let bit = random.set_bit(bits);
                    let span = span.at(span.first + bit);
                    if self.canvas.try_place(word, span, check) {
                        self.note_placed(word, span);
                        return true;
                    }
                    bits &= !(1 << bit);
                    tries_left -= 1;
                    self.refusals += 1;
                }
            }
        }
        false
    }
}
