//! Worksheets, books, saved puzzles and scramble sheets.

mod books;
mod docx;
mod fonts;
mod html;
mod listings;
mod logos;
mod options;
pub mod pages;
mod parsed;
mod png;
mod riddles;
mod saved;
mod scrambles;
mod wording;
mod worksheets;
