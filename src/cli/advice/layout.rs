//! Advice on what cannot go on a page, or does not fit it.

use super::lists::{offer_lines, quoted};
use super::{Advice, Finder, find};
use crate::import::names::{NamesError, NamesOffer};
use crate::print::PictureError;
use crate::print::layout::LayoutError;
use crate::print::pdf::UnusableFont;

pub const FINDERS: &[Finder] =
    &[find::<LayoutError>, find::<UnusableFont>, find::<PictureError>, find::<NamesError>];

impl Advice for LayoutError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::TextInMargin(_) => "reword it, or use larger --paper or another --font",
            Self::LineInMargin => "use larger --paper",
            Self::TextTooLong => "shorten it, or use larger --paper",
            Self::HeadingTooTall => "shorten --title, --instructions or --note, or use larger --paper",
            Self::SheetTooLarge { .. } => {
                "lower --per-page, or use a smaller --size, fewer words or larger --paper"
            }
            Self::NoGrid => "leave out --grid-only",
            Self::GridTooLarge { .. } => "use a smaller --size or larger --paper",
            Self::KeyTooSmall => "lower --keys-per-page, or use larger --paper",
            Self::BoxesTooWide => "use shorter words or larger --paper",
            Self::TitlePageTooFull => "shorten them, or use larger --paper",
        };
        Some(advice.into())
    }
}

impl Advice for PictureError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::UnknownKind | Self::Damaged => "open it in a picture editor, and save it as PNG or JPEG",
            Self::FileTooLarge | Self::TooManyPixels { .. } => {
                "save a smaller copy; 300 pixels to the inch print sharply"
            }
        };
        Some(advice.into())
    }
}

impl Advice for NamesError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::Empty | Self::TooLong(_) => "give --names a file with one name on each line",
            Self::NotText => "save it as \"CSV UTF-8\", or as an Excel workbook",
            Self::TooMany | Self::TooLarge => "split the list",
            Self::Unclear(offers) if offers.is_empty() => "give their column with --names-column",
            Self::Unclear(offers) => {
                return Some(offer_lines(&Vec::from_iter(offers.iter().map(names_offer))));
            }
        };
        Some(advice.into())
    }
}

fn names_offer(NamesOffer { columns, names }: &NamesOffer) -> (String, String) {
    let option = |column| match quoted(&format!("{column}")) {
        // It would be taken for another option.
        value if value.starts_with("\"-") => format!("--names-column={value}"),
        value => format!("--names-column {value}"),
    };
    (Vec::from_iter(columns.iter().map(option)).join(" "), names.start())
}

impl Advice for UnusableFont {
    fn advice(&self) -> Option<String> {
        Some("name another with --font".into())
    }
}
