//! What a place for a word would add to the cost of a woven layout. The lower the cost, the better the grid.

use super::balance::Balance;
use super::canvas::Canvas;
use super::crossings::Crossings;
use crate::random::Random;
use crate::search::span::{Axis, Span};

// The costs are relative to each other, and were tuned on the built-in themes.
/// A word that has no place at all. It outweighs every flaw that one place can have.
pub const UNPLACED_COST: i32 = 2000;
/// A word that crosses no other.
const UNCROSSED_COST: i32 = 100;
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
const SIDE_BY_SIDE_CELLS: u32 = 3;

/// In a slot's marks, the bit that says that it is in the shape. The others are [`axis_mark`]s.
const INSIDE: u8 = 1;

pub struct Appraiser {
    pub balance: Balance,
    crossings: Crossings,
    /// By slot, with a blank row before and after so that a side can be read without a test for the edge.
    marks: Vec<u8>,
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

/// What lies along the two sides of a span.
struct Sides {
    beside_parallel: i32,
    is_on_edge: bool,
}

/// The bit of a slot's marks that says that a word runs through it along this axis.
#[inline]
fn axis_mark(axis: Axis) -> u8 {
    match axis {
        Axis::East => 2,
        Axis::South => 4,
        Axis::SouthEast => 8,
        Axis::SouthWest => 16,
    }
}

impl Appraiser {
    /// The appraiser of an empty canvas.
    pub fn new(canvas: &Canvas, message_length: Option<usize>, random: &mut Random) -> Self {
        let Canvas { plan, outline, settings, .. } = *canvas;
        let size = outline.size;
        let row_length = size.step(Axis::South);
        let mut marks = vec![0; row_length];
        marks.extend(outline.inside.iter().map(|&inside| if inside { INSIDE } else { 0 }));
        marks.resize(marks.len() + row_length, 0);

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
            crossings: Crossings::new(plan.words.len()),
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
    pub fn add(&mut self, canvas: &Canvas, word: usize, span: Span) {
        self.balance.add(span.direction());
        self.crossings.add(canvas, word, span);
        let mut shared = 0;
        for slot in span.slots() {
            shared += i32::from(self.marks[self.row_length + slot] != INSIDE);
            self.marks[self.row_length + slot] |= axis_mark(span.axis);
            let region = &mut self.regions[usize::from(self.region_of[slot])];
            region.load += region.load_per_letter;
        }
        self.sharing_needed = self.sharing_needed.map(|needed| needed - shared);
    }

    /// Takes note of a word that has just been lifted.
    pub fn remove(&mut self, canvas: &Canvas, word: usize, span: Span) {
        self.balance.remove(span.direction());
        self.crossings.remove(canvas, word, span);
        let mut shared = 0;
        for slot in span.slots() {
            self.marks[self.row_length + slot] &= !axis_mark(span.axis);
            shared += i32::from(self.marks[self.row_length + slot] != INSIDE);
            let region = &mut self.regions[usize::from(self.region_of[slot])];
            region.load -= region.load_per_letter;
        }
        self.sharing_needed = self.sharing_needed.map(|needed| needed + shared);
    }

    /// Prices a place at which a word's letters fit. A place that shares a cell with a word on the same line
    /// has no price: a solver could not tell where one ends and the other begins.
    #[inline]
    pub fn appraise(&self, canvas: &Canvas, span: Span) -> Option<Appraisal> {
        let mark = axis_mark(span.axis);
        let mut crossed = 0;
        let mut first_crossings = 0;
        let mut load = 0;
        for slot in span.slots() {
            let marks = self.marks[self.row_length + slot];
            load += self.regions[usize::from(self.region_of[slot])].load;
            if marks & mark != 0 {
                return None;
            }
            if marks != INSIDE {
                crossed += 1;
                first_crossings +=
                    canvas.words_through(slot).filter(|&it| self.crossings.is_uncrossed(it)).count();
            }
        }
        let is_uncrossed = crossed == 0 && self.wants_crossings;
        let is_surplus = !self.balance.has_room(span.direction());
        let sides = self.sides(span);
        let ends = [span.first.wrapping_sub(span.step), span.last() + span.step];
        let end_to_end = ends.into_iter().filter(|&slot| self.marks_at(slot) & mark != 0).count();

        let (uncrossed_cost, edge_cost) = match self.sharing_needed {
            Some(_) => (UNCROSSED_COST_WITH_MESSAGE, EDGE_COST_WITH_MESSAGE),
            None => (UNCROSSED_COST, EDGE_COST),
        };
        let cost = uncrossed_cost * (i32::from(is_uncrossed) - first_crossings as i32)
            + SIDE_BY_SIDE_COST * sides.beside_parallel
            + edge_cost * i32::from(sides.is_on_edge)
            + SURPLUS_COST * i32::from(is_surplus)
            + END_TO_END_COST * end_to_end as i32
            + self.sharing_cost(crossed)
            + (load / CROWDING_SCALE as u32) as i32;
        Some(Appraisal { cost, is_flawed: is_uncrossed || is_surplus || sides.are_flawed() })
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
        (self.wants_crossings && self.crossings.is_uncrossed(word))
            || self.balance.is_over(span.direction())
            || self.sides(span).are_flawed()
    }

    #[inline]
    fn marks_at(&self, slot: usize) -> u8 {
        self.marks.get(slot.wrapping_add(self.row_length)).copied().unwrap_or(0)
    }

    /// The sides of a word that runs across are above and below it. Those of any other are left and right.
    #[inline]
    fn sides(&self, span: Span) -> Sides {
        let mark = axis_mark(span.axis);
        let offset = if span.axis == Axis::East { self.row_length } else { 1 };
        let mut parallel_cells = [0; 2];
        let mut all_marks = [0; 2];
        for index in span.at(self.row_length + span.first).slots() {
            for (side, marks) in
                [self.marks[index - offset], self.marks[index + offset]].into_iter().enumerate()
            {
                parallel_cells[side] += u32::from(marks & mark != 0);
                all_marks[side] |= marks;
            }
        }
        Sides {
            beside_parallel: parallel_cells.map(|cells| i32::from(cells >= SIDE_BY_SIDE_CELLS)).iter().sum(),
            is_on_edge: all_marks.contains(&0),
        }
    }
}

impl Sides {
    fn are_flawed(&self) -> bool {
        self.beside_parallel > 0 || self.is_on_edge
    }
}
