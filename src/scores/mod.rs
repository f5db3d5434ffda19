//! Players, boards, and which games count.

mod board;
mod name;
mod setup;
mod standing;

pub use board::{Board, BoardFilter, BoardName, BoardRow, Listing, PuzzleInfo, Venue};
pub use name::PlayerName;
pub use setup::{ScrambleSetup, SearchSetup, Setup};
pub use standing::{History, Policy, Standing, Unranked};
