//! The one page layout, which the back ends only draw.
//!
//! Each part of a page is set as a [`Block`](block::Block) of marks that fits a [`Frame`](frame::Frame).
//! Blocks are stacked down the frame, and the frame is then placed on the paper.

mod blanks;
mod block;
#[cfg(feature = "cli")]
mod book;
#[cfg(feature = "cli")]
mod cards;
mod columns;
mod error;
#[cfg(test)]
mod fill_tests;
mod frame;
mod grid;
mod heading;
mod item;
mod list;
mod name_row;
#[cfg(test)]
mod options_tests;
mod outline;
mod pictures;
mod riddle;
mod scrambles;
mod search;
mod sheet;
mod small_key;
#[cfg(test)]
#[cfg(feature = "cli")]
mod tests;
mod text_style;
mod tiling;
mod typesetter;
mod wheel;
mod winding_key;
mod worksheet;

#[cfg(feature = "cli")]
pub use book::{
    Book, BookEntry, Chapter, Contents, Cover, CoverColour, CoverDesign, CoverPage, CoverPicture, Interior,
    KeyPlace, Matter, Misfit, Stock,
};
#[cfg(feature = "cli")]
pub use cards::{PlayerCard, cards};
pub use tiling::PageList;
pub use typesetter::Typesetter;
pub use worksheet::{Worksheet, puzzle_cell, worksheet};
