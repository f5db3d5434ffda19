//! Blocks of marks that stack down a page.

use super::LayoutError;
use crate::print::geometry::Point;
use crate::print::page::{Mark, Segment, Stroke};

/// The thinnest line that printers accept.
pub const HAIRLINE: f32 = 0.75;

/// Marks, placed from the block's own top left.
#[derive(Default)]
pub struct Block {
    pub height: f32,
    pub marks: Vec<Mark>,
}

impl Block {
    pub fn is_empty(&self) -> bool {
        self.height <= 0.0
    }

    /// Adds another block's marks with its top left at `x` and `y`, growing to hold them.
    pub fn put(&mut self, other: Self, x: f32, y: f32) {
        for mut mark in other.marks {
            mark.shift(Point::new(x, y));
            self.marks.push(mark);
        }
        self.height = self.height.max(y + other.height);
    }

    /// Adds a block below, after a gap. An empty one takes no room, and the first needs no gap.
    pub fn stack(&mut self, gap: f32, other: Self) {
        if other.is_empty() {
            return;
        }
        let top = if self.is_empty() { 0.0 } else { self.height + gap };
        self.put(other, 0.0, top);
    }

    /// Adds a horizontal line.
    pub fn rule(&mut self, from: Point, length: f32) {
        let to = Point::new(from.x + length, from.y);
        self.stroke(vec![Segment::Move(from), Segment::Line(to)], HAIRLINE);
    }

    pub fn stroke(&mut self, path: Vec<Segment>, width: f32) {
        self.marks.push(Mark::Stroke(Stroke { path, width }));
    }
}

/// Stacks blocks onto as many pages as they need. `first` is the top of the first page.
pub fn paginate(
    first: Block,
    blocks: impl IntoIterator<Item = Block>,
    gap: f32,
    page_height: f32,
) -> Result<Vec<Block>, LayoutError> {
    let mut pages = vec![first];
    for block in blocks {
        if block.height > page_height {
            return Err(LayoutError::TextTooLong);
        }
        match pages.last_mut() {
            Some(page) if page.height + gap + block.height <= page_height => page.stack(gap, block),
            _ => pages.push(block),
        }
    }
    Ok(pages)
}
