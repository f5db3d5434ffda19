//! A grid as lines of text. A key shows the answers alone, with strokes that join their letters:
//!
//! ```text
//!    A   B   C
//!
//! 1  C---A---T
//!    | \
//! 2  U   O   .
//!    |     \
//! 3  P   .   W
//! ```

use super::PAGE_WIDTH;
use crate::print::wording::{GridBody, KeyCells};
use crate::search::{Cell, Grid, Links, column_name};
use crate::words::text::{pad, width};
use crate::words::{Letter, TextDirection};

/// A key with strokes between its rows is twice as tall, and must still fit a printed page.
const MAX_JOINED_ROWS: usize = 30;
/// From one letter of a key to the next, when there is room. It puts a diagonal stroke midway between them.
const ROOMY_PITCH: usize = 4;

pub fn rows(body: &GridBody) -> Vec<String> {
    match &body.key {
        None => letter_rows(body.grid),
        Some(key) => key_rows(body.grid, key),
    }
}

/// The columns that the widest letter takes.
pub fn cell_width(grid: &Grid) -> usize {
    grid.letters().map(|(_, letter)| letter.with_text(width)).fold(1, usize::max)
}

/// A letter as it goes into a row. A program that reorders right-to-left text would turn the whole row round, and
/// an invisible mark before each such letter stops it.
pub fn cell_text(letter: Letter) -> String {
    let mut text = String::new();
    push_cell(letter, &mut text);
    text
}

fn push_cell(letter: Letter, line: &mut String) {
    letter.with_text(|text| line.push_str(&TextDirection::LeftToRight.impose(text)));
}

fn letter_rows(grid: &Grid) -> Vec<String> {
    let pitch = cell_width(grid) + 1;
    let mut lines = Vec::new();
    for cells in grid.rows() {
        let mut line = String::new();
        for cell in cells {
            let mut spaces = pitch;
            if let Some(letter) = cell {
                push_cell(*letter, &mut line);
                spaces -= letter.with_text(width);
            }
            line.extend(std::iter::repeat_n(' ', spaces));
        }
        lines.push(line);
    }
    lines
}

/// The column letters, one above the other where the columns are too narrow for two.
pub fn column_headings(count: usize, pitch: usize, indent: usize) -> Vec<String> {
    let names: Vec<String> = (1..=count).map(column_name).collect();
    let longest = names.last().map_or(1, String::len);
    if longest < pitch {
        let headings: String = names.iter().map(|name| pad(name, pitch)).collect();
        return vec![" ".repeat(indent) + &headings];
    }
    let mut lines = vec![" ".repeat(indent); longest];
    for name in names {
        for (line, letter) in lines.iter_mut().zip(format!("{name:>longest$}").chars()) {
            line.push_str(&format!("{letter:pitch$}"));
        }
    }
    lines
}

fn key_rows(grid: &Grid, key: &KeyCells) -> Vec<String> {
    let size = grid.size();
    let links = Links::new(&key.paths);
    let digits = size.height().to_string().len();
    let indent = digits + 2;
    let joins_rows = size.height() <= MAX_JOINED_ROWS;
    let roomy_width = indent + ROOMY_PITCH * (size.width() - 1) + 1;
    let mut pitch = cell_width(grid) + 1;
    if joins_rows && roomy_width <= PAGE_WIDTH {
        pitch = pitch.max(ROOMY_PITCH);
    }

    let mut lines = column_headings(size.width(), pitch, indent);
    lines.push(String::new());
    for row in 1..=size.height() {
        let mut letters = format!("{row:>digits$}  ");
        let mut below = " ".repeat(indent);
        for col in 1..=size.width() {
            let cell = Cell { row, col };
            let shown = match grid.get(cell) {
                Some(letter) if key.covers(cell) => cell_text(letter),
                Some(_) => ".".to_owned(),
                None => " ".to_owned(),
            };
            letters += &shown;
            letters +=
                &if links.across(cell) { "-" } else { " " }.repeat(pitch.saturating_sub(width(&shown)));
            let down = pad(if links.down(cell) { "|" } else { "" }, pitch / 2);
            below += &pad(&format!("{down}{}", links.diagonal(cell).unwrap_or(' ')), pitch);
        }
        lines.push(letters);
        if joins_rows && row < size.height() {
            lines.push(below);
        }
    }
    lines
}
