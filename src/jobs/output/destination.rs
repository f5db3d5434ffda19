//! One place that output goes to: standard output, a file, or a file for each puzzle.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::claims::resolve;
use super::error::{cannot_write, closed_pipe_as_failure};
use super::staging::{Staging, Stream, buffered};
use super::{Claims, OutputError};
use crate::print::{Document, FileFormat, Part, Side};

/// In a file's name, this stands for the puzzle's number.
const NUMBER: &str = "{n}";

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
    Numbered(NumberedFiles),
}

struct NumberedFiles {
    pattern: PathBuf,
    /// Numbers are padded to this many digits, so that the files sort in order.
    digits: usize,
    staging: Staging,
    claims: Claims,
    /// Puzzles that share a page share a file, which has the number of the first.
    per_file: usize,
    /// The file that has room for more puzzles, and how many it has.
    open: Option<(Box<Document<Stream>>, usize)>,
}

pub fn is_numbered(path: &Path) -> bool {
    path.to_string_lossy().contains(NUMBER)
}

impl Destination {
    /// Opens a destination for puzzles whose numbers end at `last_number`.
    pub fn open(
        path: Option<&Path>,
        format: FileFormat,
        last_number: u64,
        claims: &mut Claims,
    ) -> Result<Self> {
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
        let sink =
            Sink::open(path, format, last_number, claims).map_err(|error| cannot_write(&name, error))?;
        Ok(Self { name, format, sink })
    }

    /// It matters only where the files are numbered.
    pub fn with_puzzles_per_file(mut self, count: usize) -> Self {
        if let Sink::Numbered(files) = &mut self.sink {
            files.per_file = count;
        }
        self
    }

    /// Whether the output is kept in files, instead of being read as it comes.
    pub fn is_kept(&self) -> bool {
        !matches!(self.sink, Sink::Stream(_))
    }

    pub fn write(&mut self, number: u64, parts: Vec<(Side, Part)>) -> Result<()> {
        self.sink.write(self.format, number, parts).map_err(|error| cannot_write(&self.name, error))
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
    fn open(path: &Path, format: FileFormat, last_number: u64, claims: &Claims) -> Result<Self> {
        let document = |stream| Box::new(Document::new(format, stream));
        if is_numbered(path) {
            ensure!(!path.parent().is_some_and(is_numbered), OutputError::NumberedFolder);
            return Ok(Self::Numbered(NumberedFiles {
                pattern: path.to_owned(),
                digits: last_number.to_string().len(),
                staging: Staging::beside(path)?,
                claims: claims.clone(),
                per_file: 1,
                open: None,
            }));
        }
        // A device or a pipe must be written to, not replaced.
        if path.metadata().is_ok_and(|existing| !existing.is_file() && !existing.is_dir()) {
            return Ok(Self::Stream(document(buffered(File::create(path)?))));
        }
        let path = if path.exists() { resolve(path) } else { path.to_owned() };
        let staging = Staging::beside(&path)?;
        Ok(Self::File(document(staging.create(&path)?), staging))
    }

    fn write(&mut self, format: FileFormat, number: u64, parts: Vec<(Side, Part)>) -> Result<()> {
        match self {
            Self::Stream(document) | Self::File(document, _) => push_all(document, parts),
            Self::Numbered(files) => files.write(format, number, parts),
        }
    }

    /// Writes whatever is still held back, and gives the files that are ready to be put in place.
    fn finish(self) -> Result<Option<Staging>> {
        match self {
            Self::Stream(document) => document.finish().map(|()| None),
            Self::File(document, staging) => document.finish().map(|()| Some(staging)),
            Self::Numbered(files) => {
                if let Some((document, _)) = files.open {
                    document.finish()?;
                }
                Ok(Some(files.staging))
            }
        }
    }
}

impl NumberedFiles {
    fn write(&mut self, format: FileFormat, number: u64, parts: Vec<(Side, Part)>) -> Result<()> {
        let (mut document, count) = match self.open.take() {
            Some(open) => open,
            None => {
                let padded = format!("{number:0digits$}", digits = self.digits);
                let path = PathBuf::from(self.pattern.to_string_lossy().replace(NUMBER, &padded));
                self.claims.check(&path)?;
                (Box::new(Document::new(format, self.staging.create(&path)?)), 0)
            }
        };
        push_all(&mut document, parts)?;
        if count + 1 == self.per_file {
            return document.finish();
        }
        self.open = Some((document, count + 1));
        Ok(())
    }
}

fn push_all(document: &mut Document<Stream>, parts: Vec<(Side, Part)>) -> Result<()> {
    parts.into_iter().try_for_each(|(side, part)| document.push(side, part))
}
