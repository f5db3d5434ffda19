//! Makes the puzzles of one template, whichever kind they are.

use crate::diagnostic::Result;
use crate::print::AnyPuzzle;
use crate::scramble::{Ending, SheetMaker, SheetSpec};
use crate::search::{Difficulty, Generator, Layout, Leftover, PuzzleSpec};
use crate::wheel::{WheelMaker, WheelSpec};
use crate::words::{Notice, WordSpec};

#[derive(Clone)]
pub enum PuzzleTemplate {
    Search(PuzzleSpec),
    Scramble(SheetSpec),
    Wheel(WheelSpec),
}

impl PuzzleTemplate {
    pub fn words(&self) -> &WordSpec {
        match self {
            Self::Search(spec) => &spec.words,
            Self::Scramble(spec) => &spec.words,
            Self::Wheel(spec) => &spec.words,
        }
    }

    pub fn words_mut(&mut self) -> &mut WordSpec {
        match self {
            Self::Search(spec) => &mut spec.words,
            Self::Scramble(spec) => &mut spec.words,
            Self::Wheel(spec) => &mut spec.words,
        }
    }

    pub fn title(&self) -> &str {
        match self {
            Self::Search(spec) => spec.title(),
            Self::Scramble(spec) => spec.title(),
            Self::Wheel(spec) => spec.title(),
        }
    }

    /// Whether the program chooses a message for each puzzle.
    pub fn has_finale(&self) -> bool {
        match self {
            Self::Search(spec) => matches!(spec.leftover, Leftover::Finale),
            Self::Scramble(spec) => spec.ending == Ending::Finale,
            Self::Wheel(_) => false,
        }
    }

    pub fn difficulty(&self) -> Difficulty {
        match self {
            Self::Search(spec) => spec.difficulty,
            Self::Scramble(spec) => spec.difficulty.into(),
            Self::Wheel(spec) => spec.difficulty.into(),
        }
    }

    /// The same at another difficulty, or at the nearest that its kind has.
    pub fn at(mut self, difficulty: Difficulty) -> Self {
        match &mut self {
            Self::Search(spec) => spec.difficulty = difficulty,
            Self::Scramble(spec) => spec.difficulty = difficulty.into(),
            Self::Wheel(spec) => spec.difficulty = difficulty.into(),
        }
        self
    }

    /// How many words one puzzle may take from a pool, with any that stands in for a saying.
    pub fn most_words_drawn(&self) -> usize {
        /// A winding board has only so many cells, and a sheet so many rows.
        const ON_A_SMALL_PAGE: usize = 12;
        let usual = match self {
            Self::Search(spec) if spec.layout != Layout::Winding => spec.difficulty.words_drawn(),
            Self::Search(_) | Self::Scramble(_) => ON_A_SMALL_PAGE,
            Self::Wheel(_) => 1,
        };
        self.words().pick.unwrap_or(usual) + usize::from(self.has_finale())
    }

    pub fn seed(&self) -> &str {
        match self {
            Self::Search(spec) => &spec.seed,
            Self::Scramble(spec) => &spec.seed,
            Self::Wheel(spec) => &spec.seed,
        }
    }

    pub fn set_seed(&mut self, seed: &str) {
        match self {
            Self::Search(spec) => seed.clone_into(&mut spec.seed),
            Self::Scramble(spec) => seed.clone_into(&mut spec.seed),
            Self::Wheel(spec) => seed.clone_into(&mut spec.seed),
        }
    }
}

pub enum Maker {
    Search(Box<Generator>),
    Scramble(Box<SheetMaker>),
    Wheel(WheelMaker),
}

impl Maker {
    /// For puzzles numbered up to `last_number`.
    pub fn new(template: PuzzleTemplate, last_number: u64) -> Result<Self> {
        Ok(match template {
            PuzzleTemplate::Search(spec) => Self::Search(Box::new(Generator::new(spec, last_number)?)),
            PuzzleTemplate::Scramble(spec) => Self::Scramble(Box::new(SheetMaker::new(spec, last_number)?)),
            PuzzleTemplate::Wheel(spec) => Self::Wheel(WheelMaker::new(spec, last_number)?),
        })
    }

    /// As [`Generator::starting_at`]. It makes no difference to the other kinds.
    pub fn starting_at(self, first_number: u64) -> Self {
        match self {
            Self::Search(generator) => Self::Search(Box::new(generator.starting_at(first_number))),
            Self::Scramble(_) | Self::Wheel(_) => self,
        }
    }

    pub fn make(&self, number: u64) -> Result<AnyPuzzle> {
        Ok(match self {
            Self::Search(generator) => AnyPuzzle::Search(generator.puzzle(number)?),
            Self::Scramble(maker) => AnyPuzzle::Scramble(maker.sheet(number)?),
            Self::Wheel(maker) => AnyPuzzle::Wheel(maker.wheel(number)?),
        })
    }

    pub fn notices(&self) -> &[Notice] {
        match self {
            Self::Search(generator) => generator.notices(),
            Self::Scramble(maker) => maker.notices(),
            Self::Wheel(_) => &[],
        }
    }
}
