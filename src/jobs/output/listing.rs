//! Sends a listing, such as a theme or a class's register, to standard output or to a file.

use std::io::{self, Write};
use std::path::Path;

use super::claims::Claims;
use super::error::cannot_write;
use super::staging::{Staging, Stream, buffered, open_file};
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::print::MarkWhenNeeded;

/// When a listing begins with a byte-order mark, without which Excel garbles accents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Never,
    /// In a file that is not all ASCII. Standard output is for scripts, which expect none.
    WhenNeeded,
    Always,
}

/// A file is not in place until [`Self::finish`].
pub struct ListingOutput {
    /// What messages call it.
    name: String,
    out: MarkWhenNeeded<Stream>,
    staging: Option<Staging>,
}

impl ListingOutput {
    pub fn open(context: &Context, path: Option<&Path>, mark: Mark) -> Result<Self> {
        let (name, (stream, staging)) = match path.filter(|&path| path != "-") {
            Some(path) => {
                Claims::new(context).check(path)?;
                (path.display().to_string(), open_file(path, &context.pending)?)
            }
            None => ("the output".to_owned(), (buffered(io::stdout()), None)),
        };
        let may_need_mark = mark == Mark::WhenNeeded && staging.is_some();
        let out = if may_need_mark { MarkWhenNeeded::new(stream) } else { MarkWhenNeeded::never(stream) };
        let mut output = Self { name, out, staging };
        if mark == Mark::Always {
            output.write("\u{FEFF}")?;
        }
        Ok(output)
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.out.write_all(text.as_ref()).map_err(|error| cannot_write(&self.name, error.into()))
    }

    pub fn finish(self) -> Result<()> {
        self.out.finish().map_err(|error| cannot_write(&self.name, error.into()))?;
        Staging::commit_all(self.staging.map(|staging| (self.name, staging)).as_slice())
    }

    /// Writes all of a listing at once.
    pub fn finish_with(mut self, text: impl AsRef<[u8]>) -> Result<()> {
        self.write(text)?;
        self.finish()
    }
}
