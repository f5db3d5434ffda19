//! The library's public face. It is thin on purpose: everything here has to keep working in every release.

mod check;
mod error;
mod pages;
#[cfg(feature = "print")]
mod printer;
mod puzzle;
mod scramble;
mod word_search;

pub use check::{Finding, Report, check};
pub use error::{Error, ErrorKind};
pub use pages::Pages;
#[cfg(feature = "print")]
pub use printer::Printer;
pub use puzzle::{Answer, Puzzle};
pub use scramble::{Scramble, scramble};
pub use word_search::WordSearch;
