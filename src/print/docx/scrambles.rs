//! The rows of a scramble sheet, and the boxes and blanks that answers are written in.

use super::model::{Borders, DocxCell, DocxTable, Element, Paragraph, Role, RowHeight, TableRow};
use super::pictures;
use crate::print::wording::{RiddleBody, ScrambleRow, Slot};
use crate::words::TextDirection;

/// A number, any picture, the mixed letters and the blanks in each row, with any clue in a row below.
pub fn rows(
    rows: &[ScrambleRow],
    size: f32,
    picture_side: f32,
    width: f32,
    direction: TextDirection,
) -> Vec<Element> {
    let number_width = size * 2.6;
    let picture_width = picture_side + size;
    let width = if rows.iter().any(|row| row.picture.is_some()) { width - picture_width } else { width };
    let text = |text: String, size| Paragraph { direction, ..Paragraph::new(text, size).at_start() };
    let letters = |row: &ScrambleRow| Paragraph { is_bold: true, ..text(row.spaced_letters(), size) };
    let letters_width = (width - number_width) * 0.42;
    let answer_width = width - number_width - letters_width;
    let mut elements = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let answer = text(widened(&row.answer.typed()), size);
        // Much of each is spaces, which are narrow.
        let mut height = letters(row).height(letters_width * 1.25).max(answer.height(answer_width * 1.15));
        let mut cells =
            Vec::from([text(format!("{number}."), size), letters(row), answer].map(DocxCell::new));
        let mut widths = vec![number_width, letters_width, answer_width];
        if let Some(picture) = &row.picture {
            cells.insert(1, pictures::cell(picture, number, picture_side));
            widths.insert(1, picture_width);
            height = height.max(pictures::row_height(picture_side));
        }
        let table = DocxTable { widths, rows: vec![TableRow { height: RowHeight::AtLeast(height), cells }] };
        elements.push(Element::Table(table.facing(direction)));
        if let Some(clue) = row.clue.as_deref() {
            elements.push(Element::Paragraph(Paragraph::new(clue, size * 0.75).at_start()));
        }
        elements.push(Element::Gap(size * 0.9));
    }
    elements
}

/// Typed blanks with room to write a letter on each.
pub fn widened(blanks: &str) -> String {
    blanks.replace('_', "__")
}

/// Each word's mixed letters over its boxes, and then the riddle over the boxes of its answer.
pub fn riddle(
    body: &RiddleBody,
    size: f32,
    picture_side: f32,
    width: f32,
    direction: TextDirection,
) -> Vec<Element> {
    let longest = body.rows.iter().map(|row| row.slots.len()).max().unwrap_or(1);
    let side = (size * 2.4).min(width / longest as f32).floor();
    let mut elements = Vec::new();
    for (number, row) in (1..).zip(&body.rows) {
        if let Some(picture) = &row.picture {
            let height = RowHeight::AtLeast(pictures::row_height(picture_side));
            let rows = vec![TableRow { height, cells: vec![pictures::cell(picture, number, picture_side)] }];
            // Word would join two tables that touch.
            elements.extend([Element::Table(DocxTable { widths: vec![width], rows }), Element::Gap(1.0)]);
        }
        let mut mixed = row.words.iter().flatten();
        let mut band_cell = |slot: &Slot| {
            let letter = if matches!(slot, Slot::Blank { .. }) { mixed.next() } else { None };
            let text = letter.map(ToString::to_string).unwrap_or_default();
            DocxCell { is_shaded: true, ..DocxCell::new(Paragraph { is_bold: true, ..in_box(text, side) }) }
        };
        let band = TableRow {
            height: RowHeight::Exactly(side),
            cells: row.slots.iter().map(&mut band_cell).collect(),
        };
        let table =
            DocxTable { widths: vec![side; row.slots.len()], rows: vec![band, boxes(&row.slots, side)] };
        elements.push(Element::Table(table.facing(direction)));
        if let Some(clue) = row.clue.as_deref() {
            elements.push(Element::Paragraph(Paragraph::new(clue, size * 0.7)));
        }
        elements.push(Element::Gap(size));
    }
    if !body.prompt.is_empty() {
        elements.push(Element::Paragraph(Paragraph::new(&body.prompt, size * 0.7)));
    }
    if !body.question.is_empty() {
        elements.push(Element::Paragraph(Paragraph { is_bold: true, ..Paragraph::new(body.question, size) }));
    }
    for line in lines_of(&body.answer, (width / side) as usize) {
        let table = DocxTable { widths: vec![side; line.len()], rows: vec![boxes(&line, side)] };
        elements.extend([Element::Gap(size * 0.5), Element::Table(table.facing(direction))]);
    }
    elements
}

/// Lines of at most `limit` slots, which break between words where they can.
fn lines_of(slots: &[Slot], limit: usize) -> Vec<Vec<Slot>> {
    let mut lines: Vec<Vec<Slot>> = Vec::new();
    for word in slots.split(|slot| *slot == Slot::Space).flat_map(|word| word.chunks(limit.max(1))) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < limit => {
                line.push(Slot::Space);
                line.extend(word);
            }
            _ => lines.push(word.to_vec()),
        }
    }
    lines
}

/// A cell cannot hold a circle around a letter, so a circled box that has its letter is shaded instead.
fn boxes(slots: &[Slot], side: f32) -> TableRow {
    let cell = |slot: &Slot| match *slot {
        Slot::Blank { letter: None, is_circled: true } => {
            DocxCell { borders: Borders::ALL, ..DocxCell::new(Paragraph::new("◯", side * 0.72)) }
        }
        Slot::Blank { letter, is_circled } => {
            let text = letter.map(|letter| letter.to_string()).unwrap_or_default();
            DocxCell {
                paragraph: in_box(text, side),
                borders: Borders::ALL,
                is_shaded: is_circled,
                picture: None,
            }
        }
        Slot::Sign(sign) => DocxCell::new(in_box(sign.to_string(), side)),
        Slot::Space => DocxCell::empty(),
    };
    TableRow { height: RowHeight::Exactly(side), cells: slots.iter().map(cell).collect() }
}

fn in_box(text: String, side: f32) -> Paragraph {
    Paragraph { role: Role::Grid, ..Paragraph::new(text, side * super::LETTER) }
}
