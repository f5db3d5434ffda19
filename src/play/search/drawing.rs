//! The grid, the list and the finale as lines of text. Whatever colour shows, a mark shows too.

use std::collections::HashMap;
use std::ops::{Range, RangeInclusive};

use anstyle::Style;

use crate::play::console::styles::{BAD, CAUTION, DONE, FAINT, GOOD, SPAN, STRONG};
use crate::play::console::{Palette, RESUME_REORDERING, STOP_REORDERING};
use crate::play::narration::{self, ListEntry};
use crate::play::winding::{self, Mark};
use crate::print::text::{cell_text, cell_width, column_headings, columns, fill, wrap};
use crate::search::game::{FinaleView, View};
use crate::search::{Cell, CellPath, Links, column_name};
use crate::words::text::pad;
use crate::words::text_direction::isolated;
use crate::words::{Letter, TextDirection, spell};

const FOUND_MARK: char = '~';
const SPAN_MARK: char = '*';

/// How far apart the cells of a grid are set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    /// With a blank line between rows, so that diagonals look like diagonals. A winding board has its links there.
    Roomy,
    Usual,
    /// A found letter is `*A`, for want of room for `[A]`.
    Close,
}

pub struct GridPainter<'a> {
    palette: Palette,
    view: &'a View,
    pub spacing: Spacing,
    /// In plain mode a winding board has links in ASCII, and headings, since hints name its cells.
    pub is_plain: bool,
    marks: HashMap<Cell, Mark>,
    /// The links of each word of a winding board.
    links: Vec<(Links, Mark)>,
    /// What stands in for those, unless the spacing is roomy.
    arrows: HashMap<Cell, char>,
    letter_columns: usize,
    /// The columns that a row's number takes.
    digits: usize,
}

impl<'a> GridPainter<'a> {
    pub fn new(palette: Palette, view: &'a View, spacing: Spacing) -> Self {
        let mut marks = HashMap::from_iter(view.found_cells().map(|cell| (cell, Mark::Found)));
        let (mut links, mut arrows) = (Vec::new(), HashMap::new());
        for (path, mark) in winding::paths(view).filter(|_| view.winding.is_some()) {
            marks.extend(path.cells().map(|cell| (cell, mark)));
            links.push((Links::new([path]), mark));
            arrows.extend(winding::arrows(path));
        }
        marks.extend(view.missed_paths().flat_map(CellPath::cells).map(|cell| (cell, Mark::Missed)));
        let (letter_columns, digits) = (cell_width(&view.grid), view.grid.size().height().to_string().len());
        Self { palette, view, spacing, is_plain: false, marks, links, arrows, letter_columns, digits }
    }

    /// Marks where the hints have said that words start, or lie.
    pub fn with_hints(mut self) -> Self {
        let unfound = self.view.words.iter().filter(|word| word.found.is_none() && word.missed.is_none());
        self.marks.extend(unfound.filter_map(|word| word.hinted_start).map(|cell| (cell, Mark::Hinted)));
        self.marks.extend(winding::hinted_cells(self.view).map(|cell| (cell, Mark::Hinted)));
        self
    }

    /// The columns from one cell to the next.
    pub fn pitch(&self) -> usize {
        self.letter_columns
            + match self.spacing {
                Spacing::Roomy => 3,
                Spacing::Usual => 2,
                Spacing::Close => 1,
            }
    }

    /// The columns before the first cell.
    pub fn margin(&self) -> usize {
        if self.has_headings() { self.digits + 1 } else { 1 }
    }

    /// Nobody types the cells of a winding board, and the columns' names would look like more of its letters.
    fn has_headings(&self) -> bool {
        self.view.winding.is_none() || self.is_plain
    }

    pub fn headings(&self, cols: &RangeInclusive<usize>) -> Vec<String> {
        let mut lines = Vec::new();
        if !self.has_headings() {
            return lines;
        }
        // Column names are ASCII, so the headings can be cut by bytes.
        for heading in column_headings(*cols.end(), self.pitch(), 0) {
            let names = heading.get((cols.start() - 1) * self.pitch()..).unwrap_or_default().trim_end();
            if !names.is_empty() {
                lines.push(self.palette.paint(FAINT, format!("{}{names}", pad("", self.margin() + 1))));
            }
        }
        lines
    }

    /// The headings and the rows of these columns.
    pub fn lines(&self, cols: &RangeInclusive<usize>) -> Vec<String> {
        let mut lines = self.headings(cols);
        for row in 1..=self.view.grid.size().height() {
            if self.spacing == Spacing::Roomy && !lines.is_empty() {
                let links: String =
                    cols.clone().map(|col| self.links_below(Cell { row: row - 1, col })).collect();
                lines.push((pad("", self.margin()) + &links).trim_end().to_owned());
            }
            let cells: String = cols.clone().map(|col| self.cell(Cell { row, col })).collect();
            let number = self.palette.paint(FAINT, format!("{row:>digits$}", digits = self.digits));
            let number = if self.has_headings() { &number } else { "" };
            lines.push(format!("{number} {}", cells.trim_end()));
        }
        lines
    }

    fn cell(&self, cell: Cell) -> String {
        let letter = self.view.grid.get(cell).map(cell_text).unwrap_or_default();
        let letter = pad(&letter, self.letter_columns);
        let mark = self.marks.get(&cell).copied();
        let (open, close, alone) = match mark {
            Some(Mark::Found) => ('[', ']', '*'),
            Some(Mark::Span) => (SPAN_MARK, SPAN_MARK, '+'),
            Some(Mark::Hinted) => ('>', '<', '>'),
            Some(Mark::Missed) => ('(', ')', '!'),
            None => (' ', ' ', ' '),
        };
        let is_joined = self.links.iter().any(|(links, _)| links.across(cell));
        let text = match self.spacing {
            Spacing::Roomy => {
                format!("{open}{letter}{close}{}", if is_joined { self.stroke('-') } else { ' ' })
            }
            Spacing::Usual => format!("{open}{letter}{}", self.arrows.get(&cell).unwrap_or(&close)),
            Spacing::Close => format!("{alone}{letter}"),
        };
        // In the finale it is the leftover letters that have to stand out.
        match (mark, self.view.finale.is_some()) {
            (Some(_), true) => self.palette.paint(FAINT, text),
            (None, true) => self.palette.paint(GOOD, text),
            (Some(mark), false) => self.palette.paint(style(mark), text),
            (None, false) => text,
        }
    }

    /// What lies between a cell and the next row: a link under its letter, and one at its corner.
    fn links_below(&self, cell: Cell) -> String {
        let paint = |link: &dyn Fn(&Links) -> Option<char>| {
            let drawn = self.links.iter().find_map(|(links, mark)| Some((link(links)?, *mark)));
            drawn.map_or(" ".into(), |(link, mark)| self.palette.paint(style(mark), self.stroke(link)))
        };
        let down = paint(&|links| links.down(cell).then_some('|'));
        format!(" {down}{}{}", pad("", self.letter_columns), paint(&|links| links.diagonal(cell)))
    }

    fn stroke(&self, ascii: char) -> char {
        match ascii {
            _ if self.is_plain => ascii,
            '-' => '━',
            '|' => '┃',
            '/' => '╱',
            _ => '╲',
        }
    }
}

fn style(mark: Mark) -> Style {
    match mark {
        Mark::Found => GOOD,
        Mark::Span => SPAN,
        Mark::Hinted => CAUTION,
        Mark::Missed => BAD,
    }
}

/// Some terminals take no notice of direction marks, and would turn each row of a grid round under its headings.
pub fn without_reordering(view: &View, text: String) -> String {
    if view.right_to_left { format!("{STOP_REORDERING}{text}{RESUME_REORDERING}") } else { text }
}

/// The list. A missed word of a winding board is marked as its letters are, since its ends would not locate it.
pub fn list(view: &View) -> Vec<ListEntry> {
    let mut list = narration::word_list(view);
    for entry in list.iter_mut().filter(|_| view.winding.is_some()) {
        if entry.missed.take().is_some() {
            entry.text = format!("({})", entry.text);
        }
    }
    list
}

pub fn found_style(entry: &ListEntry) -> Style {
    if entry.is_span { SPAN } else { DONE }
}

/// An entry with the marks that say what became of it.
pub fn list_item(entry: &ListEntry) -> String {
    let text = &entry.text;
    match entry.missed.as_ref().map(|path| &path.0[..]) {
        Some([first, .., last]) => format!(" {text} {first}-{last} "),
        _ if entry.is_found && entry.is_span => format!("{SPAN_MARK}{text}{SPAN_MARK}"),
        _ if entry.is_found => format!("{FOUND_MARK}{text}{FOUND_MARK}"),
        _ => format!(" {text} "),
    }
}

/// The list in as many columns as fit.
pub fn words(palette: Palette, list: &[ListEntry], width: usize) -> String {
    let mut text = columns(&Vec::from_iter(list.iter().map(list_item)), width).join("\n");
    // Painted after the columns are set, since escape codes would count towards their widths.
    for entry in list.iter().filter(|entry| entry.is_found) {
        let item = list_item(entry);
        text = text.replacen(&item, &palette.paint(found_style(entry), &item), 1);
    }
    text
}

/// `tiles` are the positions of the letters to show.
pub fn finale(palette: Palette, finale: &FinaleView, tiles: &[usize], columns: usize) -> String {
    let letters_in = |group: Range<usize>| {
        Vec::from_iter(group.filter(|tile| tiles.contains(tile)).map(|tile| finale.letters[tile].to_string()))
    };
    let groups = finale.tile_groups().into_iter().map(letters_in).filter(|letters| !letters.is_empty());
    let slot = |position| finale.known_at(position).as_ref().map_or("_".into(), Letter::to_string);
    let words = finale.words().into_iter().map(|word| Vec::from_iter(word.map(slot)).join(" "));
    let room = columns.saturating_sub("Message: ".len());
    let set = |lines: Vec<String>| lines.join("\n         ");
    let lines = if finale.by_word {
        fill(groups.map(|letters| letters.join(" ")), "   ", room)
    } else {
        fill(groups.flatten(), " ", room)
    };
    let letters = set(lines.iter().map(|line| palette.paint(STRONG, line)).collect());
    // The blanks must run the way that the letters among them do.
    let reading = TextDirection::of(&spell(&finale.letters)).unwrap_or_default();
    let in_order =
        |line: String| if reading.is_right_to_left() { isolated(&reading.impose(&line)) } else { line };
    let pattern = set(fill(words, "   ", room).into_iter().map(in_order).collect());
    let lengths = set(wrap(&format!("({})", narration::lengths(&finale.lengths)), room));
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
