//! Worksheets, books, saved puzzles and scramble sheets.

mod books;
mod fonts;
mod logos;
mod options;
mod pages;
mod parsed;
mod saved;
mod scrambles;
mod wording;
mod worksheets;
