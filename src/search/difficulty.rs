//! What each difficulty means.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Direction;
use crate::scramble::SheetDifficulty;
use crate::words::Challenge;

/// Which directions words run in, and how many are drawn from a theme.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Across and down
    Easy,
    /// Across and down, forwards and backwards
    #[default]
    Medium,
    /// All eight directions
    Hard,
    /// Mostly backwards and diagonal, among near misses
    Expert,
}

impl Difficulty {
    /// From the easiest.
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(crate) fn directions(self) -> &'static [Direction] {
        match self {
            Self::Easy => &Direction::ALL[..2],
            Self::Medium => &Direction::ALL[..4],
            Self::Hard | Self::Expert => &Direction::ALL,
        }
    }

    /// How often a direction is tried, relative to the others.
    pub(crate) fn weight(self, direction: Direction) -> usize {
        match (self, direction) {
            (Self::Expert, Direction::W | Direction::N | Direction::SE) => 3,
            (Self::Expert, Direction::SW | Direction::NW | Direction::NE) => 4,
            _ => 1,
        }
    }

    pub(crate) fn words_drawn(self) -> usize {
        match self {
            Self::Easy => 12,
            Self::Medium => 15,
            Self::Hard => 18,
            Self::Expert => 20,
        }
    }

    pub(crate) fn challenge(self) -> Challenge {
        if self >= Self::Hard { Challenge::Hard } else { Challenge::Gentle }
    }

    pub(crate) fn shuffles_message(self) -> bool {
        self >= Self::Hard
    }
}

/// The nearest that a scramble sheet has.
impl From<Difficulty> for SheetDifficulty {
    fn from(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => Self::Easy,
            Difficulty::Medium => Self::Medium,
            Difficulty::Hard | Difficulty::Expert => Self::Hard,
        }
    }
}

impl From<SheetDifficulty> for Difficulty {
    fn from(difficulty: SheetDifficulty) -> Self {
        match difficulty {
            SheetDifficulty::Easy => Self::Easy,
            SheetDifficulty::Medium => Self::Medium,
            SheetDifficulty::Hard => Self::Hard,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}
