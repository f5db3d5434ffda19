//! Keeps a packed grid's directions near the mix that its difficulty asks for. Left alone, packing lays
//! most words in parallel rows, because those fit together best.

use super::plan::Rules;
use crate::search::Direction;
use crate::search::grid::{Axis, Span};

/// How many more words each direction has than its share, by axis and then by sense.
pub struct Balance([[isize; 2]; 4]);

impl Balance {
    pub fn new(rules: &Rules, words: usize) -> Self {
        let mut balance = Self([[0; 2]; 4]);
        for &direction in &rules.directions {
            let (axis, backwards) = Axis::of(direction);
            let share = (words * rules.difficulty.weight(direction)).div_ceil(rules.direction_bag.len());
            balance.0[axis as usize][usize::from(backwards)] = -(share as isize);
        }
        balance
    }

    pub fn count(&mut self, span: Span, change: isize) {
        self.0[span.axis as usize][usize::from(span.backwards)] += change;
    }

    pub fn has_room(&self, direction: Direction) -> bool {
        let (axis, backwards) = Axis::of(direction);
        self.0[axis as usize][usize::from(backwards)] < 0
    }

    /// How many words are past their direction's share.
    pub fn excess(&self) -> isize {
        self.0.as_flattened().iter().map(|&surplus| surplus.max(0)).sum()
    }
}
