//! Reads the sheets of an Excel or OpenDocument workbook.

use std::io::Cursor;

use anyhow::{Result, bail, ensure};
use calamine::{
    Data, DataRef, Reader, SheetType, SheetVisible, Sheets, Xls, XlsError, XlsOptions, Xlsb, Xlsx,
};

use super::ods;
use super::package::{Allowance, Package};
use crate::import::error::Undecided;
use crate::import::limits::MAX_COLUMNS;
use crate::import::record::{Cell, Provenance, Record};
use crate::import::{Findings, ListError, Reading, Row, Sink, choose, join_names};
use crate::words::text::count;

const KIND: &str = "a workbook";
/// Counting the empty ones to the left of a value.
const MAX_CELLS: usize = 20_000_000;

pub struct Sheet {
    pub name: String,
    pub is_hidden: bool,
    rows: Vec<Record<'static>>,
}

/// Gathers a workbook's cells, which must come in reading order, within its limits.
pub struct Gatherer {
    pub sheets: Vec<Sheet>,
    cells: usize,
    allowance: Allowance,
}

impl Gatherer {
    pub fn begin_sheet(&mut self, name: String) {
        self.sheets.push(Sheet { name, is_hidden: false, rows: Vec::new() });
    }

    /// Rows and columns count from 0.
    pub fn put(&mut self, row: usize, column: usize, text: &str) -> Result<()> {
        let text = text.trim();
        let Some(sheet) = self.sheets.last_mut().filter(|_| !text.is_empty()) else { return Ok(()) };
        let line = row.saturating_add(1);
        ensure!(column < MAX_COLUMNS, "row {line} is wider than the limit of {MAX_COLUMNS} columns");
        let mut record = sheet.rows.pop_if(|last| last.line == line).unwrap_or(Record::new(line, Vec::new()));
        let missing = (column + 1).saturating_sub(record.cells.len());
        self.cells += missing;
        ensure!(self.cells <= MAX_CELLS, "it has more than the limit of {MAX_CELLS} cells; split it");
        self.allowance.spend(missing * size_of::<Cell>() + text.len())?;
        record.cells.reserve_exact(missing);
        record.cells.resize(record.cells.len() + missing, Cell::default());
        record.cells[column] = text.to_owned().into();
        sheet.rows.push(record);
        Ok(())
    }
}

/// The sheets of a workbook. If one is wanted, the others may be left empty.
pub fn sheets(bytes: &[u8], wanted: Option<&str>) -> Result<Vec<Sheet>> {
    let mut gatherer = Gatherer { sheets: Vec::new(), cells: 0, allowance: Allowance::for_file(bytes) };
    let input = Cursor::new(bytes);
    let workbook = if Package::begins(bytes) {
        let mut package = Package::open(bytes, KIND)?;
        if package.has("content.xml") {
            ods::gather(&mut package, &mut gatherer)?;
            return Ok(gatherer.sheets);
        } else if package.has("xl/workbook.bin") {
            Xlsb::new(input).ok().map(Sheets::Xlsb)
        } else {
            Xlsx::new(input).ok().map(Sheets::Xlsx)
        }
    } else {
        Some(Sheets::Xls(open_xls(input, &gatherer.allowance)?))
    };
    let mut workbook = workbook.ok_or(ListError::Damaged(KIND))?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    // If the wanted sheet is not there, the others are offered.
    let wanted = wanted.filter(|wanted| listed.iter().any(|sheet| is_named(&sheet.name, wanted)));
    for sheet in listed {
        if wanted.map_or(sheet.visible == SheetVisible::Visible, |wanted| is_named(&sheet.name, wanted)) {
            gatherer.begin_sheet(sheet.name.clone());
            gather_excel(&mut workbook, &sheet.name, &mut gatherer)?;
        }
    }
    Ok(gatherer.sheets)
}

/// Opening this old format lays out every sheet, with all the empty cells between its values.
fn open_xls<'a>(input: Cursor<&'a [u8]>, allowance: &Allowance) -> Result<Xls<Cursor<&'a [u8]>>> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS.min(allowance.bytes_left() / size_of::<Data>());
    match Xls::new_with_options(input, options) {
        Err(XlsError::CellLimitExceeded { .. }) => Err(allowance.refusal()),
        opened => Ok(opened.map_err(damaged)?),
    }
}

/// The rows of a workbook that has them all on one sheet.
pub fn only_rows(bytes: &[u8]) -> Result<Vec<Record<'static>>> {
    let mut filled = sheets(bytes, None)?;
    filled.retain(Sheet::is_filled);
    ensure!(
        filled.len() <= 1,
        "it has {} sheets; save the one that you want in a file of its own",
        filled.len()
    );
    Ok(filled.pop().map(|sheet| sheet.rows).unwrap_or_default())
}

fn is_named(name: &str, wanted: &str) -> bool {
    name.to_lowercase() == wanted.to_lowercase()
}

fn gather_excel(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str, gatherer: &mut Gatherer) -> Result<()> {
    // Cell by cell where the format allows, because a whole range takes memory for every empty cell in it.
    match workbook {
        Sheets::Xlsx(xlsx) => {
            let mut cells = xlsx.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                gather_cell(&cell, gatherer)?;
            }
        }
        Sheets::Xlsb(xlsb) => {
            let mut cells = xlsb.worksheet_cells_reader(name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                gather_cell(&cell, gatherer)?;
            }
        }
        _ => {
            let range = workbook.worksheet_range(name).map_err(damaged)?;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                gatherer.put(top as usize + row, left as usize + column, &shown(value))?;
            }
        }
    }
    Ok(())
}

fn gather_cell(cell: &calamine::Cell<DataRef>, gatherer: &mut Gatherer) -> Result<()> {
    let (row, column) = cell.get_position();
    let text = shown(&cell.get_value().clone().into());
    // Blank text is not kept, but repeating it takes time.
    gatherer.allowance.spend(text.len() - text.trim().len())?;
    gatherer.put(row as usize, column as usize, &text)
}

fn damaged(_cause: impl std::error::Error) -> ListError {
    ListError::Damaged(KIND)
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
        other => other.to_string(),
    }
}

pub fn read(sheets: &[Sheet], reading: &Reading, sink: Sink) -> Result<Findings> {
    let filled: Vec<&Sheet> = sheets.iter().filter(|sheet| sheet.is_filled()).collect();
    let each_sheet =
        || filled.iter().map(|sheet| Reading { sheet: Some(sheet.name.clone()), ..Reading::default() });
    match (&reading.sheet, &filled[..]) {
        (Some(wanted), _) => match sheets.iter().find(|sheet| is_named(&sheet.name, wanted)) {
            Some(sheet) => sheet.read(reading, sink),
            None => bail!(Undecided {
                doubt: format!("has no sheet \"{wanted}\""),
                readings: each_sheet().collect()
            }),
        },
        (None, []) => Ok(Findings::default()),
        (None, [only]) => only.read(reading, sink),
        (None, _) if reading.reads_all => read_all(&filled, reading, sink),
        (None, _) => bail!(Undecided {
            doubt: format!("has a list on each of {}", count(filled.len(), "sheet")),
            readings: each_sheet().chain([Reading::of_all()]).collect(),
        }),
    }
}

fn read_all(sheets: &[&Sheet], reading: &Reading, sink: Sink) -> Result<Findings> {
    let mut findings = Findings::default();
    for sheet in sheets {
        // A heading over a whole sheet adds nothing to the sheet's name.
        let has_sections = sheet.has_sections(reading);
        let found = sheet.read(reading, &mut |row| {
            let theme = &join_names(&sheet.name, row.theme);
            sink(Row { theme, section: if has_sections { row.section } else { "" }, ..row })
        });
        findings.absorb(found.map_err(|fault| fault.context(format!("sheet \"{}\"", sheet.name)))?);
    }
    Ok(findings)
}

impl Sheet {
    fn has_sections(&self, reading: &Reading) -> bool {
        let mut first = None;
        let mut has_second = false;
        let outcome = self.read(reading, &mut |row| {
            has_second |= first.get_or_insert_with(|| row.section.to_owned()) != row.section;
            Ok(())
        });
        outcome.is_ok() && has_second
    }

    fn is_filled(&self) -> bool {
        !self.is_hidden && !self.rows.is_empty()
    }

    fn read(&self, reading: &Reading, sink: Sink) -> Result<Findings> {
        // A sheet does not store the empty cells at the end of a row.
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let padded = self
            .rows
            .iter()
            .map(|row| Ok(Record::new(row.line, (0..width).map(|column| row.cell(column).into()).collect())));
        choose::read_records(padded, reading, Provenance::Sheet, sink)
    }
}
