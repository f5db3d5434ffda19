//! Advice on fonts.

use super::{Advice, Finder, find};
use crate::print::FontError;

pub const FINDERS: &[Finder] = &[find::<FontError>];

impl Advice for FontError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::NotAFont => "name a .ttf or .otf file",
            Self::Damaged => "get a fresh copy of it",
            Self::MissingGlyph(_) => "name a font that has it with --font FILE",
            Self::RightToLeft(_) => "reword it",
        };
        Some(advice.into())
    }
}
