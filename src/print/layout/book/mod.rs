//! Lays out a book's interior and its cover.

mod block_check;
mod chapter;
mod contents;
mod cover;
mod example;
mod front_matter;
mod interior;
mod keys;
mod labels;
mod leaf;
mod motif;
mod parts;
mod prose;
mod puzzles;
mod report;
mod sample;
#[cfg(test)]
mod tests;

pub use cover::{Cover, CoverColour, CoverDesign, CoverPage, CoverPicture, Stock};
pub use interior::Interior;
pub use parts::{Book, BookEntry, Chapter, Contents, KeyPlace, Matter};
pub use report::Misfit;
