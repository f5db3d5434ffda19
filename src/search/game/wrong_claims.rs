//! Counts wrong claims by the selection.
//!
//! A front end that does not know the answers claims a selection after every click, so a right word is wrong
//! until its last letter. Those steps must cost nothing, and yet a program must not try every line for free.

use crate::search::Line;

/// A selection that only grows has each length once. One that is trimmed at one end and extended at the other
/// could visit every part of a row, so it may come back to a length with other cells only this often.
const MAX_SHIFTS: usize = 3;

#[derive(Default)]
pub struct WrongClaims {
    count: u32,
    /// The last that was counted, while it may still end as a find.
    selection: Option<OpenClaim>,
}

struct OpenClaim {
    latest: Line,
    /// Each line once.
    tried: Vec<Line>,
    shifts: usize,
}

impl WrongClaims {
    pub fn count(&self) -> u32 {
        self.count
    }

    /// A claim whose ends are on no line of the grid has none.
    pub fn add(&mut self, line: Option<Line>) {
        if let (Some(selection), Some(line)) = (&mut self.selection, line)
            && selection.continue_to(line)
        {
            return;
        }
        self.count += 1;
        self.selection = line.map(|line| OpenClaim { latest: line, tried: vec![line], shifts: 0 });
    }

    /// Takes back the selection that led to a word.
    pub fn note_find(&mut self, line: Line) {
        if self.selection.take().is_some_and(|selection| extends_or_trims(line, selection.latest)) {
            self.count -= 1;
        }
    }
}

impl OpenClaim {
    /// Tells whether the line is still this selection.
    fn continue_to(&mut self, line: Line) -> bool {
        if !extends_or_trims(line, self.latest) {
            return false;
        }
        self.latest = line;
        if !self.tried.iter().any(|tried| tried.has_same_cells(line)) {
            self.shifts += usize::from(self.tried.iter().any(|tried| tried.length == line.length));
            self.tried.push(line);
        }
        self.shifts <= MAX_SHIFTS
    }
}

fn extends_or_trims(one: Line, other: Line) -> bool {
    let (short, long) = if one.length < other.length { (one, other) } else { (other, one) };
    let is_on_long = |end| long.cells().any(|cell| cell == end);
    short.length < long.length && is_on_long(short.start()) && is_on_long(short.end())
}
