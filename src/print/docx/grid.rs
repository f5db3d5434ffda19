//! The grid of a word search as a table.

use super::LETTER;
use super::model::{Borders, DocxCell, DocxTable, LINE_HEIGHT, Paragraph, Role, RowHeight, TableRow};
use crate::print::Style;
use crate::print::page::Ink;
use crate::print::wording::{GridBody, KeyCells, KeySpot};
use crate::search::{self, Grid};

/// The share of a winding key's width and height that its letters have. The strokes between them have the rest.
const LETTER_ROOM: f32 = 0.62;

/// The columns and rows of the table. A key has one more of each, to name the cells by.
pub fn dimensions(body: &GridBody) -> (usize, usize) {
    let size = body.grid.size();
    let headings = usize::from(body.key.is_some());
    (size.width() + headings, size.height() + headings)
}

/// A word search's grid as a table of square cells.
/// The outline of the shape is ruled. On a key, the answers' cells are shaded and the other letters are grey.
pub fn table(body: &GridBody, side: f32, style: Style) -> DocxTable {
    if let Some((rows, key)) = body.joined_rows().zip(body.key.as_ref()) {
        return winding_key(body.grid, key, rows, side);
    }
    let grid = body.grid;
    let cell = |row: usize, col: usize| {
        let heading = |text| heading(text, side);
        match (row, col) {
            (0, 0) => return DocxCell::empty(),
            (0, _) => return heading(search::column_name(col)),
            (_, 0) => return heading(row.to_string()),
            _ => {}
        }
        let at = search::Cell { row, col };
        let Some(letter) = grid.get(at) else { return DocxCell::empty() };
        let is_outside = |row, col| grid.get(search::Cell { row, col }).is_none();
        let is_answer = body.key.as_ref().is_some_and(|key| key.covers(at));
        let paragraph = Paragraph {
            role: Role::Grid,
            is_bold: style == Style::Classic || is_answer,
            ink: if body.is_faded(at) { Ink::GREY } else { Ink::BLACK },
            ..letter.with_text(|text| Paragraph::new(text, side * LETTER))
        };
        let borders = Borders {
            top: is_outside(row - 1, col),
            right: is_outside(row, col + 1),
            bottom: is_outside(row + 1, col),
            left: is_outside(row, col - 1),
        };
        DocxCell { paragraph, borders, is_shaded: is_answer, picture: None }
    };
    let size = grid.size();
    let first = if body.key.is_some() { 0 } else { 1 };
    let row = |row| TableRow {
        height: RowHeight::Exactly(side),
        cells: (first..=size.width()).map(|col| cell(row, col)).collect(),
    };
    DocxTable { widths: vec![side; dimensions(body).0], rows: (first..=size.height()).map(row).collect() }
}

fn heading(text: String, side: f32) -> DocxCell {
    DocxCell::new(Paragraph { ink: Ink::GREY, ..Paragraph::new(text, side * 0.4) })
}

/// Strokes join each word's letters. Its first letter is boxed, and the spanning word is shaded.
fn winding_key(grid: &Grid, key: &KeyCells, spots: Vec<Vec<KeySpot>>, side: f32) -> DocxTable {
    let room =
        |position: usize| side * if position.is_multiple_of(2) { LETTER_ROOM } else { 1.0 - LETTER_ROOM };
    let text = |text: &str, room: f32| Paragraph {
        role: Role::Grid,
        is_bold: true,
        ..Paragraph::new(text, room / LINE_HEIGHT)
    };
    let cell = |spot| match spot {
        KeySpot::Between(stroke) => DocxCell::new(text(stroke, room(1) * 0.9)),
        KeySpot::Letter(at) => DocxCell {
            borders: if key.starts_word(at) { Borders::ALL } else { Borders::default() },
            is_shaded: key.is_in_span(at),
            ..DocxCell::new(text(&grid.get(at).map(|letter| letter.to_string()).unwrap_or_default(), room(0)))
        },
    };
    let name = |position: usize, name: fn(usize) -> String| {
        heading(if position.is_multiple_of(2) { name(position / 2 + 1) } else { String::new() }, room(0))
    };
    let across = 0..2 * grid.size().width() - 1;
    let headings =
        std::iter::once(DocxCell::empty()).chain(across.clone().map(|at| name(at, search::column_name)));
    let mut rows = vec![TableRow { height: RowHeight::Exactly(side), cells: headings.collect() }];
    for (at, row) in spots.into_iter().enumerate() {
        let cells = std::iter::once(name(at, |row| row.to_string())).chain(row.into_iter().map(cell));
        rows.push(TableRow { height: RowHeight::Exactly(room(at)), cells: cells.collect() });
    }
    DocxTable { widths: std::iter::once(side).chain(across.map(room)).collect(), rows }
}
