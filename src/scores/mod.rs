//! Players, boards, and which games count.

mod board;
mod date;
mod listing;
mod name;
mod setup;
mod standing;
mod stats;

pub use board::{Board, BoardFacts, BoardFilter, BoardName, BoardRow, Place, RowFor, Venue};
pub use date::Date;
pub use listing::{ListedPuzzle, Progress, PuzzleInfo, Stage};
pub use name::PlayerName;
pub use setup::{ScrambleSetup, SearchSetup, Setup, title_suffix};
pub use standing::{History, Policy, Standing};
pub use stats::{PersonalBest, Stats};
