//! The paragraphs and tables of a sheet. Lengths are in points.

use std::sync::Arc;

use compact_str::CompactString;

use crate::print::page::{Align, Ink};
use crate::print::text::wrap;
use crate::print::{Paper, Picture};
use crate::words::{TextDirection, WordPicture};

pub const MARGIN: f32 = 43.0;
/// Every line is given exactly this height, in ems, so that a sheet fits whichever font stands in for ours.
pub const LINE_HEIGHT: f32 = 1.35;
/// A letter of Verdana, a wide font, averages less than this many ems, even in bold or in capitals.
const LETTER_WIDTH: f32 = 0.7;

/// One side of one puzzle.
pub struct DocxSheet {
    pub setup: PageSetup,
    pub elements: Vec<Element>,
}

/// What every sheet of a document shares.
pub struct PageSetup {
    pub paper: Paper,
    /// Such as `he`. Spelling checkers and screen readers go by it.
    pub language: String,
    pub logo: Option<Logo>,
    pub body_font: String,
    pub heading_font: String,
    pub grid_font: String,
}

/// The logo goes in the page's header, so that a document holds it once.
pub struct Logo {
    pub picture: Arc<Picture>,
    pub width: f32,
    pub height: f32,
    /// The page's direction. The logo is at the end of its line.
    pub direction: TextDirection,
}

pub enum Element {
    Paragraph(Paragraph),
    Table(DocxTable),
    Gap(f32),
}

#[derive(Clone)]
pub struct Paragraph {
    /// Most are one letter of a grid, which this type holds without allocating.
    pub text: CompactString,
    pub role: Role,
    pub size: f32,
    pub is_bold: bool,
    pub ink: Ink,
    /// Left stands for the side on which the text starts.
    pub align: Align,
    pub direction: TextDirection,
}

/// What a paragraph is for, which decides its font.
#[derive(Clone, Copy)]
pub enum Role {
    Body,
    Heading,
    Grid,
}

pub struct DocxTable {
    pub widths: Vec<f32>,
    pub rows: Vec<TableRow>,
}

pub struct TableRow {
    pub height: RowHeight,
    pub cells: Vec<DocxCell>,
}

#[derive(Clone, Copy)]
pub enum RowHeight {
    /// As in a grid, whose cells must stay square.
    Exactly(f32),
    /// It grows if the teacher types more.
    AtLeast(f32),
}

pub struct DocxCell {
    pub paragraph: Paragraph,
    pub borders: Borders,
    pub is_shaded: bool,
    /// It takes the place of the paragraph.
    pub picture: Option<Box<InlinePicture>>,
}

pub struct InlinePicture {
    pub picture: WordPicture,
    /// Of the square that it fits.
    pub side: f32,
    /// That of its word.
    pub number: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Borders {
    pub top: bool,
    pub right: bool,
    pub bottom: bool,
    pub left: bool,
}

impl DocxSheet {
    pub fn pictures(&self) -> impl Iterator<Item = &WordPicture> {
        let rows = self.elements.iter().flat_map(|element| match element {
            Element::Table(table) => table.rows.as_slice(),
            Element::Paragraph(_) | Element::Gap(_) => &[],
        });
        rows.flat_map(|row| &row.cells).filter_map(|cell| Some(&cell.picture.as_ref()?.picture))
    }

    /// Each cell of a table counts as one paragraph.
    pub fn paragraph_count(&self) -> usize {
        let count = |element: &Element| match element {
            Element::Table(table) => table.widths.len() * table.rows.len(),
            Element::Paragraph(_) | Element::Gap(_) => 1,
        };
        self.elements.iter().map(count).sum()
    }
}

impl Paragraph {
    /// Centred body text.
    pub fn new(text: impl Into<CompactString>, size: f32) -> Self {
        let text = text.into();
        let direction = TextDirection::of(&text).unwrap_or_default();
        Self {
            text,
            role: Role::Body,
            size,
            is_bold: false,
            ink: Ink::BLACK,
            align: Align::Centre,
            direction,
        }
    }

    pub fn at_start(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    /// A generous estimate of its height when it is wrapped to `width`.
    pub fn height(&self, width: f32) -> f32 {
        let columns = (width / (self.size * LETTER_WIDTH)).max(1.0);
        wrap(&self.text, columns as usize).len().max(1) as f32 * self.size * LINE_HEIGHT
    }

    /// A generous estimate of its width on one line.
    pub fn width(&self) -> f32 {
        crate::words::text::width(&self.text) as f32 * self.size * LETTER_WIDTH
    }
}

impl DocxCell {
    pub fn new(paragraph: Paragraph) -> Self {
        Self { paragraph, borders: Borders::default(), is_shaded: false, picture: None }
    }

    pub fn empty() -> Self {
        Self::new(Paragraph::new("", 8.0))
    }
}

impl Borders {
    pub const ALL: Self = Self { top: true, right: true, bottom: true, left: true };
    pub const BOTTOM: Self = Self { top: false, right: false, bottom: true, left: false };
}

impl DocxTable {
    /// The columns in the order in which they are read.
    pub fn facing(mut self, direction: TextDirection) -> Self {
        if direction.is_right_to_left() {
            self.widths.reverse();
            for row in &mut self.rows {
                row.cells.reverse();
            }
        }
        self
    }
}

/// A generous estimate of the elements' height on a page of this width.
pub fn height_of(elements: &[Element], width: f32) -> f32 {
    let row_height = |row: &TableRow| match row.height {
        RowHeight::Exactly(height) | RowHeight::AtLeast(height) => height,
    };
    let height = |element: &Element| match element {
        Element::Paragraph(paragraph) => paragraph.height(width),
        Element::Table(table) => table.rows.iter().map(row_height).sum(),
        Element::Gap(height) => *height,
    };
    elements.iter().map(height).sum()
}
