//! The picture that stands for a word.

use std::fmt;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_segmentation::UnicodeSegmentation;

const PNG_URL_START: &str = "data:image/png;base64,";
/// What every PNG starts with, up to its width and height.
const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
/// The longest emoji has ten characters.
const MAX_EMOJI_BYTES: usize = 40;
const KEYCAP: char = '\u{20E3}';

/// An emoji, or a small PNG as a data URL. It is stored as that text, and never names a file. A clone is cheap.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordPicture(Arc<str>);

impl WordPicture {
    /// In pixels. At the size of a picture on a page, that is about 300 to the inch.
    pub const MAX_SIDE: u32 = 360;
    pub const MAX_KILOBYTES: usize = 120;

    /// Takes one character that is a symbol, with any that are joined to it.
    pub fn of_emoji(text: &str) -> Option<Self> {
        let is_symbol = text.starts_with(|first: char| first >= '\u{2190}' && !first.is_alphanumeric());
        let is_keycap = text.ends_with(KEYCAP) && text.starts_with(|first: char| first.is_ascii_graphic());
        let is_one = || text.len() <= MAX_EMOJI_BYTES && text.graphemes(true).count() == 1;
        ((is_symbol || is_keycap) && is_one()).then(|| Self(text.into()))
    }

    /// Takes a PNG that is within the limits. Only its header is read.
    pub fn of_png(png: &[u8]) -> Option<Self> {
        let (sides, _) = png.strip_prefix(PNG_START)?.get(..8)?.as_chunks::<4>();
        let is_small = png.len() <= Self::MAX_KILOBYTES << 10
            && sides.iter().all(|&side| (1..=Self::MAX_SIDE).contains(&u32::from_be_bytes(side)));
        is_small.then(|| Self(format!("{PNG_URL_START}{}", BASE64_STANDARD.encode(png)).into()))
    }

    /// Reads what [`Self::as_str`] gives.
    pub fn parse(text: &str) -> Option<Self> {
        match text.strip_prefix(PNG_URL_START) {
            Some(encoded) => Self::of_png(&BASE64_STANDARD.decode(encoded).ok()?),
            None => Self::of_emoji(text),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn emoji(&self) -> Option<&str> {
        (!self.0.starts_with(PNG_URL_START)).then_some(&self.0)
    }

    #[cfg(feature = "print")]
    pub fn png(&self) -> Option<Vec<u8>> {
        BASE64_STANDARD.decode(self.0.strip_prefix(PNG_URL_START)?).ok()
    }
}

impl fmt::Debug for WordPicture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.emoji().unwrap_or("PNG"))
    }
}

impl Serialize for WordPicture {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

impl<'de> Deserialize<'de> for WordPicture {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| {
            serde::de::Error::custom(format!(
                "a picture must be an emoji, or the data URL of a PNG of at most {} pixels a side and {} KB",
                Self::MAX_SIDE,
                Self::MAX_KILOBYTES
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_picture_is_one_emoji_or_a_small_png_and_never_a_path() {
        for emoji in ["🐟", "☀️", "👩🏽‍🚒", "7️⃣", "🇫🇷"] {
            assert_eq!(WordPicture::parse(emoji).unwrap().emoji(), Some(emoji));
        }
        for other in
            ["", "a", "7", "猫", "🐟🐟", "fish.png", "/fish.png", "data:image/svg+xml,<svg/>", "\u{202E}"]
        {
            assert_eq!(WordPicture::parse(other), None, "{other}");
        }
        let png = |side: u32| [PNG_START, &side.to_be_bytes(), &1_u32.to_be_bytes()].concat();
        let small = WordPicture::of_png(&png(360)).unwrap();
        assert_eq!((small.emoji(), WordPicture::parse(small.as_str())), (None, Some(small.clone())));
        assert_eq!(WordPicture::of_png(&png(361)), None);
        assert_eq!(WordPicture::of_png(&[png(1), vec![0; 120 << 10]].concat()), None);
    }
}
