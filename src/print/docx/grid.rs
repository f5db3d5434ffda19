//! A word search's grid as a table of square cells.

use super::model::{Borders, Cell, DocxTable, Paragraph, Role, RowHeight, TableRow};
use crate::print::Style;
use crate::print::page::Ink;
use crate::print::wording::GridBody;
use crate::search;

/// The size of a letter, as a share of its cell.
pub const LETTER: f32 = 0.6;

/// The columns and rows of the table. A key has one more of each, to name the cells by.
pub fn dimensions(body: &GridBody) -> (usize, usize) {
    let size = body.grid.size();
    let headings = usize::from(body.key.is_some());
    (size.width() + headings, size.height() + headings)
}

/// The outline of the shape is ruled. On a key, the answers' cells are shaded and the other letters are grey.
pub fn table(body: &GridBody, side: f32, style: Style) -> DocxTable {
    let grid = body.grid;
    let cell = |row: usize, col: usize| {
        let heading = |text| Cell::new(Paragraph { ink: Ink::GREY, ..Paragraph::new(text, side * 0.4) });
        match (row, col) {
            (0, 0) => return Cell::empty(),
            (0, _) => return heading(search::column_name(col)),
            (_, 0) => return heading(row.to_string()),
            _ => {}
        }
        let at = search::Cell { row, col };
        let Some(letter) = grid.get(at) else { return Cell::empty() };
        let is_outside = |row, col| grid.get(search::Cell { row, col }).is_none();
        let is_answer = body.key.as_ref().is_some_and(|key| key.covers(at));
        let paragraph = Paragraph {
            role: Role::Grid,
            is_bold: style == Style::Classic || is_answer,
            ink: if body.is_faded(at) { Ink::GREY } else { Ink::BLACK },
            ..Paragraph::new(letter.to_string(), side * LETTER)
        };
        let borders = Borders {
            top: is_outside(row - 1, col),
            right: is_outside(row, col + 1),
            bottom: is_outside(row + 1, col),
            left: is_outside(row, col - 1),
        };
        Cell { paragraph, borders, is_shaded: is_answer }
    };
    let size = grid.size();
    let first = if body.key.is_some() { 0 } else { 1 };
    let row = |row| TableRow {
        height: RowHeight::Exactly(side),
        cells: (first..=size.width()).map(|col| cell(row, col)).collect(),
    };
    DocxTable { widths: vec![side; dimensions(body).0], rows: (first..=size.height()).map(row).collect() }
}
