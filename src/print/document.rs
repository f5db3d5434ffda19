//! Joins pages into one output, with the keys after the puzzles.

use std::io::{self, Seek, Write};

use tempfile::SpooledTempFile;

use super::byte_order_mark::MarkWhenNeeded;
use super::docx::{self, DocxSheet};
use super::html::{HtmlFile, HtmlPart};
use super::layout::{PageList, Worksheet};
use super::{Dpi, Format, Side, pdf, png, svg};
use crate::diagnostic::{Code, Result};

/// One side of one puzzle.
pub enum Part {
    Bytes(Vec<u8>),
    Worksheet(Worksheet),
    Docx(Box<DocxSheet>),
    Html(HtmlPart),
}

/// Keys beyond this wait in a temporary file, so that a batch of any length streams in constant memory.
const KEYS_IN_MEMORY: usize = 4 << 20;

pub struct Document<W> {
    format: Format,
    dpi: Dpi,
    out: MarkWhenNeeded<W>,
    has_begun: bool,
    key_bytes: SpooledTempFile,
    pages: PageList,
    key_pages: PageList,
    sheets: Vec<DocxSheet>,
    key_sheets: Vec<DocxSheet>,
    html: HtmlFile,
    has_puzzles: bool,
    cells: usize,
}

/// A format, with what else has to be known to write a file of it.
#[derive(Clone, Copy, Debug)]
pub struct FileFormat {
    pub format: Format,
    /// For PNG.
    pub dpi: Dpi,
}

#[derive(Debug, thiserror::Error)]
pub enum FileTooLong {
    #[error("{pages} pages are more than the limit of {limit} in a file")]
    Pages { pages: u64, limit: u64 },
    #[error("the pages have more than the limit of {0} cells and lines of text in a file")]
    Cells(usize),
}

pub const FILE_TOO_LONG: Code = "file_too_long";

diagnose! { FileTooLong,
    _ => failure!(FILE_TOO_LONG; "put {n} in the name, to write a file for each puzzle")
}

impl FileTooLong {
    pub fn check_pages(format: Format, pages: u64) -> Result<(), Self> {
        match format.max_pages() {
            Some(limit) if pages > limit => Err(Self::Pages { pages, limit }),
            _ => Ok(()),
        }
    }
}

impl Part {
    /// The cells and lines of text that must be held until the file is written.
    fn cell_count(&self) -> usize {
        match self {
            Self::Worksheet(Worksheet::Pages(pages)) => pages.iter().map(|page| page.marks.len()).sum(),
            Self::Worksheet(Worksheet::Tile(tile)) => tile.mark_count(),
            Self::Docx(sheet) => sheet.paragraph_count(),
            Self::Bytes(_) | Self::Html(_) => 0,
        }
    }
}

impl<W: Write> Document<W> {
    pub fn new(FileFormat { format, dpi }: FileFormat, out: W) -> Self {
        let key_bytes = SpooledTempFile::new(KEYS_IN_MEMORY);
        Self {
            format,
            dpi,
            out: if format == Format::Csv { MarkWhenNeeded::new(out) } else { MarkWhenNeeded::never(out) },
            has_begun: false,
            key_bytes,
            pages: PageList::default(),
            key_pages: PageList::default(),
            sheets: Vec::new(),
            key_sheets: Vec::new(),
            html: HtmlFile::default(),
            has_puzzles: false,
            cells: 0,
        }
    }

    /// Adds a part. If there are any puzzles, one must come before the first key.
    pub fn push(&mut self, side: Side, part: Part) -> Result<()> {
        self.cells += part.cell_count();
        self.has_puzzles |= side == Side::Puzzle;
        let waits = side == Side::Key && self.has_puzzles;
        let list = if waits { &mut self.key_pages } else { &mut self.pages };
        match part {
            Part::Bytes(bytes) => {
                let before = self.separator();
                self.has_begun = true;
                let out: &mut dyn Write = if waits { &mut self.key_bytes } else { &mut self.out };
                out.write_all(before)?;
                out.write_all(&bytes)?;
            }
            Part::Html(part) => self.html.add(part, waits.then_some(&mut self.key_bytes))?,
            Part::Worksheet(worksheet) => worksheet.add_to(list),
            Part::Docx(sheet) if waits => self.key_sheets.push(*sheet),
            Part::Docx(sheet) => self.sheets.push(*sheet),
        }
        Ok(())
    }

    /// Refuses a file that has grown too long to hold in memory.
    pub fn check_length(&self) -> Result<(), FileTooLong> {
        if let Some(limit) = self.format.max_cells().filter(|&limit| self.cells > limit) {
            return Err(FileTooLong::Cells(limit));
        }
        let pages =
            self.pages.pages.len() + self.key_pages.pages.len() + self.sheets.len() + self.key_sheets.len();
        FileTooLong::check_pages(self.format, pages as u64)
    }

    /// What separates a part from the one before.
    fn separator(&self) -> &'static [u8] {
        match self.format {
            Format::Text if self.has_begun => b"\x0c\n",
            Format::Csv if self.has_begun => b"\n",
            Format::Text
            | Format::Csv
            | Format::Json
            | Format::Pdf
            | Format::Svg
            | Format::Png
            | Format::Docx
            | Format::Html => b"",
        }
    }

    pub fn finish(mut self) -> Result<()> {
        let mut pages = self.pages.pages;
        pages.extend(self.key_pages.pages);
        match self.format {
            Format::Pdf => self.out.write_all(&pdf::draw(&pages)?)?,
            Format::Svg => svg::draw(&pages, &mut self.out)?,
            Format::Png => png::draw(&pages, self.dpi.0, &mut self.out)?,
            Format::Docx => {
                self.sheets.append(&mut self.key_sheets);
                self.out.write_all(&docx::write(&self.sheets)?)?;
            }
            Format::Text | Format::Json | Format::Csv | Format::Html => {
                self.html.write(&mut self.out)?;
                self.key_bytes.rewind()?;
                io::copy(&mut self.key_bytes, &mut self.out)?;
            }
        }
        Ok(self.out.finish()?)
    }
}
