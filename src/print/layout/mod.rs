//! The one page layout, which the PDF and SVG back ends only draw.

mod block;
mod book;
mod faults;
mod front_matter;
mod grid;
mod keys;
mod list;
mod outline;
mod scrambles;
#[cfg(test)]
mod tests;
mod worksheet;

use anyhow::{Result, bail};
use block::{Block, Style};
pub use book::Book;
pub use faults::Faults;
pub use keys::KeysPerPage;
pub use worksheet::worksheet;

use super::page::{Bounds, Ink, Mark, Point};
use super::{Fonts, Page, Paper};

/// The usual space between the parts of a page.
const GAP: f32 = 14.0;

/// The choices that hold for every page of a document.
pub struct Typesetter {
    pub fonts: Fonts,
    pub paper: Paper,
    pub sizes: TypeSizes,
}

/// In points.
#[derive(Clone, Copy, Debug)]
pub struct TypeSizes {
    title: f32,
    /// For lists and running text, the best first.
    body: &'static [f32],
    /// For the list of a worksheet that has room to spare, the best first.
    roomy: &'static [f32],
    /// For the rows of a scramble sheet, the best first.
    scramble: &'static [f32],
    /// For instructions, contents and the clues to scrambles.
    note: f32,
    /// For IDs, page numbers and the notes on small keys.
    small: f32,
    smallest_letter: f32,
}

impl TypeSizes {
    pub const REGULAR: Self = Self {
        title: 24.0,
        body: &[12.0, 11.0, 10.0, 9.0],
        roomy: &[16.0, 14.0],
        scramble: &[18.0, 16.0, 14.0, 13.0],
        note: 10.5,
        small: 8.0,
        smallest_letter: 7.5,
    };
    pub const LARGE: Self = Self {
        title: 28.0,
        body: &[18.0],
        roomy: &[22.0, 20.0],
        scramble: &[22.0, 20.0, 18.0],
        note: 18.0,
        small: 16.0,
        smallest_letter: 18.0,
    };
}

impl Typesetter {
    fn regular(&self, size: f32) -> Style<'_> {
        Style { face: &self.fonts.regular, size, ink: Ink::Black }
    }

    fn bold(&self, size: f32) -> Style<'_> {
        Style { face: &self.fonts.bold, ..self.regular(size) }
    }

    fn body(&self) -> Style<'_> {
        self.regular(self.sizes.body[0])
    }

    fn note(&self) -> Style<'_> {
        self.regular(self.sizes.note)
    }

    fn small(&self) -> Style<'_> {
        self.regular(self.sizes.small)
    }

    /// A page with the content at a point, unless any of its ink would then be in the margins.
    fn page(&self, content: Block, at: Point, margins: Margins) -> Result<Page> {
        let (paper, Margins { left, right, top_and_bottom: top }) = (self.paper, margins);
        let inside = Bounds { left, top, right: paper.width - right, bottom: paper.height - top };
        let mut marks = content.marks;
        marks.iter_mut().for_each(|mark| mark.shift(at));
        match marks.iter().find(|mark| !inside.contains(mark.extent())) {
            None => Ok(Page { paper, marks }),
            Some(Mark::Text(text)) => bail!(
                "\"{}\" would reach into the margin; reword it, or use larger --paper or another --font",
                text.run.text
            ),
            Some(Mark::Stroke(_)) => bail!("a line would reach into the margin; use larger --paper"),
        }
    }
}

/// The room that content is set in. It leaves some slack for letters that overhang their line.
#[derive(Clone, Copy)]
struct Frame {
    width: f32,
    height: f32,
}

/// The edges of a page that must stay blank.
#[derive(Clone, Copy)]
struct Margins {
    left: f32,
    right: f32,
    top_and_bottom: f32,
}
