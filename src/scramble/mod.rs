//! Word scrambles: the timed game, the drill and the printable sheets.

mod answer;
mod card;
mod deck;
mod difficulty;
pub mod drill;
pub mod game;
mod level;
mod listed;
mod pattern;
mod sheet;
mod shuffle;

pub use answer::Verdict;
pub use card::Card;
pub use deck::{Dealer, Deck, WordStock};
pub use difficulty::SheetDifficulty;
pub use level::Level;
pub use listed::same_letters;
pub use pattern::{Pattern, PatternPart};
pub use sheet::{Ending, Riddle, Sheet, SheetMaker, SheetSpec};
pub use shuffle::{Scramble, Scrambler, ordinary};
