//! Fonts, and turning text into positioned glyphs.
//!
//! A [`Face`] is one weight of one font file. A [`Typeface`] sets text in a face, and borrows what that lacks from
//! DejaVu Sans. A [`Family`] is a regular and a bold typeface, and [`Fonts`] has a family for each part of a page.

mod emoji;
mod face;
mod typeface;

use std::fmt;
use std::sync::{Arc, OnceLock};

pub use emoji::shape_emoji;
pub use face::{Face, FontData, Glyph, Run, Supplier, Weight};
pub use typeface::Typeface;

use crate::words::text::skeleton;

#[derive(Clone)]
pub struct Fonts {
    pub body: Family,
    pub heading: Family,
    pub grid: Family,
}

/// The fonts that the user chose. The heading and the grid follow the body unless they have their own.
#[derive(Clone, Debug, Default)]
pub struct ChosenFonts {
    pub body: Option<Family>,
    pub heading: Option<Family>,
    pub grid: Option<Family>,
}

/// A clone is cheap.
#[derive(Clone)]
pub struct Family {
    pub regular: Arc<Typeface>,
    pub bold: Arc<Typeface>,
}

/// The families that are part of the program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BuiltInFont {
    /// It covers Latin, Greek, Cyrillic, Hebrew and Arabic.
    #[default]
    DejaVuSans,
    /// For children who are learning to read: its a and g are the ones that they write.
    Andika,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum FontError {
    #[error("it is not a TrueType or OpenType font")]
    NotAFont,
    #[error("the font is damaged or cut short")]
    Damaged,
    #[error("the font's licence forbids putting it in a document")]
    EmbeddingForbidden,
    #[error("the font's licence forbids subsetting, and a document holds only the letters that it uses")]
    SubsettingForbidden,
    #[error("the font has only colour pictures, which pages cannot print")]
    OnlyPictures,
    #[error("the font has \"{0}\" (U+{code:04X}) only as a colour picture, which pages cannot print", code = u32::from(*.0))]
    ColourGlyph(char),
    #[error("the font has no glyph for \"{0}\" (U+{code:04X})", code = u32::from(*.0))]
    MissingGlyph(char),
}

diagnose! { FontError,
    Self::NotAFont => failure!("not_a_font"; "name a .ttf or .otf file"),
    Self::Damaged => failure!("damaged_font"; "get a fresh copy of it"),
    Self::EmbeddingForbidden | Self::SubsettingForbidden => failure!("font_licence"; "choose another font"),
    Self::OnlyPictures | Self::ColourGlyph(_) => failure!("colour_font"; "choose a black-and-white font"),
    Self::MissingGlyph(_) =>
        failure!("missing_glyph"; "name a font that has it with ", Font, " NAME or ", Font, " FILE"),
}

impl ChosenFonts {
    /// `default` serves for whatever was not chosen.
    pub fn or(&self, default: BuiltInFont) -> Result<Fonts, FontError> {
        let body = self.body.clone().map_or_else(|| default.family(), Ok)?;
        let or_body = |chosen: &Option<Family>| chosen.as_ref().unwrap_or(&body).clone();
        Ok(Fonts { heading: or_body(&self.heading), grid: or_body(&self.grid), body })
    }
}

impl Family {
    pub fn new(regular: Face, bold: Face) -> Result<Self, FontError> {
        Ok(Self { regular: Arc::new(Typeface::new(regular)?), bold: Arc::new(Typeface::new(bold)?) })
    }

    /// One face of a user's file. It serves for both weights, unless the font is variable.
    pub fn of_face(data: FontData, index: u32) -> Result<Self, FontError> {
        let face = |weight| Face::new(Arc::clone(&data), index, weight, Supplier::User);
        Self::new(face(Weight::Regular)?, face(Weight::Bold)?)
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Family").finish_non_exhaustive()
    }
}

impl BuiltInFont {
    pub const ALL: [Self; 2] = [Self::DejaVuSans, Self::Andika];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|font| skeleton(font.name()) == skeleton(name))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::DejaVuSans => "DejaVu Sans",
            Self::Andika => "Andika",
        }
    }

    /// Each is loaded once, so that the chapters of a book embed one copy of it.
    pub fn family(self) -> Result<Family, FontError> {
        static FAMILIES: [OnceLock<Result<Family, FontError>>; BuiltInFont::ALL.len()] =
            [const { OnceLock::new() }; _];
        let load = || Family::new(self.face(Weight::Regular)?, self.face(Weight::Bold)?);
        FAMILIES[self as usize].get_or_init(load).clone()
    }

    pub fn face(self, weight: Weight) -> Result<Face, FontError> {
        let bytes: &'static [u8] = match (self, weight) {
            (Self::DejaVuSans, Weight::Regular) => dejavu::sans::regular(),
            (Self::DejaVuSans, Weight::Bold) => dejavu::sans::bold(),
            (Self::Andika, Weight::Regular) => include_bytes!("../../../data/fonts/Andika-Regular.ttf"),
            (Self::Andika, Weight::Bold) => include_bytes!("../../../data/fonts/Andika-Bold.ttf"),
        };
        Face::new(Arc::new(bytes), 0, weight, Supplier::BuiltIn(self))
    }
}
