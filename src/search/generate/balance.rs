//! Keeps a grid's directions near the mix that its difficulty asks for. Left alone, a search lays most words
//! in rows and columns, because those have the most places and fit together best.

use super::plan::Settings;
use crate::random::Random;
use crate::search::Direction;
use crate::search::span::ByDirection;

/// How many more words each direction has than its share.
pub struct Balance(ByDirection<isize>);

impl Balance {
    /// Deals the words out to the directions. Chance decides only which of them get one more.
    pub fn new(settings: &Settings, words: usize, random: &mut Random) -> Self {
        let mut bag = settings.direction_bag.clone();
        random.shuffle(&mut bag);
        let mut surplus = ByDirection::default();
        for &direction in bag.iter().cycle().take(words) {
            surplus[direction] -= 1;
        }
        Self(surplus)
    }

    pub fn add(&mut self, direction: Direction) {
        self.0[direction] += 1;
    }

    pub fn remove(&mut self, direction: Direction) {
        self.0[direction] -= 1;
    }

    #[inline]
    pub fn has_room(&self, direction: Direction) -> bool {
        self.0[direction] < 0
    }

    pub fn is_over(&self, direction: Direction) -> bool {
        self.0[direction] > 0
    }

    /// How many words are past their direction's share.
    pub fn excess(&self) -> isize {
        Direction::ALL.into_iter().map(|direction| self.0[direction].max(0)).sum()
    }
}
