//! Players, boards, and which games count.

mod average;
mod board;
mod daily;
mod listing;
mod name;
mod search_kind;
mod setup;
mod standing;
mod stats;

pub use average::{Average, RECENT_GAMES};
pub use board::{Board, BoardFacts, BoardFilter, BoardName, BoardRow, Place, RowFor, Venue};
pub use daily::{DAILY_GAMES, DailyStatus, FIRST_DAILY, PlayedDaily, date_of_local_daily};
pub use listing::{ListedPuzzle, Progress, PuzzleInfo, Stage};
pub use name::PlayerName;
pub use search_kind::SearchKind;
pub use setup::{ScrambleSetup, SearchSetup, Setup, WheelOrigin, WheelSetup, title_suffix};
pub use standing::{History, Policy, Standing};
pub use stats::{PersonalBest, Stats};

pub use crate::date::Date;
