//! Joins pages into one output, with the keys after the puzzles.

use std::io::{self, Seek, Write};

use anyhow::Result;
use tempfile::SpooledTempFile;

use super::layout::{PageList, Tile};
use super::{Format, Page, Side, pdf, svg};

/// One side of one puzzle.
pub enum Part {
    Bytes(Vec<u8>),
    Pages(Vec<Page>),
    Tile(Tile),
}

/// Keys beyond this wait in a temporary file, so that a batch of any length streams in constant memory.
const KEYS_IN_MEMORY: usize = 4 << 20;

pub struct Document<W> {
    format: Format,
    out: W,
    has_begun: bool,
    key_bytes: SpooledTempFile,
    pages: PageList,
    key_pages: PageList,
    has_puzzles: bool,
}

#[derive(Debug, thiserror::Error)]
#[error("{0} pages are more than the limit of {max} in a file", max = Document::MAX_PAGES)]
pub struct TooManyPages(u64);

impl Document<()> {
    pub const MAX_PAGES: u64 = 5000;

    pub fn check_page_count(pages: u64) -> Result<(), TooManyPages> {
        if pages > Self::MAX_PAGES { Err(TooManyPages(pages)) } else { Ok(()) }
    }
}

impl<W: Write> Document<W> {
    pub fn new(format: Format, out: W) -> Self {
        let key_bytes = SpooledTempFile::new(KEYS_IN_MEMORY);
        Self {
            format,
            out,
            has_begun: false,
            key_bytes,
            pages: PageList::default(),
            key_pages: PageList::default(),
            has_puzzles: false,
        }
    }

    /// Adds a part. If there are any puzzles, one must come before the first key.
    pub fn push(&mut self, side: Side, part: Part) -> Result<()> {
        self.has_puzzles |= side == Side::Puzzle;
        let waits = side == Side::Key && self.has_puzzles;
        let list = if waits { &mut self.key_pages } else { &mut self.pages };
        match part {
            Part::Bytes(bytes) => {
                let before = self.bytes_before(&bytes);
                self.has_begun = true;
                let out: &mut dyn Write = if waits { &mut self.key_bytes } else { &mut self.out };
                out.write_all(before)?;
                out.write_all(&bytes)?;
            }
            Part::Pages(pages) => list.add_pages(pages),
            Part::Tile(tile) => list.add_tile(tile),
        }
        Ok(Document::check_page_count((self.pages.pages.len() + self.key_pages.pages.len()) as u64)?)
    }

    /// What starts the output, or separates a part from the one before.
    fn bytes_before(&self, part: &[u8]) -> &'static [u8] {
        match self.format {
            Format::Text if self.has_begun => b"\x0c\n",
            Format::Csv if self.has_begun => b"\n",
            // Without a byte-order mark, Excel takes UTF-8 for a legacy encoding.
            Format::Csv if !part.is_ascii() => "\u{FEFF}".as_bytes(),
            Format::Text | Format::Csv | Format::Json | Format::Pdf | Format::Svg => b"",
        }
    }

    pub fn finish(mut self) -> Result<()> {
        let mut pages = self.pages.pages;
        pages.extend(self.key_pages.pages);
        match self.format {
            Format::Pdf => self.out.write_all(&pdf::draw(&pages)?)?,
            Format::Svg => svg::draw(&pages, &mut self.out)?,
            Format::Text | Format::Json | Format::Csv => {
                self.key_bytes.rewind()?;
                io::copy(&mut self.key_bytes, &mut self.out)?;
            }
        }
        Ok(self.out.flush()?)
    }
}
