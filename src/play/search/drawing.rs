//! The grid, the list and the finale as lines of text. Marks say what colour says.

use std::collections::HashSet;

use crate::play::Console;
use crate::play::console::styles::{DONE, FAINT, GOOD, STRONG};
use crate::play::narration;
use crate::print::text::{cell_width, column_headings, columns};
use crate::search::Cell;
use crate::search::game::{FinaleView, View};
use crate::words::Letter;
use crate::words::text::pad;

const FOUND_MARK: char = '~';

pub fn everything(console: &Console, view: &View) -> String {
    let finale = view.finale.as_ref().map(|it| format!("\n{}\n", finale(console, it))).unwrap_or_default();
    format!("{}{finale}", grid_and_words(console, view))
}

/// If they do not both fit the window, the grid goes last, so that it is the list that scrolls away.
pub fn grid_and_words(console: &Console, view: &View) -> String {
    // A blank line, another, a reply and the prompt.
    const OTHER_LINES: usize = 4;
    let (grid, words) = (grid(console, view), words(console, view));
    let lines_needed = grid.lines().count() + words.lines().count() + OTHER_LINES;
    if console.height().is_none_or(|rows| lines_needed <= rows) {
        format!("\n{grid}\n\n{words}\n")
    } else {
        format!(
            "\n{words}\n\n{grid}\nType words to see the whole list; the mouse screen shows it beside the grid."
        )
    }
}

pub fn grid(console: &Console, view: &View) -> String {
    let (size, letter_width) = (view.grid.size(), cell_width(&view.grid));
    let found: HashSet<Cell> = view.found_cells().collect();
    let digits = size.height().to_string().len();
    let headings = column_headings(size.width(), letter_width + 2, digits + 2);
    let mut lines: Vec<String> = headings.iter().map(|line| console.paint(FAINT, line.trim_end())).collect();
    for row in 1..=size.height() {
        let cell = |cell: Cell| {
            let letter =
                pad(&view.grid.get(cell).as_ref().map(Letter::to_string).unwrap_or_default(), letter_width);
            if found.contains(&cell) {
                console.paint(GOOD, format!("[{letter}]"))
            } else {
                format!(" {letter} ")
            }
        };
        let cells: String = (1..=size.width()).map(|col| cell(Cell { row, col })).collect();
        lines.push(format!("{} {}", console.paint(FAINT, format!("{row:>digits$}")), cells.trim_end()));
    }
    lines.join("\n")
}

pub fn words(console: &Console, view: &View) -> String {
    let list = narration::word_list(view);
    let crossed_out = |text: &str| format!("{FOUND_MARK}{text}{FOUND_MARK}");
    let items: Vec<_> = list
        .iter()
        .map(|(text, is_found)| if *is_found { crossed_out(text) } else { format!(" {text} ") })
        .collect();
    let plain = columns(&items, console.width()).join("\n");
    // Painted after the columns are set, since escape codes would count towards their widths.
    let found = list.iter().filter(|(_, is_found)| *is_found).map(|(text, _)| crossed_out(text));
    found.fold(plain, |text, item| text.replacen(&item, &console.paint(DONE, &item), 1))
}

pub fn finale(console: &Console, finale: &FinaleView) -> String {
    let letters = Vec::from_iter(finale.letters.iter().map(Letter::to_string)).join(" ");
    let pattern = narration::message_pattern(finale, &finale.revealed).join("   ");
    format!("Letters: {}\nMessage: {pattern}", console.paint(STRONG, letters))
}

pub fn read_out(view: &View, cells: impl Iterator<Item = Cell>) -> String {
    Vec::from_iter(cells.map(|cell| view.grid.get(cell).map_or(".".into(), |letter| letter.to_string())))
        .join(" ")
}
