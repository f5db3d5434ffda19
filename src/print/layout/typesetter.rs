//! The paper, fonts and type sizes that hold for every page of a document.

use super::text_style::TextStyle;
use crate::print::page::Ink;
use crate::print::{Fonts, Paper};

pub struct Typesetter {
    pub fonts: Fonts,
    pub paper: Paper,
    pub sizes: TypeSizes,
}

/// In points. Where there are several, the layout takes the first that fits.
#[derive(Clone, Copy, Debug)]
pub struct TypeSizes {
    pub(super) title: f32,
    /// For lists and running text.
    pub(super) body: &'static [f32],
    /// For the list of a worksheet that has room to spare.
    pub(super) roomy: &'static [f32],
    /// For the rows of a scramble sheet.
    pub(super) scramble: &'static [f32],
    /// For instructions, contents and the clues to scrambles.
    pub(super) note: f32,
    /// For IDs, page numbers and the notes on small keys.
    pub(super) small: f32,
    /// The letters of a grid are never smaller.
    pub(super) min_letter: f32,
}

impl TypeSizes {
    pub const REGULAR: Self = Self {
        title: 24.0,
        body: &[12.0, 11.0, 10.0, 9.0],
        roomy: &[16.0, 14.0],
        scramble: &[18.0, 16.0, 14.0, 13.0],
        note: 10.5,
        small: 8.0,
        min_letter: 7.5,
    };
    pub const LARGE: Self = Self {
        title: 28.0,
        body: &[18.0],
        roomy: &[22.0, 20.0],
        scramble: &[22.0, 20.0, 18.0],
        note: 18.0,
        small: 16.0,
        min_letter: 18.0,
    };
}

impl Typesetter {
    pub(super) fn regular(&self, size: f32) -> TextStyle<'_> {
        TextStyle { face: &self.fonts.body.regular, size, ink: Ink::Black }
    }

    pub(super) fn bold(&self, size: f32) -> TextStyle<'_> {
        TextStyle { face: &self.fonts.body.bold, size, ink: Ink::Black }
    }

    pub(super) fn heading(&self, size: f32) -> TextStyle<'_> {
        TextStyle { face: &self.fonts.heading.bold, size, ink: Ink::Black }
    }

    pub(super) fn body(&self) -> TextStyle<'_> {
        self.regular(self.sizes.body[0])
    }

    pub(super) fn note(&self) -> TextStyle<'_> {
        self.regular(self.sizes.note)
    }

    pub(super) fn small(&self) -> TextStyle<'_> {
        self.regular(self.sizes.small)
    }
}
