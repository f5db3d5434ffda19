//! What each difficulty means on a scramble sheet.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::words::Challenge;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SheetDifficulty {
    /// Short words, whose first letter stays in its place.
    Easy,
    #[default]
    Medium,
    /// Long words, as far from their own order as can be found.
    Hard,
}

impl SheetDifficulty {
    pub fn challenge(self) -> Challenge {
        if self == Self::Hard { Challenge::Hard } else { Challenge::Gentle }
    }

    /// The lengths of the words that a pool should give. One that has too few gives the nearest.
    pub fn lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 2..=5,
            Self::Medium => 2..=usize::MAX,
            Self::Hard => 7..=usize::MAX,
        }
    }

    /// As [`Self::lengths`] for a riddle scramble, whose words must have letters to spare and fit in a row of boxes.
    pub fn riddle_lengths(self) -> RangeInclusive<usize> {
        match self {
            Self::Easy => 4..=5,
            Self::Medium => 5..=7,
            Self::Hard => 6..=9,
        }
    }
}

/// How far a length is outside a range.
pub fn distance(length: usize, wanted: &RangeInclusive<usize>) -> usize {
    length.abs_diff(length.clamp(*wanted.start(), *wanted.end()))
}
