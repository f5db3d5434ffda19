//! One place that output goes to: standard output, a file, or a file for each puzzle.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result};

use super::claims::resolve;
use super::error::{cannot_write, closed_pipe_as_failure};
use super::file_name::Pattern;
use super::file_set::{FileSet, push_all};
use super::staging::{Staging, Stream, buffered};
use super::{Claims, OutputError};
use crate::print::{Document, FileFormat, Part, Side, Values};

pub struct Destination {
    /// What messages call it.
    name: String,
    format: FileFormat,
    sink: Sink,
}

enum Sink {
    /// Standard output, a device or a pipe, which is written as the puzzles come.
    Stream(Box<Document<Stream>>),
    File(Box<Document<Stream>>, Staging),
    Set(FileSet),
}

impl Destination {
    /// Opens one file, whose name is taken as it stands, or else standard output.
    pub fn open(path: Option<&Path>, format: FileFormat, claims: &mut Claims) -> Result<Self> {
        if let Some(path) = path {
            claims.claim(path)?;
        }
        let Some(path) = path.filter(|&path| path != "-") else {
            if format.format.is_binary() && io::stdout().is_terminal() {
                return Err(OutputError::NotForTerminal(format.format.extensions()[0].to_uppercase()).into());
            }
            let sink = Sink::Stream(Box::new(Document::new(format, buffered(io::stdout()))));
            return Ok(Self { name: "the output".into(), format, sink });
        };
        let name = path.display().to_string();
        let sink = Sink::open(path, format).map_err(|error| cannot_write(&name, error))?;
        Ok(Self { name, format, sink })
    }

    /// Opens a file for each puzzle, page or theme. The numbers end at `last_number`.
    pub(super) fn open_set(
        pattern: Pattern,
        format: FileFormat,
        last_number: u64,
        per_page: usize,
        claims: &mut Claims,
    ) -> Result<Self> {
        claims.claim(&pattern.path)?;
        let name = pattern.path.display().to_string();
        let files = FileSet::new(pattern, last_number, per_page, claims)
            .map_err(|error| cannot_write(&name, error))?;
        Ok(Self { name, format, sink: Sink::Set(files) })
    }

    /// Whether the output is kept in files, instead of being read as it comes.
    pub fn is_kept(&self) -> bool {
        !matches!(self.sink, Sink::Stream(_))
    }

    /// Only a set of files needs the `values` of its placeholders.
    pub fn write(&mut self, values: Option<&Values>, parts: Vec<(Side, Part)>) -> Result<()> {
        self.sink.write(self.format, values, parts).map_err(|error| cannot_write(&self.name, error))
    }

    /// Completes every destination, and only then puts their files in place.
    pub fn finish_all(destinations: Vec<Self>) -> Result<()> {
        Self::finish_all_with(destinations, || Ok(()))
    }

    /// As [`Self::finish_all`], with a last step that must succeed for the files to be put in place.
    pub fn finish_all_with<T>(destinations: Vec<Self>, last_step: impl FnOnce() -> Result<T>) -> Result<T> {
        let has_files = destinations.iter().any(Self::is_kept);
        let mut complete = Vec::new();
        for Self { name, sink, .. } in destinations {
            match sink.finish() {
                Ok(Some(staging)) => complete.push((name, staging)),
                Ok(None) => {}
                Err(error) if has_files => return Err(closed_pipe_as_failure(cannot_write(&name, error))),
                Err(error) => return Err(cannot_write(&name, error)),
            }
        }
        let outcome = last_step()?;
        Staging::commit_all(&complete)?;
        Ok(outcome)
    }
}

impl Sink {
    fn open(path: &Path, format: FileFormat) -> Result<Self> {
        let document = |stream| Box::new(Document::new(format, stream));
        // A device or a pipe must be written to, not replaced.
        if path.metadata().is_ok_and(|existing| !existing.is_file() && !existing.is_dir()) {
            return Ok(Self::Stream(document(buffered(File::create(path)?))));
        }
        let path = if path.exists() { resolve(path) } else { path.to_owned() };
        let staging = Staging::beside(&path)?;
        Ok(Self::File(document(staging.create(&path)?), staging))
    }

    fn write(&mut self, format: FileFormat, values: Option<&Values>, parts: Vec<(Side, Part)>) -> Result<()> {
        match self {
            Self::Stream(document) | Self::File(document, _) => push_all(document, parts),
            Self::Set(files) => {
                files.write(format, values.context("its placeholders have no values")?, parts)
            }
        }
    }

    /// Writes whatever is still held back, and gives the files that are ready to be put in place.
    fn finish(self) -> Result<Option<Staging>> {
        match self {
            Self::Stream(document) => document.finish().map(|()| None),
            Self::File(document, staging) => document.finish().map(|()| Some(staging)),
            Self::Set(files) => files.finish().map(Some),
        }
    }
}
