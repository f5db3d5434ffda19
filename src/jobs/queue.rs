//! Holds the puzzles of a job that must see all of them before it acts on any.

use std::io::{BufRead, BufReader, Seek, Write};

use tempfile::SpooledTempFile;

use crate::diagnostic::Result;

/// Puzzles that wait as JSON, on disk if they are many.
pub struct Queue {
    lines: SpooledTempFile,
    pub count: u64,
}

impl Queue {
    const MAX_BYTES_IN_MEMORY: usize = 1 << 20;

    pub fn new() -> Self {
        Self { lines: SpooledTempFile::new(Self::MAX_BYTES_IN_MEMORY), count: 0 }
    }

    pub fn push(&mut self, mut json: Vec<u8>) -> Result<()> {
        json.push(b'\n');
        self.count += 1;
        Ok(self.lines.write_all(&json)?)
    }

    /// Each one's number, from 1, and its JSON.
    pub fn into_lines(mut self) -> Result<impl Iterator<Item = (u64, std::io::Result<String>)>> {
        self.lines.rewind()?;
        Ok((1..).zip(BufReader::new(self.lines).lines()))
    }
}
