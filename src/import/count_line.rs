//! A number above a list of words, which may say how many there are.

use super::Reading;
use super::record::{Provenance, Record};

/// How to read a file whose first row is a number, and whose other rows all have letters.
pub struct CountLine {
    pub reading: Reading,
    /// What to add to get the other reading.
    pub rival: Reading,
}

impl CountLine {
    /// `first` are the file's first records. `rows` counts all of its rows, if that can be done.
    pub fn find(
        first: &[Record],
        rows: impl FnOnce() -> Option<usize>,
        reading: &Reading,
        provenance: Provenance,
    ) -> Option<Self> {
        let may_have_top = !matches!(provenance, Provenance::Headless | Provenance::Headed);
        if !may_have_top || reading.header_line.is_some() || reading.format.is_some() {
            return None;
        }
        let mut first_rows = first.iter().filter(|record| record.is_row());
        let top = first_rows.next()?;
        let number: usize = top.alone()?.parse().ok()?;
        let mut below = first_rows.peekable();
        below.peek()?;
        if !below.all(|row| row.filled().any(|cell| cell.contains(char::is_alphabetic))) {
            return None;
        }
        let below_line = |line| Reading { header_line: Some(line), ..Reading::default() };
        Some(if rows().and_then(|rows| rows.checked_sub(1)) == Some(number) {
            Self { reading: reading.and(&below_line(top.line)), rival: below_line(0) }
        } else {
            Self { reading: reading.clone(), rival: below_line(top.line) }
        })
    }
}
