//! Why a book cannot be made.

use std::path::PathBuf;

use super::limits::{
    MAX_CHAPTERS, MAX_LOCK_MEGABYTES, MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, MAX_PUZZLES,
    MAX_TEXT_MEGABYTES,
};
use crate::print::{FileTooLong, Format, Placeholder};

#[derive(Debug, thiserror::Error)]
pub enum BookError {
    #[error("a book is one file")]
    PlaceholderInFileName,
    #[error("{0} has no one value in the title of a book or a chapter")]
    PlaceholderInTitle(Placeholder),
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
    #[error("the book's grids have more than the limit of {0} cells")]
    TooManyCells(usize),
    #[error("the book has more than the limit of {MAX_CHAPTERS} chapters")]
    TooManyChapters,
    #[error("{0}")]
    TooLongForFormat(FileTooLong),
    #[error(
        "the book's pictures pass the limit of {MAX_PICTURE_MEGAPIXELS} million pixels or {MAX_PICTURE_MEGABYTES} MB"
    )]
    TooManyPictures,
    #[error("{0} is larger than the limit of {MAX_TEXT_MEGABYTES} MB")]
    TextTooLarge(String),
    #[error("the lock file would be larger than the limit of {MAX_LOCK_MEGABYTES} MB")]
    LockTooLarge,
    #[error("{0} is not plain text in UTF-8")]
    NotText(String),
    #[error("a message cannot be combined with a secret word")]
    MessageWithSecretWord,
    #[error("too few words are left that no other puzzle of the list has")]
    WordsRunOut,
    #[error("the book has no lock file, and {} has its puzzles but no book file", found.display())]
    LockLeftBehind { found: PathBuf, expected: PathBuf },
    #[error("puzzle {later} is the same as puzzle {earlier}")]
    Twins { earlier: String, later: String },
}
