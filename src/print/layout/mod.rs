//! The one page layout, which the PDF and SVG back ends only draw.

mod block;
mod book;
mod front_matter;
mod grid;
mod list;
mod scrambles;
#[cfg(test)]
mod tests;
mod worksheet;

pub use book::{Book, KeysPerPage};
pub use worksheet::worksheet;

use super::page::Ink;
use super::{Fonts, Paper};
use block::Style;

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
    /// For lists and instructions, the best first.
    body: &'static [f32],
    /// For IDs, page numbers and the notes on small keys.
    small: f32,
    smallest_letter: f32,
}

impl TypeSizes {
    pub const REGULAR: Self =
        Self { title: 24.0, body: &[12.0, 11.0, 10.0, 9.0], small: 8.0, smallest_letter: 7.5 };
    pub const LARGE: Self = Self { title: 28.0, body: &[18.0], small: 16.0, smallest_letter: 18.0 };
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

    fn small(&self) -> Style<'_> {
        self.regular(self.sizes.small)
    }
}

/// The part of a page that may be printed on.
#[derive(Clone, Copy)]
struct Frame {
    width: f32,
    height: f32,
}
