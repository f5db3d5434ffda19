//! The places that a job's output goes to: standard output, a file, or a file for each puzzle.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use super::OutputError;
use super::claims::Claims;
use super::error::{cannot_write, closed_pipe_as_failure};
use super::file_name::PathPattern;
use super::file_set::{FileSet, push_all};
use super::staging::{Staging, Stream, buffered, open_file};
use crate::diagnostic::{Result, internal};
use crate::jobs::Context;
use crate::jobs::pending::Pending;
use crate::print::layout::Worksheet;
use crate::print::{Document, Dpi, FileFormat, Format, Page, Part, PlaceholderValues, Side};

/// The open destinations of a job, whose files all go in place together when it finishes.
pub struct Destinations {
    pub claims: Claims,
    pending: Pending,
    dpi: Dpi,
    open: Vec<Destination>,
}

struct Destination {
    /// What messages call it.
    name: String,
    sink: Sink,
}

enum Sink {
    /// Standard output, a device or a pipe has no staging, and is written as the puzzles come.
    Document(Box<Document<Stream>>, Option<Staging>),
    Set(FileSet),
    /// A file that is complete already.
    Written(Option<Staging>),
}

impl Destinations {
    /// Made once the job has read all that it will.
    pub fn new(context: &Context, dpi: Dpi) -> Self {
        Self { claims: Claims::new(context), pending: context.pending.clone(), dpi, open: Vec::new() }
    }

    /// Opens one file, whose name is taken as it stands, or else standard output.
    pub(super) fn add(&mut self, path: Option<&Path>, format: Format) -> Result<()> {
        if let Some(path) = path {
            self.claims.claim(path)?;
        }
        let (name, (stream, staging)) = match path.filter(|&path| path != "-") {
            Some(path) => (path.display().to_string(), open_file(path, &self.pending)?),
            None if format.is_binary() && io::stdout().is_terminal() => {
                return Err(OutputError::NotForTerminal(format.extensions()[0].to_uppercase()).into());
            }
            None => ("the output".into(), (buffered(io::stdout()), None)),
        };
        let document = Document::new(FileFormat { format, dpi: self.dpi }, stream);
        self.open.push(Destination { name, sink: Sink::Document(Box::new(document), staging) });
        Ok(())
    }

    /// Opens a file for each puzzle, page or theme. The numbers end at `last_number`.
    pub(super) fn add_set(
        &mut self,
        pattern: PathPattern,
        format: Format,
        last_number: u64,
        per_page: usize,
    ) -> Result<()> {
        self.claims.claim(&pattern.path)?;
        let name = pattern.path.display().to_string();
        let staging =
            Staging::beside(&pattern.path, &self.pending).map_err(|error| cannot_write(&name, error))?;
        let format = FileFormat { format, dpi: self.dpi };
        let files = FileSet::new(pattern, format, last_number, per_page, staging);
        self.open.push(Destination { name, sink: Sink::Set(files) });
        Ok(())
    }

    /// Adds one file, or standard output, and writes the parts of all of its puzzles.
    pub fn add_parts(
        &mut self,
        path: Option<&Path>,
        format: Format,
        puzzles: impl IntoIterator<Item = Result<Vec<(Side, Part)>>>,
    ) -> Result<()> {
        self.add(path, format)?;
        let added = self.open.last_mut().ok_or_else(|| internal("the file was not opened"))?;
        puzzles.into_iter().try_for_each(|parts| added.write(&mut self.claims, None, parts?))
    }

    /// As [`Self::add_parts`], for pages that have been laid out already.
    pub fn add_pages(&mut self, path: Option<&Path>, format: Format, pages: Vec<Page>) -> Result<()> {
        self.add_parts(path, format, [Ok(vec![(Side::Puzzle, Part::Worksheet(Worksheet::Pages(pages)))])])
    }

    /// Adds a file that holds no pages. It goes in place before those that do.
    pub fn add_bytes(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.claims.claim(path)?;
        let name = path.display().to_string();
        let (mut stream, staging) = open_file(path, &self.pending)?;
        stream
            .write_all(bytes)
            .and_then(|()| stream.flush())
            .map_err(|error| cannot_write(&name, error.into()))?;
        self.open.insert(0, Destination { name, sink: Sink::Written(staging) });
        Ok(())
    }

    /// Whether the first is read as it comes, instead of being kept in files.
    pub(super) fn begins_with_stream(&self) -> bool {
        self.open.first().is_some_and(|first| !first.is_kept())
    }

    /// Gives each destination its parts of one puzzle.
    pub(super) fn write(
        &mut self,
        values: Option<&PlaceholderValues>,
        parts: Vec<Vec<(Side, Part)>>,
    ) -> Result<()> {
        let has_files = self.open.iter().any(Destination::is_kept);
        let outcome = self
            .open
            .iter_mut()
            .zip(parts)
            .try_for_each(|(to, parts)| to.write(&mut self.claims, values, parts));
        if has_files { outcome.map_err(closed_pipe_as_failure) } else { outcome }
    }

    /// Completes every destination, and only then puts their files in place.
    pub fn finish(self) -> Result<()> {
        self.finish_with(|| Ok(()))
    }

    /// As [`Self::finish`], with a last step that must succeed for the files to be put in place.
    pub fn finish_with<T>(self, last_step: impl FnOnce() -> Result<T>) -> Result<T> {
        let has_files = self.open.iter().any(Destination::is_kept);
        let mut complete = Vec::new();
        for Destination { name, sink } in self.open {
            let staging = match sink {
                Sink::Document(document, staging) => document.finish().map(|()| staging),
                Sink::Set(files) => files.finish().map(Some),
                Sink::Written(staging) => Ok(staging),
            };
            match staging {
                Ok(staging) => complete.extend(staging.map(|staging| (name, staging))),
                Err(error) if has_files => return Err(closed_pipe_as_failure(cannot_write(&name, error))),
                Err(error) => return Err(cannot_write(&name, error)),
            }
        }
        let outcome = last_step()?;
        // Even with no files, since the last step may have kept something.
        self.pending.lock().is_committed = true;
        Staging::commit_all(&complete)?;
        Ok(outcome)
    }
}

impl Destination {
    fn is_kept(&self) -> bool {
        !matches!(self.sink, Sink::Document(_, None) | Sink::Written(None))
    }

    /// Only a set of files needs the `values` of its placeholders.
    fn write(
        &mut self,
        claims: &mut Claims,
        values: Option<&PlaceholderValues>,
        parts: Vec<(Side, Part)>,
    ) -> Result<()> {
        let outcome = match &mut self.sink {
            Sink::Document(document, _) => push_all(document, parts),
            Sink::Set(_) if parts.is_empty() => Ok(()),
            Sink::Set(files) => {
                files.write(claims, values.ok_or_else(|| internal("its placeholders have no values"))?, parts)
            }
            Sink::Written(_) => Ok(()),
        };
        outcome.map_err(|error| cannot_write(&self.name, error))
    }
}
