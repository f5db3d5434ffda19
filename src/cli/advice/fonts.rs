//! Advice on fonts.

use super::{Advice, Finder, find};
use crate::jobs::output::{FontChoiceError, SeveralFamilies};
use crate::print::FontError;

pub const FINDERS: &[Finder] = &[find::<FontError>, find::<FontChoiceError>, find::<SeveralFamilies>];

impl Advice for FontError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::NotAFont => "name a .ttf or .otf file",
            Self::Damaged => "get a fresh copy of it",
            Self::EmbeddingForbidden | Self::SubsettingForbidden => "choose another font",
            Self::OnlyPictures | Self::ColourGlyph(_) => "choose a black-and-white font",
            Self::MissingGlyph(_) => "name a font that has it with --font NAME or --font FILE",
        };
        Some(advice.into())
    }
}

impl Advice for FontChoiceError {
    fn advice(&self) -> Option<String> {
        Some(match self {
            Self::NotInstalled { closest: Some(name), .. } => format!("did you mean \"{name}\"?"),
            Self::NotInstalled { closest: None, .. } => "install it, or name its .ttf or .otf file".into(),
            Self::TooLarge(_) => "name a .ttf or .otf file of one font".into(),
            Self::NotInFile { families, .. } if families.is_empty() => return FontError::NotAFont.advice(),
            Self::NotInFile { families, .. } => format!("after the #, put one of: {}", families.join(", ")),
        })
    }
}

impl Advice for SeveralFamilies {
    fn advice(&self) -> Option<String> {
        Some(format!("for another, write \"FILE#NAME\" with one of: {}", self.others.join(", ")))
    }
}
