//! A word wheel as a table of its letters, with its targets and lines to write on.

use super::model::{Borders, DocxCell, DocxTable, Element, Paragraph, Role, RowHeight, TableRow};
use crate::print::wording::WheelBody;

const LINE_COLUMNS: usize = 4;
/// So many rows fit a page below the letters.
const MAX_LINE_ROWS: usize = 12;

pub fn elements(body: &WheelBody, size: f32, width: f32) -> Vec<Element> {
    let mut elements = vec![
        Element::Table(letters(body, size)),
        Element::Gap(size),
        Element::Paragraph(Paragraph { is_bold: true, ..Paragraph::new(&body.targets, size.min(14.0)) }),
    ];
    if body.lines > 0 {
        elements.push(Element::Table(lines(
            body.lines.div_ceil(LINE_COLUMNS).min(MAX_LINE_ROWS),
            size,
            width,
        )));
    }
    elements
}

/// Each letter has a box, and that of the centre is shaded.
fn letters(body: &WheelBody, size: f32) -> DocxTable {
    let side = size * 3.0;
    let cell = |letter: Option<char>| match letter {
        Some(letter) => DocxCell {
            borders: Borders::ALL,
            ..DocxCell::new(Paragraph { role: Role::Grid, ..Paragraph::new(letter.to_string(), size * 1.7) })
        },
        None => DocxCell::empty(),
    };
    let row = |row: Vec<_>| TableRow {
        height: RowHeight::Exactly(side),
        cells: row.into_iter().map(cell).collect(),
    };
    let mut rows = body.rows().map(row);
    let columns = rows[1].cells.len();
    let centre = &mut rows[1].cells[columns / 2];
    (centre.is_shaded, centre.paragraph.is_bold) = (true, true);
    DocxTable { widths: vec![side; columns], rows: rows.into() }
}

/// A narrow empty column keeps each line from the next.
fn lines(rows: usize, size: f32, width: f32) -> DocxTable {
    let length = (width + size) / LINE_COLUMNS as f32 - size;
    let columns = 0..2 * LINE_COLUMNS - 1;
    let cell = |column: usize| {
        let borders = if column.is_multiple_of(2) { Borders::BOTTOM } else { Borders::default() };
        DocxCell { borders, ..DocxCell::empty() }
    };
    let row =
        |_| TableRow { height: RowHeight::AtLeast(size * 1.8), cells: columns.clone().map(cell).collect() };
    let widths = columns.clone().map(|column| if column.is_multiple_of(2) { length } else { size }).collect();
    DocxTable { widths, rows: (0..rows).map(row).collect() }
}
