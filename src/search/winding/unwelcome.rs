//! The blocked and avoided words, as a winding board must keep them out.

use super::board::Board;
use crate::search::speller::Speller;
use crate::words::{BlockList, Ends, Language, Letter};

/// Any few letters can be traced on nearly every board, so a shorter word counts only in a straight line.
const SHORTEST_TRACED: usize = 4;

/// The paths on which a word counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paths {
    Any,
    Straight,
}

pub struct Unwelcome {
    pub letters: Vec<Letter>,
    pub counts_on: Paths,
    /// Its position in the block list. A word of the second tier has none.
    pub blocked: Option<usize>,
}

impl Paths {
    pub fn include(self, path: &[usize], board: &Board) -> bool {
        self == Self::Any || board.is_straight(path)
    }
}

impl Unwelcome {
    /// One for each run of cells that reads as such a word.
    pub fn all(list: &BlockList, language: Language) -> Vec<Self> {
        let avoided = list.avoided();
        let avoided = avoided.iter().filter(|word| !list.contains(word)).map(|word| (None, word));
        let blocked = list.words().iter().enumerate().map(|(index, word)| (Some(index), word));
        let speller = Speller::new(language);
        let mut all = Vec::new();
        for (blocked, word) in blocked.chain(avoided) {
            let is_traced = blocked.is_some() && word.len() >= SHORTEST_TRACED;
            let counts_on = if is_traced { Paths::Any } else { Paths::Straight };
            speller.each_run(word, Ends::MayBeParts, |run| {
                all.push(Self { letters: run.to_vec(), counts_on, blocked });
            });
        }
        all
    }
}
