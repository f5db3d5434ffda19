//! Pages as plain text, within 80 columns when the grid allows.

mod grid;
mod lines;

pub use grid::{cell_text, cell_width, column_headings};
pub use lines::{columns, fill, wrap};

use super::wording::{
    Body, Closing, Item, RiddleBody, ScrambleRow, Slot, WheelBody, Wording, typed_blanks, typed_slots,
};
use crate::words::TextDirection;
use crate::words::text::{pad, width};
use crate::words::text_direction::isolated_if_needed;

const PAGE_WIDTH: usize = 80;
const ANSWER_LINE: &str = "______________";

pub fn page(wording: &Wording) -> String {
    let body = match &wording.body {
        Body::Grid(body) => grid::rows(body),
        Body::Scrambles(rows) => scramble_rows(rows),
        Body::Riddle(body) => riddle(body),
        Body::Wheel(body) => wheel(body),
    };
    let sections = [
        wording.typed_name().into_iter().collect(),
        underlined(&wording.title),
        wrap(&wording.instructions, PAGE_WIDTH),
        body,
        list(&wording.list, wording.has_answer_lines),
        list(&wording.bank, false),
        wording.closing.as_ref().map(|it| closing(it, wording.letter_direction)).unwrap_or_default(),
        wording.note.lines().flat_map(|line| wrap(line, PAGE_WIDTH)).collect(),
        wrap(&wording.credit, PAGE_WIDTH),
        wrap(&wording.footer, PAGE_WIDTH),
    ];
    let mut page = String::new();
    for lines in sections.iter().filter(|lines| !lines.is_empty()) {
        if !page.is_empty() {
            page.push('\n');
        }
        for line in lines {
            page.push_str(line.trim_end());
            page.push('\n');
        }
    }
    page
}

fn underlined(title: &str) -> Vec<String> {
    let mut lines = wrap(title, PAGE_WIDTH);
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    lines.push("=".repeat(widest));
    lines
}

fn list(items: &[Item], has_answer_lines: bool) -> Vec<String> {
    let widest = items.iter().map(|item| width(&item.label())).max().unwrap_or(0);
    let entry = |item: &Item| match &item.place {
        Some(place) => format!("{}  {place}", pad(&isolated_if_needed(&item.label()), widest)),
        None if has_answer_lines => {
            format!("{}  {ANSWER_LINE}", pad(&isolated_if_needed(&item.label()), widest))
        }
        None => item.label(),
    };
    let entries: Vec<String> = items.iter().map(entry).collect();
    columns(&entries, PAGE_WIDTH)
}

fn closing(closing: &Closing, direction: TextDirection) -> Vec<String> {
    match closing {
        Closing::Blanks(label, word_lengths) => {
            let pieces = std::iter::once(label.clone()).chain(typed_blanks(word_lengths));
            // The blanks run the way that the message does, whatever the language of the label.
            fill(pieces, "   ", PAGE_WIDTH).iter().map(|line| direction.impose(line).into_owned()).collect()
        }
        Closing::Text(text) => wrap(text, PAGE_WIDTH),
    }
}

fn wheel(body: &WheelBody) -> Vec<String> {
    const LINES_IN_A_ROW: usize = 5;
    let row = |cells: Vec<String>| {
        let pitch = if cells.len() > 3 { 3 } else { 5 };
        cells.iter().map(|cell| format!("{cell:^pitch$}")).collect()
    };
    let mut lines =
        Vec::from_iter(body.typed_rows().into_iter().map(row).flat_map(|row| [row, String::new()]));
    lines.extend(wrap(&body.targets, PAGE_WIDTH));
    for _ in 0..body.lines.div_ceil(LINES_IN_A_ROW) {
        lines.extend([String::new(), [ANSWER_LINE; LINES_IN_A_ROW].join("  ")]);
    }
    lines
}

fn riddle(body: &RiddleBody) -> Vec<String> {
    let mut lines = scramble_rows(&body.plain_rows());
    for text in [body.prompt.as_str(), body.question] {
        if !text.is_empty() {
            lines.push(String::new());
            lines.extend(wrap(text, PAGE_WIDTH));
        }
    }
    lines.push(String::new());
    lines.extend(fill(body.answer.split(|slot| *slot == Slot::Space).map(typed_slots), "   ", PAGE_WIDTH));
    lines
}

fn scramble_rows(rows: &[ScrambleRow]) -> Vec<String> {
    let widest = rows.iter().map(|row| width(&row.spaced_letters())).max().unwrap_or(0);
    let digits = rows.len().to_string().len();
    let indent = " ".repeat(digits + ". ".len());
    let mut lines = Vec::new();
    for (number, row) in (1..).zip(rows) {
        if number > 1 {
            lines.push(String::new());
        }
        let letters = format!("{number:>digits$}. {}", pad(&row.spaced_letters(), widest));
        let answer = format!("{indent}{}", row.answer.typed());
        // The answer goes beside the letters if it fits there, and below them otherwise.
        lines.extend(fill([letters, answer].into_iter(), "", PAGE_WIDTH));
        for line in wrap(&row.typed_clue(), PAGE_WIDTH - indent.len()) {
            lines.push(format!("{indent}{line}"));
        }
    }
    lines
}
