//! Reads puzzle files: JSON objects, one a line, spread over many, or in an array.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::decode::{check_bytes, check_markup};
use super::error::{FileError, OVER_LIMIT};
use crate::diagnostic::{AddContext, Result};
use crate::search::record::RecordError;

/// The largest puzzle takes about half of this, even when it is spread over many lines.
const MAX_PUZZLE_MEGABYTES: usize = 8;
/// An array is held whole, unlike puzzles that follow one another.
const MAX_ARRAY_MEGABYTES: usize = 256;

/// A longer line is parsed as a stream.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// The parser reads ahead of a value's end by less than this.
const READ_AHEAD_BYTES: usize = 64 << 10;

/// Fails once the JSON value at hand is past its limit, so that no more of it is read.
struct Metered<'a, R> {
    inner: R,
    /// How much of that value has been read.
    bytes: &'a Cell<usize>,
    max_megabytes: usize,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes.get() > (self.max_megabytes << 20) + READ_AHEAD_BYTES {
            return Err(io::Error::other(too_large(self.max_megabytes)));
        }
        let length = self.inner.read(buffer)?;
        self.bytes.set(self.bytes.get() + length);
        Ok(length)
    }
}

fn too_large(megabytes: usize) -> String {
    format!("it is larger than the limit of {megabytes} MB")
}

/// Hands the JSON of each puzzle or scramble sheet to `sink`, without holding them all.
pub fn visit(name: &str, stream: impl Read, mut sink: impl FnMut(&str) -> Result<()>) -> Result<()> {
    let mut stream = BufReader::new(stream);
    let start = stream.fill_buf().with_context(|| format!("cannot read {name}"))?;
    check_bytes(name, start)?;
    check_markup(name, start)?;
    let has_arrays = start.iter().find(|byte| byte.is_ascii_graphic()) == Some(&b'[');
    let max_megabytes = if has_arrays { MAX_ARRAY_MEGABYTES } else { MAX_PUZZLE_MEGABYTES };
    let bytes = &Cell::new(0);
    let mut text = BufReader::new(Metered { inner: as_utf8(stream), bytes, max_megabytes });
    let mut number = 0;
    let mut visit_one = |json: Result<&RawValue, serde_json::Error>| {
        number += 1;
        let outcome = match json {
            Ok(json) if json.get().len() > MAX_PUZZLE_MEGABYTES << 20 => {
                Err(failure!(OVER_LIMIT, "{}", too_large(MAX_PUZZLE_MEGABYTES)))
            }
            Ok(json) => sink(json.get()),
            Err(fault) if fault.is_io() => Err(io::Error::from(fault).into()),
            Err(fault) => Err(RecordError::from(fault).into()),
        };
        outcome.with_context(|| format!("puzzle {number} of {name}"))
    };
    // A line is parsed several times as fast as a stream, so that serves for as long as each line is one object.
    let mut line = Vec::new();
    let mut lines_read = 0;
    loop {
        line.clear();
        if let Err(fault) = text.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line) {
            return visit_one(Err(serde_json::Error::io(fault)));
        }
        let Some(json) = whole_object(&line) else { break };
        bytes.set(0);
        visit_one(Ok(json))?;
        lines_read += 1;
    }
    // Empty lines stand for those that were read, so that an error names the right one.
    let rest = BufReader::new(io::repeat(b'\n').take(lines_read).chain(line.as_slice()).chain(text));
    for json in serde_json::Deserializer::from_reader(rest).into_iter::<Box<RawValue>>() {
        bytes.set(0);
        match json {
            // Tools that filter or sort JSON Lines often write an array.
            Ok(json) if is_array_of_objects(json.get()) => {
                let fits = json.get().len() <= MAX_ARRAY_MEGABYTES << 20;
                ensure!(fits, failure!(OVER_LIMIT, "{name}: {}", too_large(MAX_ARRAY_MEGABYTES)));
                items_of(json.get()).try_for_each(&mut visit_one)?;
            }
            Ok(json) => visit_one(Ok(&json))?,
            Err(fault) => visit_one(Err(fault))?,
        }
    }
    ensure!(number > 0, FileError::NoPuzzles { name: name.to_owned() });
    Ok(())
}

/// The object that fills a line, if one does.
fn whole_object(line: &[u8]) -> Option<&RawValue> {
    let text = str::from_utf8(line.strip_suffix(b"\n")?).ok()?;
    serde_json::from_str(text.starts_with('{').then_some(text)?).ok()
}

fn is_array_of_objects(json: &str) -> bool {
    json == "[]" || json.strip_prefix('[').is_some_and(|items| items.trim_start().starts_with('{'))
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

/// What an input holds, as far as its start shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Puzzles,
    /// A word list, or a puzzle that is damaged or whose end was not seen.
    OtherObjects,
    NoObjects,
}

/// Tells a puzzle file from a word list or a typed grid, by its first JSON object.
pub fn holds(input: impl Read) -> Holds {
    /// What puzzles of every kind have. A list may have these words as keys, but not with a number.
    #[derive(Deserialize)]
    #[expect(dead_code, reason = "the fields only have to be there")]
    struct Header {
        format: u64,
        kind: IgnoredAny,
        generator: IgnoredAny,
    }
    let mut text = BufReader::new(as_utf8(input).take((MAX_PUZZLE_MEGABYTES as u64) << 20));
    let mut bytes = text.by_ref().bytes().map_while(Result::ok);
    if bytes.find(|&byte| !byte.is_ascii_whitespace() && byte != b'[') != Some(b'{') {
        return Holds::NoObjects;
    }
    match Header::deserialize(&mut serde_json::Deserializer::from_reader(b"{".chain(text))) {
        Ok(_) => Holds::Puzzles,
        Err(_) => Holds::OtherObjects,
    }
}

/// A byte-order mark may say that the input is in UTF-16. Faulty UTF-8 is left for the parser to refuse.
fn as_utf8(input: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn objects_are_read_however_they_lie_on_lines_and_a_fault_names_its_line() {
        let file = "{\"a\":1}\r\n{\"b\":2}\n{\"c\":\n3} {\"d\":4}\n{\"e\":5}\n{\"f\" 6}\n";
        let mut read = String::new();
        let keep = |json: &str| {
            read.push_str(json);
            Ok(())
        };
        let fault = visit("the file", file.as_bytes(), keep).unwrap_err().to_string();
        assert_eq!(read, "{\"a\":1}{\"b\":2}{\"c\":\n3}{\"d\":4}{\"e\":5}");
        assert!(fault.contains("puzzle 6 of the file") && fault.contains("line 6 column 6"), "{fault}");
    }

    #[test]
    fn a_puzzle_is_told_from_a_list_that_has_its_keys_as_words() {
        let puzzle = r#"[ {"format": 1, "generator": 2, "grid": [], "kind": "search"}]"#;
        let in_utf16 = Vec::from_iter(format!("\u{FEFF}{puzzle}").encode_utf16().flat_map(u16::to_le_bytes));
        assert_eq!(holds(puzzle.as_bytes()), Holds::Puzzles);
        assert_eq!(holds(&in_utf16[..]), Holds::Puzzles);
        assert_eq!(
            holds(&br#"{"format": "A layout", "generator": "A dynamo", "kind": "Nice"}"#[..]),
            Holds::OtherObjects
        );
        assert_eq!(holds(&br#"["format", "kind", "generator"]"#[..]), Holds::NoObjects);
    }
}
