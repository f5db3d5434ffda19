//! What the weaver knows of a slot, kept so that adding up a run of slots counts everything about it at once.
//!
//! ```text
//! | south-west | south-east | south | east | uncrossed | covered | inside |      nine bits each
//! ```

use std::ops::{Add, AddAssign, SubAssign};

use crate::search::span::Axis;
use crate::words::Word;

const COUNTER_BITS: u32 = 9;
const _: () = assert!(Word::MAX_LETTERS < 1 << COUNTER_BITS);

/// Something that may be true of a slot, by the position of its counter.
#[derive(Clone, Copy)]
pub struct Mark(u32);

impl Mark {
    /// It is in the shape.
    pub const INSIDE: Self = Self(0);
    /// A word runs through it.
    pub const COVERED: Self = Self(1);
    /// That word crosses no other.
    pub const UNCROSSED: Self = Self(2);

    /// A word runs through it along this axis.
    #[inline]
    pub fn along(axis: Axis) -> Self {
        Self(3 + axis as u32)
    }
}

/// How many of some slots have each mark. They are never more than the letters of a word.
#[derive(Clone, Copy, Default)]
pub struct Marks(u64);

impl Marks {
    #[inline]
    pub fn one_if(is_so: bool, mark: Mark) -> Self {
        Self(u64::from(is_so) << (COUNTER_BITS * mark.0))
    }

    #[inline]
    pub fn one(mark: Mark) -> Self {
        Self::one_if(true, mark)
    }

    #[inline]
    pub fn count(self, mark: Mark) -> i32 {
        (self.0 >> (COUNTER_BITS * mark.0)) as i32 & ((1 << COUNTER_BITS) - 1)
    }

    #[inline]
    pub fn has(self, mark: Mark) -> bool {
        self.count(mark) > 0
    }

    /// Sets or clears a mark of one slot.
    #[inline]
    pub fn with(self, mark: Mark, is_so: bool) -> Self {
        Self(self.0 & !Self::one(mark).0 | Self::one_if(is_so, mark).0)
    }

    /// Whether words run along any axis but this one.
    #[inline]
    pub fn has_words_across(self, axis: Axis) -> bool {
        Axis::ALL.into_iter().map(|it| self.count(Mark::along(it))).sum::<i32>()
            > self.count(Mark::along(axis))
    }
}

impl Add for Marks {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl AddAssign for Marks {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl SubAssign for Marks {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        self.0 -= other.0;
    }
}
