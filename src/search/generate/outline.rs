//! A shape at one size.

use crate::search::grid::Axis;
use crate::search::{Direction, Shape, Size};

#[derive(Clone)]
pub struct Outline {
    pub size: Size,
    /// By slot.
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
        let axes =
            Axis::ALL.into_iter().filter(|&axis| directions.iter().any(|&way| Axis::of(way).0 == axis));
        outline.longest_run = axes.map(|axis| outline.longest_run_along(axis)).max().unwrap_or(0);
        outline
    }

    fn longest_run_along(&self, axis: Axis) -> usize {
        let step = self.size.step(axis);
        let mut runs = vec![0; self.inside.len() + step];
        self.slots.iter().for_each(|&slot| runs[slot + step] = runs[slot] + 1);
        runs.into_iter().max().unwrap_or(0)
    }

    pub fn cell_count(&self) -> usize {
        self.slots.len()
    }

    /// Whether every quarter of the grid has about half its fair share of these slots, or more.
    pub fn is_spread(&self, covered: &[usize]) -> bool {
        let mut counts = [0_usize; 4];
        covered.iter().for_each(|&slot| counts[usize::from(self.quarters[slot])] += 1);
        let has_enough = |(count, cells)| 100 * count * self.cell_count() >= 47 * cells * covered.len();
        counts.into_iter().zip(self.quarter_sizes).all(has_enough)
    }
}
