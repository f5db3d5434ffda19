//! A word's picture, made ready to go on a page, in a Word document or in a browser.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::font::{Run, shape_emoji};
use super::geometry::{Bounds, INCH, Point};
use super::page::{Align, Ink, Mark, Page, Text, rounded};
use super::{Paper, Picture, png, svg};
use crate::diagnostic::{AddContext, Result};
use crate::words::WordPicture;

/// A batch has the same pictures on every page, and its file should hold each once. The limit bounds the memory.
const MAX_CACHED: usize = 1000;
static CACHE: LazyLock<Mutex<HashMap<WordPicture, Drawing>>> = LazyLock::new(Mutex::default);

#[derive(Clone)]
pub enum Drawing {
    Emoji(Arc<Run>),
    Pixels(Arc<Picture>),
}

impl Drawing {
    pub fn of(picture: &WordPicture) -> Result<Self> {
        let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(drawing) = cache.get(picture) {
            return Ok(drawing.clone());
        }
        let drawing = match picture.emoji() {
            Some(emoji) => Self::Emoji(Arc::new(shape_emoji(emoji).ok_or_else(|| {
                failure!("unknown_emoji", "the built-in font has no picture for {emoji}";
                    "choose another emoji, or a PNG or JPEG file")
            })?)),
            None => {
                let decoded = Picture::new(picture.png().unwrap_or_default());
                Self::Pixels(Arc::new(decoded.context("cannot draw a word's picture")?))
            }
        };
        if cache.len() == MAX_CACHED {
            cache.clear();
        }
        cache.insert(picture.clone(), drawing.clone());
        Ok(drawing)
    }

    /// The largest width and height in its own proportions that fit a square.
    pub fn size_within(&self, side: f32) -> (f32, f32) {
        match self {
            Self::Emoji(_) => (side, side),
            Self::Pixels(picture) => picture.size_within(side, side),
        }
    }

    /// As large as fits a square whose top left is at `corner`, and in its middle.
    pub fn mark(&self, corner: Point, side: f32) -> Mark {
        let middle = Point::new(corner.x + side / 2.0, corner.y + side / 2.0);
        match self {
            Self::Emoji(run) => {
                let ink = run.extent;
                // The margin allows for rounding, and for ink that is off centre when a page is mirrored.
                let across = 2.0 * (run.width / 2.0 - ink.left).max(ink.right - run.width / 2.0);
                let size = rounded(0.96 * side / across.max(ink.height()));
                let at = Point::new(middle.x, middle.y - size * (ink.top + ink.bottom) / 2.0);
                Mark::Text(Text { at, align: Align::Centre, size, ink: Ink::BLACK, run: Arc::clone(run) })
            }
            Self::Pixels(picture) => {
                let (width, height) = picture.size_within(side, side);
                // However thin a picture is, rounding must leave it some area.
                let [x, y] = [width, height].map(|length| length.max(0.5) / 2.0);
                let bounds = Bounds {
                    left: middle.x - x,
                    top: middle.y - y,
                    right: middle.x + x,
                    bottom: middle.y + y,
                };
                Mark::Picture(Arc::clone(picture), bounds)
            }
        }
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        if let Self::Pixels(picture) = self {
            return Ok(picture.bytes.to_vec());
        }
        let mut bytes = Vec::new();
        png::draw(&[self.alone_on_a_page()], WordPicture::MAX_SIDE as u16, &mut bytes)?;
        Ok(bytes)
    }

    /// For a browser. An emoji is an outline, so that it looks as it does on paper.
    pub fn to_data_url(&self) -> Result<String> {
        let mut outline = Vec::new();
        let (kind, bytes) = match self {
            Self::Pixels(picture) => ("png", &*picture.bytes),
            Self::Emoji(_) => {
                svg::draw(&[self.alone_on_a_page()], &mut outline)?;
                ("svg+xml", &outline)
            }
        };
        Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
    }

    fn alone_on_a_page(&self) -> Page {
        Page::new(Paper { width: INCH, height: INCH }, vec![self.mark(Point::new(0.0, 0.0), INCH)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::built_in_pictures;

    #[test]
    fn the_font_has_every_built_in_picture() {
        let pairs = built_in_pictures::by_theme().flat_map(|(_, pairs)| pairs);
        assert_eq!(Vec::from_iter(pairs.filter(|(_, emoji)| shape_emoji(emoji).is_none())), []);
    }

    #[test]
    fn an_emoji_fills_its_square_and_stays_inside_it_when_mirrored() {
        for emoji in ["🐟", "🦒", "✏️", "👩🏽‍🚒", "7️⃣"] {
            let drawing = Drawing::of(&WordPicture::of_emoji(emoji).unwrap()).unwrap();
            let mut mark = drawing.mark(Point::new(0.0, 0.0), 100.0);
            mark.mirror(100.0);
            let ink = mark.extent();
            assert!(ink.left.min(ink.top) >= 0.0 && ink.right.max(ink.bottom) <= 100.0, "{emoji}");
            assert!(ink.width().max(ink.height()) > 85.0, "{emoji}");
        }
    }
}
