//! What Excel's two binary formats share. Their numbers are little-endian.

use super::excel::{RichText, is_too_narrow};
use super::gather::{DAMAGED, Gatherer, MIN_POINTS, Place};
use crate::import::error::Result;
use crate::import::shown::{Look, Position};

/// What is left to read of a record.
#[derive(Clone, Copy)]
pub struct Fields<'a>(pub &'a [u8]);

impl<'a> Fields<'a> {
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        Ok(self.0.split_off(..count).ok_or(DAMAGED)?)
    }

    /// A whole number of up to four bytes.
    pub fn number(&mut self, size: usize) -> Result<usize> {
        Ok(self.bytes(size)?.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    pub fn numbers<const COUNT: usize>(&mut self, size: usize) -> Result<[usize; COUNT]> {
        let mut numbers = [0; COUNT];
        for number in &mut numbers {
            *number = self.number(size)?;
        }
        Ok(numbers)
    }

    pub fn float(&mut self) -> Result<f64> {
        Ok(f64::from_le_bytes(self.bytes(8)?.try_into()?))
    }

    /// An "RK" number: 30 bits of an integer or of a float, and a flag that divides it by 100.
    pub fn packed_number(&mut self) -> Result<f64> {
        let bits = u32::from_le_bytes(self.bytes(4)?.try_into()?);
        let is_integer = bits & 2 != 0;
        let number = if is_integer {
            f64::from(bits.cast_signed() >> 2)
        } else {
            f64::from_bits(u64::from(bits & !3) << 32)
        };
        Ok(if bits & 1 != 0 { number / 100.0 } else { number })
    }

    /// So many units of UTF-16.
    pub fn units(&mut self, count: usize) -> Result<impl Iterator<Item = u16>> {
        Ok(self.bytes(count.saturating_mul(2))?.as_chunks().0.iter().map(|&pair| u16::from_le_bytes(pair)))
    }
}

pub fn font(flags: usize, script: usize) -> Look {
    const STRUCK_OUT: usize = 0x08;
    let position = match script {
        1 => Position::Raised,
        2 => Position::Lowered,
        _ => Position::Baseline,
    };
    Look { is_struck: Some(flags & STRUCK_OUT != 0), position: Some(position), ..Look::PLAIN }
}

/// Whether a row shows nothing. Its height is in twentieths of a point, and `flags` start at the one that hides it.
pub fn is_row_hidden(height: usize, flags: usize) -> bool {
    const HIDDEN: usize = 1;
    const OWN_HEIGHT: usize = 2;
    flags & HIDDEN != 0 || flags & OWN_HEIGHT != 0 && (height as f64) < MIN_POINTS * 20.0
}

/// Takes the record of a run of columns, whose numbers have so many bytes.
pub fn take_columns(mut fields: Fields, size: usize, gatherer: &mut Gatherer) -> Result<()> {
    let [first, last, width, _style] = fields.numbers(size)?;
    if fields.number(1)? & 1 != 0 || is_too_narrow(width as f64 / 256.0) {
        gatherer.hide_columns(first, last);
    }
    Ok(())
}

/// Takes the area of one merged cell.
pub fn take_merged(fields: &mut Fields, size: usize, gatherer: &mut Gatherer) -> Result<()> {
    let [top, bottom, left, right] = fields.numbers(size)?;
    gatherer.merge(Place { row: top, column: left }, Place { row: bottom, column: right });
    Ok(())
}

/// A text from its UTF-16, and the unit at which each run starts.
pub fn rich_text(units: &[u16], runs: &[(usize, Look)]) -> RichText {
    let mut rich = RichText::default();
    let mut start = 0;
    for &(end, look) in runs {
        let end = end.clamp(start, units.len());
        rich.text += &String::from_utf16_lossy(&units[start..end]);
        rich.runs.push((rich.text.len(), look));
        start = end;
    }
    rich.text += &String::from_utf16_lossy(&units[start..]);
    rich
}
