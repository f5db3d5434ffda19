//! Several sheets or keys to a page. Each is set by itself, as a tile, and the tiles then fill pages in order.

use super::block::{Block, HAIRLINE};
use super::error::LayoutError;
use super::frame::{Frame, Margins};
use crate::print::geometry::{INCH, Point};
use crate::print::page::{Ink, Mark, Segment, Stroke};
use crate::print::{Page, Paper, Side};
use crate::words::TextDirection;

/// No ink comes nearer than this to an edge of the paper.
const MARGIN: f32 = 0.5 * INCH;
/// A frame lies this far inside the margin, since letters can overhang their line.
const SLACK: f32 = 0.1 * INCH;
/// Between sheets, which are cut apart and each keep half of it, and between keys, which are not.
const SHEET_GUTTER: f32 = 0.6 * INCH;
const KEY_GUTTER: f32 = 0.2 * INCH;
const DASH: f32 = 4.0;

/// A frame divided into equal tiles.
#[derive(Clone, Copy)]
pub(super) struct Tiles {
    pub columns: usize,
    rows: usize,
    pub tile: Frame,
    gap: f32,
}

/// The tiles within the margins of a sheet of paper.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    paper: Paper,
    tiles: Tiles,
    side: Side,
    direction: TextDirection,
}

/// A sheet or key that shares its page with others.
pub struct Tile {
    tiling: Tiling,
    marks: Vec<Mark>,
}

impl Tile {
    pub fn mark_count(&self) -> usize {
        self.marks.len()
    }
}

impl Tiles {
    pub fn new(count: usize, frame: Frame, gap: f32) -> Self {
        let few = if count > 2 { 2 } else { 1 };
        let (columns, rows) =
            if frame.width <= frame.height { (few, count / few) } else { (count / few, few) };
        let share = |side: f32, count: usize| (side + gap) / count as f32 - gap;
        let tile = Frame { width: share(frame.width, columns), height: share(frame.height, rows) };
        Self { columns, rows, tile, gap }
    }

    /// The top left of a tile, counted in reading order.
    fn corner(self, place: usize, direction: TextDirection) -> Point {
        let (row, across) = (place / self.columns, place % self.columns);
        let column = if direction.is_right_to_left() { self.columns - 1 - across } else { across };
        Point::new(column as f32 * (self.tile.width + self.gap), row as f32 * (self.tile.height + self.gap))
    }

    /// The blocks in the first tiles.
    pub fn fill(self, blocks: impl IntoIterator<Item = Block>, direction: TextDirection) -> Block {
        let mut all = Block::default();
        for (place, block) in blocks.into_iter().enumerate() {
            let corner = self.corner(place, direction);
            all.put(block, corner.x, corner.y);
        }
        all
    }
}

impl Tiling {
    pub fn new(paper: Paper, per_page: usize, side: Side, direction: TextDirection) -> Self {
        let gutter = match side {
            Side::Puzzle => SHEET_GUTTER,
            Side::Key => KEY_GUTTER,
        };
        let edges = 2.0 * (MARGIN + SLACK);
        let frame = Frame { width: paper.width - edges, height: paper.height - edges };
        Self { paper, tiles: Tiles::new(per_page, frame, gutter), side, direction }
    }

    pub fn frame(self) -> Frame {
        self.tiles.tile
    }

    fn corner(self, place: usize) -> Point {
        let corner = self.tiles.corner(place, self.direction);
        Point::new(MARGIN + SLACK + corner.x, MARGIN + SLACK + corner.y)
    }

    /// A page that holds only this block.
    pub fn page(self, block: Block) -> Result<Page, LayoutError> {
        Margins::all(MARGIN).page(self.paper, block, self.corner(0))
    }

    pub fn tile(self, block: Block) -> Result<Tile, LayoutError> {
        let frame = self.frame();
        let with_slack = Paper { width: frame.width + 2.0 * SLACK, height: frame.height + 2.0 * SLACK };
        let marks = Margins::all(0.0).page(with_slack, block, Point::new(SLACK, SLACK))?.marks;
        Ok(Tile { tiling: self, marks })
    }

    /// A page with no tiles yet. Sheets have dashed lines to cut along.
    fn blank_page(self) -> Page {
        let mut page = Page::new(self.paper, Vec::new());
        if self.side == Side::Key {
            return page;
        }
        let Paper { width, height } = self.paper;
        let mut path = Vec::new();
        let frame = self.frame();
        let cuts = |side: f32, share: f32, count: usize| {
            let pitch = share + self.tiles.gap;
            (1..count).map(move |cut| side / 2.0 + (cut as f32 - count as f32 / 2.0) * pitch)
        };
        for x in cuts(width, frame.width, self.tiles.columns) {
            path.extend(dashes(height, |y| Point::new(x, y)));
        }
        for y in cuts(height, frame.height, self.tiles.rows) {
            path.extend(dashes(width, |x| Point::new(x, y)));
        }
        page.marks.push(Mark::Stroke(Stroke { path, width: HAIRLINE, ink: Ink::PALE }));
        page
    }
}

/// A dashed line from margin to margin, on paper of this length.
fn dashes(length: f32, point_at: impl Fn(f32) -> Point) -> Vec<Segment> {
    let count = ((length - 2.0 * (MARGIN + SLACK)) / (2.0 * DASH)) as usize;
    let starts = (0..=count).map(|index| (MARGIN + SLACK + index as f32 * 2.0 * DASH).round());
    starts.flat_map(|start| [Segment::Move(point_at(start)), Segment::Line(point_at(start + DASH))]).collect()
}

/// Pages in order, the last of which may have room for more tiles.
#[derive(Default)]
pub struct PageList {
    pub pages: Vec<Page>,
    /// The place of the next tile on the last page, or 0 if it needs a new one.
    next_place: usize,
}

impl PageList {
    pub fn add_pages(&mut self, pages: Vec<Page>) {
        self.pages.extend(pages);
        self.next_place = 0;
    }

    pub fn add_tile(&mut self, Tile { tiling, mut marks }: Tile) {
        if self.next_place == 0 {
            self.pages.push(tiling.blank_page());
        }
        let corner = tiling.corner(self.next_place);
        for mark in &mut marks {
            mark.shift(Point::new(corner.x - SLACK, corner.y - SLACK));
        }
        if let Some(page) = self.pages.last_mut() {
            page.marks.extend(marks);
        }
        self.next_place = (self.next_place + 1) % (tiling.tiles.columns * tiling.tiles.rows);
    }
}
