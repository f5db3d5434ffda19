//! The message that ends a game in a browser.

use serde::Serialize;

use crate::id::PuzzleId;
use crate::search::game::finale_order;
use crate::words::{Language, Letter};

/// The page cannot screen a shuffle for rude words, so it is given this many and goes round them.
const SHUFFLES: u64 = 6;

#[derive(Serialize)]
pub struct MessageRecord {
    pub text: String,
    pub letters: Vec<Letter>,
    pub lengths: Vec<usize>,
    pub in_order: bool,
    pub shuffles: Vec<Vec<Letter>>,
}

pub fn shuffles(letters: &[Letter], puzzle: PuzzleId, language: Language) -> Vec<Vec<Letter>> {
    (0..SHUFFLES).map(|reshuffles| finale_order(letters, puzzle, language, reshuffles)).collect()
}
