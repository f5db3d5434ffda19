//! Reads the cells of an `.xls` workbook of Excel 95 or later, whose records are described in Microsoft's MS-XLS.

use std::io::{Cursor, Read};

use encoding_rs::{Encoding, WINDOWS_1252};
use ssfmt::DateSystem;

use super::binary::{Fields, font, is_row_hidden, rich_text, take_columns, take_merged};
use super::excel::{RichText, Style, Tables, Value};
use super::gather::{DAMAGED, Gatherer, Listed, Place};
use crate::import::error::Result;
use crate::import::remark::OmissionKind;
use crate::import::shown::Look;

const FORMULA: usize = 0x06;
const END: usize = 0x0A;
const COMMENT: usize = 0x1C;
const DATE_SYSTEM: usize = 0x22;
const PASSWORD: usize = 0x2F;
const FONT: usize = 0x31;
const CONTINUATION: usize = 0x3C;
const CODE_PAGE: usize = 0x42;
const COLUMNS: usize = 0x7D;
const SHEET: usize = 0x85;
const PACKED_NUMBERS: usize = 0xBD;
const RICH_TEXT: usize = 0xD6;
const STYLE: usize = 0xE0;
const MERGED_CELLS: usize = 0xE5;
const STRINGS: usize = 0xFC;
const SHARED_TEXT: usize = 0xFD;
const FLOAT: usize = 0x203;
const TEXT: usize = 0x204;
const TRUTH_OR_ERROR: usize = 0x205;
const FORMULA_TEXT: usize = 0x207;
const ROW: usize = 0x208;
const PACKED_NUMBER: usize = 0x27E;
const NUMBER_FORMAT: usize = 0x41E;
const BEGIN: usize = 0x809;

pub fn gather(bytes: &[u8], gatherer: &mut Gatherer) -> Result<()> {
    let stream = workbook_stream(bytes).ok_or(DAMAGED)?;
    let mut reader = XlsReader::default();
    let sheets = reader.read_globals(Fields(&stream))?;
    for sheet in gatherer.admitted(sheets) {
        let mut rest = Fields(stream.get(sheet.location..).ok_or(DAMAGED)?);
        let size = rest.0.len();
        reader.read_sheet(&mut rest, gatherer)?;
        // Any number of sheets may name the same records.
        gatherer.allowance.spend(size - rest.0.len())?;
        gatherer.end_sheet(sheet.name)?;
    }
    Ok(())
}

fn workbook_stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name))?;
    let mut stream = Vec::new();
    file.open_stream(name).ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    Some(stream)
}

/// A long record goes on in further pieces.
struct XlsRecord<'a> {
    kind: usize,
    fields: Fields<'a>,
    pieces: std::vec::IntoIter<Fields<'a>>,
}

impl<'a> XlsRecord<'a> {
    fn next(stream: &mut Fields<'a>) -> Result<Self> {
        let [kind, size] = stream.numbers(2)?;
        let fields = Fields(stream.bytes(size)?);
        let mut pieces = Vec::new();
        while stream.0.starts_with(&[CONTINUATION as u8, 0]) {
            let [_kind, size] = stream.numbers(2)?;
            pieces.push(Fields(stream.bytes(size)?));
        }
        Ok(Self { kind, fields, pieces: pieces.into_iter() })
    }

    /// Moves on to the next piece if this one is used up, and says whether anything is left.
    fn has_more(&mut self) -> bool {
        while self.fields.0.is_empty() {
            let Some(piece) = self.pieces.next() else { return false };
            self.fields = piece;
        }
        true
    }

    fn number(&mut self, size: usize) -> Result<usize> {
        self.has_more();
        self.fields.number(size)
    }

    fn skip(&mut self, mut count: usize) -> Result<()> {
        while count > 0 {
            ensure!(self.has_more(), DAMAGED);
            count -= self.fields.bytes(count.min(self.fields.0.len()))?.len();
        }
        Ok(())
    }

    /// Each piece of a text says anew whether its characters have two bytes or one.
    fn units(&mut self, length: usize, mut are_wide: bool) -> Result<Vec<u16>> {
        let mut units = Vec::new();
        loop {
            let (wanted, left) = (length - units.len(), self.fields.0.len());
            if are_wide {
                units.extend(self.fields.units(wanted.min(left / 2))?);
            } else {
                units.extend(self.fields.bytes(wanted.min(left))?.iter().map(|&byte| u16::from(byte)));
            }
            if units.len() == length {
                return Ok(units);
            }
            self.fields = self.pieces.next().ok_or(DAMAGED)?;
            are_wide = self.fields.number(1)? & 1 != 0;
        }
    }
}

#[derive(Default)]
struct XlsReader {
    tables: Tables,
    /// The encoding of a file from before Excel 97, which brought in Unicode.
    encoding: Option<&'static Encoding>,
}

impl XlsReader {
    /// Reads what comes before the sheets, and gives where each of them starts.
    fn read_globals(&mut self, mut stream: Fields) -> Result<Vec<Listed<usize>>> {
        const EXCEL_95: usize = 0x500;
        let mut first = XlsRecord::next(&mut stream)?;
        ensure!(first.kind == BEGIN, DAMAGED);
        self.encoding = (first.number(2)? == EXCEL_95).then_some(WINDOWS_1252);
        let mut sheets = Vec::new();
        loop {
            let mut record = XlsRecord::next(&mut stream)?;
            match record.kind {
                END => return Ok(sheets),
                PASSWORD => bail!(failure!("has_password", "it has a password"; "save a copy without one")),
                CODE_PAGE if self.encoding.is_some() => {
                    self.encoding =
                        codepage::to_encoding(u16::try_from(record.number(2)?)?).or(self.encoding);
                }
                DATE_SYSTEM if record.fields.0.starts_with(&[1]) => {
                    self.tables.date_system = DateSystem::Date1904
                }
                FONT => {
                    // No font has the number 4.
                    if self.tables.fonts.len() == 4 {
                        self.tables.fonts.push(Look::PLAIN);
                    }
                    let [_height, flags, _colour, _weight, script] = record.fields.numbers(2)?;
                    self.tables.fonts.push(font(flags, script));
                }
                NUMBER_FORMAT => {
                    let id = record.number(2)?;
                    let code = self.text(&mut record, if self.encoding.is_some() { 1 } else { 2 })?;
                    self.tables.add_number_format(id, &code.text);
                }
                STYLE => {
                    let [font, number_format] = record.fields.numbers(2)?;
                    self.tables.add_style(Style { font, number_format });
                }
                SHEET => {
                    let (location, [state, kind]) = (record.number(4)?, record.fields.numbers(1)?);
                    // The other kinds are charts and macros.
                    if kind == 0 {
                        let name = self.text(&mut record, 1)?.text;
                        sheets.push(Listed { name, is_hidden: state & 3 != 0, location });
                    }
                }
                STRINGS => {
                    record.skip(8)?;
                    while record.has_more() {
                        self.tables.strings.push(self.text(&mut record, 2)?);
                    }
                }
                _ => {}
            }
        }
    }

    /// A text that begins with its length, in a number of so many bytes.
    fn text(&self, record: &mut XlsRecord, length_size: usize) -> Result<RichText> {
        const WIDE: usize = 1;
        const HAS_READINGS: usize = 4;
        const HAS_RUNS: usize = 8;
        let length = record.number(length_size)?;
        if let Some(encoding) = self.encoding {
            let (text, _) = encoding.decode_without_bom_handling(record.fields.bytes(length)?);
            return Ok(RichText { text: text.into_owned(), runs: Vec::new() });
        }
        // Some programs end an empty text before its flags.
        let flags = if length == 0 && !record.has_more() { 0 } else { record.number(1)? };
        let run_count = if flags & HAS_RUNS != 0 { record.number(2)? } else { 0 };
        let readings_size = if flags & HAS_READINGS != 0 { record.number(4)? } else { 0 };
        let units = record.units(length, flags & WIDE != 0)?;
        let runs = self.runs(record, run_count, 2)?;
        record.skip(readings_size)?;
        Ok(rich_text(&units, &runs))
    }

    fn runs(&self, record: &mut XlsRecord, count: usize, size: usize) -> Result<Vec<(usize, Look)>> {
        (0..count).map(|_| Ok((record.number(size)?, self.tables.font(record.number(size)?)))).collect()
    }

    fn read_sheet(&self, stream: &mut Fields, gatherer: &mut Gatherer) -> Result<()> {
        // A chart on the sheet has a beginning, an end and cells of its own.
        let mut depth = 0;
        // The text that a formula gives is in a later record.
        let mut formula = None;
        while !stream.0.is_empty() {
            let mut record = XlsRecord::next(stream)?;
            match record.kind {
                BEGIN => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                _ if depth > 1 => {}
                FORMULA | FLOAT | PACKED_NUMBER | TRUTH_OR_ERROR | TEXT | RICH_TEXT | SHARED_TEXT => {
                    let [row, column, style] = record.fields.numbers(2)?;
                    match self.value(&mut record)? {
                        Some(value) => self.tables.put(gatherer, Place { row, column }, style, &value)?,
                        None => formula = Some((Place { row, column }, style)),
                    }
                }
                FORMULA_TEXT => {
                    if let Some((place, style)) = formula.take() {
                        self.tables.put(gatherer, place, style, &Value::Text(self.text(&mut record, 2)?))?;
                    }
                }
                PACKED_NUMBERS => {
                    let [row, first] = record.fields.numbers(2)?;
                    for column in first..first + record.fields.0.len() / 6 {
                        let (style, number) = (record.number(2)?, record.fields.packed_number()?);
                        self.tables.put(gatherer, Place { row, column }, style, &Value::Number(number))?;
                    }
                }
                kind => take_layout(kind, record.fields, gatherer)?,
            }
        }
        Ok(())
    }

    /// `None` for a formula that gives text.
    fn value(&self, record: &mut XlsRecord) -> Result<Option<Value>> {
        Ok(Some(match record.kind {
            FORMULA => match *record.fields.0 {
                // A result that is not a number is marked by two bytes that no number ends in.
                [kind, _, truth, _, _, _, 0xFF, 0xFF, ..] => match kind {
                    1 => Value::Truth(truth != 0),
                    2 => Value::Error,
                    _ => return Ok(None),
                },
                _ => Value::Number(record.fields.float()?),
            },
            FLOAT => Value::Number(record.fields.float()?),
            PACKED_NUMBER => Value::Number(record.fields.packed_number()?),
            TRUTH_OR_ERROR => match record.fields.numbers(1)? {
                [truth, 0] => Value::Truth(truth != 0),
                _ => Value::Error,
            },
            SHARED_TEXT => Value::Shared(record.number(4)?),
            RICH_TEXT => {
                let units: Vec<u16> = self.text(record, 2)?.text.encode_utf16().collect();
                let size = if self.encoding.is_some() { 1 } else { 2 };
                let count = record.number(size)?;
                Value::Text(rich_text(&units, &self.runs(record, count, size)?))
            }
            _ => Value::Text(self.text(record, 2)?),
        }))
    }
}

/// Takes a record of a sheet that is not a cell.
fn take_layout(kind: usize, mut fields: Fields, gatherer: &mut Gatherer) -> Result<()> {
    match kind {
        ROW => {
            let [row, _left, _right, height, _, _, flags] = fields.numbers(2)?;
            if is_row_hidden(height, flags >> 5) {
                gatherer.hide_rows(row, 1);
            }
        }
        COLUMNS => take_columns(fields, 2, gatherer)?,
        MERGED_CELLS => (0..fields.number(2)?).try_for_each(|_| take_merged(&mut fields, 2, gatherer))?,
        COMMENT => {
            let [row, column] = fields.numbers(2)?;
            gatherer.omit(Place { row, column }, OmissionKind::Comment)?;
        }
        _ => {}
    }
    Ok(())
}
