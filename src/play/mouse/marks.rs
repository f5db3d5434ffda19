//! How a letter shows its state. Brackets say what colour says, so that nothing is told by colour alone.

use std::collections::HashMap;

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::search::game::View;
use crate::search::{Cell, Direction, Line};
use crate::words::Word;
use crate::words::text::pad;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub open: char,
    pub close: char,
    pub style: Style,
}

const BLACK: Color = Color::Indexed(16);
const DARK_GREEN: Color = Color::Indexed(22);

pub const PLAIN: Mark = Mark { open: ' ', close: ' ', style: Style::new() };
pub const SPENT: Mark = Mark { open: ' ', close: ' ', style: Style::new().fg(Color::Indexed(244)).dim() };
pub const SELECTED: Mark = Mark { open: '(', close: ')', style: on(208, BLACK) };
pub const HINTED: Mark = Mark { open: '>', close: '<', style: on(226, BLACK) };
/// A letter of the finale that can be picked.
pub const TILE: Mark = Mark { open: '[', close: ']', style: on(223, BLACK) };
/// Found words are green, each on a colour and in brackets that differ from those of the words it touches.
const FOUND: [Mark; 6] = [
    Mark { open: '[', close: ']', style: on(157, DARK_GREEN) },
    Mark { open: '{', close: '}', style: on(153, DARK_GREEN) },
    Mark { open: '<', close: '>', style: on(218, DARK_GREEN) },
    Mark { open: '|', close: '|', style: on(230, DARK_GREEN) },
    Mark { open: '«', close: '»', style: on(183, DARK_GREEN) },
    Mark { open: ':', close: ':', style: on(252, DARK_GREEN) },
];

const fn on(background: u8, letter: Color) -> Style {
    Style::new().bg(Color::Indexed(background)).fg(letter).bold()
}

impl Mark {
    /// The text in its brackets, padded to a number of columns.
    pub fn around(self, text: &str, columns: usize) -> Span<'static> {
        Span::styled(format!("{}{}{}", self.open, pad(text, columns), self.close), self.style)
    }

    /// The mark of each cell of a line. Its colour holds the letters together, so only its ends have brackets.
    pub fn along(self, line: Line) -> impl Iterator<Item = (Cell, Self)> {
        let mut ends = [line.start(), line.end()];
        ends.sort_by_key(|cell| (cell.col, cell.row));
        line.cells().map(move |cell| {
            let open = if cell == ends[0] { self.open } else { ' ' };
            let close = if cell == ends[1] { self.close } else { ' ' };
            (cell, Self { open, close, ..self })
        })
    }

    pub fn under_cursor(self) -> Self {
        Self { style: self.style.reversed(), ..self }
    }
}

pub struct FoundWord {
    /// Its position in the view's words.
    pub word: usize,
    pub line: Line,
    pub mark: Mark,
}

/// The found words in the order found. A word's mark depends only on those before it, so it never changes.
pub fn found_words(view: &View) -> Vec<FoundWord> {
    let mut lines: Vec<_> =
        view.words.iter().enumerate().filter_map(|(word, it)| Some((it.found_ms, word, it.found?))).collect();
    lines.sort_by_key(|&(found_ms, word, _)| (found_ms, word));

    let mut marks_at: HashMap<Cell, Vec<Mark>> = HashMap::new();
    let mut found = Vec::new();
    for (turn, (_, word, line)) in lines.into_iter().enumerate() {
        // A server could send a line of any length.
        let line = Line { length: line.length.min(Word::MAX_LETTERS), ..line };
        let around = line.cells().flat_map(|cell| Direction::ALL.map(|direction| cell.moved(direction, 1)));
        let touching: Vec<Mark> = around.filter_map(|cell| marks_at.get(&cell)).flatten().copied().collect();
        let mut in_turn = FOUND.into_iter().cycle().skip(turn % FOUND.len()).take(FOUND.len());
        let mark = in_turn.find(|mark| !touching.contains(mark)).unwrap_or(FOUND[turn % FOUND.len()]);
        for cell in line.cells() {
            marks_at.entry(cell).or_default().push(mark);
        }
        found.push(FoundWord { word, line, mark });
    }
    found
}
