//! The first five letters of a run of cells, packed into a number, and a bit set of such numbers.

use crate::search::span::Axis;
use crate::search::{Grid, Size};
use crate::words::Letter;

/// The low bits of a letter's code that stand for it. Five tell A to Z apart. Other letters may collide,
/// which costs a full comparison and never gives a wrong result.
const LETTER_BITS: u32 = 5;
const PREFIX_LETTERS: usize = 5;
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

/// The prefixes of a grid along each of [`Axis::ALL`], worked out from its last slot to its first. Each is one
/// letter put in front of the prefix of the next slot on that axis.
pub struct Sweep {
    /// By slot, with blanks past the end of the grid.
    prefixes: Vec<[Prefix; 4]>,
    steps: [usize; 4],
}

impl Sweep {
    pub fn new(size: Size) -> Self {
        let prefixes = vec![[Prefix(0); 4]; size.slot_count() + size.step(Axis::SouthEast)];
        Self { prefixes, steps: Axis::ALL.map(|axis| size.step(axis)) }
    }

    /// Gives a slot its letter, and returns its prefixes. All later slots must have had theirs.
    #[inline(always)]
    pub fn set(&mut self, slot: usize, letter: Option<Letter>) -> [Prefix; 4] {
        let prefixes =
            std::array::from_fn(|axis| self.prefixes[slot + self.steps[axis]][axis].preceded_by(letter));
        self.prefixes[slot] = prefixes;
        prefixes
    }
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
        (self.fourths[row] & prefix.fourth_bit() != 0) & (self.fifths[row] & prefix.fifth_bit() != 0)
    }

    /// Nearly always the fourth letters say no, with one branch for all four axes.
    #[inline(always)]
    pub fn contains_any(&self, prefixes: [Prefix; 4]) -> bool {
        let fourth_fits = |prefix: &Prefix| self.fourths[prefix.row()] >> ((prefix.0 >> LETTER_BITS) % 32);
        prefixes.iter().fold(0, |any, prefix| any | fourth_fits(prefix)) & 1 != 0
            && prefixes.iter().fold(false, |any, &prefix| any | self.contains(prefix))
    }
}
