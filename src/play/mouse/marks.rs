//! How a letter shows its state. Brackets or lightness show it too, so that it never depends on colour alone.

use std::collections::HashMap;

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::play::winding::{self, Mark};
use crate::search::{Cell, CellPath, Direction};
use crate::words::text::pad;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellMark {
    pub open: char,
    pub close: char,
    pub style: Style,
}

const BLACK: Color = Color::Indexed(16);
const WHITE: Color = Color::Indexed(231);

pub const PLAIN: CellMark = CellMark { open: ' ', close: ' ', style: Style::new() };
pub const SPENT: CellMark =
    CellMark { open: ' ', close: ' ', style: Style::new().fg(Color::Indexed(244)).dim() };
pub const SELECTED: CellMark = CellMark { open: '(', close: ')', style: on(208, BLACK) };
pub const HINTED: CellMark = CellMark { open: '>', close: '<', style: on(226, BLACK) };
/// A letter of a word that was given up.
pub const MISSED: CellMark = CellMark { open: '{', close: '}', style: on(124, WHITE) };
/// A letter of the finale that can be picked.
pub const TILE: CellMark = CellMark { open: '[', close: ']', style: on(223, BLACK) };
const FOUND: CellMark = CellMark { open: '(', close: ')', style: on(28, WHITE) };
const SPAN: CellMark = CellMark { open: '*', close: '*', style: on(127, WHITE) };

pub fn of(mark: Mark, has_colour: bool) -> CellMark {
    match mark {
        Mark::Found if has_colour => FOUND,
        Mark::Found => CellMark { open: '[', close: ']', ..FOUND },
        Mark::Span => SPAN,
        Mark::Hinted => HINTED,
        Mark::Missed => MISSED,
    }
}

/// What joins the letters of a line that runs this way.
pub fn stroke(direction: Direction) -> char {
    match direction {
        Direction::E | Direction::W => '━',
        Direction::S | Direction::N => '┃',
        Direction::SE | Direction::NW => '╲',
        Direction::SW | Direction::NE => '╱',
    }
}

const fn on(background: u8, letter: Color) -> Style {
    Style::new().bg(Color::Indexed(background)).fg(letter).bold()
}

impl CellMark {
    /// The text in its brackets, padded to a number of columns.
    pub fn around(self, text: &str, columns: usize) -> Span<'static> {
        Span::styled(format!("{}{}{}", self.open, pad(text, columns), self.close), self.style)
    }

    /// The mark of each cell of a path, where cells have no gaps: strokes take the place of the inner brackets.
    pub fn along(self, path: &CellPath) -> HashMap<Cell, Self> {
        let mut marks = HashMap::new();
        for step in path.steps() {
            let mut pair = [step.start(), step.end()];
            pair.sort_by_key(|cell| (cell.col, cell.row));
            marks.entry(pair[0]).or_insert(self).close = stroke(step.direction);
            marks.entry(pair[1]).or_insert(self).open = stroke(step.direction);
        }
        marks
    }

    /// The same for a path that bends, which strokes could not show: each letter points to the next.
    pub fn with_arrows(self, path: &CellPath) -> HashMap<Cell, Self> {
        let mut marks = HashMap::from_iter(path.cells().map(|cell| (cell, self)));
        marks.extend(winding::arrows(path).map(|(cell, close)| (cell, Self { close, ..self })));
        marks
    }

    pub fn under_cursor(self) -> Self {
        Self { style: self.style.reversed(), ..self }
    }
}
