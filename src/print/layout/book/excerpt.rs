//! Part of one of the book's own puzzles, as the picture on its cover or on the title page of a chapter.

use anyhow::Result;

use crate::print::AnyPuzzle;
use crate::print::geometry::{Bounds, Point};
use crate::print::layout::Typesetter;
use crate::print::layout::block::Block;
use crate::print::layout::text_style::TextStyle;
use crate::print::page::{Align, Ink, Segment};
use crate::scramble::Sheet;
use crate::search::{Answer, Cell, Direction, Line, Puzzle};
use crate::words::Letter;

/// So few cells across can be read in a shop's thumbnail.
const COLUMNS: usize = 10;
/// The excerpt is from one of the first puzzles, so that adding to a book seldom changes its cover.
const PUZZLES_CONSIDERED: usize = 8;
/// Larger grids are slow to search, and any corner of one will do.
const MAX_OFFSET: usize = 20;
const MAX_MARKED: usize = 5;
const ENOUGH_MARKED: usize = 4;
/// In cells: the room around the letters.
const PADDING: f32 = 0.35;

/// Positions are in cells, from the top left.
#[derive(Default)]
pub struct Excerpt {
    columns: usize,
    rows: usize,
    letters: Vec<(Point, Letter)>,
    /// The ends of each answer that is marked.
    answers: Vec<(Point, Point)>,
}

/// A rectangle of a grid's cells.
#[derive(Clone, Copy)]
struct Window {
    first: Cell,
    columns: usize,
    rows: usize,
}

impl Window {
    fn holds(self, cell: Cell) -> bool {
        (self.first.row..self.first.row + self.rows).contains(&cell.row)
            && (self.first.col..self.first.col + self.columns).contains(&cell.col)
    }

    fn centre_of(self, cell: Cell) -> Point {
        Point::new((cell.col - self.first.col) as f32 + 0.5, (cell.row - self.first.row) as f32 + 0.5)
    }

    /// The longest of the answers that lie wholly inside and read forwards. Secret ones stay secret.
    fn answers(self, puzzle: &Puzzle) -> Vec<Line> {
        let forwards = [Direction::E, Direction::S, Direction::SE, Direction::NE]
            .map(|way| way.as_read(puzzle.origin().reading));
        let is_shown = |answer: &Answer| !answer.secret && forwards.contains(&answer.line.direction);
        let listed = puzzle.answers().filter(is_shown).map(|answer| answer.line);
        let mut lines =
            Vec::from_iter(listed.filter(|line| self.holds(line.start()) && self.holds(line.end())));
        lines.sort_by_key(|line| (std::cmp::Reverse(line.length), line.start()));
        lines.truncate(MAX_MARKED);
        lines
    }

    /// Higher is better: few gaps, and then several answers that do not all run the same way. Many windows
    /// are good enough to tie, so that the first of them is taken.
    fn score(self, puzzle: &Puzzle) -> (usize, usize) {
        let cells = (0..self.rows).flat_map(|row| (0..self.columns).map(move |col| (row, col)));
        let has_letter = |&(row, col): &(usize, usize)| {
            puzzle.grid().get(Cell { row: self.first.row + row, col: self.first.col + col }).is_some()
        };
        let tenths_filled = cells.filter(has_letter).count() * 10 / (self.columns * self.rows);
        let answers = self.answers(puzzle);
        let has_two_ways = answers.iter().any(|line| line.direction != answers[0].direction);
        (tenths_filled, answers.len().min(ENOUGH_MARKED) + 2 * usize::from(has_two_ways))
    }
}

/// Every window on the puzzle that has the proportions of the area.
fn windows(puzzle: &Puzzle, area: Bounds) -> Vec<Window> {
    let size = puzzle.grid().size();
    let columns = COLUMNS.min(size.width());
    let rows = rows_for(columns, area).min(size.height());
    let mut windows = Vec::new();
    for row in 1..=(size.height() - rows).min(MAX_OFFSET) + 1 {
        for col in 1..=(size.width() - columns).min(MAX_OFFSET) + 1 {
            windows.push(Window { first: Cell { row, col }, columns, rows });
        }
    }
    windows
}

fn rows_for(columns: usize, area: Bounds) -> usize {
    let cell = area.width() / (columns as f32 + 2.0 * PADDING);
    ((area.height() / cell - 2.0 * PADDING).round() as usize).max(1)
}

impl Excerpt {
    /// The part of a grid that best suits the area or, if there are no grids, some scrambles.
    pub fn of(puzzles: &[&AnyPuzzle], area: Bounds) -> Self {
        let searches = puzzles.iter().copied().filter_map(AnyPuzzle::as_search).take(PUZZLES_CONSIDERED);
        let choices =
            searches.flat_map(|puzzle| windows(puzzle, area).into_iter().map(move |window| (puzzle, window)));
        match choices.min_by_key(|(puzzle, window)| std::cmp::Reverse(window.score(puzzle))) {
            Some((puzzle, window)) => Self::of_grid(puzzle, window),
            None => Self::of_scrambles(puzzles.iter().copied().filter_map(AnyPuzzle::as_scramble), area),
        }
    }

    fn of_grid(puzzle: &Puzzle, window: Window) -> Self {
        let inside = puzzle.grid().letters().filter(|&(cell, _)| window.holds(cell));
        let ends = |line: Line| (window.centre_of(line.start()), window.centre_of(line.end()));
        Self {
            columns: window.columns,
            rows: window.rows,
            letters: inside.map(|(cell, letter)| (window.centre_of(cell), letter)).collect(),
            answers: window.answers(puzzle).into_iter().map(ends).collect(),
        }
    }

    /// A scramble in the middle of each row.
    fn of_scrambles<'a>(sheets: impl Iterator<Item = &'a Sheet>, area: Bounds) -> Self {
        let columns = COLUMNS - 2;
        let all = sheets.flat_map(|sheet| &sheet.scrambles).map(|scramble| &scramble.letters);
        let mut excerpt = Self { columns, ..Self::default() };
        for letters in all.filter(|letters| letters.len() <= columns).take(rows_for(columns, area)) {
            let left = (columns - letters.len()) as f32 / 2.0 + 0.5;
            let at = |index: usize| Point::new(left + index as f32, excerpt.rows as f32 + 0.5);
            excerpt.answers.push((at(0), at(letters.len() - 1)));
            excerpt.letters.extend(letters.iter().enumerate().map(|(index, &letter)| (at(index), letter)));
            excerpt.rows += 1;
        }
        excerpt
    }

    /// The upper and lower halves, which give no answer away.
    pub fn unmarked_halves(&self) -> [Self; 2] {
        let rows = self.rows / 2;
        [0, rows].map(|first| {
            let moved =
                self.letters.iter().map(|&(at, letter)| (Point::new(at.x, at.y - first as f32), letter));
            let letters = moved.filter(|(at, _)| (0.0..rows as f32).contains(&at.y)).collect();
            Self { columns: self.columns, rows, letters, answers: Vec::new() }
        })
    }

    /// The largest bounds that it can have in the middle of the area, and the size of a cell.
    pub fn place_in(&self, area: Bounds) -> (Bounds, f32) {
        let across = self.columns as f32 + 2.0 * PADDING;
        let down = self.rows as f32 + 2.0 * PADDING;
        let cell = (area.width() / across).min(area.height() / down);
        let left = area.left + (area.width() - across * cell) / 2.0;
        let top = area.top + (area.height() - down * cell) / 2.0;
        (Bounds { left, top, right: left + across * cell, bottom: top + down * cell }, cell)
    }

    /// The answers take turns with the inks in `bands`.
    pub fn draw(
        &self,
        block: &mut Block,
        area: Bounds,
        setter: &Typesetter,
        ink: Ink,
        bands: &[Ink],
    ) -> Result<()> {
        let (bounds, cell) = self.place_in(area);
        let at = |cells: Point| {
            Point::new(bounds.left + (cells.x + PADDING) * cell, bounds.top + (cells.y + PADDING) * cell)
        };
        for (&(start, end), &band) in self.answers.iter().zip(bands.iter().cycle()) {
            block.stroke_in(band, vec![Segment::Move(at(start)), Segment::Line(at(end))], cell * 0.8);
        }
        let style = TextStyle { face: &setter.fonts.grid.bold, size: (cell * 0.58).floor(), ink };
        for &(cells, letter) in &self.letters {
            let text = letter.to_string();
            let style = style.shrunk_to_fit(&text, cell * 0.9, style.size / 2.0)?;
            // Most lower-case letters are shorter than a capital, so their middle is nearer the baseline.
            let middle = if text.chars().any(char::is_lowercase) { 0.38 } else { 0.5 };
            let centre = at(cells);
            let baseline = Point::new(centre.x, centre.y + style.size * style.face.cap_height * middle);
            block.marks.push(style.mark(&text, baseline, Align::Centre)?);
        }
        Ok(())
    }
}
