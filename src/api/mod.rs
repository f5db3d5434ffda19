//! The library's public API. It is kept small, since everything here has to keep working in every release.

mod check;
mod error;
mod layout;
mod picture;
#[cfg(feature = "print")]
mod printer;
mod puzzle;
mod scramble;
mod word_search;

pub use check::{Finding, Report, check};
pub use error::{Error, ErrorKind};
pub use layout::Layout;
pub use picture::Picture;
#[cfg(feature = "print")]
pub use printer::{Font, Printer};
pub use puzzle::{Answer, Pages, Puzzle};
pub use scramble::{Scramble, ScrambleSheet, scramble};
pub use word_search::WordSearch;
