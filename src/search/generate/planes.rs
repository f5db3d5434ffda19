//! Bit boards that give all the places where a word fits, 256 slots at a time.
//!
//! There is one plane of bits for each letter and one for the empty slots. A word can start where, for
//! each of its letters, that letter's plane or the empty plane has a bit the right number of steps on.
//! For CAT running east along one row, with the lowest bit on the left:
//!
//! ```text
//! the row                       . . A . C . X
//! empty plane                   1 1 0 1 0 1 0
//!
//! (empty | C)                   1 1 0 1 1 1 0
//! (empty | A), one step on      1 1 1 0 1 0 0
//! (empty | T), two steps on     0 1 0 1 0 0 0
//! all three: the starts         0 1 0 0 0 0 0
//! ```
//!
//! A plane is an array of 64-bit lanes, with slot `s` at bit `s % 64` of lane `s / 64`. Four lanes make a
//! block, which the compiler handles with vector instructions.

use std::array;

use super::canvas::Canvas;
use super::plan::Plan;
use crate::search::Crossing;
use crate::search::span::{Axis, Span};

const LANES: usize = 4;
type SlotBlock = [u64; LANES];
pub const SLOTS_PER_BLOCK: usize = 64 * LANES;
/// Shared letters are counted in three bits.
pub const MAX_SHARED: usize = 7;
/// Where the empty plane starts in [`Planes::bits`].
const EMPTY_PLANE: usize = 0;

pub struct Planes<'a> {
    plan: &'a Plan,
    /// The empty plane, then the letters' planes.
    bits: Vec<u64>,
    pub blocks: usize,
    plane_length: usize,
    crossing: Crossing,
    pub empty_count: usize,
}

/// Up to 64 neighbouring starts from which a word shares the same number of letters.
#[derive(Clone, Copy)]
pub struct StartBits {
    /// The span from the slot of bit 0.
    pub span: Span,
    pub bits: u64,
    pub shared: usize,
}

/// Up to 64 neighbouring starts, divided by whether the word shares any letter from there.
#[derive(Clone, Copy)]
pub struct StartSet {
    /// The span from the slot of bit 0.
    pub span: Span,
    pub sharing: u64,
    pub clear: u64,
}

impl<'a> Planes<'a> {
    /// The planes of an empty canvas.
    pub fn new(canvas: &Canvas<'a>) -> Self {
        let size = canvas.outline.size;
        let blocks = size.slot_count().div_ceil(SLOTS_PER_BLOCK);
        // A search reads one step past the last slot before it runs out of starts.
        let plane_length = (blocks + 1) * LANES + size.step(Axis::SouthEast) / 64 + 2;
        let mut bits = vec![0; (canvas.plan.distinct_letters + 1) * plane_length];
        for slot in &canvas.outline.slots {
            bits[EMPTY_PLANE + slot / 64] |= 1 << (slot % 64);
        }
        let crossing = canvas.settings.crossing;
        let empty_count = canvas.outline.cell_count();
        Self { plan: canvas.plan, bits, blocks, plane_length, crossing, empty_count }
    }

    /// Where the plane of each of a word's letters starts, in the order of the span's slots.
    #[inline]
    fn planes_of(&self, word: usize, span: Span) -> impl Iterator<Item = usize> + use<'a> {
        let plane_length = self.plane_length;
        self.plan.numbered[word].along(span).iter().map(move |number| (number + 1) * plane_length)
    }

    /// Brings the planes up to date after a word was placed at `span` or lifted from it.
    pub fn update(&mut self, canvas: &Canvas, word: usize, span: Span) {
        for (slot, plane) in span.slots().zip(self.planes_of(word, span)) {
            let was_empty = self.bits[slot / 64] >> (slot % 64) & 1;
            let is_empty = u64::from(canvas.is_free(slot));
            let changed = (was_empty ^ is_empty) << (slot % 64);
            self.bits[slot / 64] ^= changed;
            self.bits[plane + slot / 64] ^= changed;
            self.empty_count = self.empty_count + is_empty as usize - was_empty as usize;
        }
    }

    /// The bits from `slot` on that are set in the empty plane or in the one that starts at `plane`.
    #[inline(always)]
    fn read(&self, plane: usize, slot: usize) -> SlotBlock {
        let (lane, shift) = (slot / 64, slot % 64);
        let empty = &self.bits[lane..][..=LANES];
        let other = &self.bits[plane + lane..][..=LANES];
        // The next lane is shifted in two steps, because one shift by 64 would overflow.
        array::from_fn(|i| {
            (empty[i] | other[i]) >> shift | (empty[i + 1] | other[i + 1]) << 1 << (63 - shift)
        })
    }

    /// The starts, among a block's from `first`, at which the word's letters agree with the canvas's.
    #[inline(always)]
    fn fits(&self, word: usize, span: Span, first: usize) -> Option<SlotBlock> {
        let mut fits = [u64::MAX; LANES];
        for (slot, plane) in span.at(first).slots().zip(self.planes_of(word, span)) {
            let plane = if self.crossing == Crossing::Allowed { plane } else { EMPTY_PLANE };
            let open = self.read(plane, slot);
            fits = array::from_fn(|i| fits[i] & open[i]);
            if fits.iter().fold(0, |any, lane| any | lane) == 0 {
                return None;
            }
        }
        Some(fits)
    }

    /// Adds to `found` every start in a block at which the word fits.
    #[inline]
    pub fn find_start_sets(&self, word: usize, span: Span, block: usize, found: &mut Vec<StartSet>) {
        let first = block * SLOTS_PER_BLOCK;
        let Some(fits) = self.fits(word, span, first) else { return };
        let mut clear = fits;
        for slot in span.at(first).slots() {
            let empty = self.read(EMPTY_PLANE, slot);
            clear = array::from_fn(|i| clear[i] & empty[i]);
        }
        for lane in (0..LANES).filter(|&lane| fits[lane] != 0) {
            let span = span.at(first + 64 * lane);
            found.push(StartSet { span, sharing: fits[lane] & !clear[lane], clear: clear[lane] });
        }
    }

    /// The same, with the starts grouped by how many letters the word shares from there.
    #[inline]
    pub fn find_starts(&self, word: usize, span: Span, block: usize, found: &mut Vec<StartBits>) {
        let first = block * SLOTS_PER_BLOCK;
        let Some(fits) = self.fits(word, span, first) else { return };
        let mut shared = Counters::default();
        for index in 0..span.length {
            shared.add(self.read(EMPTY_PLANE, first + index * span.step).map(|empty| !empty));
        }
        for (lane, mut left) in fits.into_iter().enumerate() {
            while left != 0 {
                let count = shared.get(lane, left.trailing_zeros());
                let bits = left & shared.equal_to(lane, count);
                found.push(StartBits { span: span.at(first + 64 * lane), bits, shared: count });
                left &= !bits;
            }
        }
    }
}

/// A three-bit counter for each slot of a block, kept as one block for each binary digit:
///
/// ```text
/// ones     0 1 0 1 0
/// twos     0 0 1 1 0
/// fours    0 0 0 0 1
/// count    0 1 2 3 4
/// ```
#[derive(Default)]
struct Counters {
    ones: SlotBlock,
    twos: SlotBlock,
    fours: SlotBlock,
}

impl Counters {
    /// Adds one to the counters whose bits are set. A count past seven comes out between four and seven.
    #[inline]
    fn add(&mut self, bits: SlotBlock) {
        for (lane, bits) in bits.into_iter().enumerate() {
            let carry = self.ones[lane] & bits;
            self.ones[lane] ^= bits;
            self.fours[lane] |= self.twos[lane] & carry;
            self.twos[lane] ^= carry;
        }
    }

    #[inline]
    fn get(&self, lane: usize, bit: u32) -> usize {
        let digit = |block: &SlotBlock| (block[lane] >> bit & 1) as usize;
        digit(&self.ones) + 2 * digit(&self.twos) + 4 * digit(&self.fours)
    }

    /// The bits of a lane whose counters hold `count`.
    #[inline]
    fn equal_to(&self, lane: usize, count: usize) -> u64 {
        let agreeing = |block: &SlotBlock, value| if count & value == 0 { !block[lane] } else { block[lane] };
        agreeing(&self.ones, 1) & agreeing(&self.twos, 2) & agreeing(&self.fours, 4)
    }
}
