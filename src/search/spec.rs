//! What the generator is asked for. Flags, the menu, book tables and the library all build a [`PuzzleSpec`].

use super::{Difficulty, Direction, Shape, Size};
use crate::words::WordSpec;

#[derive(Clone, Debug)]
pub struct PuzzleSpec {
    pub words: WordSpec,
    pub seed: String,
    /// Without one, the list's own title is used.
    pub title: Option<String>,
    /// Without one, each grid is sized to suit its words.
    pub size: Option<Size>,
    pub shape: Shape,
    pub difficulty: Difficulty,
    /// When this is empty, the difficulty decides.
    pub directions: Vec<Direction>,
    pub crossing: Crossing,
    pub leftover: Leftover,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    Allowed,
    Forbidden,
}

/// What goes into the cells that no listed word covers.
#[derive(Clone, Debug)]
pub enum Leftover {
    Filler {
        secret_words: Vec<String>,
    },
    Message(String),
    /// One of the list's sayings for each puzzle or, when it has none, a word from the pool.
    Finale,
}

impl PuzzleSpec {
    pub const DEFAULT_TITLE: &str = "Word Search";

    pub fn new(words: WordSpec, seed: &str) -> Self {
        Self {
            words,
            seed: seed.to_owned(),
            title: None,
            size: None,
            shape: Shape::Rectangle,
            difficulty: Difficulty::default(),
            directions: Vec::new(),
            crossing: Crossing::Allowed,
            leftover: Leftover::Filler { secret_words: Vec::new() },
        }
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().or(self.words.list.title.as_deref()).unwrap_or(Self::DEFAULT_TITLE)
    }

    pub fn secret_words(&self) -> &[String] {
        match &self.leftover {
            Leftover::Filler { secret_words } => secret_words,
            Leftover::Message(_) | Leftover::Finale => &[],
        }
    }
}
