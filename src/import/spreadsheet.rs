//! Reads one sheet of an Excel or OpenDocument workbook.

use std::io::Cursor;

use anyhow::{Result, bail, ensure};
use calamine::{Data, Reader, SheetType, SheetVisible, Sheets};

use super::ListError;
use super::table::{Cell, MAX_COLUMNS, Record};

/// Counting the empty ones to the left of a value. A small file can claim any number.
const MAX_CELLS: usize = 20_000_000;

type Workbook = Sheets<Cursor<Vec<u8>>>;

pub fn records(bytes: Vec<u8>, wanted: Option<&str>) -> Result<Vec<Record<'static>>> {
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| ListError::DamagedWorkbook)?;
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut filled = Vec::new();
    for sheet in &sheets {
        let is_named = |wanted: &str| sheet.name.to_lowercase() == wanted.to_lowercase();
        if wanted.map_or(sheet.visible == SheetVisible::Visible, is_named) {
            let records = read_sheet(&mut workbook, &sheet.name)?;
            filled.extend((wanted.is_some() || !records.is_empty()).then_some(records));
        }
        if filled.len() > 1 {
            break;
        }
    }
    match (filled.pop(), wanted) {
        (Some(records), _) if filled.is_empty() => Ok(records),
        (None, None) => Ok(Vec::new()),
        _ => {
            bail!(ListError::SeveralSheets(sheets.into_iter().map(|sheet| sheet.name).collect()))
        }
    }
}

fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<Vec<Record<'static>>> {
    let (mut rows, mut total) = (Vec::<Record>::new(), 0);
    // Cells come in reading order.
    let mut put = |row: usize, column: usize, value: &Data| {
        let (line, text) = (row + 1, shown(value));
        if text.is_empty() {
            return Ok(());
        }
        ensure!(column < MAX_COLUMNS, "row {line} is wider than the limit of {MAX_COLUMNS} columns");
        let mut cells = rows.pop_if(|last| last.line == line).map(|last| last.cells).unwrap_or_default();
        let missing = (column + 1).saturating_sub(cells.len());
        total += missing;
        ensure!(total <= MAX_CELLS, "it has more than the limit of {MAX_CELLS} cells; split it");
        cells.reserve_exact(missing);
        cells.resize(cells.len() + missing, Cell::default());
        cells[column] = text.into();
        rows.push(Record { line, cells });
        Ok(())
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, because a whole range takes memory for every empty cell between the used ones.
        let mut cells = xlsx.worksheet_cells_reader(name).map_err(|_| ListError::DamagedWorkbook)?;
        while let Some(cell) = cells.next_cell().map_err(|_| ListError::DamagedWorkbook)? {
            let (row, column) = cell.get_position();
            put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
    } else {
        let range = workbook.worksheet_range(name).map_err(|_| ListError::DamagedWorkbook)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            put(top as usize + row, left as usize + column, value)?;
        }
    }
    Ok(rows)
}

/// A cell as text. An error such as `#N/A` is not a word.
fn shown(value: &Data) -> String {
    /// The day number of 31 December 9999, the last that a spreadsheet can show.
    const LAST_DAY: f64 = 2_958_465.0;
    match value {
        Data::Error(_) => String::new(),
        Data::DateTime(date) if date.is_datetime() && (1.0..=LAST_DAY).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string().trim().to_owned(),
    }
}
