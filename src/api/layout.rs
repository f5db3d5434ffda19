//! The layouts that a program can name. Programs match on these, so a new one has a method of its own instead.

use serde::{Deserialize, Serialize};

use crate::search;

/// How straight words are arranged in a grid. For words that bend, see [`WordSearch::winding`](super::WordSearch::winding).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Words cross, spread out, and keep off each other's sides and the edges.
    #[default]
    Woven,
    /// Words fall where they may, which is several times as fast.
    Scattered,
}

impl From<Layout> for search::Layout {
    fn from(layout: Layout) -> Self {
        match layout {
            Layout::Woven => Self::Woven,
            Layout::Scattered => Self::Scattered,
        }
    }
}
