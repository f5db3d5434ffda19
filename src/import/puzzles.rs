//! Reads puzzle files: JSON objects, one a line, spread over many, or in an array.

use std::io::{BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::value::RawValue;

use super::input;
use crate::search::Puzzle;
use crate::search::record::{Record, RecordError};

/// Hands each puzzle of a stream to `sink`, unchecked, without holding them all.
pub fn visit_records(
    name: &str,
    stream: impl Read,
    mut sink: impl FnMut(Record) -> Result<()>,
) -> Result<()> {
    let (stream, mut number) =
        (encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(stream), 0);
    let mut visit = |json: Result<&RawValue, serde_json::Error>| {
        number += 1;
        let record = json.map_err(RecordError::from).and_then(|json| Record::from_json(json.get()));
        record.map_err(Into::into).and_then(&mut sink).with_context(|| format!("puzzle {number} of {name}"))
    };
    for json in serde_json::Deserializer::from_reader(BufReader::new(stream)).into_iter::<Box<RawValue>>() {
        match json {
            // Tools that filter or sort JSON Lines often write an array.
            Ok(json) => match serde_json::from_str::<Vec<&RawValue>>(json.get()) {
                Ok(array) => array.into_iter().try_for_each(|json| visit(Ok(json)))?,
                Err(_) => visit(Ok(&json))?,
            },
            Err(fault) => visit(Err(fault))?,
        }
    }
    ensure!(number > 0, "{name} holds no puzzles; make one with search generate --format json");
    Ok(())
}

/// Whether the first bytes of an input are those of a puzzle file. A grid typed as text has no braces.
pub fn begins(bytes: &[u8]) -> bool {
    bytes.iter().find(|&&byte| byte.is_ascii_graphic() && byte != b'[') == Some(&b'{')
}

/// The puzzles in a file, unless any is not valid.
pub fn read(path: &Path) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    visit_records(&input::name_of(path), input::open(path)?, |record| {
        puzzles.push(record.validate()?);
        Ok(())
    })?;
    Ok(puzzles)
}
