//! Puts puzzles on pages: as text, CSV or JSON, or through one page layout as PDF or SVG.

mod csv;
mod document;
mod font;
pub mod layout;
mod page;
mod pdf;
mod phrases;
mod svg;
pub mod table;
pub mod text;
mod wording;

use anyhow::{Context, Result};
pub use document::{Document, Part};
pub use font::Fonts;
use layout::Typesetter;
pub use page::{Page, Paper};
pub use phrases::Phrases;
use wording::Wording;
pub use wording::WordingError;

use crate::scramble::Sheet;
use crate::search::{Puzzle, Show};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    Pdf,
    Svg,
}

/// The solver's page or the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Puzzle,
    Key,
}

/// What a scramble sheet says beside each word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Hint {
    #[default]
    None,
    FirstLetter,
    Clue,
}

/// What goes on a page, whatever its format.
#[derive(Clone, Debug, Default)]
pub struct Content {
    pub show: Show,
    pub hint: Hint,
    pub word_bank: bool,
    pub phrases: Phrases,
}

/// A word search or a scramble sheet.
pub trait Printable: Sized {
    /// One line, with no line end.
    fn json(&self) -> serde_json::Result<Vec<u8>>;
    fn in_lower_case(&self) -> Self;
    fn wording(&self, side: Side, content: &Content) -> Result<Wording<'_>, WordingError>;
}

impl Printable for Puzzle {
    fn json(&self) -> serde_json::Result<Vec<u8>> {
        self.to_json()
    }

    fn in_lower_case(&self) -> Self {
        self.lowercased()
    }

    fn wording(&self, side: Side, content: &Content) -> Result<Wording<'_>, WordingError> {
        wording::search(self, side, content)
    }
}

impl Printable for Sheet {
    fn json(&self) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(self)
    }

    fn in_lower_case(&self) -> Self {
        self.lowercased()
    }

    fn wording(&self, side: Side, content: &Content) -> Result<Wording<'_>, WordingError> {
        wording::scramble(self, side, content)
    }
}

impl Format {
    pub fn has_pages(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg)
    }
}

/// One side of one puzzle, ready to be added to a [`Document`]. PDF and SVG need a typesetter.
pub fn render(
    item: &impl Printable,
    side: Side,
    format: Format,
    content: &Content,
    typesetter: Option<&Typesetter>,
) -> Result<Part> {
    Ok(match format {
        Format::Json => {
            let mut line = item.json()?;
            line.push(b'\n');
            Part::Bytes(line)
        }
        Format::Text => Part::Bytes(text::page(&item.wording(side, content)?).into_bytes()),
        Format::Csv => Part::Bytes(csv::page(&item.wording(side, content)?)?),
        Format::Pdf | Format::Svg => Part::Pages(layout::worksheet(
            &item.wording(side, content)?,
            typesetter.context("no font was loaded")?,
        )?),
    })
}
