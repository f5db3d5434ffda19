//! Keeps a packed grid's directions near the mix that its difficulty asks for. Left alone, packing lays
//! most words in parallel rows, because those fit together best.

use super::plan::Settings;
use crate::search::Direction;
use crate::search::span::ByDirection;

/// How many more words each direction has than its share.
pub struct Balance(ByDirection<isize>);

impl Balance {
    pub fn new(settings: &Settings, words: usize) -> Self {
        let mut surplus = ByDirection::default();
        for &direction in &settings.directions {
            let share =
                (words * settings.difficulty.weight(direction)).div_ceil(settings.direction_bag.len());
            surplus[direction] = -(share as isize);
        }
        Self(surplus)
    }

    pub fn add(&mut self, direction: Direction) {
        self.0[direction] += 1;
    }

    pub fn remove(&mut self, direction: Direction) {
        self.0[direction] -= 1;
    }

    pub fn has_room(&self, direction: Direction) -> bool {
        self.0[direction] < 0
    }

    /// How many words are past their direction's share.
    pub fn excess(&self) -> isize {
        Direction::ALL.into_iter().map(|direction| self.0[direction].max(0)).sum()
    }
}
