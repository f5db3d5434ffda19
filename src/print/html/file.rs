//! Gathers the parts of one file. Its front end comes first, and depends on the kinds of all of them.

use std::collections::BTreeSet;
use std::io::{self, Seek, Write};

use tempfile::SpooledTempFile;

use super::HtmlPart;
use crate::diagnostic::Result;
use crate::web::{FrontEnd, PuzzleKind};

/// Records beyond this wait in a temporary file, so that a batch of any length takes constant memory.
const RECORDS_IN_MEMORY: usize = 4 << 20;

pub struct HtmlFile {
    first: Option<HtmlPart>,
    kinds: BTreeSet<PuzzleKind>,
    records: SpooledTempFile,
}

impl Default for HtmlFile {
    fn default() -> Self {
        Self { first: None, kinds: BTreeSet::new(), records: SpooledTempFile::new(RECORDS_IN_MEMORY) }
    }
}

impl HtmlFile {
    /// The record goes to `later` if there is one, which the caller writes after the rest of the file.
    pub fn add(&mut self, part: HtmlPart, later: Option<&mut SpooledTempFile>) -> Result<()> {
        later.unwrap_or(&mut self.records).write_all(part.record.as_bytes())?;
        self.kinds.insert(part.kind);
        self.first.get_or_insert(part);
        Ok(())
    }

    /// Writes nothing if there are no parts.
    pub fn write(mut self, out: &mut impl Write) -> Result<()> {
        let Some(first) = self.first else { return Ok(()) };
        out.write_all(first.opening(&FrontEnd::of_file(&self.kinds))?.as_bytes())?;
        self.records.rewind()?;
        io::copy(&mut self.records, out)?;
        Ok(())
    }
}
