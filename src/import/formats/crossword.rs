//! Reads crossword makers' lists: `word;score` lines, which may go on with `;clue`.

use anyhow::Result;

use crate::import::typed::numbered_lines;
use crate::import::{Findings, Row, Sink};

const LINES_CHECKED: usize = 100;

pub fn is_list(text: &str) -> bool {
    let is_scored = |(_, line): (usize, &str)| {
        let mut are_numbers = line.split(';').map(|field| field.trim().parse::<i32>().is_ok());
        are_numbers.next() == Some(false) && are_numbers.next() == Some(true)
    };
    numbered_lines(text).take(LINES_CHECKED).all(is_scored)
}

pub fn read(text: &str, sink: Sink) -> Result<Findings> {
    for (line, content) in numbered_lines(text) {
        let mut fields = content.splitn(3, ';').map(str::trim);
        let word = fields.next().unwrap_or_default();
        let clue = fields.nth(1).unwrap_or_default();
        sink(Row { line, word, clue, ..Row::default() })?;
    }
    Ok(Findings::default())
}
