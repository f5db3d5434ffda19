//! A page's options, with the fonts and type sizes that follow from them.

use std::sync::Arc;

use super::frame::Frame;
use super::text_style::TextStyle;
use crate::print::font::Typeface;
use crate::print::page::Ink;
use crate::print::{BuiltInFont, FontError, Fonts, PageSpec, PuzzlesPerPage, Style};

/// The sizes that lists and scrambles are tried in.
const STEPS: [f32; 18] = [
    64.0, 54.0, 44.0, 36.0, 32.0, 28.0, 24.0, 22.0, 20.0, 18.0, 17.0, 16.0, 14.0, 13.0, 12.0, 11.0, 10.0, 9.0,
];
/// The width of the frame on A4, which the usual sizes suit.
const USUAL_FRAME: f32 = 505.0;

#[derive(Clone)]
pub struct Typesetter {
    pub page: Arc<PageSpec>,
    pub fonts: Fonts,
    pub sizes: TypeSizes,
}

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypeSizes {
    pub title: f32,
    /// For running text. A list is this size unless it has room to grow, or must shrink to share its page.
    pub body: f32,
    pub(super) min_body: f32,
    pub(super) max_body: f32,
    /// For instructions, contents and the name line.
    pub note: f32,
    /// For IDs, page numbers and the notes on small keys. No text is smaller.
    pub small: f32,
    /// The letters of a grid are never smaller.
    pub min_letter: f32,
    /// In large print, the size of the same grid's letters in regular print, or 0 if that is not known.
    pub(super) letter_to_match: f32,
    /// On a key, the size of its puzzle's cells, which its own may not exceed.
    pub max_cell: f32,
}

impl TypeSizes {
    pub const REGULAR: Self = Self {
        title: 26.0,
        body: 12.0,
        min_body: 9.0,
        max_body: 22.0,
        note: 11.0,
        small: 8.0,
        min_letter: 7.5,
        letter_to_match: 0.0,
        max_cell: f32::INFINITY,
    };
    pub const LARGE: Self = Self {
        title: 28.0,
        body: 18.0,
        min_body: 16.0,
        max_body: 24.0,
        note: 18.0,
        small: 16.0,
        min_letter: 18.0,
        letter_to_match: 0.0,
        max_cell: f32::INFINITY,
    };

    pub fn is_large_print(self) -> bool {
        self.min_body >= Self::LARGE.min_body
    }

    /// The sizes to try for a list, the largest first.
    pub fn steps(self) -> impl Iterator<Item = f32> {
        STEPS.into_iter().filter(move |size| (self.min_body..=self.max_body).contains(size))
    }
}

impl Typesetter {
    pub fn new(page: PageSpec) -> Result<Self, FontError> {
        let fonts = page.fonts.or(match page.style {
            Style::Plain | Style::Classic => BuiltInFont::DejaVuSans,
            Style::Infant => BuiltInFont::Andika,
        })?;
        let sizes = if page.large_print { TypeSizes::LARGE } else { TypeSizes::REGULAR };
        Ok(Self { page: Arc::new(page), fonts, sizes })
    }

    pub(super) fn in_regular_print(&self) -> Self {
        Self { sizes: TypeSizes { max_cell: self.sizes.max_cell, ..TypeSizes::REGULAR }, ..self.clone() }
    }

    /// The same, but the letters of a grid are at least this size.
    pub(super) fn matching(&self, letter_to_match: f32) -> Self {
        Self { sizes: TypeSizes { letter_to_match, ..self.sizes }, ..self.clone() }
    }

    /// The same for a key, whose puzzle has cells of this size if it has a grid.
    pub fn for_key(&self, puzzle_cell: Option<f32>) -> Self {
        let max_cell = puzzle_cell.unwrap_or(f32::INFINITY);
        Self { sizes: TypeSizes { max_cell, ..self.sizes }, ..self.clone() }
    }

    /// The sizes that suit a sheet in this frame and style. Type grows and shrinks more slowly than its paper.
    pub(super) fn sizes_in(&self, frame: Frame) -> TypeSizes {
        let sizes = self.sizes;
        let for_frame = (frame.width.min(frame.height) / USUAL_FRAME).sqrt();
        let for_style = match self.page.style {
            Style::Plain | Style::Classic => 1.0,
            Style::Infant => 1.3,
        };
        let scaled = |size: fn(TypeSizes) -> f32| {
            let suited = (size(TypeSizes::REGULAR) * for_frame * for_style * 2.0).round() / 2.0;
            suited.max(if sizes.is_large_print() { size(sizes) } else { sizes.min_body })
        };
        TypeSizes {
            title: scaled(|sizes| sizes.title),
            body: scaled(|sizes| sizes.body),
            max_body: scaled(|sizes| sizes.max_body),
            note: scaled(|sizes| sizes.note),
            ..sizes
        }
    }

    /// Whether the blanks under a picture are long enough to write on, and not only to count.
    pub fn has_long_blanks(&self) -> bool {
        self.page.answer_lines || self.page.style == Style::Infant
    }

    /// The side of a word's picture in points: as wanted, unless that is too small to make out or needlessly large.
    pub fn picture_side(&self, wanted: f32) -> f32 {
        let needs_large = self.page.style == Style::Infant || self.sizes.is_large_print();
        let has_whole_page = self.page.per_page == PuzzlesPerPage::One;
        wanted.clamp(if needs_large && has_whole_page { 51.0 } else { 34.0 }, 96.0)
    }

    pub(super) fn regular(&self, size: f32) -> TextStyle<'_> {
        TextStyle { face: &self.fonts.body.regular, size, ink: Ink::BLACK }
    }

    pub(super) fn bold(&self, size: f32) -> TextStyle<'_> {
        TextStyle { face: &self.fonts.body.bold, size, ink: Ink::BLACK }
    }

    pub(super) fn heading(&self, size: f32) -> TextStyle<'_> {
        TextStyle { face: &self.fonts.heading.bold, size, ink: Ink::BLACK }
    }

    /// For text that matters less. It is grey, except for readers of large print, who need the contrast.
    pub(super) fn muted<'a>(&self, style: TextStyle<'a>) -> TextStyle<'a> {
        if self.sizes.is_large_print() { style } else { style.grey() }
    }

    pub(super) fn grid_face(&self) -> &Typeface {
        match self.page.style {
            Style::Plain | Style::Infant => &self.fonts.grid.regular,
            Style::Classic => &self.fonts.grid.bold,
        }
    }

    pub(super) fn small(&self) -> TextStyle<'_> {
        self.regular(self.sizes.small)
    }
}
