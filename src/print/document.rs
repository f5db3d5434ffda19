//! Joins pages into one output, with the keys after the puzzles.

use std::io::{self, Seek, Write};

use anyhow::{Result, ensure};
use tempfile::SpooledTempFile;

use super::{Format, Page, Side, pdf, svg};

/// One side of one puzzle.
pub enum Part {
    Bytes(Vec<u8>),
    Pages(Vec<Page>),
}

/// Keys beyond this wait in a temporary file, so that a batch of any length streams in constant memory.
const KEYS_IN_MEMORY: usize = 4 << 20;

pub struct Document<W> {
    format: Format,
    out: W,
    has_begun: bool,
    key_bytes: SpooledTempFile,
    pages: Vec<Page>,
    key_pages: Vec<Page>,
    has_puzzles: bool,
}

impl Document<()> {
    pub const MAX_PAGES: u64 = 5000;

    pub fn check_page_count(pages: u64) -> Result<()> {
        let limit = Self::MAX_PAGES;
        ensure!(
            pages <= limit,
            "{pages} pages are more than the limit of {limit} in a file; lower --count, or put {{n}} in the name"
        );
        Ok(())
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
            pages: Vec::new(),
            key_pages: Vec::new(),
            has_puzzles: false,
        }
    }

    /// Adds a part. If there are any puzzles, one must come before the first key.
    pub fn push(&mut self, side: Side, part: Part) -> Result<()> {
        self.has_puzzles |= side == Side::Puzzle;
        let waits = side == Side::Key && self.has_puzzles;
        match part {
            Part::Bytes(bytes) => {
                let before: &[u8] = match (self.format, std::mem::replace(&mut self.has_begun, true)) {
                    (Format::Text, true) => b"\x0c\n",
                    (Format::Csv, true) => b"\n",
                    // Without a byte-order mark, Excel takes UTF-8 for a legacy encoding.
                    (Format::Csv, false) if !bytes.is_ascii() => "\u{FEFF}".as_bytes(),
                    _ => b"",
                };
                let out: &mut dyn Write = if waits { &mut self.key_bytes } else { &mut self.out };
                out.write_all(before)?;
                out.write_all(&bytes)?;
            }
            Part::Pages(pages) => {
                (if waits { &mut self.key_pages } else { &mut self.pages }).extend(pages);
                Document::check_page_count((self.pages.len() + self.key_pages.len()) as u64)?;
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        self.pages.append(&mut self.key_pages);
        match self.format {
            Format::Pdf => self.out.write_all(&pdf::draw(&self.pages)?)?,
            Format::Svg => svg::draw(&self.pages, &mut self.out)?,
            _ => {
                self.key_bytes.rewind()?;
                io::copy(&mut self.key_bytes, &mut self.out)?;
            }
        }
        Ok(self.out.flush()?)
    }
}
