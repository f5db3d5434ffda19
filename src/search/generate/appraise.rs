//! What a place for a word would add to the cost of a woven layout. The lower the cost, the better the grid.

use super::balance::Balance;
use super::canvas::Canvas;
use super::marks::{Mark, Marks};
use crate::random::Random;
use crate::search::span::{Axis, Span};

// The costs are relative to each other, and were tuned on the built-in themes.
/// A word that has no place at all. It outweighs every flaw that one place can have.
pub const UNPLACED_COST: i32 = 2000;
/// A word that crosses no other.
pub const UNCROSSED_COST: i32 = 100;
/// A message fixes the number of crossings, so it matters more which words have them.
const UNCROSSED_COST_WITH_MESSAGE: i32 = 140;
/// Each side on which a word runs beside a parallel one, so that a solver reads off both at once.
const SIDE_BY_SIDE_COST: i32 = 130;
/// A word along an edge, which is where a solver looks first.
const EDGE_COST: i32 = 120;
/// A grid with a message is small, so words that shunned its edges would lie side by side instead.
const EDGE_COST_WITH_MESSAGE: i32 = 60;
/// A word in a direction that has its share already.
const SURPLUS_COST: i32 = 70;
/// Each end at which a word runs straight on into another.
const END_TO_END_COST: i32 = 25;
/// Taken off for each crossing, so that words interlock beyond the one crossing that they need.
const CROSSING_BONUS: i32 = 12;
/// With a message, this takes the place of that bonus: each cell too many or too few that the words leave for it.
const MISS_COST: i32 = 70;
/// A letter in a region that has its fair share of letters. The cost rises in step with the region's load.
const CROWDING_COST: usize = 10;
/// Crowding is summed in parts of a unit, since one letter adds little to a large region.
const CROWDING_SCALE: usize = 256;
/// Words are side by side when they are neighbours for this many cells.
const SIDE_BY_SIDE_CELLS: i32 = 3;

pub struct Appraiser {
    pub balance: Balance,
    /// By slot, with a blank row before and after so that a side can be read without a test for the edge.
    marks: Vec<Marks>,
    row_length: usize,
    /// By slot: its index in `regions`.
    region_of: Vec<u16>,
    regions: Vec<Region>,
    /// Whether a word that crosses nothing is flawed.
    wants_crossings: bool,
    /// How many more letters must be shared for the words to leave exactly a message, if there is one.
    sharing_needed: Option<i32>,
}

/// A square part of the grid, about large enough for two words.
#[derive(Clone, Default)]
struct Region {
    /// What one more letter here costs, times [`CROWDING_SCALE`].
    load: u32,
    load_per_letter: u32,
}

pub struct Appraisal {
    pub cost: i32,
    pub is_flawed: bool,
}

/// What lies in the slots of a span, and along its two sides.
#[derive(Default)]
struct Survey {
    own: Marks,
    sides: [Marks; 2],
}

impl Appraiser {
    /// The appraiser of an empty canvas.
    pub fn new(canvas: &Canvas, message_length: Option<usize>, random: &mut Random) -> Self {
        let Canvas { plan, outline, settings, .. } = *canvas;
        let size = outline.size;
        let row_length = size.step(Axis::South);
        let mut marks = vec![Marks::default(); row_length];
        marks.extend(outline.inside.iter().map(|&inside| Marks::one_if(inside, Mark::INSIDE)));
        marks.resize(marks.len() + row_length, Marks::default());

        let per_side = (2 * plan.words.len() / 3).isqrt().max(2);
        let columns: Vec<usize> = (0..size.width()).map(|col| col * per_side / size.width()).collect();
        let mut region_of = Vec::with_capacity(size.slot_count());
        for row in 0..size.height() {
            let first = row * per_side / size.height() * per_side;
            region_of.extend(columns.iter().map(|column| (first + column) as u16));
            region_of.push(0);
        }
        let mut cell_counts = vec![0; per_side * per_side];
        for &slot in &outline.slots {
            cell_counts[usize::from(region_of[slot])] += 1;
        }
        let region = |cells: usize| {
            let fair_share = (plan.letter_count as u64 * cells as u64 / outline.cell_count() as u64).max(1);
            Region { load: 0, load_per_letter: ((CROWDING_COST * CROWDING_SCALE) as u64 / fair_share) as u32 }
        };
        Self {
            balance: Balance::new(settings, plan.words.len(), random),
            marks,
            row_length,
            region_of,
            regions: cell_counts.into_iter().map(region).collect(),
            wants_crossings: settings.wants_crossings(),
            sharing_needed: message_length
                .map(|length| (plan.letter_count + length) as i32 - outline.cell_count() as i32),
        }
    }

    /// Takes note of a word that has just been placed.
    pub fn add(&mut self, canvas: &Canvas, span: Span) {
        self.balance.add(span.direction());
        let mut shared = 0;
        for slot in span.slots() {
            let marks = self.marks[self.row_length + slot];
            if marks.has(Mark::UNCROSSED) {
                for other in canvas.spans_through(slot).filter(|&other| other != span) {
                    self.set_uncrossed(other, false);
                }
            }
            shared += marks.count(Mark::COVERED);
            self.marks[self.row_length + slot] +=
                Marks::one(Mark::along(span.axis)) + Marks::one_if(!marks.has(Mark::COVERED), Mark::COVERED);
            let region = &mut self.regions[usize::from(self.region_of[slot])];
            region.load += region.load_per_letter;
        }
        if shared == 0 {
            self.set_uncrossed(span, true);
        }
        self.sharing_needed = self.sharing_needed.map(|needed| needed - shared);
    }

    /// Takes note of a word that has just been lifted.
    pub fn remove(&mut self, canvas: &Canvas, span: Span) {
        self.balance.remove(span.direction());
        let own =
            Marks::one(Mark::along(span.axis)) + Marks::one_if(self.is_uncrossed(span), Mark::UNCROSSED);
        let mut shared = 0;
        for slot in span.slots() {
            let is_free = canvas.is_free(slot);
            self.marks[self.row_length + slot] -= own + Marks::one_if(is_free, Mark::COVERED);
            if !is_free {
                shared += 1;
                for other in canvas.spans_through(slot) {
                    if !self.survey(other).own.has_words_across(other.axis) {
                        self.set_uncrossed(other, true);
                    }
                }
            }
            let region = &mut self.regions[usize::from(self.region_of[slot])];
            region.load -= region.load_per_letter;
        }
        self.sharing_needed = self.sharing_needed.map(|needed| needed + shared);
    }

    fn is_uncrossed(&self, word: Span) -> bool {
        self.marks_at(word.first).has(Mark::UNCROSSED)
    }

    fn set_uncrossed(&mut self, word: Span, is_uncrossed: bool) {
        for index in word.at(self.row_length + word.first).slots() {
            self.marks[index] = self.marks[index].with(Mark::UNCROSSED, is_uncrossed);
        }
    }

    /// Prices a place at which a word's letters fit. A place that shares a cell with a word on the same line
    /// has no price: a solver could not tell where one ends and the other begins.
    #[inline]
    pub fn appraise(&self, span: Span) -> Option<Appraisal> {
        let along = Mark::along(span.axis);
        let survey = self.survey(span);
        if survey.own.has(along) {
            return None;
        }
        let crossed = survey.own.count(Mark::COVERED);
        let first_crossings = survey.own.count(Mark::UNCROSSED);
        let is_uncrossed = (crossed == 0) & self.wants_crossings;
        let is_surplus = !self.balance.has_room(span.direction());
        let ends = self.marks_at(span.first.wrapping_sub(span.step)) + self.marks_at(span.last() + span.step);
        // The middle and the ends of a word tell well enough which regions it lies in.
        let samples = [span.first, span.first + span.length / 2 * span.step, span.last()];
        let load: u32 = samples.map(|slot| self.regions[usize::from(self.region_of[slot])].load).iter().sum();

        let (uncrossed_cost, edge_cost) = match self.sharing_needed {
            Some(_) => (UNCROSSED_COST_WITH_MESSAGE, EDGE_COST_WITH_MESSAGE),
            None => (UNCROSSED_COST, EDGE_COST),
        };
        let cost = uncrossed_cost * (i32::from(is_uncrossed) - first_crossings)
            + SIDE_BY_SIDE_COST * survey.sides_beside(span.axis)
            + edge_cost * i32::from(survey.is_on_edge())
            + SURPLUS_COST * i32::from(is_surplus)
            + END_TO_END_COST * ends.count(along)
            + self.sharing_cost(crossed)
            + (load as usize * span.length / (samples.len() * CROWDING_SCALE)) as i32;
        Some(Appraisal { cost, is_flawed: is_uncrossed | is_surplus | survey.has_flawed_side(span.axis) })
    }

    fn sharing_cost(&self, shared: i32) -> i32 {
        match self.sharing_needed {
            Some(needed) => MISS_COST * ((needed - shared).abs() - needed.abs()),
            None => -CROSSING_BONUS * shared,
        }
    }

    /// Whether, once every word is placed, as many letters are shared as any message needs.
    pub fn leaves_message(&self) -> bool {
        self.sharing_needed.is_none_or(|needed| needed == 0)
    }

    /// Whether a word is unplaced, or is placed in a way that is worth mending.
    pub fn is_flawed(&self, canvas: &Canvas, word: usize) -> bool {
        let Some(span) = canvas.spans[word] else { return true };
        (self.wants_crossings && self.is_uncrossed(span))
            || self.balance.is_over(span.direction())
            || self.survey(span).has_flawed_side(span.axis)
    }

    #[inline]
    fn marks_at(&self, slot: usize) -> Marks {
        self.marks.get(slot.wrapping_add(self.row_length)).copied().unwrap_or_default()
    }

    /// The sides of a word that runs across are above and below it. Those of any other are left and right.
    #[inline]
    fn survey(&self, span: Span) -> Survey {
        let offset = if span.axis == Axis::East { self.row_length } else { 1 };
        let mut survey = Survey::default();
        for index in span.at(self.row_length + span.first).slots() {
            survey.own += self.marks[index];
            survey.sides[0] += self.marks[index - offset];
            survey.sides[1] += self.marks[index + offset];
        }
        survey
    }
}

impl Survey {
    /// On how many sides a parallel word lies.
    #[inline]
    fn sides_beside(&self, axis: Axis) -> i32 {
        self.sides.map(|side| i32::from(side.count(Mark::along(axis)) >= SIDE_BY_SIDE_CELLS)).iter().sum()
    }

    #[inline]
    fn is_on_edge(&self) -> bool {
        !(self.sides[0].has(Mark::INSIDE) & self.sides[1].has(Mark::INSIDE))
    }

    #[inline]
    fn has_flawed_side(&self, axis: Axis) -> bool {
        (self.sides_beside(axis) > 0) | self.is_on_edge()
    }
}
