//! Reads puzzle files: JSON objects, one a line, spread over many, or in an array.

use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::value::RawValue;

use super::{FileError, input};
use crate::search::Puzzle;
use crate::search::record::{Record, RecordError};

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
    let text = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(stream);
    let mut number = 0;
    let mut visit_one = |json: Result<&RawValue, serde_json::Error>| {
        number += 1;
        let outcome = match json {
            Ok(json) => sink(json.get()),
            Err(fault) => Err(RecordError::from(fault).into()),
        };
        outcome.with_context(|| format!("puzzle {number} of {name}"))
    };
    for json in serde_json::Deserializer::from_reader(BufReader::new(text)).into_iter::<Box<RawValue>>() {
        match json {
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
