//! Word searches: making them, checking them and playing them.

mod difficulty;
pub mod game;
mod generate;
mod generator;
mod geometry;
mod grid;
mod links;
mod listing;
mod message;
mod message_order;
mod numbers;
mod path;
mod place;
mod puzzle;
pub mod record;
mod report;
mod restate;
mod scan;
mod shape;
mod span;
mod spec;
mod speller;
#[cfg(test)]
mod testing;
pub mod verify;
pub mod winding;
mod word_set;

pub use difficulty::Difficulty;
pub use generate::GenerateError;
pub use generator::Generator;
pub use geometry::{Cell, Direction, Line, Size, column_name};
pub use grid::Grid;
pub use links::Links;
pub use listing::{Listing, Show};
pub use message::Message;
pub use message_order::MessageOrder;
pub use numbers::numbers;
pub use path::CellPath;
pub use place::Place;
#[cfg(feature = "cli")]
pub use puzzle::MISSING_CLUE;
pub use puzzle::{Answer, MissingClue, Origin, Puzzle};
pub use shape::Shape;
pub use spec::{Crossing, Layout, Leftover, Padding, PuzzleSpec, SizeChoice};
