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
//! Start from [`WordSearch`] or [`scramble()`]. The games, books, imports and score service are reached
//! through the `wordyard` program, which is [`run`].

mod api;
mod batch;
mod cli;
mod dictionary;
mod game;
mod id;
mod import;
mod online;
mod play;
mod print;
mod random;
mod referee;
mod scores;
mod scramble;
mod search;
mod service;
mod store;
mod words;

pub use api::{Answer, Error, Pages, Puzzle, Scramble, WordSearch, scramble};
pub use cli::run;
pub use search::{Cell, Difficulty, Direction};
