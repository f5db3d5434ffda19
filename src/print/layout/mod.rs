//! The one page layout, which the back ends only draw.
//!
//! Each part of a page is set as a [`Block`](block::Block) of marks that fits a [`Frame`](frame::Frame).
//! Blocks are stacked down the frame, and the frame is then placed on the paper.

mod blanks;
mod block;
mod book;
mod columns;
mod entry;
mod error;
mod faults;
#[cfg(test)]
mod fill_tests;
mod frame;
mod front_matter;
mod grid;
mod heading;
mod keys;
mod label;
mod list;
mod name_row;
#[cfg(test)]
mod options_tests;
mod outline;
mod riddle;
mod scrambles;
mod search;
mod sheet;
mod small_key;
#[cfg(test)]
mod tests;
mod text_style;
mod tiling;
mod typesetter;
mod worksheet;

pub use book::Book;
pub use error::LayoutError;
pub use faults::Faults;
pub use tiling::{Arrangement, KeysPerPage, PageList, PuzzlesPerPage, Tile};
pub use typesetter::{TypeSizes, Typesetter};
pub use worksheet::{Worksheet, worksheet};
