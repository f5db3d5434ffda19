//! Puts puzzles on pages: as text, CSV, JSON or DOCX, or through one page layout as PDF, SVG or PNG.

#[cfg(feature = "print")]
mod any_puzzle;
#[cfg(feature = "print")]
mod byte_order_mark;
#[cfg(feature = "print")]
mod csv;
#[cfg(feature = "print")]
mod document;
#[cfg(feature = "print")]
pub mod docx;
#[cfg(feature = "print")]
mod drawing;
#[cfg(feature = "print")]
mod font;
#[cfg(feature = "print")]
mod format;
mod geometry;
#[cfg(feature = "print")]
pub mod html;
pub mod io_error;
#[cfg(feature = "print")]
pub mod layout;
pub mod line_breaks;
#[cfg(feature = "cli")]
pub mod markdown;
#[cfg(feature = "print")]
mod page;
mod paper;
#[cfg(feature = "print")]
pub mod pdf;
mod phrases;
#[cfg(feature = "print")]
mod picture;
#[cfg(feature = "print")]
pub mod png;
#[cfg(feature = "print")]
mod render;
mod spec;
#[cfg(feature = "print")]
pub mod svg;
#[cfg(feature = "cli")]
pub mod table;
mod template;
pub mod text;
pub mod wording;

#[cfg(feature = "print")]
pub use any_puzzle::AnyPuzzle;
#[cfg(feature = "print")]
pub use byte_order_mark::MarkWhenNeeded;
#[cfg(feature = "print")]
pub use document::{Document, FILE_TOO_LONG, FileFormat, FileTooLong, Part};
#[cfg(feature = "print")]
pub use drawing::Drawing;
#[cfg(feature = "print")]
pub use font::{BuiltInFont, ChosenFonts, Face, Family, FontData, FontError, Fonts, Supplier, Weight};
#[cfg(feature = "print")]
pub use format::Format;
#[cfg(feature = "print")]
pub use page::Page;
pub use paper::Paper;
pub use phrases::Phrases;
#[cfg(feature = "print")]
pub use phrases::{OwnPhrases, PageLanguage, PhraseError};
#[cfg(feature = "print")]
pub use picture::{Picture, PictureError};
#[cfg(feature = "print")]
pub use render::{Printout, to_bytes};
pub use spec::{Dpi, Footer, Hint, KeyStyle, KeysPerPage, NameLine, PageSpec, PuzzlesPerPage, Side, Style};
pub use template::{Placeholder, PlaceholderValues, Template};

pub use crate::search::Listing;
