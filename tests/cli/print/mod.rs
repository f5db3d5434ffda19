//! Worksheets, books, saved puzzles and scramble sheets.

mod books;
mod built_in_clues;
mod class_lists;
mod colour_codes;
mod docx;
mod fonts;
mod groups;
mod html;
mod library;
mod listings;
mod logos;
mod looks;
mod options;
mod order;
pub mod pages;
mod parsed;
mod pictures;
mod placeholders;
mod png;
mod riddles;
mod saved;
mod scrambles;
mod wording;
mod worksheets;
