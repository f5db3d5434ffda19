//! Gathers a workbook's cells from the reader of its format, and keeps those that its owner sees.

use std::ops::Range;

use crate::import::error::{ListError, MAX_COLUMNS, OVER_LIMIT, Result};
use crate::import::formats::merged::{self, Area};
use crate::import::package::Allowance;
use crate::import::record::{CellText, Record, width_of};
use crate::import::remark::OmissionKind;
use crate::import::shown::{Omissions, ShownText, Unread};

pub const KIND: &str = "a workbook";
pub const DAMAGED: ListError = ListError::Damaged(KIND);
/// Stands for a number in a format that cannot be applied. That matters only if the cell is read.
pub const UNKNOWN: &str = "########";
/// Counting the empty ones to the left of a value.
const MAX_CELLS: usize = 20_000_000;
/// A row or a column that is narrower than this many points counts as hidden.
pub const MIN_POINTS: f64 = 2.0;

/// Rows and columns count from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub row: usize,
    pub column: usize,
}

impl Place {
    pub fn line(self) -> usize {
        self.row.saturating_add(1)
    }

    /// Such as "cell B7".
    pub fn name(self) -> String {
        format!("cell {}{}", column_letters(self.column), self.line())
    }
}

fn column_letters(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_letters(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Takes the sheets one by one, and the cells of each in any order.
pub struct Gatherer<'a> {
    pub sheets: Vec<Sheet>,
    pub hidden_sheets: usize,
    wanted: Option<&'a str>,
    raw: RawSheet,
    cells: usize,
    pub allowance: Allowance,
}

/// A sheet as its owner sees it.
pub struct Sheet {
    pub name: String,
    pub rows: Vec<Record<'static>>,
    pub omissions: Omissions,
    pub unread: Unread,
    /// The cells that hold [`UNKNOWN`].
    pub unknown: Vec<Place>,
}

/// A sheet with all that it holds, seen or not.
#[derive(Default)]
struct RawSheet {
    rows: Vec<Record<'static>>,
    hidden_rows: Vec<Range<usize>>,
    hidden_columns: Vec<Range<usize>>,
    merged: Vec<Area>,
    omissions: Vec<(Place, OmissionKind)>,
    unknown: Vec<Place>,
}

impl<'a> Gatherer<'a> {
    pub fn new(allowance: Allowance, wanted: Option<&'a str>) -> Self {
        Self { sheets: Vec::new(), hidden_sheets: 0, wanted, raw: RawSheet::default(), cells: 0, allowance }
    }

    /// Whether to read a sheet. A hidden one is read only if it is asked for by name.
    pub fn admits(&mut self, name: &str, is_hidden: bool) -> bool {
        self.hidden_sheets += usize::from(is_hidden);
        !is_hidden || self.wanted.is_some_and(|wanted| is_named(name, wanted))
    }

    /// The same, for a format that lists its sheets beforehand. If the wanted one is missing, the others are offered.
    pub fn admitted<T>(&mut self, mut sheets: Vec<Listed<T>>) -> Vec<Listed<T>> {
        if let Some(wanted) = self.wanted.filter(|wanted| sheets.iter().any(|it| is_named(&it.name, wanted)))
        {
            sheets.retain(|sheet| is_named(&sheet.name, wanted));
        }
        sheets.retain(|sheet| self.admits(&sheet.name, sheet.is_hidden));
        sheets
    }

    pub fn put(&mut self, place: Place, shown: &ShownText) -> Result<()> {
        for &omission in &shown.omissions {
            self.omit(place, omission)?;
        }
        // Blank text is not kept, but repeating it takes time.
        self.allowance.spend(shown.text.len())?;
        let text = shown.text.trim();
        if text.is_empty() {
            return Ok(());
        }
        let (line, column) = (place.line(), place.column);
        ensure!(
            column < MAX_COLUMNS,
            failure!(OVER_LIMIT, "row {line} is wider than the limit of {MAX_COLUMNS} columns")
        );
        let rows = &mut self.raw.rows;
        let mut record = rows.pop_if(|last| last.line == line).unwrap_or(Record::new(line, Vec::new()));
        let missing = (column + 1).saturating_sub(record.cells.len());
        self.cells += missing;
        ensure!(
            self.cells <= MAX_CELLS,
            failure!(OVER_LIMIT, "it has more than the limit of {MAX_CELLS} cells"; "split it")
        );
        self.allowance.spend(missing * size_of::<CellText>())?;
        record.cells.reserve_exact(missing);
        record.cells.resize(record.cells.len() + missing, CellText::default());
        record.cells[column] = text.to_owned().into();
        rows.push(record);
        Ok(())
    }

    /// A cell whose number format cannot be applied.
    pub fn put_unknown(&mut self, place: Place) -> Result<()> {
        self.raw.unknown.push(place);
        self.put(place, &ShownText::plain(UNKNOWN))
    }

    pub fn omit(&mut self, place: Place, omission: OmissionKind) -> Result<()> {
        self.raw.omissions.push((place, omission));
        self.allowance.spend(size_of::<(Place, OmissionKind)>())
    }

    pub fn hide_rows(&mut self, first: usize, count: usize) {
        self.raw.hidden_rows.push(first..first.saturating_add(count));
    }

    pub fn hide_columns(&mut self, first: usize, last: usize) {
        self.raw.hidden_columns.push(first..last.saturating_add(1));
    }

    pub fn merge(&mut self, first: Place, last: Place) {
        let lines = first.line()..last.line().saturating_add(1);
        self.raw.merged.push(Area { lines, columns: first.column..last.column.saturating_add(1) });
    }

    pub fn end_sheet(&mut self, name: String) -> Result<()> {
        self.allowance.spend(size_of::<Sheet>() + name.len())?;
        let sheet = std::mem::take(&mut self.raw).into_sheet(name, &mut self.allowance)?;
        self.sheets.push(sheet);
        Ok(())
    }
}

/// A sheet in a workbook's list of them, and where its cells are.
pub struct Listed<T> {
    pub name: String,
    pub is_hidden: bool,
    pub location: T,
}

impl RawSheet {
    /// Hidden rows go and hidden columns are emptied, so that the rest keep their numbers and letters.
    fn into_sheet(self, name: String, allowance: &mut Allowance) -> Result<Sheet> {
        let mut rows = in_order(self.rows);
        let (hidden_rows, hidden_columns) = (Spans::new(self.hidden_rows), Spans::new(self.hidden_columns));
        let mut omissions = Omissions::default();
        let mut unread = Unread::default();
        for (place, omission) in self.omissions {
            unread.lines.insert(place.line());
            if !hidden_rows.has(place.row) && !hidden_columns.has(place.column) {
                omissions.add_on_line(place.line(), omission, || place.name());
                if omission == OmissionKind::StruckText {
                    unread.struck_cells.insert((place.line(), place.column));
                }
            }
        }
        let mut merged = merged::lift(&mut rows, self.merged, allowance)?;
        for cell in &mut merged {
            let corner = Place { row: cell.area.lines.start - 1, column: cell.area.columns.start };
            cell.area.columns.start = hidden_columns.next_outside(corner.column);
            let is_seen = cell.area.columns.start < cell.area.columns.end.min(MAX_COLUMNS);
            if cell.covers_text || !is_seen && !cell.text.is_empty() {
                omissions.add(OmissionKind::HiddenText, || corner.name());
            }
            if !is_seen {
                cell.text.clear();
            }
        }

        for row in rows.extract_if(.., |row| hidden_rows.has(row.line - 1)) {
            omissions.add(OmissionKind::HiddenRow, || row.line.to_string());
            unread.lines.insert(row.line);
        }
        let width = width_of(&rows);
        for column in (0..width).filter(|&column| hidden_columns.has(column)) {
            let cells = rows.iter_mut().filter_map(|row| row.cells.get_mut(column));
            if cells.map(std::mem::take).filter(|cell| !cell.is_empty()).count() > 0 {
                omissions.add(OmissionKind::HiddenColumn, || column_letters(column));
            }
        }

        merged::fill(&mut rows, merged, allowance)?;
        for row in &mut rows {
            while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
        }
        rows.retain(|row| !row.cells.is_empty());
        Ok(Sheet { name, rows, omissions, unread, unknown: self.unknown })
    }
}

/// Sorts the rows, and joins the parts of any that came in several.
fn in_order(mut rows: Vec<Record<'static>>) -> Vec<Record<'static>> {
    if rows.is_sorted_by_key(|row| row.line) {
        return rows;
    }
    rows.sort_by_key(|row| row.line);
    rows.dedup_by(|part, row| {
        if part.line == row.line {
            row.cells.resize(row.cells.len().max(part.cells.len()), CellText::default());
            let pairs = row.cells.iter_mut().zip(&mut part.cells);
            pairs.filter(|(_, new)| !new.is_empty()).for_each(|(old, new)| std::mem::swap(old, new));
        }
        part.line == row.line
    });
    rows
}

/// Ranges of rows or of columns, in order and apart.
struct Spans(Vec<Range<usize>>);

impl Spans {
    fn new(mut ranges: Vec<Range<usize>>) -> Self {
        ranges.retain(|range| !range.is_empty());
        ranges.sort_by_key(|range| range.start);
        ranges.dedup_by(|next, range| {
            let touches = next.start <= range.end;
            if touches {
                range.end = range.end.max(next.end);
            }
            touches
        });
        Self(ranges)
    }

    fn has(&self, index: usize) -> bool {
        self.next_outside(index) != index
    }

    /// The first index from this one on that is in no range.
    fn next_outside(&self, index: usize) -> usize {
        let range = self.0.get(self.0.partition_point(|range| range.end <= index));
        range.filter(|range| range.contains(&index)).map_or(index, |range| range.end)
    }
}

pub fn is_named(name: &str, wanted: &str) -> bool {
    name.to_lowercase() == wanted.to_lowercase()
}
