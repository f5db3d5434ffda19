//! Starts a CSV file with a byte-order mark if any of it is not ASCII.
//!
//! Without the mark, Excel takes UTF-8 for a legacy encoding. A script that reads plain ASCII does not expect
//! one, so the output is held back until it is known which kind it is.

use std::io::{self, Write};

const MARK: &[u8] = "\u{FEFF}".as_bytes();
/// Longer output gets the mark whatever follows, so that it still streams in constant memory.
const MAX_HELD: usize = 4 << 20;

pub struct MarkWhenNeeded<W> {
    out: W,
    /// The output so far, for as long as it is all ASCII.
    held: Option<Vec<u8>>,
}

impl<W: Write> MarkWhenNeeded<W> {
    pub fn new(out: W) -> Self {
        Self { out, held: Some(Vec::new()) }
    }

    /// Passes everything straight through, for the formats that take no mark.
    pub fn never(out: W) -> Self {
        Self { out, held: None }
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.write_all(&self.held.unwrap_or_default())?;
        self.out.flush()
    }
}

impl<W: Write> Write for MarkWhenNeeded<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(held) = &mut self.held {
            if bytes.is_ascii() && held.len() + bytes.len() <= MAX_HELD {
                held.extend_from_slice(bytes);
                return Ok(bytes.len());
            }
            self.out.write_all(MARK)?;
            self.out.write_all(held)?;
            self.held = None;
        }
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(parts: &[&[u8]]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut out = MarkWhenNeeded::new(&mut bytes);
        for part in parts {
            out.write_all(part).unwrap();
        }
        out.finish().unwrap();
        bytes
    }

    #[test]
    fn the_mark_comes_first_however_late_the_need_for_it() {
        assert_eq!(written(&[b"cat", b"dog"]), b"catdog");
        assert_eq!(written(&[b"cat", "é".as_bytes(), b"dog"]), "\u{FEFF}catédog".as_bytes());
        let long = vec![b'a'; MAX_HELD];
        assert!(written(&[&long, b"a", "é".as_bytes()]) == [MARK, &long, "aé".as_bytes()].concat());
    }
}
