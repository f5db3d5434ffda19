//! Merged cells, in a sheet or in a document's table.
//!
//! A file keeps a merged cell's text in its top left corner. Its owner sees the text in each of its rows.

use std::ops::Range;

use crate::import::error::{MAX_COLUMNS, Result};
use crate::import::package::Allowance;
use crate::import::record::{CellText, Record};
use crate::import::typed::is_number;

/// The lines of the records that a cell covers, and its columns from 0.
pub struct Area {
    pub lines: Range<usize>,
    pub columns: Range<usize>,
}

pub struct MergedCell {
    pub area: Area,
    pub text: String,
    /// Whether it lay over other text, which nobody sees.
    pub covers_text: bool,
}

impl Area {
    /// Where its lines are among rows that are in order.
    fn among(&self, rows: &[Record]) -> Range<usize> {
        let start = rows.partition_point(|row| row.line < self.lines.start);
        start..start.max(rows.partition_point(|row| row.line < self.lines.end))
    }
}

/// Empties the areas, and gives the text of each.
pub fn lift(rows: &mut [Record], areas: Vec<Area>, allowance: &mut Allowance) -> Result<Vec<MergedCell>> {
    let mut lifted = Vec::new();
    for area in areas {
        let (mut text, mut covers_text) = (String::new(), false);
        let covered = area.among(rows);
        for row in &mut rows[covered] {
            // Areas may overlap, and so be gone through any number of times.
            allowance.spend(1 + area.columns.len().min(row.cells.len()))?;
            for column in area.columns.start..area.columns.end.min(row.cells.len()) {
                let cell = std::mem::take(&mut row.cells[column]);
                if (row.line, column) == (area.lines.start, area.columns.start) {
                    text = cell.into_owned();
                } else {
                    covers_text |= !cell.is_empty() && cell != text;
                }
            }
        }
        lifted.push(MergedCell { area, text, covers_text });
    }
    Ok(lifted)
}

/// Writes each text once in the first of its rows, and once in each other that holds anything of its own.
pub fn fill(rows: &mut [Record], mut cells: Vec<MergedCell>, allowance: &mut Allowance) -> Result<()> {
    cells.retain(|cell| !cell.text.is_empty() && !cell.area.among(rows).is_empty());
    if cells.is_empty() {
        return Ok(());
    }
    let mut own_cells: Vec<usize> = rows.iter().map(|row| row.filled().count()).collect();
    for cell in &cells {
        own_cells[cell.area.among(rows).start] += 1;
    }
    let contents = ColumnKind::of_columns(rows);
    for MergedCell { area, text, .. } in cells {
        let covered = area.among(rows);
        let first = area.columns.start;
        // A word whose cell is merged with that of the row's number belongs in the column of words.
        let is_over_number = contents.get(first) == Some(&ColumnKind::Numbers) && !is_number(&text);
        let column = (first..area.columns.end.min(MAX_COLUMNS))
            .find(|&column| contents[column] == ColumnKind::Text)
            .filter(|_| is_over_number && own_cells[covered.start] > 1)
            .unwrap_or(first);
        for index in covered.filter(|&index| own_cells[index] > 0) {
            let cells = &mut rows[index].cells;
            let missing = (column + 1).saturating_sub(cells.len());
            allowance.spend(missing * size_of::<CellText>() + text.len())?;
            cells.resize(cells.len() + missing, CellText::default());
            cells[column] = text.clone().into();
        }
    }
    Ok(())
}

/// What most of a column's cells hold.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ColumnKind {
    Nothing,
    Numbers,
    Text,
}

impl ColumnKind {
    fn of_columns(rows: &[Record]) -> Vec<Self> {
        let mut counts = [(0, 0); MAX_COLUMNS];
        for row in rows {
            for (cell, (filled, numbers)) in row.cells.iter().zip(&mut counts) {
                *filled += usize::from(!cell.is_empty());
                *numbers += usize::from(is_number(cell));
            }
        }
        let contents = |(filled, numbers)| match filled {
            0 => Self::Nothing,
            _ if numbers * 2 >= filled => Self::Numbers,
            _ => Self::Text,
        };
        counts.into_iter().map(contents).collect()
    }
}
