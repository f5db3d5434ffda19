//! Bit boards that give all the places where a word fits, 256 slots at a time.
//!
//! There is one plane of bits for each letter and one for the empty slots. A word can start where, for
//! each of its letters, that letter's plane or the empty plane has a bit the right number of steps on.

use std::array;
use std::collections::HashMap;

use super::board::Board;
use crate::search::Crossing;
use crate::search::grid::{Axis, Span};
use crate::words::Word;

const LANES: usize = 4;
type Block = [u64; LANES];
pub const SLOTS_PER_BLOCK: usize = 64 * LANES;
/// Shared letters are counted in three bits.
pub const MOST_SHARED: usize = 7;

pub struct Planes {
    /// The empty plane, then the letters' planes.
    bits: Vec<u64>,
    pub blocks: usize,
    /// By word, forwards and backwards: where the plane of each letter starts in `bits`.
    plane_starts: Vec<[Vec<usize>; 2]>,
    crossing: Crossing,
    pub empty_count: usize,
}

/// Up to 64 neighbouring starts from which a word shares the same number of letters.
#[derive(Clone, Copy)]
pub struct Starts {
    /// The span from the slot of bit 0.
    pub span: Span,
    pub bits: u64,
    pub shared: usize,
}

impl Planes {
    /// The planes of an empty board.
    pub fn new(board: &Board) -> Self {
        let size = board.outline.size;
        let blocks = size.slot_count().div_ceil(SLOTS_PER_BLOCK);
        // A search reads one step past the last slot before it runs out of starts.
        let plane_length = (blocks + 1) * LANES + size.step(Axis::SouthEast) / 64 + 2;
        let mut known = HashMap::new();
        let mut start_of = |letter| {
            let next = (known.len() + 1) * plane_length;
            *known.entry(letter).or_insert(next)
        };
        let both_ways = |word: &Word| {
            let forwards: Vec<_> = word.letters.iter().copied().map(&mut start_of).collect();
            let backwards = forwards.iter().rev().copied().collect();
            [forwards, backwards]
        };
        let plane_starts = board.plan.words.iter().map(both_ways).collect();
        let mut bits = vec![0; (known.len() + 1) * plane_length];
        board.outline.slots.iter().for_each(|slot| bits[slot / 64] |= 1 << (slot % 64));
        let (crossing, empty_count) = (board.rules.crossing, board.outline.cell_count());
        Self { bits, blocks, plane_starts, crossing, empty_count }
    }

    #[inline]
    fn plane_starts(&self, word: usize, span: Span) -> &[usize] {
        &self.plane_starts[word][usize::from(span.backwards)]
    }

    /// Brings the planes up to date after a word was placed at `span` or lifted from it.
    pub fn update(&mut self, board: &Board, word: usize, span: Span) {
        for (index, slot) in span.slots().enumerate() {
            let was_empty = self.bits[slot / 64] >> (slot % 64) & 1;
            let is_empty = u64::from(board.is_free(slot));
            let (changed, plane) =
                ((was_empty ^ is_empty) << (slot % 64), self.plane_starts(word, span)[index]);
            self.bits[slot / 64] ^= changed;
            self.bits[plane + slot / 64] ^= changed;
            self.empty_count = self.empty_count + is_empty as usize - was_empty as usize;
        }
    }

    /// The bits from `slot` on that are set in the empty plane or in the one that starts at `plane`.
    #[inline(always)]
    fn read(&self, plane: usize, slot: usize) -> Block {
        let (lane, shift) = (slot / 64, slot % 64);
        let (empty, other) = (&self.bits[lane..][..=LANES], &self.bits[plane + lane..][..=LANES]);
        array::from_fn(|i| {
            (empty[i] | other[i]) >> shift | (empty[i + 1] | other[i + 1]) << 1 << (63 - shift)
        })
    }

    /// Adds to `found` every start in a block at which the word's letters agree with the board's.
    #[inline]
    pub fn find_starts(&self, word: usize, span: Span, block: usize, found: &mut Vec<Starts>) {
        let first = block * SLOTS_PER_BLOCK;
        let mut fits = [u64::MAX; LANES];
        for (index, &plane) in self.plane_starts(word, span).iter().enumerate() {
            let open = self
                .read(if self.crossing == Crossing::Allowed { plane } else { 0 }, first + index * span.step);
            fits = array::from_fn(|i| fits[i] & open[i]);
            if fits.iter().fold(0, |any, lane| any | lane) == 0 {
                return;
            }
        }
        let mut counters = [[0; LANES]; 3];
        for index in 0..span.length {
            let [ones, twos, fours] = &mut counters;
            for (i, empty) in self.read(0, first + index * span.step).into_iter().enumerate() {
                let carry = ones[i] & !empty;
                ones[i] ^= !empty;
                fours[i] |= twos[i] & carry;
                twos[i] ^= carry;
            }
        }
        for (i, mut left) in fits.into_iter().enumerate() {
            while left != 0 {
                let digits = counters.map(|counter| counter[i] >> left.trailing_zeros() & 1);
                let alike =
                    |bits, (counter, digit): (&Block, u64)| bits & !(counter[i] ^ digit.wrapping_neg());
                let bits = counters.iter().zip(digits).fold(left, alike);
                let shared = (digits[0] + 2 * digits[1] + 4 * digits[2]) as usize;
                found.push(Starts { span: Span { first: first + 64 * i, ..span }, bits, shared });
                left &= !bits;
            }
        }
    }
}
