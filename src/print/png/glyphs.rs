//! Rasterises each glyph once, since a page has the same few letters many times.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use skrifa::outline::OutlinePen;
use tiny_skia::{FillRule, IntRect, Mask, Path, PathBuilder, Transform};

use crate::diagnostic::Result;
use crate::print::font::{Face, Glyph};

/// Glyphs are traced at this size and scaled down, since their outlines are rounded.
const EM: f32 = 1000.0;
/// A glyph starts at one of at least so many positions in an inch, which are too close for the eye to tell apart.
const POSITIONS_IN_AN_INCH: u16 = 300;
/// A glyph that is larger than this many pixels a side is seldom repeated, and its mask could be of any size.
const MAX_MASK_SIDE: u32 = 512;

/// A glyph in pixels, measured from the pixel in which it starts.
pub enum GlyphImage {
    Blank,
    /// How much of each pixel in the rectangle it covers.
    Mask(Mask, IntRect),
    Outline(Path),
}

pub struct GlyphCache {
    positions_in_a_pixel: u16,
    images: HashMap<Key, Rc<GlyphImage>>,
}

#[derive(PartialEq, Eq, Hash)]
struct Key {
    /// The pages keep their faces alive, so no two have the same address.
    face: *const Face,
    id: u32,
    transform_bits: [u32; 6],
}

impl GlyphCache {
    pub fn new(dpi: u16) -> Self {
        Self { positions_in_a_pixel: POSITIONS_IN_AN_INCH.div_ceil(dpi.max(1)), images: HashMap::new() }
    }

    /// The glyph's image, with the column and row of the pixel in which it starts. `to_pixels` takes ems, with y upwards.
    pub fn image(&mut self, glyph: &Glyph, to_pixels: Transform) -> Result<(Rc<GlyphImage>, i32, i32)> {
        let (column, tx) = self.pixel_and_fraction(to_pixels.tx);
        let (row, ty) = self.pixel_and_fraction(to_pixels.ty);
        let Transform { sx, ky, kx, sy, .. } = to_pixels;
        let transform_bits = [sx, ky, kx, sy, tx, ty].map(f32::to_bits);
        let key = Key { face: Arc::as_ptr(&glyph.face), id: glyph.id, transform_bits };
        if let Some(image) = self.images.get(&key) {
            return Ok((Rc::clone(image), column, row));
        }
        let image = Rc::new(GlyphImage::of(glyph, Transform::from_row(sx, ky, kx, sy, tx, ty))?);
        self.images.insert(key, Rc::clone(&image));
        Ok((image, column, row))
    }

    fn pixel_and_fraction(&self, position: f32) -> (i32, f32) {
        let steps = i32::from(self.positions_in_a_pixel);
        let nearest = (position * steps as f32).round() as i32;
        (nearest.div_euclid(steps), nearest.rem_euclid(steps) as f32 / steps as f32)
    }
}

impl GlyphImage {
    fn of(glyph: &Glyph, to_pixels: Transform) -> Result<Self> {
        let mut traced = GlyphPath(PathBuilder::new());
        glyph.face.trace(glyph.id, EM, &mut traced)?;
        let outline =
            traced.0.finish().and_then(|path| path.transform(to_pixels.pre_scale(1.0 / EM, 1.0 / EM)));
        let Some(outline) = outline else { return Ok(Self::Blank) };
        Ok(Self::mask_of(&outline).unwrap_or(Self::Outline(outline)))
    }

    fn mask_of(outline: &Path) -> Option<Self> {
        let area =
            outline.bounds().round_out().filter(|area| area.width().max(area.height()) <= MAX_MASK_SIDE)?;
        let mut mask = Mask::new(area.width(), area.height())?;
        let to_corner = Transform::from_translate(-(area.left() as f32), -(area.top() as f32));
        mask.fill_path(outline, FillRule::Winding, true, to_corner);
        Some(Self::Mask(mask, area))
    }
}

/// Takes a glyph's outline from the font.
struct GlyphPath(PathBuilder);

impl OutlinePen for GlyphPath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, control_x: f32, control_y: f32, x: f32, y: f32) {
        self.0.quad_to(control_x, control_y, x, y);
    }

    fn curve_to(&mut self, first_x: f32, first_y: f32, second_x: f32, second_y: f32, x: f32, y: f32) {
        self.0.cubic_to(first_x, first_y, second_x, second_y, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
