//! Turns the records of a table, from whatever kind of file, into rows of a list.

mod asides;
mod columns;
mod layout;
mod quiz;

pub use asides::Asides;
pub use columns::{Columns, Survey, clue_column, word_column};
pub use layout::{Form, Passed, TableLayout};
pub use quiz::Quiz;
