//! The part of the grid that is on the screen: its size, its scrolling, and the cell under the pointer.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::flow::arrows;
use super::marks::{self, CellMark};
use crate::print::text::cell_width;
use crate::search::{Cell, CellPath, Direction, Grid};

/// A wider letter than this is cut, so that no size can overflow.
const MAX_LETTER_COLUMNS: usize = 8;

/// The room that one cell takes. A large one has a gap beside and below it, for the strokes that join a word.
/// The largest has two strokes on a diagonal.
///
/// ```text
/// small   (A━━B)        large   (A)━(B)
///         (C)                      ╲
///                                   (C)
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct CellSize {
    letter: u16,
    /// In rows.
    gap: u16,
}

impl CellSize {
    pub fn small(grid: &Grid) -> Self {
        Self { letter: cell_width(grid).min(MAX_LETTER_COLUMNS) as u16, gap: 0 }
    }

    /// The larger sizes, from the largest.
    pub fn with_gaps(grid: &Grid) -> [Self; 2] {
        [2, 1].map(|gap| Self { gap, ..Self::small(grid) })
    }

    pub fn has_gaps(self) -> bool {
        self.gap > 0
    }

    fn columns(self) -> u16 {
        self.letter + 2 + self.gap_columns()
    }

    /// A row is about as high as two columns are wide, so this keeps the cells square.
    fn gap_columns(self) -> u16 {
        (2 * self.gap).saturating_sub(1)
    }

    fn rows(self) -> u16 {
        1 + self.gap
    }

    /// The columns and rows that the whole grid takes.
    pub fn extent(self, grid: &Grid) -> (u16, u16) {
        let size = grid.size();
        (
            size.width() as u16 * self.columns() - self.gap_columns(),
            size.height() as u16 * self.rows() - self.gap,
        )
    }
}

#[derive(Default)]
pub struct GridWindow {
    area: Rect,
    cell: CellSize,
    rows: ScrollAxis,
    columns: ScrollAxis,
}

/// The grid's rows, or its columns.
#[derive(Clone, Copy, Default)]
struct ScrollAxis {
    scrolled_past: usize,
    visible: usize,
    total: usize,
}

impl ScrollAxis {
    fn fit(&mut self, room: u16, total: usize) {
        self.total = total;
        self.visible = usize::from(room).min(total);
        self.scrolled_past = self.scrolled_past.min(total - self.visible);
    }

    fn scroll(&mut self, steps: isize) {
        self.scrolled_past = self.scrolled_past.saturating_add_signed(steps);
    }

    fn bring_into_view(&mut self, number: usize) {
        self.scrolled_past =
            self.scrolled_past.max(number.saturating_sub(self.visible)).min(number.saturating_sub(1));
    }

    fn nearest_visible(self, number: usize) -> usize {
        number.min(self.scrolled_past + self.visible).max(self.scrolled_past + 1)
    }

    /// The row or column that is this many cells into the window. With none, it is the one before the window.
    fn number_at(self, offset: Option<u16>) -> usize {
        match offset {
            Some(offset) => self.scrolled_past + usize::from(offset).min(self.visible) + 1,
            None => self.scrolled_past.max(1),
        }
    }

    fn offset_of(self, number: usize) -> Option<u16> {
        let offset = number.checked_sub(self.scrolled_past + 1)?;
        if offset < self.visible { Some(offset as u16) } else { None }
    }

    fn has_more_after(self) -> bool {
        self.scrolled_past + self.visible < self.total
    }
}

impl GridWindow {
    /// Centres as many whole cells as there is room for.
    pub fn fit(&mut self, room: Rect, grid: &Grid, cell: CellSize) {
        self.cell = cell;
        self.rows.fit((room.height + cell.gap) / cell.rows(), grid.size().height());
        self.columns.fit((room.width + cell.gap_columns()) / cell.columns(), grid.size().width());
        let width = (self.columns.visible as u16 * cell.columns()).saturating_sub(cell.gap_columns());
        self.area = Rect { x: room.x + (room.width - width) / 2, width, ..room };
    }

    pub fn contains(&self, position: Position) -> bool {
        self.area.contains(position)
    }

    /// The cell at a position. Past the window's edge it is the next one out, so that a drag scrolls.
    pub fn cell_at(&self, position: Position) -> Cell {
        let down =
            position.y.checked_sub(self.area.y).map(|offset| (offset + self.cell.gap / 2) / self.cell.rows());
        let across = position
            .x
            .checked_sub(self.area.x)
            .map(|offset| (offset + self.cell.gap_columns() / 2) / self.cell.columns());
        Cell { row: self.rows.number_at(down), col: self.columns.number_at(across) }
    }

    /// As [`Self::cell_at`], but only on the letter itself, so that a diagonal drag misses the cells beside it.
    pub fn letter_at(&self, position: Position) -> Option<Cell> {
        let cell = self.cell_at(position);
        let Some(Position { x, y }) = self.position_of(cell) else { return Some(cell) };
        // Where cells have no gaps, their brackets are all that parts them.
        let inset = u16::from(!self.cell.has_gaps());
        Rect::new(x + inset, y, self.cell.letter + 2 - 2 * inset, 1).contains(position).then_some(cell)
    }

    /// Where a cell's opening bracket is, if the cell is in view.
    fn position_of(&self, cell: Cell) -> Option<Position> {
        let x = self.area.x + self.columns.offset_of(cell.col)? * self.cell.columns();
        let y = self.area.y + self.rows.offset_of(cell.row)? * self.cell.rows();
        Some(Position { x, y })
    }

    pub fn scroll(&mut self, down: isize, across: isize) {
        self.rows.scroll(down);
        self.columns.scroll(across);
    }

    /// A page is all but one of the rows or columns in view, so that the player keeps their place.
    pub fn scroll_pages(&mut self, down: isize, across: isize) {
        let page = |axis: ScrollAxis| axis.visible.saturating_sub(1).max(1) as isize;
        self.scroll(down * page(self.rows), across * page(self.columns));
    }

    pub fn shows_all_rows(&self) -> bool {
        self.rows.visible == self.rows.total
    }

    pub fn bring_into_view(&mut self, cell: Cell) {
        self.rows.bring_into_view(cell.row);
        self.columns.bring_into_view(cell.col);
    }

    pub fn nearest_visible(&self, cell: Cell) -> Cell {
        Cell { row: self.rows.nearest_visible(cell.row), col: self.columns.nearest_visible(cell.col) }
    }

    /// Arrows for the ways that it can scroll.
    pub fn more(&self) -> String {
        arrows(&[
            (self.rows.scrolled_past > 0, '↑'),
            (self.rows.has_more_after(), '↓'),
            (self.columns.scrolled_past > 0, '←'),
            (self.columns.has_more_after(), '→'),
        ])
    }

    pub fn draw_letters(&self, buffer: &mut Buffer, grid: &Grid, mark: impl Fn(Cell) -> CellMark) {
        for cell in grid.size().cells() {
            if let Some(Position { x, y }) = self.position_of(cell) {
                let letter = grid.get(cell).map(|letter| letter.to_string()).unwrap_or_default();
                buffer.set_span(
                    x,
                    y,
                    &mark(cell).around(&letter, self.cell.letter.into()),
                    self.cell.letter + 2,
                );
            }
        }
    }

    /// Joins the letters of a path, where cells are large enough to have gaps.
    pub fn draw_strokes(&self, buffer: &mut Buffer, path: &CellPath, mark: CellMark) {
        if !self.cell.has_gaps() {
            return;
        }
        let style = mark.style.bg.map_or(Style::new(), |colour| Style::new().fg(colour).bold());
        let beside = self.cell.letter + 2;
        for step in path.steps() {
            let (Some(one), Some(next)) = (self.position_of(step.start()), self.position_of(step.end()))
            else {
                continue;
            };
            let stroke = marks::stroke(step.direction);
            let gap = self.cell.gap;
            let offsets: Vec<(u16, u16)> = match step.direction {
                Direction::E | Direction::W => {
                    (0..self.cell.gap_columns()).map(|it| (beside + it, 0)).collect()
                }
                Direction::S | Direction::N => (1..=gap).map(|down| (1, down)).collect(),
                Direction::SE | Direction::NW => (0..gap).map(|it| (beside + 2 * it, 1 + it)).collect(),
                Direction::SW | Direction::NE => (0..gap).map(|it| (beside + 2 * it, gap - it)).collect(),
            };
            for (right, down) in offsets {
                let position = Position::new(one.x.min(next.x) + right, one.y.min(next.y) + down);
                if let Some(place) = buffer.cell_mut(position) {
                    let crosses = matches!((place.symbol(), stroke), ("╲", '╱') | ("╱", '╲'));
                    place.set_char(if crosses { '╳' } else { stroke }).set_style(style);
                }
            }
        }
    }
}
