//! What a check of a grid finds.

use serde::Serialize;

use super::{Grid, Place};

#[derive(Debug, Serialize)]
pub struct Report {
    /// A finding for each word, in the order in which they were given.
    pub words: Vec<Finding>,
    pub blocked: Vec<Finding>,
    /// Words of the second tier. They are worth a look, but do not fail a grid.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub avoided: Vec<Finding>,
}

/// A word and the places where it counts as occurring.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub text: String,
    pub places: Vec<Place>,
    /// For a word that has no place of its own, the longer word that it is part of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inside: Option<String>,
}

/// A real puzzle has a few for each word. Only a grid that repeats one pattern, with a list that does too, has more.
pub const MAX_OCCURRENCES: usize = 1_000_000;

#[derive(Debug, thiserror::Error)]
#[error("words occur in the grid more than the limit of {MAX_OCCURRENCES} times")]
pub struct TooManyOccurrences;

diagnose!(TooManyOccurrences, _ => failure!("too_many_occurrences"));

impl Report {
    pub fn is_clean(&self) -> bool {
        self.blocked.is_empty() && self.words.iter().all(|finding| finding.places.len() == 1)
    }

    /// Whether each cell is in exactly one word, as on a winding board.
    pub fn fills(&self, grid: &Grid) -> bool {
        let mut used = Vec::from_iter(self.words.iter().flat_map(|word| &word.places).flat_map(Place::cells));
        used.sort_unstable();
        used.into_iter().eq(grid.letters().map(|(cell, _)| cell))
    }
}
