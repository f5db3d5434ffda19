//! Reads puzzle files: JSON objects, one a line, spread over many, or in an array.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::value::RawValue;

use super::formats::foreign;
use super::{FileError, input};
use crate::search::record::{Record, RecordError};

/// The largest puzzle takes about half of this, even when it is spread over many lines.
const MAX_PUZZLE_MEGABYTES: usize = 8;
/// An array is held whole, unlike puzzles that follow one another.
const MAX_ARRAY_MEGABYTES: usize = 256;

/// The parser reads ahead of a value's end by less than this.
const READ_AHEAD_BYTES: usize = 64 << 10;

/// What has been read of the JSON value at hand.
#[derive(Default)]
struct Meter {
    bytes: Cell<usize>,
    /// Whether the input began with an array.
    has_arrays: bool,
}

/// Fails once the value at hand is past its limit, so that no more of it is read.
struct Metered<'a, R> {
    inner: R,
    meter: &'a Meter,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Meter { bytes, has_arrays } = self.meter;
        let megabytes = if *has_arrays { MAX_ARRAY_MEGABYTES } else { MAX_PUZZLE_MEGABYTES };
        if bytes.get() > (megabytes << 20) + READ_AHEAD_BYTES {
            return Err(io::Error::other(too_large(megabytes)));
        }
        let length = self.inner.read(buffer)?;
        bytes.set(bytes.get() + length);
        Ok(length)
    }
}

fn too_large(megabytes: usize) -> String {
    format!("it is larger than the limit of {megabytes} MB")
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
    let has_arrays = start.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'[');
    let meter = Meter { has_arrays, ..Meter::default() };
    let text = encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(stream);
    let text = BufReader::new(Metered { inner: text, meter: &meter });
    let mut number = 0;
    let mut visit_one = |json: Result<&RawValue, serde_json::Error>| {
        number += 1;
        let outcome = match json {
            Ok(json) if json.get().len() > MAX_PUZZLE_MEGABYTES << 20 => {
                Err(anyhow!(too_large(MAX_PUZZLE_MEGABYTES)))
            }
            Ok(json) => sink(json.get()),
            Err(fault) if fault.is_io() => Err(io::Error::from(fault).into()),
            Err(fault) => Err(RecordError::from(fault).into()),
        };
        outcome.with_context(|| format!("puzzle {number} of {name}"))
    };
    for json in serde_json::Deserializer::from_reader(text).into_iter::<Box<RawValue>>() {
        meter.bytes.set(0);
        match json {
            // Tools that filter or sort JSON Lines often write an array.
            Ok(json) if is_array_of_objects(json.get()) => {
                ensure!(
                    json.get().len() <= MAX_ARRAY_MEGABYTES << 20,
                    "{name}: {}",
                    too_large(MAX_ARRAY_MEGABYTES)
                );
                items_of(json.get()).try_for_each(&mut visit_one)?;
            }
            Ok(json) => visit_one(Ok(&json))?,
            Err(fault) => visit_one(Err(fault))?,
        }
    }
    ensure!(number > 0, FileError::NoPuzzles { name: name.to_owned() });
    Ok(())
}

fn is_array_of_objects(json: &str) -> bool {
    json == "[]" || json.starts_with('[') && begins(json.as_bytes())
}

/// The items of a valid JSON array, one at a time, since there may be millions.
fn items_of(array: &str) -> impl Iterator<Item = Result<&RawValue, serde_json::Error>> {
    let mut rest = array.strip_suffix(']').unwrap_or(array);
    std::iter::from_fn(move || {
        let items = rest.trim_start().strip_prefix(['[', ','])?;
        let mut parser = serde_json::Deserializer::from_str(items).into_iter();
        let item = parser.next()?;
        rest = &items[parser.byte_offset()..];
        Some(item)
    })
}

/// Whether the first bytes of an input are those of a puzzle file. A grid typed as text has no braces.
pub fn begins(bytes: &[u8]) -> bool {
    bytes.iter().find(|&&byte| byte.is_ascii_graphic() && byte != b'[') == Some(&b'{')
}
