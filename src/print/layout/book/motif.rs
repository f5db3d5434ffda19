//! Draws a sample of letters, as the picture on a book's cover or on the title page of a chapter.

use super::parts::Book;
use super::sample::{LetterSample, SampleStyle};
use crate::diagnostic::Result;
use crate::print::AnyPuzzle;
use crate::print::geometry::{Bounds, Point};
use crate::print::layout::block::{Block, HAIRLINE};
use crate::print::layout::outline;
use crate::print::layout::text_style::TextStyle;
use crate::print::layout::typesetter::Typesetter;
use crate::print::page::{Ink, Segment};
use crate::search::{Cell, CellPath, Line};
use crate::words::Letter;

/// In cells: the room around the letters.
const PADDING: f32 = 0.35;

/// Positions are in cells, from the top left.
pub struct Motif {
    columns: usize,
    rows: usize,
    letters: Vec<(Point, Letter)>,
    /// The words that are marked.
    words: Vec<CellPath>,
}

fn rows_for(columns: usize, area: Bounds) -> usize {
    let cell = area.width() / (columns as f32 + 2.0 * PADDING);
    ((area.height() / cell - 2.0 * PADDING).round() as usize).max(1)
}

fn centre_of(cell: Cell) -> Point {
    Point::new(cell.col as f32 - 0.5, cell.row as f32 - 0.5)
}

/// A position in cells, as it lies in a motif with these bounds and cells of this size.
fn on_page(cells: Point, bounds: Bounds, cell: f32) -> Point {
    Point::new(bounds.left + (cells.x + PADDING) * cell, bounds.top + (cells.y + PADDING) * cell)
}

impl Motif {
    /// One that looks like these puzzles of the book, and has the proportions of the area.
    pub fn like(puzzles: &[&AnyPuzzle], book: &Book, area: Bounds) -> Option<Self> {
        Self::in_style(SampleStyle::USUAL, puzzles, book, area)
    }

    pub fn in_style(style: SampleStyle, puzzles: &[&AnyPuzzle], book: &Book, area: Bounds) -> Option<Self> {
        let LetterSample { grid, paths } =
            LetterSample::like(puzzles, book, style, |columns| rows_for(columns, area))?;
        Some(Self {
            columns: grid.size().width(),
            rows: grid.size().height(),
            letters: grid.letters().map(|(cell, letter)| (centre_of(cell), letter)).collect(),
            words: paths,
        })
    }

    /// Its letters, row after row.
    pub fn spelled(&self) -> String {
        self.letters.iter().map(|(_, letter)| letter.to_string()).collect()
    }

    /// The upper and lower halves, with no word marked.
    pub fn unmarked_halves(&self) -> [Self; 2] {
        let rows = self.rows / 2;
        [0, rows].map(|first| {
            let moved =
                self.letters.iter().map(|&(at, letter)| (Point::new(at.x, at.y - first as f32), letter));
            let letters = moved.filter(|(at, _)| (0.0..rows as f32).contains(&at.y)).collect();
            Self { columns: self.columns, rows, letters, words: Vec::new() }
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

    /// Each letter with its square in the area, and the index of any word that it is in.
    pub fn squares(&self, area: Bounds) -> impl Iterator<Item = (Letter, Bounds, Option<usize>)> {
        let (bounds, cell) = self.place_in(area);
        self.letters.iter().map(move |&(at, letter)| {
            let centre = on_page(at, bounds, cell);
            let word = self.words.iter().position(|word| word.cells().any(|cell| centre_of(cell) == at));
            (letter, Bounds::EMPTY.including(centre).grown(cell / 2.0), word)
        })
    }

    /// Draws a ring around each word, as a solver would.
    pub fn ring_words(&self, block: &mut Block, area: Bounds, ink: Ink) {
        let (bounds, cell) = self.place_in(area);
        let ring = |word: Line| {
            let [start, end] = [word.start(), word.end()].map(|end| on_page(centre_of(end), bounds, cell));
            outline::capsule(start, end, cell * 0.42)
        };
        block.stroke_in(
            ink,
            self.words.iter().flat_map(CellPath::lines).flat_map(ring).collect(),
            (cell * 0.05).max(HAIRLINE),
        );
    }

    /// The words take turns with the inks in `bands`.
    pub fn draw(
        &self,
        block: &mut Block,
        area: Bounds,
        setter: &Typesetter,
        ink: Ink,
        bands: &[Ink],
    ) -> Result<()> {
        let (bounds, cell) = self.place_in(area);
        let at = |cells: Point| on_page(cells, bounds, cell);
        for (word, &band) in self.words.iter().zip(bands.iter().cycle()) {
            let band_along = |line: Line| {
                [Segment::Move(at(centre_of(line.start()))), Segment::Line(at(centre_of(line.end())))]
            };
            block.stroke_in(band, word.lines().into_iter().flat_map(band_along).collect(), cell * 0.8);
        }
        let style = TextStyle { face: &setter.fonts.grid.bold, size: (cell * 0.58).floor(), ink };
        for &(cells, letter) in &self.letters {
            block.marks.push(style.centred_letter(&letter.to_string(), at(cells), cell * 0.9)?);
        }
        Ok(())
    }
}
