//! Paints a page a few rows at a time. They stay in the processor's cache, where a whole page takes 35 MB.

use tiny_skia::{
    Color, FillRule, FilterQuality, IntRect, Mask, Paint, Pixmap, PixmapPaint, PremultipliedColorU8,
    Transform,
};

use super::glyphs::GlyphImage;
use super::shapes::{Figure, Shape};
use crate::diagnostic::{Result, internal};
use crate::print::page::{Background, Ink};

pub struct Band(Pixmap);

impl Band {
    pub const HEIGHT: u32 = 64;

    pub fn new(width: u32) -> Result<Self> {
        Pixmap::new(width, Self::HEIGHT).map(Self).ok_or_else(|| internal("a page has no area"))
    }

    pub fn rows(&self) -> impl Iterator<Item = &[PremultipliedColorU8]> {
        self.0.pixels().chunks(self.0.width() as usize)
    }

    /// Paints the rows of a page from `top` down.
    pub fn paint(&mut self, top: u32, background: Background, shapes: &[Shape]) {
        self.0.fill(match background {
            Background::White => Color::WHITE,
            Background::None => Color::TRANSPARENT,
        });
        let bottom = top + Self::HEIGHT;
        for shape in shapes {
            if shape.rows.start < bottom as f32 && shape.rows.end > top as f32 {
                self.paint_figure(&shape.figure, top as i32);
            }
        }
    }

    fn paint_figure(&mut self, figure: &Figure, top: i32) {
        let to_band = Transform::from_translate(0.0, -top as f32);
        match figure {
            &Figure::Glyph { ref image, column, row, ink } => match &**image {
                GlyphImage::Blank => {}
                GlyphImage::Mask(mask, area) => {
                    if let Some(area) = area.translate(column, row.saturating_sub(top)) {
                        self.paint_through(mask, area, ink);
                    }
                }
                GlyphImage::Outline(path) => {
                    let to_band = to_band.pre_translate(column as f32, row as f32);
                    self.0.fill_path(path, &paint(ink), FillRule::Winding, to_band, None);
                }
            },
            Figure::Fill(path, ink) => self.0.fill_path(path, &paint(*ink), FillRule::Winding, to_band, None),
            Figure::Hairline(path, pen, ink) => self.0.stroke_path(path, &paint(*ink), pen, to_band, None),
            Figure::Picture(source, to_pixels) => {
                let smooth = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
                self.0.draw_pixmap(
                    0,
                    0,
                    Pixmap::as_ref(source),
                    &smooth,
                    to_band.pre_concat(*to_pixels),
                    None,
                );
            }
        }
    }

    /// Paints through a mask that lies over `area`. The masks of `tiny_skia` must be as large as the pixmap.
    fn paint_through(&mut self, mask: &Mask, area: IntRect, ink: Ink) {
        let whole = IntRect::from_xywh(0, 0, self.0.width(), Self::HEIGHT);
        let Some(seen) = whole.and_then(|whole| whole.intersect(&area)) else { return };
        let [red, green, blue] = ink.rgb();
        let band_width = self.0.width() as usize;
        let (pixels, _) = self.0.data_mut().as_chunks_mut::<4>();
        let rows = pixels.chunks_mut(band_width).skip(seen.top() as usize);
        let mask_rows = mask.data().chunks(mask.width() as usize).skip((seen.top() - area.top()) as usize);
        for (row, mask_row) in rows.zip(mask_rows) {
            let coverages = &mask_row[(seen.left() - area.left()) as usize..];
            for (pixel, &coverage) in row[seen.left() as usize..].iter_mut().zip(coverages) {
                match coverage {
                    0 => {}
                    u8::MAX => *pixel = [red, green, blue, u8::MAX],
                    _ => *pixel = mixed(*pixel, [red, green, blue, u8::MAX], coverage),
                }
            }
        }
    }
}

/// `coverage` parts in 255 of `over`, and the rest of `under`.
fn mixed(under: [u8; 4], over: [u8; 4], coverage: u8) -> [u8; 4] {
    let coverage = u16::from(coverage);
    std::array::from_fn(|channel| {
        let sum = u16::from(over[channel]) * coverage + u16::from(under[channel]) * (255 - coverage);
        ((sum + 127) / 255) as u8
    })
}

fn paint(ink: Ink) -> Paint<'static> {
    let [red, green, blue] = ink.rgb();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
