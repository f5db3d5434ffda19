//! A document's table, whose rows need not have the same cells.

use super::block::Line;
use crate::import::error::{ListError, MAX_COLUMNS, Result};
use crate::import::formats::merged::{self, Area};
use crate::import::package::Allowance;
use crate::import::record::{CellText, Record};
use crate::import::remark::OmissionKind;

#[derive(Default)]
pub struct TableRow {
    /// The line on which it starts, in a format that has lines.
    pub line: usize,
    pub cells: Vec<TableCell>,
    /// How many columns of the table's grid come before its first cell.
    pub indent: usize,
    pub is_first: bool,
    pub is_marked_header: bool,
    pub has_plain_run: bool,
    pub omissions: Vec<OmissionKind>,
}

#[derive(Default)]
pub struct TableCell {
    /// Its lines, with line ends between them.
    pub text: String,
    /// How many columns of the grid it covers besides its first.
    pub extra_columns: usize,
    /// Whether it is the lower part of the cell above.
    pub is_continuation: bool,
}

impl TableRow {
    /// Adds a line to the last cell.
    pub fn write(&mut self, line: Line) {
        self.has_plain_run |= line.has_plain_run;
        self.omissions.extend(line.shown.omissions);
        self.omissions.sort_unstable();
        self.omissions.dedup();
        let text = line.shown.text.trim().replace('\t', " ");
        if let Some(cell) = self.cells.last_mut().filter(|_| !text.is_empty()) {
            cell.text.extend([if cell.text.is_empty() { "" } else { "\n" }, &text]);
        }
    }

    /// The column of the grid at which each cell starts, and then the one at which the last ends.
    fn edges(&self) -> Vec<usize> {
        let mut edges = vec![self.indent];
        for cell in &self.cells {
            edges.push(edges[edges.len() - 1].saturating_add(cell.extra_columns).saturating_add(1));
        }
        edges
    }
}

/// The text in each column of each row, with merged cells in the columns and the rows that they cover.
pub fn lay_out(rows: &[TableRow], allowance: &mut Allowance) -> Result<Vec<Record<'static>>> {
    // The grid has a line wherever any row has one, so the columns that people see are those of the fullest row.
    let model = rows.iter().rev().max_by_key(|row| row.cells.len()).map(TableRow::edges).unwrap_or_default();
    let width = model.len().saturating_sub(1);
    ensure!(width <= MAX_COLUMNS, ListError::TooManyColumns);
    let mut records = Vec::new();
    let mut areas: Vec<Area> = Vec::new();
    // Which area is in each column of the row above.
    let mut above: Vec<Option<usize>> = vec![None; width];
    for (line, row) in rows.iter().enumerate() {
        let edges = row.edges();
        let mut cells = Vec::new();
        for (index, cell) in row.cells.iter().enumerate() {
            let column_at = |edge: usize| model.partition_point(|&start| start <= edge).saturating_sub(1);
            // Each cell needs a column of its own.
            let last_possible = width - (row.cells.len() - index);
            let column = column_at(edges[index]).clamp(cells.len(), last_possible);
            let end = column_at(edges[index + 1]).clamp(column + 1, last_possible + 1);
            cells.resize(column, CellText::default());
            cells.push(cell.text.clone().into());
            match above[column].filter(|&area| cell.is_continuation && areas[area].lines.end == line) {
                Some(area) => areas[area].lines.end += 1,
                None => {
                    above[column] = Some(areas.len());
                    areas.push(Area { lines: line..line + 1, columns: column..end });
                }
            }
        }
        allowance.spend(cells.len() * size_of::<CellText>())?;
        records.push(Record::new(line, cells));
    }
    areas.retain(|area| area.lines.len() > 1 || area.columns.len() > 1);
    let lifted = merged::lift(&mut records, areas, allowance)?;
    merged::fill(&mut records, lifted, allowance)?;
    Ok(records)
}
