//! Blocks of marks that stack down a page.

use std::sync::Arc;

use super::error::LayoutError;
use crate::print::Picture;
use crate::print::geometry::{Bounds, Point};
use crate::print::page::{Fill, Ink, Mark, Segment, Stroke};
use crate::words::TextDirection;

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
        self.stroke_in(Ink::BLACK, path, width);
    }

    pub fn stroke_in(&mut self, ink: Ink, path: Vec<Segment>, width: f32) {
        if !path.is_empty() {
            self.marks.push(Mark::Stroke(Stroke { path, width, ink }));
        }
    }

    pub fn fill(&mut self, ink: Ink, path: Vec<Segment>) {
        self.marks.push(Mark::Fill(Fill { path, ink }));
    }

    /// Adds a picture with its top left at `at`, growing to hold it.
    pub fn picture(&mut self, picture: &Arc<Picture>, at: Point, width: f32, height: f32) {
        // However thin a picture is, rounding must leave it some area.
        let bounds =
            Bounds { left: at.x, top: at.y, right: at.x + width.max(0.5), bottom: at.y + height.max(0.5) };
        self.marks.push(Mark::Picture(Arc::clone(picture), bounds));
        self.height = self.height.max(bounds.bottom);
    }

    /// The block with its ink in the middle of `width`.
    pub fn centred_in(mut self, width: f32) -> Self {
        let left = self.marks.iter().map(|mark| mark.extent().left).fold(width, f32::min);
        let right = self.marks.iter().map(|mark| mark.extent().right).fold(0.0, f32::max);
        for mark in &mut self.marks {
            mark.shift(Point::new((width - left - right) / 2.0, 0.0));
        }
        self
    }

    /// Everything is laid out from the left, and then mirrored where it is read from the right.
    pub fn facing(mut self, direction: TextDirection, width: f32) -> Self {
        if direction.is_right_to_left() {
            for mark in &mut self.marks {
                mark.mirror(width);
            }
        }
        self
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
            Some(page) if page.is_empty() || page.height + gap + block.height <= page_height => {
                page.stack(gap, block)
            }
            _ => pages.push(block),
        }
    }
    Ok(pages)
}
