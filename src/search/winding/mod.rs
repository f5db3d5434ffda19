//! Winding words: boards whose words bend through neighbouring cells, and use each cell once.
//! `man/design.md` shows how these files follow one another.

mod board;
pub mod check;
mod draw;
mod error;
mod extras;
mod lay;
mod series;
mod strays;
#[cfg(test)]
mod tests;
mod trace;
mod unwelcome;

use std::sync::OnceLock;

pub use board::MAX_CELLS;
use error::Remedy;
pub use error::WindingError;
use series::Series;

use super::{Puzzle, PuzzleSpec};
use crate::words::{Notice, Turns, WordSpec};

/// The numbers of words that are tried for a list that cannot be wound as it is.
const PICKS_TRIED: [usize; 4] = [8, 6, 4, 2];

/// So many short words are each left out in turn, before that.
const SHORT_WORDS_TRIED: usize = 2;

/// Makes the winding boards of one spec.
pub struct Winder {
    series: Turns<Series>,
    notices: Vec<Notice>,
    /// Kept to try what would mend a failure.
    spec: Box<PuzzleSpec>,
    last_number: u64,
    remedy: OnceLock<Remedy>,
}

impl Winder {
    /// Checks a spec whose puzzles will be numbered no higher than `last_number`.
    pub fn new(spec: PuzzleSpec, last_number: u64) -> Result<Self, WindingError> {
        let mut notices = Vec::new();
        let words = spec.words.clone().suited_to(spec.difficulty.challenge());
        let series = Turns::new(words, |words| {
            Series::new(PuzzleSpec { words, ..spec.clone() }, last_number, &mut notices)
        })?;
        notices.dedup();
        Ok(Self { series, notices, spec: Box::new(spec), last_number, remedy: OnceLock::new() })
    }

    pub fn notices(&self) -> &[Notice] {
        &self.notices
    }

    pub fn puzzle(&self, number: u64) -> Result<Puzzle, WindingError> {
        self.series.get(number).puzzle(number).map_err(|mut error| {
            if let Some(remedy) = error.remedy_mut() {
                remedy.clone_from(self.remedy.get_or_init(|| self.find_remedy(number)));
            }
            error
        })
    }

    fn find_remedy(&self, number: u64) -> Remedy {
        let spec = &*self.spec;
        let works = |spec| {
            Self::new(spec, self.last_number).is_ok_and(|it| it.series.get(number).puzzle(number).is_ok())
        };
        let works_without_size = |pick| {
            works(PuzzleSpec { size: None, words: WordSpec { pick, ..spec.words.clone() }, ..spec.clone() })
        };
        if spec.size.is_some() && works_without_size(spec.words.pick) {
            return Remedy::NoSize;
        }
        let entries = &spec.words.list.entries;
        let length =
            |&at: &usize| spec.words.language().length(spec.words.language().noun(&entries[at].text).word);
        let short =
            (0..entries.len()).filter(|at| !spec.words.is_pool() && length(at) < draw::SHORTEST_DRAWN);
        for position in short.take(SHORT_WORDS_TRIED) {
            let mut without = spec.clone();
            let word = without.words.list.entries.to_mut().remove(position);
            if works(without) {
                return Remedy::Without(word.text);
            }
        }
        let is_fewer = |&pick: &usize| pick < spec.words.pick.unwrap_or(spec.words.list.entries.len());
        match PICKS_TRIED.into_iter().filter(is_fewer).find(|&pick| works_without_size(Some(pick))) {
            Some(pick) if spec.size.is_some() => Remedy::NoSizeAndPick(pick),
            Some(pick) => Remedy::Pick(pick),
            None => Remedy::StraightLayout,
        }
    }
}
