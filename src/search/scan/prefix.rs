//! The first five letters of a run of cells, packed into a number, and a bit set of such numbers.

use crate::search::Grid;
use crate::search::span::Axis;
use crate::search::span::set_bits;
use crate::words::Letter;

/// The low bits of a letter's code that stand for it. Five tell A to Z apart. Other letters may collide,
/// which costs a full comparison and never gives a wrong result.
const LETTER_BITS: u32 = 5;
pub const PREFIX_LETTERS: usize = 5;
/// One row for each combination of a prefix's first three letters.
const ROWS: usize = 1 << (3 * LETTER_BITS);

/// Five letters of five bits each. An empty slot, or a letter past the end of a short word, is zero.
///
/// ```text
/// bit  24    19    14     9     4   0
///      | 1st | 2nd | 3rd | 4th | 5th |
///      '------ row ------'
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Prefix(pub u32);

/// The set of prefixes with which some pattern begins. It may hold a few more, but never fewer.
///
/// The first three letters choose a row in each table, and the fourth and fifth choose a bit in that row:
///
/// ```text
///                 ... U T S R Q P O N M L K J I H G F E D C B A .
/// fourths[PLA]        0 1 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0     PLAN.., PLAT..
/// fifths[PLA]         0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0     PLANT, PLATE
/// ```
///
/// The tables are apart because the second is seldom read, and would crowd the first out of the cache.
#[derive(Clone)]
pub struct PrefixFilter {
    fourths: Box<[u32; ROWS]>,
    fifths: Box<[u32; ROWS]>,
    /// A bit for each row whose three letters occur together anywhere in a pattern.
    triples: Box<[u32; ROWS / 32]>,
}

#[inline]
fn letter_bits(slot: Option<Letter>) -> u32 {
    slot.map_or(0, Letter::code) % (1 << LETTER_BITS)
}

impl Prefix {
    pub const ALL_BITS: u32 = (1 << (5 * LETTER_BITS)) - 1;

    #[inline]
    fn from_fn(letter: impl Fn(usize) -> Option<Letter>) -> Self {
        Self((0..PREFIX_LETTERS).fold(0, |bits, index| bits << LETTER_BITS | letter_bits(letter(index))))
    }

    pub fn of(letters: &[Letter]) -> Self {
        Self::from_fn(|index| letters.get(index).copied())
    }

    #[inline]
    pub fn at(grid: &Grid, first: usize, step: usize) -> Self {
        Self::from_fn(|index| grid.in_slot(first + index * step))
    }

    /// The bits that a word of this length decides.
    pub fn mask(length: usize) -> u32 {
        let undecided = LETTER_BITS * PREFIX_LETTERS.saturating_sub(length) as u32;
        Self::ALL_BITS >> undecided << undecided
    }

    /// The prefix one step back along the same line.
    #[inline]
    pub fn preceded_by(self, letter: Option<Letter>) -> Self {
        Self(letter_bits(letter) << (4 * LETTER_BITS) | self.0 >> LETTER_BITS)
    }

    #[inline]
    fn row(self) -> usize {
        (self.0 >> (2 * LETTER_BITS)) as usize % ROWS
    }

    #[inline]
    fn fourth_bit(self) -> u32 {
        1 << ((self.0 >> LETTER_BITS) % 32)
    }

    #[inline]
    fn fifth_bit(self) -> u32 {
        1 << (self.0 % 32)
    }
}

impl PrefixFilter {
    pub fn new() -> Self {
        Self { fourths: Box::new([0; _]), fifths: Box::new([0; _]), triples: Box::new([0; _]) }
    }

    /// Adds a word. One of fewer than five letters adds every prefix that goes on from it.
    pub fn insert(&mut self, letters: &[Letter]) {
        let lowest = Prefix::of(letters);
        let highest = Prefix(lowest.0 | (Prefix::ALL_BITS & !Prefix::mask(letters.len())));
        for row in lowest.row()..=highest.row() {
            self.fourths[row] |= if letters.len() < 4 { u32::MAX } else { lowest.fourth_bit() };
            self.fifths[row] |= if letters.len() < 5 { u32::MAX } else { lowest.fifth_bit() };
        }
        for triple in letters.windows(3) {
            let row = Prefix::of(triple).row();
            self.triples[row / 32] |= 1 << (row % 32);
        }
    }

    /// Whether the first three letters of a prefix occur together anywhere in a pattern.
    #[inline]
    pub fn has_triple(&self, prefix: Prefix) -> bool {
        self.triples[prefix.row() / 32] >> (prefix.row() % 32) & 1 != 0
    }

    #[inline]
    pub fn contains(&self, prefix: Prefix) -> bool {
        let row = prefix.row();
        self.fourths[row] & prefix.fourth_bit() != 0 && self.fifths[row] & prefix.fifth_bit() != 0
    }

    /// Visits each slot and axis whose prefix is in the set.
    ///
    /// The rows are first worked out for all slots, in a loop that the compiler turns into vector instructions.
    /// The look-ups then gather their answers as bits, since a branch on each would often be mispredicted.
    #[inline]
    pub fn for_each_start(&self, grid: &Grid, mut visit: impl FnMut(usize, Axis)) {
        let count = grid.slots.len().next_multiple_of(8);
        let padded_count = count + 4 * grid.size().step(Axis::SouthEast);
        let mut codes: Vec<u8> = Vec::with_capacity(padded_count);
        codes.extend(grid.slots.iter().map(|&slot| letter_bits(slot) as u8));
        codes.resize(padded_count, 0);

        let mut rows = vec![0; count];
        for axis in Axis::ALL {
            let step = grid.size().step(axis);
            let [firsts, seconds, thirds, fourths, fifths] =
                std::array::from_fn(|index| &codes[index * step..][..count]);
            for (slot, row) in rows.iter_mut().enumerate() {
                *row = u16::from(firsts[slot]) << (2 * LETTER_BITS)
                    | u16::from(seconds[slot]) << LETTER_BITS
                    | u16::from(thirds[slot]);
            }
            for (chunk, (chunk_rows, chunk_fourths)) in rows.chunks(64).zip(fourths.chunks(64)).enumerate() {
                let mut with_five = 0;
                for bit in set_bits(self.with_four(chunk_rows, chunk_fourths)) {
                    with_five |= look_up(&self.fifths, chunk_rows[bit], fifths[64 * chunk + bit]) << bit;
                }
                for bit in set_bits(with_five) {
                    visit(64 * chunk + bit, axis);
                }
            }
        }
    }

    /// A bit for each of up to 64 slots whose first four letters begin a word. Eight at a time are unrolled.
    #[inline]
    fn with_four(&self, rows: &[u16], fourths: &[u8]) -> u64 {
        let mut bits = 0;
        for (rows, fourths) in rows.as_chunks::<8>().0.iter().zip(fourths.as_chunks::<8>().0).rev() {
            let byte =
                (0..8).rev().fold(0, |byte, at| 2 * byte + look_up(&self.fourths, rows[at], fourths[at]));
            bits = bits << 8 | byte;
        }
        bits
    }
}

/// One if the table has the letter's bit in that row, and else zero.
#[inline]
fn look_up(table: &[u32; ROWS], row: u16, code: u8) -> u64 {
    u64::from(table[usize::from(row) % ROWS] >> (code % 32) & 1)
}
