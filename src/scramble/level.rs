//! The five levels of the scramble.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

#[derive(Debug, thiserror::Error)]
#[error("a level is from 1 to 5")]
pub struct BadLevel;

impl Level {
    pub const COUNT: usize = 5;
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    /// This level and those after it.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |level| level.next())
    }

    /// From 0.
    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }

    pub fn letters(self) -> usize {
        usize::from(self.0) + 2
    }

    pub fn seconds(self) -> u32 {
        90 - 10 * u32::from(self.0)
    }

    /// How many right answers in a row pass the level, and how many failures in a row lose the game.
    pub fn run(self) -> u32 {
        u32::from(self.0) + 2
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::FIRST
    }
}

impl TryFrom<u8> for Level {
    type Error = BadLevel;

    fn try_from(number: u8) -> Result<Self, BadLevel> {
        if (1..=Self::COUNT).contains(&usize::from(number)) { Ok(Self(number)) } else { Err(BadLevel) }
    }
}

impl FromStr for Level {
    type Err = BadLevel;

    fn from_str(text: &str) -> Result<Self, BadLevel> {
        text.parse::<u8>().map_err(|_| BadLevel)?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
