//! Reads one sheet of an Excel or OpenDocument workbook.

use std::collections::BTreeMap;
use std::io::Cursor;

use anyhow::{Context, Result, bail};
use calamine::{Data, Reader, Sheets};

use super::table::Record;
use crate::words::text::join_with_and;

/// Nobody keeps words further right than this, and a stray cell out there must not widen every row.
const MOST_COLUMNS: u32 = 256;

type Workbook = Sheets<Cursor<Vec<u8>>>;

pub fn records(bytes: Vec<u8>, sheet: Option<&str>) -> Result<Vec<Record>> {
    let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))
        .ok()
        .context("it is not a workbook, or it is damaged; save it again, or name its real --input-format")?;
    let names = workbook.sheet_names();
    let mut filled = Vec::new();
    for name in
        names.iter().filter(|name| sheet.is_none_or(|wanted| name.to_lowercase() == wanted.to_lowercase()))
    {
        let records = read_sheet(&mut workbook, name)?;
        filled.extend((sheet.is_some() || !records.is_empty()).then_some((name, records)));
    }
    match (filled.pop(), sheet) {
        (Some((_, records)), _) if filled.is_empty() => Ok(records),
        (None, None) => Ok(Vec::new()),
        _ => bail!("it has the sheets {}; choose one with --sheet", join_with_and(&names)),
    }
}

fn read_sheet(workbook: &mut Workbook, name: &str) -> Result<Vec<Record>> {
    let mut rows: BTreeMap<u32, Vec<String>> = BTreeMap::new();
    let mut put = |(row, column): (u32, u32), value: &Data| {
        let text = value.to_string().trim().to_owned();
        if !text.is_empty() && column < MOST_COLUMNS {
            let cells = rows.entry(row).or_default();
            cells.resize(cells.len().max(column as usize + 1), String::new());
            cells[column as usize] = text;
        }
    };
    if let Sheets::Xlsx(xlsx) = workbook {
        // Cell by cell, because a whole range takes memory for every empty cell between the used ones.
        let Ok(mut cells) = xlsx.worksheet_cells_reader(name) else { return Ok(Vec::new()) };
        while let Some(cell) = cells.next_cell()? {
            put(cell.get_position(), &cell.get_value().clone().into());
        }
    } else {
        let range = workbook.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        range
            .used_cells()
            .for_each(|(row, column, value)| put((top + row as u32, left + column as u32), value));
    }
    let width = rows.values().map(Vec::len).max().unwrap_or(0);
    let record = |(row, mut cells): (u32, Vec<String>)| {
        cells.resize(width, String::new());
        Record { line: row as usize + 1, cells }
    };
    Ok(rows.into_iter().map(record).collect())
}
