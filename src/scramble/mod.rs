//! Word scrambles: the timed game and the printable sheets.

mod card;
mod deck;
pub mod game;
mod level;
mod real_words;
mod sheet;
mod shuffle;

pub use card::Card;
pub use deck::{Dealer, Deck, WordStock};
pub use level::Level;
pub use sheet::{Sheet, SheetError, SheetMaker, SheetSpec};
pub use shuffle::{Scramble, Scrambler, same_letters};
