//! The seeded random stream.
//!
//! rand's own `shuffle` and `random_range` may change between its versions, so only raw ChaCha output is
//! taken from it. A change to anything here changes what every seed gives.

use std::collections::HashMap;

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

/// Raised by every release that changes what a seed gives, by code or by built-in data.
pub const GENERATOR_VERSION: u32 = 3;

/// A reproducible stream of random numbers.
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream of `seed` for one purpose and one item, independent of all its other streams.
    pub fn new(seed: &str, purpose: &str, number: u64) -> Self {
        let key = Sha256::new()
            .chain_update(number.to_le_bytes())
            .chain_update(purpose)
            .chain_update([0])
            .chain_update(seed)
            .finalize();
        Self(ChaCha8Rng::from_seed(key.into()))
    }

    /// A stream seeded from this one, for use while this one is borrowed elsewhere.
    pub fn fork(&mut self) -> Self {
        Self(ChaCha8Rng::from_rng(&mut self.0))
    }

    /// A number below `bound`, or 0 when `bound` is 0. Scaling leaves a bias of at most `bound` in 2^32.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    /// A number below each of two small bounds, from one draw.
    #[inline]
    pub fn two_below(&mut self, [first, second]: [usize; 2]) -> [usize; 2] {
        let both = self.0.next_u32();
        [scaled(both as u16, first), scaled((both >> 16) as u16, second)]
    }

    /// Many picks from a small number of items, drawn at once.
    #[inline]
    pub fn pick_many<T: Copy, const COUNT: usize>(&mut self, items: &[T]) -> Option<[T; COUNT]> {
        let mut picks = [*items.first()?; COUNT];
        let mut draws = [[0; 2]; COUNT];
        self.0.fill_bytes(draws.as_flattened_mut());
        for index in 0..COUNT {
            picks[index] = items[scaled(u16::from_le_bytes(draws[index]), items.len())];
        }
        Some(picks)
    }

    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    #[inline]
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// The position of one of the bits that are set. It favours those that follow a gap, which is quick.
    #[inline]
    pub fn set_bit(&mut self, bits: u64) -> usize {
        let turn = self.below(64) as u32;
        ((bits.rotate_right(turn).trailing_zeros() + turn) % 64) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `length` in random order. Taking a few costs little however many there are.
    pub fn permutation(mut self, length: usize) -> impl Iterator<Item = usize> {
        let mut displaced = HashMap::new();
        (0..length).map(move |next| {
            let chosen = next + self.below(length - next);
            let stand_in = displaced.get(&next).copied().unwrap_or(next);
            displaced.insert(chosen, stand_in).unwrap_or(chosen)
        })
    }
}

/// The bias is at most `bound` in 2^16.
#[inline]
fn scaled(draw: u16, bound: usize) -> usize {
    ((u64::from(draw) * bound as u64) >> 16) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_and_shuffles_are_pinned() {
        let mut random = Random::new("1", "test", 1);
        let draws: Vec<_> = (0..5).map(|_| random.below(1000)).collect();
        let mut items = [0, 1, 2, 3, 4, 5];
        random.shuffle(&mut items);
        let order: Vec<_> = random.permutation(6).collect();
        insta::assert_snapshot!(format!("{draws:?} {items:?} {order:?}"), @"[372, 235, 505, 419, 3] [2, 0, 1, 3, 4, 5] [3, 2, 1, 4, 0, 5]");
    }

    #[test]
    fn a_permutation_yields_every_number_once() {
        for length in 0..40 {
            let mut order: Vec<_> = Random::new("1", "test", 1).permutation(length).collect();
            order.sort_unstable();
            assert_eq!(order, Vec::from_iter(0..length));
        }
    }
}
