//! Advice on what does not fit its page.

use super::{Advice, Finder, find};
use crate::print::layout::LayoutError;
use crate::print::pdf::UnusableFont;

pub const FINDERS: &[Finder] = &[find::<LayoutError>, find::<UnusableFont>];

impl Advice for LayoutError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::TextInMargin(_) => "reword it, or use larger --paper or another --font",
            Self::LineInMargin => "use larger --paper",
            Self::TextTooLong => "shorten it, or use larger --paper",
            Self::HeadingTooTall => "shorten --title, or use larger --paper",
            Self::GridTooLarge { .. } => "use a smaller --size or larger --paper",
            Self::KeyTooSmall => "lower --keys-per-page, or use larger --paper",
            Self::TitlePageTooFull => "shorten them, or use larger --paper",
        };
        Some(advice.into())
    }
}

impl Advice for UnusableFont {
    fn advice(&self) -> Option<String> {
        Some("name another with --font".into())
    }
}
