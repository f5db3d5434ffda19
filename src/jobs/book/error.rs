//! Why a book cannot be made.

use std::path::PathBuf;

use super::limits::{
    MAX_CHAPTERS, MAX_LOCK_MEGABYTES, MAX_PICTURE_MEGABYTES, MAX_PICTURE_MEGAPIXELS, MAX_PUZZLES,
    MAX_TEXT_MEGABYTES,
};
use crate::diagnostic::{Code, Diagnostic};
use crate::print::{Format, Placeholder};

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
    #[error("the book needs at least {0} pages, more than the limit of {max}", max = Format::MAX_PDF_PAGES)]
    TooLong(u64),
    #[error("the book has more than the limit of {MAX_PUZZLES} puzzles")]
    TooManyPuzzles,
    #[error("the book's grids have more than the limit of {0} cells")]
    TooManyCells(usize),
    #[error("the book has more than the limit of {MAX_CHAPTERS} chapters")]
    TooManyChapters,
    #[error("{0}")]
    TooLongForFormat(Diagnostic),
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

pub fn check_length(pages: u64) -> Result<(), BookError> {
    if pages > Format::MAX_PDF_PAGES { Err(BookError::TooLong(pages)) } else { Ok(()) }
}

pub const BOOK_TOO_LONG: Code = "book_too_long";

diagnose! { BookError,
    Self::PlaceholderInFileName =>
        misuse!("placeholder_in_book_name"; "leave placeholders such as {n} out of its name"),
    Self::PlaceholderInTitle(_) => misuse!("placeholder_in_title"; "leave it out, or write {{ for a brace"),
    Self::Names => misuse!("names_in_book"; "leave out ", Names),
    Self::GridOnly => misuse!("grid_only_in_book";
        "leave out ", GridOnly, ", or write the book as JSON and give that to ", SearchPrint),
    Self::CoverWithoutPages => misuse!("cover_without_pages"; "write the book as PDF, or leave out ", Cover),
    Self::CoverOverBook => misuse!("cover_over_book"; "give ", Cover, " another name"),
    Self::CoverFormat => misuse!("cover_format"; "end the name of ", Cover, " in .pdf"),
    Self::TooLong(_) | Self::TooManyPuzzles =>
        failure!(BOOK_TOO_LONG; "lower ", Count, ", or use fewer lists"),
    Self::TooManyCells(_) =>
        failure!("too_many_cells"; "lower ", Count, " or ", Size, ", or use fewer lists"),
    Self::TooManyChapters => failure!("too_many_chapters"; "put the lists in a table, or make it two books"),
    Self::TooLongForFormat(_) =>
        failure!("book_too_long_for_format"; "lower ", Count, ", or write it as PDF if it is not one"),
    Self::TooManyPictures =>
        failure!("too_many_pictures"; "save smaller copies; 300 pixels to the inch print sharply"),
    Self::TextTooLarge(_) => failure!("book_text_too_large"; "split it"),
    Self::LockTooLarge =>
        failure!("lock_too_large"; "add ", Update, " to forget old puzzles, or make it two books"),
    Self::NotText(_) => failure!("book_text_not_text"; "save it as that"),
    Self::MessageWithSecretWord =>
        failure!("message_with_secret_word"; "leave out the message or ", SecretWord),
    Self::WordsRunOut => failure!("book_words_run_out"; "lower ", Count, ", or block fewer words"),
    Self::LockLeftBehind { expected, .. } => failure!("lock_left_behind";
        "rename that to ", expected.display(), " to keep them, or add ", Update, " for new ones"),
    Self::Twins { .. } =>
        failure!("same_puzzle_twice"; "leave one out, or give its list more words or a lower ", Count),
}
