//! The room on a page, and the margins around it.

use super::block::Block;
use super::error::LayoutError;
use crate::print::geometry::{Bounds, Point};
use crate::print::page::Mark;
use crate::print::{Page, Paper};

/// The usual space between the parts of a page.
pub const GAP: f32 = 14.0;

/// The room that content is set in. It lies a little inside the margins, since letters can overhang their
/// line.
#[derive(Clone, Copy)]
pub struct Frame {
    pub width: f32,
    pub height: f32,
}

/// The room that a body has: what is left of its first page, and all of any later one.
#[derive(Clone, Copy)]
pub struct Room {
    pub first: Frame,
    pub later: Frame,
    /// The whole sheet's, which decides the type sizes.
    pub sheet: Frame,
}

/// The edges of a page that must stay blank.
#[derive(Clone, Copy)]
pub struct Margins {
    pub left: f32,
    pub right: f32,
    pub top_and_bottom: f32,
}

impl Frame {
    pub fn with_height(self, height: f32) -> Self {
        Self { height, ..self }
    }
}

impl Margins {
    pub const fn all(width: f32) -> Self {
        Self { left: width, right: width, top_and_bottom: width }
    }

    /// A page with the content at a point, unless any of its ink would then be in these margins.
    pub fn page(self, paper: Paper, content: Block, at: Point) -> Result<Page, LayoutError> {
        let inside = Bounds {
            left: self.left,
            top: self.top_and_bottom,
            right: paper.width - self.right,
            bottom: paper.height - self.top_and_bottom,
        };
        let mut marks = content.marks;
        for mark in &mut marks {
            mark.shift(at);
        }
        match marks.iter().find(|mark| !inside.contains(mark.extent())) {
            None => Ok(Page::new(paper, marks)),
            Some(Mark::Text(text) | Mark::Sideways(text) | Mark::Slanted(text)) => {
                Err(LayoutError::TextInMargin(text.run.text.clone()))
            }
            Some(Mark::Stroke(_) | Mark::Fill(_) | Mark::Picture(..)) => Err(LayoutError::LineInMargin),
        }
    }
}
