//! What the generator is asked for. Flags, the menu, book tables and the library all build a [`PuzzleSpec`].

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::geometry::BadSize;
use super::{Difficulty, Direction, Shape, Size};
use crate::words::{BlockList, WordSpec};

#[derive(Clone, Debug)]
pub struct PuzzleSpec {
    pub words: WordSpec,
    pub seed: String,
    /// Without one, the list's own title is used.
    pub title: Option<String>,
    /// Without one, each grid is sized to suit its words.
    pub size: Option<SizeChoice>,
    pub shape: Shape,
    pub difficulty: Difficulty,
    /// When this is empty, the difficulty decides.
    pub directions: Vec<Direction>,
    pub crossing: Crossing,
    pub layout: Layout,
    /// The word that touches two opposite sides of a winding board. Without one, the longest does.
    pub span: Option<String>,
    pub leftover: Leftover,
    pub padding: Padding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SizeChoice {
    Exactly(Size),
    /// The smallest at which a search of a few seconds finds room for the words.
    Smallest,
}

/// How words are arranged in a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Words cross, spread out, and keep off each other's sides and the edges
    #[default]
    Woven,
    /// Words fall where they may, which is several times as fast
    Scattered,
    /// Words bend through neighbouring cells, and use each cell once
    Winding,
}

/// How a message fills the cells that no word covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Padding {
    /// It takes all of them.
    Exact,
    /// It takes every few, and filler takes the rest.
    Padded,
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
    pub const NUMBERS_TITLE: &str = "Number Search";
    pub const WINDING_TITLE: &str = "Winding Words";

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
            layout: Layout::default(),
            span: None,
            padding: Padding::Exact,
            leftover: Leftover::Filler { secret_words: Vec::new() },
        }
    }

    pub fn title(&self) -> &str {
        let usual = || match self.layout {
            _ if self.words.list.is_of_sums() => Self::NUMBERS_TITLE,
            Layout::Woven | Layout::Scattered => Self::DEFAULT_TITLE,
            Layout::Winding => Self::WINDING_TITLE,
        };
        self.title.as_deref().or(self.words.list.title.as_deref()).unwrap_or_else(usual)
    }

    /// The block list for every script in the grid, whether from the list, a secret word or the message.
    pub(super) fn block_list(&self) -> BlockList {
        let others = match &self.leftover {
            Leftover::Filler { secret_words } => secret_words.as_slice(),
            Leftover::Message(text) => std::slice::from_ref(text),
            Leftover::Finale => &self.words.list.sayings,
        };
        let listed = self.words.list.entries.characters_beyond_ascii();
        let texts = others.iter().chain(&self.span).chain([&listed]);
        BlockList::for_texts(self.words.language(), texts, &self.words.blocked)
    }

    pub fn secret_words(&self) -> &[String] {
        match &self.leftover {
            Leftover::Filler { secret_words } => secret_words,
            Leftover::Message(_) | Leftover::Finale => &[],
        }
    }
}

impl From<Size> for SizeChoice {
    fn from(size: Size) -> Self {
        Self::Exactly(size)
    }
}

impl FromStr for SizeChoice {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        if text.trim().eq_ignore_ascii_case("smallest") {
            return Ok(Self::Smallest);
        }
        text.parse().map(Self::Exactly)
    }
}

impl fmt::Display for SizeChoice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exactly(size) => size.fmt(formatter),
            Self::Smallest => formatter.write_str("smallest"),
        }
    }
}
