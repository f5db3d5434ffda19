//! Word searches: making them, checking them and playing them.

pub mod check;
mod difficulty;
pub mod game;
mod generate;
mod geometry;
mod grid;
mod puzzle;
pub mod record;
mod request;
mod scan;
mod shape;
mod word_set;

pub use difficulty::Difficulty;
pub use generate::Generator;
pub use geometry::{Cell, Direction, Line, Size, column_name};
pub use grid::Grid;
pub use puzzle::{Answer, Message, MissingClue, Origin, Puzzle, Show};
pub use request::{Crossing, Leftover, Request, numbers};
pub use shape::Shape;
