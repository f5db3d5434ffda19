//! Reads puzzle files: JSON objects, one a line, spread over many, or in an array.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::value::RawValue;

use super::formats::foreign;
use super::{FileError, input};
use crate::search::Puzzle;
use crate::search::record::{Record, RecordError};

/// The largest puzzle takes about half of this, even when it is spread over many lines.
const MAX_PUZZLE_MEGABYTES: usize = 8;
/// An array is held whole, unlike puzzles that follow one another.
const MAX_ARRAY_MEGABYTES: usize = 256;

/// Fails once too much has been read since the count was last reset.
struct Metered<'a, R> {
    inner: R,
    bytes_read: &'a Cell<usize>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes_read.get() > MAX_ARRAY_MEGABYTES << 20 {
            return Err(io::Error::other(format!(
                "it is larger than the limit of {MAX_ARRAY_MEGABYTES} MB for one JSON value"
            )));
        }
        let length = self.inner.read(buffer)?;
        self.bytes_read.set(self.bytes_read.get() + length);
        Ok(length)
    }
}

/// Hands each puzzle of a stream to `sink`, unchecked, without holding them all.
pub fn visit_records(
    name: &str,
    stream: impl Read,
    mut sink: impl FnMut(Record) -> Result<()>,
) -> Result<()> {
    visit_stream(name, stream, |json| sink(Record::from_json(json)?))
}

/// Hands the JSON of each puzzle or scramble sheet in a file to `sink`, without holding them all.
pub fn visit_file(path: &Path, sink: impl FnMut(&str) -> Result<()>) -> Result<()> {
    visit_stream(&input::name_of(path), input::open(path)?, sink)
}

/// The same for a stream.
pub fn visit_stream(name: &str, stream: impl Read, mut sink: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let mut stream = BufReader::new(stream);
    let start = stream.fill_buf().with_context(|| format!("cannot read {name}"))?;
    foreign::check_bytes(name, start)?;
    foreign::check_text(name, &String::from_utf8_lossy(start))?;
    let bytes_read = Cell::new(0);
    let stream = Metered { inner: stream, bytes_read: &bytes_read };
    let text = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(stream);
    let mut number = 0;
    let mut visit_one = |json: Result<&RawValue, serde_json::Error>| {
        number += 1;
        let outcome = match json {
            Ok(json) if json.get().len() > MAX_PUZZLE_MEGABYTES << 20 => {
                Err(anyhow!("it is larger than the limit of {MAX_PUZZLE_MEGABYTES} MB"))
            }
            Ok(json) => sink(json.get()),
            Err(fault) => Err(RecordError::from(fault).into()),
        };
        outcome.with_context(|| format!("puzzle {number} of {name}"))
    };
    for json in serde_json::Deserializer::from_reader(BufReader::new(text)).into_iter::<Box<RawValue>>() {
        bytes_read.set(0);
        match json {
            Ok(json) if !begins(json.get().as_bytes()) && json.get() != "[]" => visit_one(Ok(&json))?,
            // Tools that filter or sort JSON Lines often write an array.
            Ok(json) => match serde_json::from_str::<Vec<&RawValue>>(json.get()) {
                Ok(array) => array.into_iter().try_for_each(|json| visit_one(Ok(json)))?,
                Err(_) => visit_one(Ok(&json))?,
            },
            Err(fault) => visit_one(Err(fault))?,
        }
    }
    ensure!(number > 0, FileError::NoPuzzles { name: name.to_owned() });
    Ok(())
}

/// Whether the first bytes of an input are those of a puzzle file. A grid typed as text has no braces.
pub fn begins(bytes: &[u8]) -> bool {
    bytes.iter().find(|&&byte| byte.is_ascii_graphic() && byte != b'[') == Some(&b'{')
}

/// The puzzles in a file. It is an error if any of them is not valid.
pub fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    visit_file(path, |json| {
        puzzles.push(Puzzle::from_json(json)?);
        Ok(())
    })?;
    Ok(puzzles)
}
