//! Word searches and word scrambles that are always right: every word is placed, each occurs exactly once,
//! nothing rude appears by accident, and a seed gives the same puzzle everywhere.
//!
//! ```
//! use wordyard::{Difficulty, WordSearch};
//!
//! let request = WordSearch::from_words(["rain", "rainbow", "ice cream"]).size(9, 9);
//! let puzzle = request.difficulty(Difficulty::Hard).seed("1").generate()?;
//!
//! let (rows, answer) = (puzzle.rows(), &puzzle.answers()[2]);
//! let letters = answer.cells.iter().filter_map(|cell| rows[cell.row - 1][cell.col - 1].as_deref());
//! assert_eq!(String::from_iter(letters), "ICECREAM");
//! # Ok::<(), wordyard::Error>(())
//! ```
//!
//! Start from [`WordSearch`], [`check()`] or [`scramble()`].
//!
//! | Feature | What it adds |
//! |---|---|
//! | none | The engine: making and checking puzzles, the built-in themes, text and JSON |
//! | `print` | `Printer`, with every format and page option of the program |
//! | `cli`, the default | The `wordyard` program, which is `run`, with its games, books, imports and score service |

// The program uses all of the crate. A library user reaches only part of it.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports, unused_macros))]

// It comes first, so that the other modules have its macros.
#[macro_use]
mod diagnostic;

mod api;
#[cfg(feature = "cli")]
mod calendar;
#[cfg(feature = "cli")]
mod cli;
mod date;
#[cfg(feature = "cli")]
mod dictionary;
mod entropy;
mod game;
mod id;
#[cfg(feature = "cli")]
mod import;
#[cfg(feature = "cli")]
mod jobs;
#[cfg(feature = "cli")]
mod online;
#[cfg(feature = "cli")]
mod platform;
#[cfg(feature = "cli")]
mod play;
mod print;
mod random;
#[cfg(feature = "cli")]
mod referee;
mod scores;
mod scramble;
mod search;
#[cfg(feature = "cli")]
mod service;
#[cfg(feature = "cli")]
mod store;
#[cfg(feature = "print")]
mod web;
mod wheel;
mod words;

pub use api::{
    Answer, Error, ErrorKind, Finding, Layout, Pages, Picture, Puzzle, Report, Scramble, ScrambleSheet,
    WordSearch, check, scramble,
};
#[cfg(feature = "print")]
pub use api::{Font, Printer};
#[cfg(feature = "cli")]
pub use cli::run;
#[cfg(feature = "print")]
pub use print::{Format, Hint, KeyStyle, Style};
#[cfg(feature = "print")]
pub use search::Listing;
pub use search::{Cell, Difficulty, Direction};
pub use words::{Accents, Articles, Audience, ListOrder};
