//! The grid, the list and the finale as lines of text. Whatever colour shows, a mark shows too.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use crate::play::Console;
use crate::play::console::styles::{DONE, FAINT, GOOD, STRONG};
use crate::play::console::{RESUME_REORDERING, STOP_REORDERING};
use crate::play::narration;
use crate::print::text::{cell_text, cell_width, column_headings, columns, fill};
use crate::search::game::{FinaleView, View};
use crate::search::{Cell, column_name};
use crate::words::text::pad;
use crate::words::text_direction::isolated;
use crate::words::{Letter, TextDirection, spell};

const FOUND_MARK: char = '~';
/// The lines that share the window with a grid and its list: two blank ones, a reply and the prompt.
const OTHER_LINES: usize = 4;

pub fn everything(console: &Console, view: &View) -> String {
    match &view.finale {
        Some(it) if console.is_plain() => {
            format!("{}\n{}\n", grid_and_words(console, view), finale(console, it))
        }
        // The list is done with, and would push the grid out of the window.
        Some(it) => format!("\n{}\n{}", grid(console, view), finale(console, it)),
        None => grid_and_words(console, view),
    }
}

/// If they do not both fit the window, the grid goes last, so that it is the list that scrolls away.
pub fn grid_and_words(console: &Console, view: &View) -> String {
    let grid = grid(console, view);
    let words = words(console, view);
    let lines_needed = grid.lines().count() + words.lines().count() + OTHER_LINES;
    if console.height().is_none_or(|rows| lines_needed <= rows) {
        format!("\n{grid}\n\n{words}\n")
    } else {
        format!("\n{words}\n\n{grid}\n{}", console.paint(FAINT, "Type words to see the whole list."))
    }
}

/// A grid that is too wide for the window is set closer if that is enough, and else in several parts.
pub fn grid(console: &Console, view: &View) -> String {
    let total = view.grid.size().width();
    let mut painter = GridPainter {
        console,
        view,
        found: view.found_cells().collect(),
        letter_columns: cell_width(&view.grid),
        digits: view.grid.size().height().to_string().len(),
        is_close: false,
    };
    let room = console.columns().map_or(usize::MAX, |columns| columns.saturating_sub(painter.digits + 1));
    painter.is_close = total * painter.pitch() > room && total * (painter.pitch() - 1) <= room;
    let parts = total.div_ceil((room / painter.pitch()).max(1));
    let per_part = total.div_ceil(parts);
    let part = |first: usize| painter.part(first..=total.min(first + per_part - 1));
    let grid = Vec::from_iter((1..=total).step_by(per_part).map(part)).join("\n\n");
    // Some terminals take no notice of direction marks, and would turn each row round under its headings.
    if view.right_to_left && !console.is_plain() {
        format!("{STOP_REORDERING}{grid}{RESUME_REORDERING}")
    } else {
        grid
    }
}

struct GridPainter<'a> {
    console: &'a Console,
    view: &'a View,
    found: HashSet<Cell>,
    letter_columns: usize,
    /// The columns that a row's number takes.
    digits: usize,
    /// Whether a found letter is `*A`, for want of room for `[A]`.
    is_close: bool,
}

impl GridPainter<'_> {
    fn pitch(&self) -> usize {
        self.letter_columns + if self.is_close { 1 } else { 2 }
    }

    fn part(&self, cols: RangeInclusive<usize>) -> String {
        let mut lines = Vec::new();
        // Column names are ASCII, so the headings can be cut by bytes.
        for heading in column_headings(*cols.end(), self.pitch(), 0) {
            let names = heading.get((cols.start() - 1) * self.pitch()..).unwrap_or_default().trim_end();
            if !names.is_empty() {
                lines.push(self.console.paint(FAINT, format!("{}{names}", pad("", self.digits + 2))));
            }
        }
        let headings = lines.clone();
        for row in 1..=self.view.grid.size().height() {
            let cells: String = cols.clone().map(|col| self.cell(Cell { row, col })).collect();
            let number = self.console.paint(FAINT, format!("{row:>digits$}", digits = self.digits));
            lines.push(format!("{number} {}", cells.trim_end()));
        }
        // The headings above a tall grid scroll out of the window.
        if self.console.height().is_some_and(|rows| lines.len() + OTHER_LINES > rows) {
            lines.extend(headings);
        }
        lines.join("\n")
    }

    fn cell(&self, cell: Cell) -> String {
        let letter = self.view.grid.get(cell).map(cell_text).unwrap_or_default();
        let letter = pad(&letter, self.letter_columns);
        let is_found = self.found.contains(&cell);
        let text = match (is_found, self.is_close) {
            (true, false) => format!("[{letter}]"),
            (true, true) => format!("*{letter}"),
            (false, false) => format!(" {letter} "),
            (false, true) => format!(" {letter}"),
        };
        // In the finale it is the leftover letters that have to stand out.
        match (is_found, self.view.finale.is_some()) {
            (true, false) => self.console.paint(GOOD, text),
            (true, true) => self.console.paint(FAINT, text),
            (false, true) => self.console.paint(GOOD, text),
            (false, false) => text,
        }
    }
}

pub fn words(console: &Console, view: &View) -> String {
    let list = narration::word_list(view);
    let crossed_out = |text: &str| format!("{FOUND_MARK}{text}{FOUND_MARK}");
    let items: Vec<_> = list
        .iter()
        .map(|entry| if entry.is_found { crossed_out(&entry.text) } else { format!(" {} ", entry.text) })
        .collect();
    let mut text = columns(&items, console.width()).join("\n");
    // Painted after the columns are set, since escape codes would count towards their widths.
    for entry in list.iter().filter(|entry| entry.is_found) {
        let item = crossed_out(&entry.text);
        text = text.replacen(&item, &console.paint(DONE, &item), 1);
    }
    text
}

pub fn finale(console: &Console, finale: &FinaleView) -> String {
    // Plain mode shows every letter, since a program may be reading them.
    let tiles =
        if console.is_plain() { Vec::from_iter(0..finale.letters.len()) } else { finale.free_tiles() };
    let letters_in = |group: Range<usize>| {
        Vec::from_iter(group.filter(|tile| tiles.contains(tile)).map(|tile| finale.letters[tile].to_string()))
    };
    let groups = finale.tile_groups().into_iter().map(letters_in).filter(|letters| !letters.is_empty());
    let slot = |position| finale.known_at(position).as_ref().map_or("_".into(), Letter::to_string);
    let words = finale.words().into_iter().map(|word| Vec::from_iter(word.map(slot)).join(" "));
    let lengths = format!("({})", narration::lengths(&finale.lengths));
    let room = console.columns().map_or(usize::MAX, |columns| columns.saturating_sub("Message: ".len()));
    let set = |lines: Vec<String>| lines.join("\n         ");
    let lines = if finale.by_word {
        fill(groups.map(|letters| letters.join(" ")), "   ", room)
    } else {
        fill(groups.flatten(), " ", room)
    };
    let letters = console.paint(STRONG, set(lines));
    // The blanks must run the way that the letters among them do.
    let reading = TextDirection::of(&spell(&finale.letters)).unwrap_or_default();
    let in_order =
        |line: String| if reading.is_right_to_left() { isolated(&reading.impose(&line)) } else { line };
    let pattern = set(fill(words, "   ", room).into_iter().map(in_order).collect());
    format!("Letters: {letters}\nMessage: {pattern}\nLengths: {lengths}")
}

pub fn row(view: &View, row: usize) -> String {
    let cells = (1..=view.grid.size().width()).map(|col| Cell { row, col });
    format!("Row {row}: {}", read_out(view, cells))
}

pub fn column(view: &View, col: usize) -> String {
    let cells = (1..=view.grid.size().height()).map(|row| Cell { row, col });
    format!("Column {}: {}", column_name(col), read_out(view, cells))
}

fn read_out(view: &View, cells: impl Iterator<Item = Cell>) -> String {
    let letter = |cell| view.grid.get(cell).map_or(".".into(), |letter| letter.to_string());
    Vec::from_iter(cells.map(letter)).join(" ")
}
