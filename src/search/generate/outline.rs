//! A shape at one size.

use super::error::LineLimit;
use crate::random::Random;
use crate::search::span::Axis;
use crate::search::{Direction, Shape, Size};

/// A layout is lopsided if some quarter has less than this percentage of its fair share of the words' letters.
const MIN_QUARTER_PERCENT: u64 = 47;

#[derive(Clone)]
pub struct Outline {
    pub size: Size,
    /// By slot: whether it is a cell of the shape.
    pub inside: Vec<bool>,
    /// The slots inside, in reading order.
    pub slots: Vec<usize>,
    /// The longest word that fits in an allowed direction.
    pub longest_run: usize,
    /// By slot: which quarter of the grid it lies in.
    quarters: Vec<u8>,
    quarter_sizes: [usize; 4],
}

impl Outline {
    pub fn new(shape: &Shape, size: Size, directions: &[Direction]) -> Self {
        let mut outline = Self {
            size,
            inside: vec![false; size.slot_count()],
            slots: Vec::with_capacity(size.area()),
            longest_run: 0,
            quarters: vec![0; size.slot_count()],
            quarter_sizes: [0; 4],
        };
        for cell in size.cells().filter(|&cell| shape.includes(size, cell)) {
            let quarter = 2 * u8::from(2 * cell.row > size.height()) + u8::from(2 * cell.col > size.width());
            outline.slots.push(size.slot(cell));
            outline.inside[size.slot(cell)] = true;
            outline.quarters[size.slot(cell)] = quarter;
            outline.quarter_sizes[usize::from(quarter)] += 1;
        }
        for axis in Axis::ALL {
            if directions.iter().any(|&direction| Axis::of(direction) == axis) {
                outline.longest_run = outline.longest_run.max(outline.longest_run_along(axis));
            }
        }
        outline
    }

    /// Why no line in these directions has so many cells.
    pub fn line_limit(&self, cells: usize, directions: &[Direction]) -> LineLimit {
        let in_any_direction =
            Axis::ALL.into_iter().map(|axis| self.longest_run_along(axis)).max().unwrap_or(0);
        if cells > self.size.longer_side() {
            LineLimit::Size
        } else if cells > in_any_direction {
            LineLimit::Shape(in_any_direction)
        } else if cells > Self::new(&Shape::Rectangle, self.size, directions).longest_run {
            LineLimit::Directions(self.longest_run)
        } else {
            LineLimit::ShapeAndDirections(self.longest_run)
        }
    }

    fn longest_run_along(&self, axis: Axis) -> usize {
        let step = self.size.step(axis);
        let mut runs = vec![0; self.inside.len() + step];
        for &slot in &self.slots {
            runs[slot + step] = runs[slot] + 1;
        }
        runs.into_iter().max().unwrap_or(0)
    }

    pub fn cell_count(&self) -> usize {
        self.slots.len()
    }

    /// A slot with the 4 or, more often, the 12 that are nearest to it. Some may lie outside the grid.
    pub fn patch_around(&self, centre: usize, random: &mut Random) -> impl Iterator<Item = usize> + use<> {
        let row = self.size.step(Axis::South) as isize;
        let offsets = [0, -1, 1, -row, row, -row - 1, -row + 1, row - 1, row + 1, -2, 2, -2 * row, 2 * row];
        let count = if random.chance(30) { 5 } else { offsets.len() };
        offsets.into_iter().take(count).map(move |offset| centre.wrapping_add_signed(offset))
    }

    /// Whether every quarter of the grid has about half its fair share of these slots, or more.
    pub fn is_spread(&self, covered: impl Iterator<Item = usize>) -> bool {
        let mut counts = [0_u64; 4];
        for slot in covered {
            counts[usize::from(self.quarters[slot])] += 1;
        }
        let total: u64 = counts.iter().sum();
        // On a large grid these products pass 32 bits, which is all that `usize` has on some targets.
        let has_enough = |(count, quarter_size): (u64, usize)| {
            100 * count * self.cell_count() as u64 >= MIN_QUARTER_PERCENT * quarter_size as u64 * total
        };
        counts.into_iter().zip(self.quarter_sizes).all(has_enough)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_spread_of_a_large_grid_is_judged_without_overflow() {
        let outline = Outline::new(&Shape::Rectangle, Size::new(150, 150).unwrap(), &Direction::ALL);
        let slots = outline.slots.iter().copied();
        assert!(outline.is_spread(slots.clone().step_by(2)));
        assert!(!outline.is_spread(slots.take(8000)));
    }

    #[test]
    fn the_longest_run_follows_the_allowed_directions() {
        let longest = |way| Outline::new(&Shape::Rectangle, Size::new(9, 4).unwrap(), &[way]).longest_run;
        assert_eq!([Direction::W, Direction::S, Direction::NE].map(longest), [9, 4, 4]);
    }
}
