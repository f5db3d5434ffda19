//! Reads word lists, class lists, puzzle files and typed grids from bytes. Nothing here opens a file.
//!
//! Every reader of word lists yields the same [`ListRow`]s.
//!
//! ```text
//! file     reads a list, and tries the other readings before they are offered
//! formats  turns a workbook, a document, JSON and the like into lines or records
//! choose   proposes the readings that lines or records allow, and reads by the best
//! judge    scores each proposal by how unlike a word list its result is
//! table    where the records' header is, which columns hold what, and the rows that result
//! text     the ways to split lines into records
//! record   one line of a table
//! ```
//!
//! Each of these imports only from those below it.

mod choose;
pub mod commas;
mod decode;
mod error;
mod file;
mod formats;
pub mod grid;
mod group_lists;
pub mod html;
mod judge;
pub mod names;
mod package;
mod phonetic;
pub mod puzzles;
mod reading;
mod record;
mod remark;
mod row;
mod shown;
mod sums;
mod table;
mod text;
mod tidy;
mod typed;
mod vocabulary;

pub use decode::decode;
pub use error::{AMBIGUOUS_LIST, MAX_ENTRIES, NOT_TEXT, without_reading_advice};
pub use file::ListFile;
pub use formats::{ListInput, WORDNET_FILES};
pub use group_lists::GroupLists;
pub use reading::{Column, InputFormat, Reading, is_picture_name};
pub use remark::{Examples, Remark, RemarkKind, excerpt, quoted};
pub use row::{ListRow, join_names};
pub use tidy::{drop_brackets, drop_note, has_note};
