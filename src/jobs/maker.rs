//! Makes the puzzles of one template, whichever kind they are.

use crate::diagnostic::Result;
use crate::print::AnyPuzzle;
use crate::scramble::{Ending, SheetDifficulty, SheetMaker, SheetSpec};
use crate::search::{Difficulty, Generator, Leftover, PuzzleSpec};
use crate::wheel::{WheelDifficulty, WheelMaker, WheelSpec};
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
            Self::Scramble(SheetSpec { difficulty: SheetDifficulty::Easy, .. })
            | Self::Wheel(WheelSpec { difficulty: WheelDifficulty::Easy, .. }) => Difficulty::Easy,
            Self::Scramble(SheetSpec { difficulty: SheetDifficulty::Medium, .. })
            | Self::Wheel(WheelSpec { difficulty: WheelDifficulty::Medium, .. }) => Difficulty::Medium,
            Self::Scramble(_) | Self::Wheel(_) => Difficulty::Hard,
        }
    }

    /// The same at another difficulty, or at the nearest that its kind has.
    pub fn at(mut self, difficulty: Difficulty) -> Self {
        let (for_sheet, for_wheel) = match difficulty {
            Difficulty::Easy => (SheetDifficulty::Easy, WheelDifficulty::Easy),
            Difficulty::Medium => (SheetDifficulty::Medium, WheelDifficulty::Medium),
            Difficulty::Hard | Difficulty::Expert => (SheetDifficulty::Hard, WheelDifficulty::Hard),
        };
        match &mut self {
            Self::Search(spec) => spec.difficulty = difficulty,
            Self::Scramble(spec) => spec.difficulty = for_sheet,
            Self::Wheel(spec) => spec.difficulty = for_wheel,
        }
        self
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
