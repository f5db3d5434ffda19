//! Word scrambles: the timed game and the printable sheets.

mod real_words;
mod sheet;
mod shuffle;

pub use sheet::{Sheet, SheetMaker, SheetRequest};
pub use shuffle::{Scramble, Scrambler};
