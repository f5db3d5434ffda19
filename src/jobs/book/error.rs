//! Why a book cannot be made.

use super::plan::MAX_PUZZLES;
use crate::print::Format;

#[derive(Debug, thiserror::Error)]
pub enum BookError {
    #[error("a book is one file")]
    Numbered,
    #[error("a book has no class list")]
    Names,
    #[error("a book has whole pages")]
    GridOnly,
    #[error("a cover is sized from the book's pages, and this format has none")]
    CoverWithoutPages,
    #[error("the cover would go to the same file as the book or its keys")]
    CoverOverBook,
    #[error("a cover is a PDF, SVG or PNG file")]
    CoverFormat,
    #[error("repeats can be avoided only in a book or chapter made from one theme or list")]
    RepeatsAcrossLists,
    #[error("the book needs at least {0} pages, more than the limit of {max}", max = Format::MAX_PDF_PAGES)]
    TooLong(u64),
    #[error("the book has more than the limit of {MAX_PUZZLES} puzzles")]
    TooManyPuzzles,
    #[error("{0} is not plain text in UTF-8")]
    NotText(String),
    #[error("a message cannot be combined with a secret word")]
    MessageWithSecretWord,
    #[error("puzzle {later} is the same as puzzle {earlier}")]
    Twins { earlier: String, later: String },
}
