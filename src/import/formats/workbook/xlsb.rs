//! Reads the cells of an `.xlsb` workbook, whose records are described in Microsoft's MS-XLSB.

use ssfmt::DateSystem;

use super::binary::{Fields, font, is_row_hidden, rich_text, take_columns, take_merged};
use super::excel::{RichText, Style, Tables, Value};
use super::gather::{Gatherer, Listed, Place};
use super::parts::Links;
use crate::import::error::Result;
use crate::import::package::Package;
use crate::import::remark::OmissionKind;

pub const WORKBOOK: &str = "xl/workbook.bin";

const ROW: usize = 0;
const BLANK: usize = 1;
const PACKED_NUMBER: usize = 2;
const ERROR: usize = 3;
const TRUTH: usize = 4;
const FLOAT: usize = 5;
const TEXT: usize = 6;
const SHARED_TEXT: usize = 7;
const FORMULA_TEXT: usize = 8;
const FORMULA_FLOAT: usize = 9;
const FORMULA_TRUTH: usize = 10;
const FORMULA_ERROR: usize = 11;
/// These are `BLANK` to `SHARED_TEXT` again, for a cell that follows the last and so gives no column.
const NEXT_BLANK: usize = 12;
const NEXT_SHARED_TEXT: usize = 18;
const STRING: usize = 19;
const FONT: usize = 43;
const NUMBER_FORMAT: usize = 44;
const STYLE: usize = 47;
const COLUMNS: usize = 60;
const RICH_TEXT: usize = 62;
const PROPERTIES: usize = 153;
const SHEET: usize = 156;
const MERGED_CELL: usize = 176;
const BEGIN_CELL_STYLES: usize = 617;
const END_CELL_STYLES: usize = 618;
const COMMENT: usize = 635;

pub fn gather(package: &mut Package, gatherer: &mut Gatherer) -> Result<()> {
    let links = Links::of(package, WORKBOOK)?;
    let mut tables = Tables::default();
    let mut sheets = Vec::new();
    walk(package, WORKBOOK, |kind, mut fields| {
        match kind {
            PROPERTIES if fields.number(1)? & 1 != 0 => tables.date_system = DateSystem::Date1904,
            SHEET => {
                let [state, _id] = fields.numbers(4)?;
                let (location, name) = (text(&mut fields)?, text(&mut fields)?);
                sheets.push(Listed { name, is_hidden: state != 0, location });
            }
            _ => {}
        }
        Ok(())
    })?;
    if let Some(part) = links.only("styles", "xl/styles.bin", package) {
        read_styles(package, &part, &mut tables)?;
    }
    if let Some(part) = links.only("sharedStrings", "xl/sharedStrings.bin", package) {
        walk(package, &part, |kind, mut fields| {
            if kind == STRING {
                gatherer.allowance.spend(size_of::<RichText>())?;
                tables.strings.push(text_with_runs(&mut fields, &tables)?);
            }
            Ok(())
        })?;
    }
    for sheet in gatherer.admitted(links.worksheets(sheets)?) {
        let mut next = Place::default();
        for part in Links::parts_of_sheet(package, sheet.location)? {
            walk(package, &part, |kind, fields| take(kind, fields, &mut next, &tables, gatherer))?;
        }
        gatherer.end_sheet(sheet.name)?;
    }
    Ok(())
}

/// Goes through a part's records, each of which begins with its kind and its size.
fn walk(package: &mut Package, part: &str, mut visit: impl FnMut(usize, Fields) -> Result<()>) -> Result<()> {
    let bytes = package.bytes(part)?;
    let mut rest = Fields(&bytes);
    while !rest.0.is_empty() {
        let (kind, size) = (short_number(&mut rest)?, short_number(&mut rest)?);
        visit(kind, Fields(rest.bytes(size)?))?;
    }
    Ok(())
}

/// Seven bits to a byte, whose eighth says that there is another.
fn short_number(fields: &mut Fields) -> Result<usize> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = fields.number(1)?;
        number |= (byte & 0x7F) << shift;
        if byte < 0x80 {
            break;
        }
    }
    Ok(number)
}

fn units(fields: &mut Fields) -> Result<Vec<u16>> {
    let length = fields.number(4)?;
    Ok(fields.units(length)?.collect())
}

fn text(fields: &mut Fields) -> Result<String> {
    Ok(String::from_utf16_lossy(&units(fields)?))
}

fn text_with_runs(fields: &mut Fields, tables: &Tables) -> Result<RichText> {
    let has_runs = fields.number(1)? & 1 != 0;
    let units = units(fields)?;
    let mut runs = Vec::new();
    for _ in 0..if has_runs { fields.number(4)? } else { 0 } {
        let [start, font] = fields.numbers(2)?;
        runs.push((start, tables.font(font)));
    }
    Ok(rich_text(&units, &runs))
}

fn read_styles(package: &mut Package, part: &str, tables: &mut Tables) -> Result<()> {
    let mut are_for_cells = false;
    walk(package, part, |kind, mut fields| {
        match kind {
            NUMBER_FORMAT => tables.add_number_format(fields.number(2)?, &text(&mut fields)?),
            FONT => {
                let [_height, flags, _weight, script] = fields.numbers(2)?;
                tables.fonts.push(font(flags, script));
            }
            BEGIN_CELL_STYLES | END_CELL_STYLES => are_for_cells = kind == BEGIN_CELL_STYLES,
            STYLE if are_for_cells => {
                let [_parent, number_format, font] = fields.numbers(2)?;
                tables.add_style(Style { font, number_format });
            }
            _ => {}
        }
        Ok(())
    })
}

/// Takes a record of a sheet. `next` is where a cell is if it does not say.
fn take(
    kind: usize,
    mut fields: Fields,
    next: &mut Place,
    tables: &Tables,
    gatherer: &mut Gatherer,
) -> Result<()> {
    match kind {
        ROW => {
            let ([row, _style], [height, flags]) = (fields.numbers(4)?, fields.numbers(2)?);
            *next = Place { row, column: 0 };
            if is_row_hidden(height, flags >> 12) {
                gatherer.hide_rows(row, 1);
            }
        }
        COLUMNS => take_columns(fields, 4, gatherer)?,
        MERGED_CELL => take_merged(&mut fields, 4, gatherer)?,
        COMMENT => {
            let [_author, row, _bottom, column] = fields.numbers(4)?;
            gatherer.omit(Place { row, column }, OmissionKind::Comment)?;
        }
        BLANK..=NEXT_SHARED_TEXT | RICH_TEXT => {
            let has_column = !(NEXT_BLANK..=NEXT_SHARED_TEXT).contains(&kind);
            let place = if has_column { Place { column: fields.number(4)?, ..*next } } else { *next };
            next.column = place.column.saturating_add(1);
            let style = fields.number(4)? & 0xFF_FFFF;
            let kind = if has_column { kind } else { kind - NEXT_BLANK + BLANK };
            if let Some(value) = cell_value(kind, fields, tables)? {
                tables.put(gatherer, place, style, &value)?;
            }
        }
        _ => {}
    }
    Ok(())
}

/// `None` for a blank cell.
fn cell_value(kind: usize, mut fields: Fields, tables: &Tables) -> Result<Option<Value>> {
    Ok(Some(match kind {
        PACKED_NUMBER => Value::Number(fields.packed_number()?),
        FLOAT | FORMULA_FLOAT => Value::Number(fields.float()?),
        TRUTH | FORMULA_TRUTH => Value::Truth(fields.number(1)? != 0),
        ERROR | FORMULA_ERROR => Value::Error,
        TEXT | FORMULA_TEXT => Value::text(text(&mut fields)?),
        SHARED_TEXT => Value::Shared(fields.number(4)?),
        RICH_TEXT => Value::Text(text_with_runs(&mut fields, tables)?),
        _ => return Ok(None),
    }))
}
