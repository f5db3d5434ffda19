//! Pages as plain text, within 80 columns when the grid allows.

use std::collections::{HashMap, HashSet};

use super::Side;
use super::wording::{Body, Closing, ScrambleRow, Wording, typed_blanks};
use crate::search::{Cell, Direction, Grid, Puzzle, column_name};
use crate::words::text::{pad, width};

const PAGE_WIDTH: usize = 80;
/// A key with lines between its rows is twice as tall, and must still fit a printed page.
const TALLEST_JOINED_KEY: usize = 30;

pub fn page(wording: &Wording) -> String {
    let title = wrap(&wording.title, PAGE_WIDTH);
    let rule = "=".repeat(title.iter().map(|line| width(line)).max().unwrap_or(0));
    let body = match (&wording.body, wording.side) {
        (Body::Grid(puzzle), Side::Puzzle) => letter_rows(puzzle.grid()),
        (Body::Grid(puzzle), Side::Key) => key_rows(puzzle),
        (Body::Scrambles(rows), _) => scramble_rows(rows),
    };
    let widest = wording.list.iter().map(|item| width(&item.label())).max().unwrap_or(0);
    let items = wording.list.iter().map(|item| match &item.place {
        Some(place) => format!("{}  {place}", pad(&item.label(), widest)),
        None => item.label(),
    });
    let closing = match &wording.closing {
        Some(Closing::Blanks(label, lengths)) => {
            fill([label.to_string()].into_iter().chain(typed_blanks(lengths)), "   ", PAGE_WIDTH)
        }
        Some(Closing::Text(text)) => wrap(text, PAGE_WIDTH),
        None => Vec::new(),
    };
    let sections = [
        [title, vec![rule]].concat(),
        wrap(&wording.instructions, PAGE_WIDTH),
        body,
        columns(&items.collect::<Vec<_>>(), PAGE_WIDTH),
        closing,
        wrap(&wording.footer, PAGE_WIDTH),
    ];
    let sections = sections.iter().filter(|lines| !lines.is_empty());
    Vec::from_iter(
        sections.map(|lines| String::from_iter(lines.iter().flat_map(|line| [line.trim_end(), "\n"]))),
    )
    .join("\n")
}

/// Joins pieces into lines of at most `limit` columns.
pub fn fill(pieces: impl Iterator<Item = String>, gap: &str, limit: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if width(line) + gap.len() + width(&piece) <= limit => line.extend([gap, &piece]),
            _ => lines.push(piece),
        }
    }
    lines
}

pub fn wrap(text: &str, limit: usize) -> Vec<String> {
    fill(text.split_whitespace().map(str::to_owned), " ", limit)
}

/// Sets items down columns, as many as fit. Items too long for two columns are wrapped.
pub fn columns(items: &[String], limit: usize) -> Vec<String> {
    const GAP: usize = 4;
    const MOST_COLUMNS: usize = 5;
    let column_width = items.iter().map(|item| width(item)).max().unwrap_or(0) + GAP;
    if column_width > limit + GAP {
        let indented = |item: &String| wrap(item, limit.saturating_sub(GAP)).join("\n    ");
        return items.iter().map(indented).collect();
    }
    let rows = items.len().div_ceil(((limit + GAP) / column_width).clamp(1, MOST_COLUMNS));
    let row =
        |row| String::from_iter(items.iter().skip(row).step_by(rows).map(|item| pad(item, column_width)));
    (0..rows).map(|index| row(index).trim_end().to_owned()).collect()
}

/// The columns that the widest letter takes.
pub fn cell_width(grid: &Grid) -> usize {
    grid.letters().map(|(_, letter)| letter.with_text(width)).max().unwrap_or(1).max(1)
}

fn letter_rows(grid: &Grid) -> Vec<String> {
    let pitch = cell_width(grid) + 1;
    let row = |cells: &[Option<_>]| {
        let mut line = String::new();
        for cell in cells {
            let used = cell.map_or(0, |letter: crate::words::Letter| {
                letter.push_to(&mut line);
                letter.with_text(width)
            });
            line.extend(std::iter::repeat_n(' ', pitch - used));
        }
        line
    };
    grid.rows().map(row).collect()
}

/// The column letters, one above the other where the columns are too narrow for two.
pub fn column_headings(count: usize, pitch: usize, indent: usize) -> Vec<String> {
    let names: Vec<_> = (1..=count).map(column_name).collect();
    let longest = names.last().map_or(1, String::len);
    let line = |part: &dyn Fn(&String) -> String| {
        " ".repeat(indent) + &String::from_iter(names.iter().map(|it| pad(&part(it), pitch)))
    };
    if longest < pitch {
        return vec![line(&String::clone)];
    }
    (0..longest).map(|place| line(&|name| format!("{name:>longest$}")[place..=place].to_owned())).collect()
}

/// The answers alone, with dots for the other cells, and with strokes that join each answer's letters.
fn key_rows(puzzle: &Puzzle) -> Vec<String> {
    let (grid, size) = (puzzle.grid(), puzzle.grid().size());
    let mut covered = HashSet::new();
    // By the cell at the top left of the stroke.
    let mut strokes: HashMap<Cell, [bool; 4]> = HashMap::new();
    for line in puzzle.answers().map(|answer| answer.line) {
        covered.extend(line.cells());
        let kind = match line.direction {
            Direction::E | Direction::W => 0,
            Direction::S | Direction::N => 1,
            Direction::SE | Direction::NW => 2,
            Direction::SW | Direction::NE => 3,
        };
        for (a, b) in line.cells().zip(line.cells().skip(1)) {
            strokes.entry(Cell { row: a.row.min(b.row), col: a.col.min(b.col) }).or_default()[kind] = true;
        }
    }

    let (indent, narrow) = (size.height().to_string().len() + 2, cell_width(grid) + 1);
    let is_joined = size.height() <= TALLEST_JOINED_KEY;
    let pitch = if is_joined && indent + 4 * size.width() <= PAGE_WIDTH + 3 { narrow.max(4) } else { narrow };
    let mut lines = column_headings(size.width(), pitch, indent);
    lines.push(String::new());
    for row in 1..=size.height() {
        let (mut letters, mut below) = (format!("{row:>0$}  ", indent - 2), " ".repeat(indent));
        for cell in (1..=size.width()).map(|col| Cell { row, col }) {
            let [across, down, falling, rising] = strokes.get(&cell).copied().unwrap_or_default();
            let shown = grid
                .get(cell)
                .map_or(" ".into(), |it| if covered.contains(&cell) { it.to_string() } else { ".".into() });
            letters += &(shown.clone()
                + &(if across { "-" } else { " " }).repeat(pitch.saturating_sub(width(&shown))));
            let diagonal = [[" ", "/"], ["\\", "×"]][usize::from(falling)][usize::from(rising)];
            below += &pad(&(pad(if down { "|" } else { "" }, pitch / 2) + diagonal), pitch);
        }
        lines.push(letters);
        lines.extend((is_joined && row < size.height()).then_some(below));
    }
    lines
}

fn scramble_rows(rows: &[ScrambleRow]) -> Vec<String> {
    let widest = rows.iter().map(|row| width(&row.spaced_letters())).max().unwrap_or(0);
    let digits = rows.len().to_string().len();
    let mut lines = Vec::new();
    for (number, row) in (1..).zip(rows) {
        lines.extend((number > 1).then(String::new));
        let start = format!("{number:>digits$}. {}", pad(&row.spaced_letters(), widest));
        lines.extend(fill(
            [start, format!("{:digits$}  {}", "", row.answer.typed())].into_iter(),
            "",
            PAGE_WIDTH,
        ));
        let clue = wrap(row.clue.unwrap_or_default(), PAGE_WIDTH - digits - 2);
        lines.extend(clue.iter().map(|line| format!("{:digits$}  {line}", "")));
    }
    lines
}
