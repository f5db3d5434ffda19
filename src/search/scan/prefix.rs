//! The first five letters of a run of cells, packed into a number, and a bit set of such numbers.

use std::hint::select_unpredictable;

use crate::search::Grid;
use crate::words::Letter;

/// The low bits of a letter's code that stand for it. Five tell A to Z apart. Other letters may collide,
/// which costs a full comparison and never gives a wrong result.
const LETTER_BITS: u32 = 5;
pub const PREFIX_LETTERS: usize = 5;
/// One row for each combination of three letters.
const ROWS: usize = 1 << (3 * LETTER_BITS);

/// Five letters of five bits each. An empty slot, or a letter past the end of a short word, is zero.
///
/// ```text
/// bit  24    19    14     9     4   0
///      | 5th | 4th | 3rd | 2nd | 1st |
///            '------ row ------'
/// ```
#[derive(Clone, Copy, Default)]
pub struct Prefix(pub u32);

/// The set of prefixes with which some pattern begins. It may hold a few more, but never fewer.
///
/// The middle three letters choose a row in each table, and the first and fifth choose a bit in that row:
///
/// ```text
///                 ... U T S R Q P O N M L K J I H G F E D C B A .
/// firsts[LAN]         0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0     PLAN., BLAN.
/// fifths[LAN]         0 1 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0     .LANT, .LANK
/// ```
///
/// The tables are apart because the second is seldom read, and would crowd the first out of the cache.
#[derive(Clone)]
pub struct PrefixFilter {
    firsts: Box<[u32; ROWS]>,
    fifths: Box<[u32; ROWS]>,
    /// A bit for each three letters that occur together anywhere in a pattern.
    triples: Box<[u32; ROWS / 32]>,
}

/// Some letters, as a bit for each value of their low bits.
#[derive(Clone, Copy)]
pub struct LetterSet(u32);

impl LetterSet {
    #[inline]
    pub fn has(self, letter: Option<Letter>) -> bool {
        self.0 >> letter_bits(letter) & 1 != 0
    }

    #[inline]
    pub fn union(sets: [Self; 4]) -> Self {
        Self(sets.into_iter().fold(0, |all, set| all | set.0))
    }
}

#[inline]
fn letter_bits(slot: Option<Letter>) -> u32 {
    slot.map_or(0, Letter::code) % (1 << LETTER_BITS)
}

impl Prefix {
    pub const ALL_BITS: u32 = (1 << (5 * LETTER_BITS)) - 1;

    #[inline]
    pub fn from_fn(letter: impl Fn(usize) -> Option<Letter>) -> Self {
        Self(
            (0..PREFIX_LETTERS).rev().fold(0, |bits, index| bits << LETTER_BITS | letter_bits(letter(index))),
        )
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
        (1 << (LETTER_BITS * length.min(PREFIX_LETTERS) as u32)) - 1
    }

    /// The prefix one step back along the same line. The old fifth letter moves into bits that nothing reads.
    #[inline]
    pub fn preceded_by(self, letter: Option<Letter>) -> Self {
        Self(self.0 << LETTER_BITS | letter_bits(letter))
    }

    #[inline]
    fn first_three(self) -> usize {
        self.0 as usize % ROWS
    }

    #[inline]
    fn row(self) -> usize {
        (self.0 >> LETTER_BITS) as usize % ROWS
    }

    #[inline]
    fn first_bit(self) -> u32 {
        1 << (self.0 % 32)
    }

    #[inline]
    fn fifth_bit(self) -> u32 {
        1 << ((self.0 >> (4 * LETTER_BITS)) % 32)
    }
}

/// The rows of a filter that a word's prefixes are in.
fn rows_of(letters: &[Letter]) -> impl Iterator<Item = usize> {
    let decided_bits = Prefix(Prefix::mask(letters.len())).row();
    (Prefix::of(letters).row()..ROWS).step_by(decided_bits + 1)
}

fn triples_of(letters: &[Letter]) -> impl Iterator<Item = usize> {
    letters.windows(3).map(|triple| Prefix::of(triple).first_three())
}

impl PrefixFilter {
    pub fn new() -> Self {
        Self { firsts: Box::new([0; _]), fifths: Box::new([0; _]), triples: Box::new([0; _]) }
    }

    /// Adds a word. One of fewer than five letters adds every prefix that goes on from it.
    pub fn insert(&mut self, letters: &[Letter]) {
        let prefix = Prefix::of(letters);
        for row in rows_of(letters) {
            self.firsts[row] |= prefix.first_bit();
            self.fifths[row] |= if letters.len() < 5 { u32::MAX } else { prefix.fifth_bit() };
        }
        for triple in triples_of(letters) {
            self.triples[triple / 32] |= 1 << (triple % 32);
        }
    }

    /// Undoes the adding of a word, in a copy of `original`. It may undo that of others too.
    pub fn restore(&mut self, letters: &[Letter], original: &Self) {
        for row in rows_of(letters) {
            self.firsts[row] = original.firsts[row];
            self.fifths[row] = original.fifths[row];
        }
        for triple in triples_of(letters) {
            self.triples[triple / 32] = original.triples[triple / 32];
        }
    }

    /// Whether the first three letters of a prefix occur together anywhere in a pattern.
    #[inline]
    pub fn has_triple(&self, prefix: Prefix) -> bool {
        let triple = prefix.first_three();
        self.triples[triple / 32] >> (triple % 32) & 1 != 0
    }

    #[inline]
    pub fn contains(&self, prefix: Prefix) -> bool {
        let row = prefix.row();
        self.firsts[row] & prefix.first_bit() != 0 && self.fifths[row] & prefix.fifth_bit() != 0
    }

    /// The letters that begin a prefix in the set when `next` follows them.
    #[inline]
    pub fn letters_before(&self, next: Prefix) -> LetterSet {
        let prefix = next.preceded_by(None);
        let has_fifth = self.fifths[prefix.row()] & prefix.fifth_bit() != 0;
        LetterSet(select_unpredictable(has_fifth, self.firsts[prefix.row()], 0))
    }

    /// Those letters and a few more, from the first table alone.
    #[inline]
    pub fn possible_letters_before(&self, next: Prefix) -> LetterSet {
        LetterSet(self.firsts[next.first_three()])
    }
}
