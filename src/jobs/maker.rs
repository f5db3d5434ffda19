//! Makes the puzzles of one template, whichever kind they are.

use crate::diagnostic::Result;
use crate::print::AnyPuzzle;
use crate::scramble::{Ending, SheetMaker, SheetSpec};
use crate::search::{Generator, Leftover, PuzzleSpec};
use crate::words::{Notice, WordSpec};

#[derive(Clone)]
pub enum PuzzleTemplate {
    Search(PuzzleSpec),
    Scramble(SheetSpec),
}

impl PuzzleTemplate {
    pub fn words(&self) -> &WordSpec {
        match self {
            Self::Search(spec) => &spec.words,
            Self::Scramble(spec) => &spec.words,
        }
    }

    pub fn words_mut(&mut self) -> &mut WordSpec {
        match self {
            Self::Search(spec) => &mut spec.words,
            Self::Scramble(spec) => &mut spec.words,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Search(spec) => spec.title(),
            Self::Scramble(spec) => spec.title(),
        }
    }

    /// Whether the program chooses a message for each puzzle.
    pub fn has_finale(&self) -> bool {
        match self {
            Self::Search(spec) => matches!(spec.leftover, Leftover::Finale),
            Self::Scramble(spec) => spec.ending == Ending::Finale,
        }
    }

    pub fn seed(&self) -> &str {
        match self {
            Self::Search(spec) => &spec.seed,
            Self::Scramble(spec) => &spec.seed,
        }
    }

    pub fn set_seed(&mut self, seed: &str) {
        match self {
            Self::Search(spec) => seed.clone_into(&mut spec.seed),
            Self::Scramble(spec) => seed.clone_into(&mut spec.seed),
        }
    }
}

pub enum Maker {
    Search(Box<Generator>),
    Scramble(Box<SheetMaker>),
}

impl Maker {
    /// For puzzles numbered up to `last_number`.
    pub fn new(template: PuzzleTemplate, last_number: u64) -> Result<Self> {
        Ok(match template {
            PuzzleTemplate::Search(spec) => Self::Search(Box::new(Generator::new(spec, last_number)?)),
            PuzzleTemplate::Scramble(spec) => Self::Scramble(Box::new(SheetMaker::new(spec, last_number)?)),
        })
    }

    /// As [`Generator::starting_at`]. It makes no difference to scramble sheets.
    pub fn starting_at(self, first_number: u64) -> Self {
        match self {
            Self::Search(generator) => Self::Search(Box::new(generator.starting_at(first_number))),
            Self::Scramble(_) => self,
        }
    }

    pub fn make(&self, number: u64) -> Result<AnyPuzzle> {
        Ok(match self {
            Self::Search(generator) => AnyPuzzle::Search(generator.puzzle(number)?),
            Self::Scramble(maker) => AnyPuzzle::Scramble(maker.sheet(number)?),
        })
    }

    pub fn notices(&self) -> &[Notice] {
        match self {
            Self::Search(generator) => generator.notices(),
            Self::Scramble(maker) => maker.notices(),
        }
    }
}
