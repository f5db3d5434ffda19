//! Word documents, with real text and a real table that a teacher can edit.
//!
//! A word processor does its own layout, so a sheet starts from its wording and not from a laid-out page.
//! `sheet` turns the wording into paragraphs and tables that are sized to fit one page, `body` writes them as
//! XML, and `write` saves the file.

mod body;
mod grid;
mod model;
mod pictures;
mod scrambles;
mod sheet;
mod wheel;
mod write;

pub use model::DocxSheet;
pub use sheet::{puzzle_cell, sheet};
pub use write::write;

/// Word's own limit on the columns of a table.
const MAX_COLUMNS: usize = 63;
/// The size of a letter, as a share of its cell.
const LETTER: f32 = 0.6;

#[derive(Debug, thiserror::Error)]
pub enum DocxError {
    #[error("it needs a table of {0} columns, and Word allows {MAX_COLUMNS}")]
    TooManyColumns(usize),
    #[error("its letters would be under {0} pt on this paper")]
    LettersTooSmall(f32),
}

diagnose! { DocxError,
    Self::TooManyColumns(_) => no_room!("too_wide_for_word"; "write a PDF instead, on large enough ", Paper),
    Self::LettersTooSmall(_) => no_room!("letters_too_small"; "use larger ", Paper, ", or a smaller ", Size),
}
