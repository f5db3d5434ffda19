//! The difficulties, sizes and shapes that take turns through a batch, as its lists do.

use super::maker::PuzzleTemplate;
use crate::search::{Difficulty, Shape, SizeChoice};

/// A template has the first of each already, so an empty list changes nothing.
#[derive(Clone, Default)]
pub struct Variations {
    pub difficulties: Vec<Difficulty>,
    pub sizes: Vec<SizeChoice>,
    pub shapes: Vec<Shape>,
}

/// A position in each of those lists.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Variation([usize; 3]);

impl Variations {
    fn lengths(&self) -> [usize; 3] {
        [self.difficulties.len(), self.sizes.len(), self.shapes.len()]
    }

    pub fn are_all_alike(&self) -> bool {
        self.lengths().iter().all(|&length| length <= 1)
    }

    /// That of puzzle `number`, counted from 1.
    pub fn of(&self, number: u64) -> Variation {
        Variation(
            self.lengths()
                .map(|length| number.saturating_sub(1).checked_rem(length as u64).unwrap_or(0) as usize),
        )
    }

    pub fn apply(
        &self,
        Variation([difficulty, size, shape]): Variation,
        template: PuzzleTemplate,
    ) -> PuzzleTemplate {
        let difficulty = self.difficulties.get(difficulty).copied().unwrap_or(template.difficulty());
        let mut template = template.at(difficulty);
        if let PuzzleTemplate::Search(spec) = &mut template {
            spec.size = self.sizes.get(size).copied().or(spec.size);
            if let Some(shape) = self.shapes.get(shape) {
                spec.shape = shape.clone();
            }
        }
        template
    }
}
