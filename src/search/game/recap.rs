//! The time to beat, and the result that a player can share.

use std::time::Duration;

use super::{Hinted, SearchGame};
use crate::game::{clock, marks_in_rows};
use crate::search::Show;
use crate::words::text::count;

/// What a word takes in the smallest grid, before the directions are counted.
const SECONDS_A_WORD: usize = 4;
/// Each word takes a second more for this many cells that have to be searched.
const CELLS_A_SECOND: usize = 40;
const SECONDS_A_FINALE_LETTER: usize = 2;
/// Par is rounded up to this, since it is only an estimate.
const PAR_STEP: usize = 15;

impl SearchGame {
    /// A fair time for a practised player. Each direction that words may run in adds a second a word.
    pub(super) fn par(&self) -> Duration {
        let cells = self.puzzle.grid().letters().count();
        let a_word = SECONDS_A_WORD + self.puzzle.origin().directions.len() + cells / CELLS_A_SECOND;
        let listed = self.words.len() * a_word;
        let search = match self.show {
            Show::Words => listed,
            Show::Clues => listed * 3 / 2,
            Show::Count => listed * 2,
        };
        let finale = self.message.as_ref().map_or(0, |message| message.length() * SECONDS_A_FINALE_LETTER);
        Duration::from_secs((search + finale).next_multiple_of(PAR_STEP) as u64)
    }

    /// The title, the time against par, and a mark for each word in the order found. It names no word or cell.
    pub(super) fn share(&self, time: Duration) -> String {
        let mut words: Vec<_> = self.words.iter().collect();
        words.sort_by_key(|word| word.found_at);
        let mut marks: Vec<char> =
            words.iter().map(|word| if word.hinted == Hinted::Nothing { '🟩' } else { '💡' }).collect();
        if self.message.is_some() {
            marks.push(if self.gave_up { '❌' } else { '⭐' });
        }
        let hints = if self.hints == 0 { "no hints".into() } else { count(self.hints as usize, "hint") };
        let title = &self.puzzle.origin().title;
        let par = clock(self.par());
        format!("wordyard search: {title}\n{} (par {par}), {hints}\n{}", clock(time), marks_in_rows(&marks))
    }
}
