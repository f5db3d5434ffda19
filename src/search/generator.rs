//! Makes the puzzles of a spec, by the method that its layout needs.

use super::generate::{GenerateError, StraightGenerator};
use super::winding::Winder;
use super::{Layout, Puzzle, PuzzleSpec};
use crate::words::Notice;

/// Puzzle n depends on nothing but the spec and n.
pub enum Generator {
    Straight(StraightGenerator),
    Winding(Winder),
}

impl Generator {
    /// Checks a spec whose puzzles will be numbered no higher than `last_number`.
    pub fn new(spec: PuzzleSpec, last_number: u64) -> Result<Self, GenerateError> {
        Ok(match spec.layout {
            Layout::Woven | Layout::Scattered => Self::Straight(StraightGenerator::new(spec, last_number)?),
            Layout::Winding => Self::Winding(Winder::new(spec, last_number)?),
        })
    }

    /// For a batch that leaves out the puzzles before this one.
    pub fn starting_at(self, first_number: u64) -> Self {
        match self {
            Self::Straight(generator) => Self::Straight(generator.starting_at(first_number)),
            Self::Winding(_) => self,
        }
    }

    pub fn notices(&self) -> &[Notice] {
        match self {
            Self::Straight(generator) => generator.notices(),
            Self::Winding(winder) => winder.notices(),
        }
    }

    /// Makes puzzle `number`, counted from 1.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, GenerateError> {
        match self {
            Self::Straight(generator) => generator.puzzle(number),
            Self::Winding(winder) => Ok(winder.puzzle(number)?),
        }
    }
}
