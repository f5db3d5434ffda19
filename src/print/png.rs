//! Draws pages as PNG. The format has no pages, so several are set one below the other, as in SVG.

use std::io::Write;
use std::sync::Arc;

use skrifa::outline::OutlinePen;
use tiny_skia::{
    Color, FillRule, FilterQuality, IntSize, LineCap, Paint, Path, PathBuilder, Pixmap, PixmapPaint,
    Transform,
};

use super::geometry::{Bounds, INCH};
use super::page::{Background, Ink, Mark, Page, Segment, Text};
use super::picture::Picture;
use crate::diagnostic::{INTERNAL, Result, internal};

/// A3 at 600 dpi has 70 million pixels. A page takes four bytes a pixel while it is drawn.
const MAX_MEGAPIXELS: u64 = 150;
/// Glyphs are traced at this size and scaled down, since their outlines are rounded.
const EM: f32 = 1000.0;
const INCHES_IN_A_METRE: f32 = 39.37;

diagnose! { png::EncodingError,
    Self::IoError(error) => error.diagnosis(),
    _ => failure!(INTERNAL),
}

pub fn draw(pages: &[Page], dpi: u16, out: impl Write) -> Result<()> {
    let scale = f32::from(dpi) / INCH;
    let pixels = |points: f32| ((points * scale).round() as u32).max(1);
    let width = pixels(pages.iter().map(|page| page.paper.width).fold(0.0, f32::max));
    let heights: Vec<u32> = pages.iter().map(|page| pixels(page.paper.height)).collect();
    for &height in &heights {
        let area = u64::from(width) * u64::from(height);
        ensure!(
            area <= MAX_MEGAPIXELS * 1_000_000,
            failure!("too_many_pixels",
                "a page of {width} by {height} pixels is over the limit of {MAX_MEGAPIXELS} million";
                "lower ", Dpi)
        );
    }

    let colour_type = colour_type(pages);
    let mut encoder = png::Encoder::new(out, width, heights.iter().sum());
    encoder.set_color(colour_type);
    encoder.set_compression(png::Compression::Fast);
    // A layout program places the picture at its true size by this.
    let per_metre = (f32::from(dpi) * INCHES_IN_A_METRE).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut last_picture = LastPicture::default();
    for (page, height) in pages.iter().zip(heights) {
        let mut pixmap = Pixmap::new(width, height).ok_or_else(|| internal("a page has no area"))?;
        paint_page(page, &mut pixmap, Transform::from_scale(scale, scale), &mut last_picture)?;
        for row in pixmap.pixels().chunks(width as usize) {
            stream.write_all(&samples(row, colour_type))?;
        }
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

/// A picture as a PNG file of its own, whatever kind it came as.
pub fn encode_picture(picture: &Picture) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&picture.rgb()?)?;
    Ok(bytes)
}

/// The fewest channels that hold the pages. A grey picture also prints in black ink alone.
fn colour_type(pages: &[Page]) -> png::ColorType {
    let has_colour = |mark: &Mark| match mark {
        Mark::Text(text) | Mark::Sideways(text) | Mark::Slanted(text) => matches!(text.ink, Ink::Colour(_)),
        Mark::Stroke(stroke) => matches!(stroke.ink, Ink::Colour(_)),
        Mark::Fill(fill) => matches!(fill.ink, Ink::Colour(_)),
        Mark::Picture(..) => true,
    };
    let is_coloured = pages.iter().flat_map(|page| &page.marks).any(has_colour);
    let is_transparent = pages.iter().any(|page| page.background == Background::None);
    match (is_coloured, is_transparent) {
        (false, false) => png::ColorType::Grayscale,
        (false, true) => png::ColorType::GrayscaleAlpha,
        (true, false) => png::ColorType::Rgb,
        (true, true) => png::ColorType::Rgba,
    }
}

fn samples(row: &[tiny_skia::PremultipliedColorU8], colour_type: png::ColorType) -> Vec<u8> {
    let pixels = row.iter().map(|pixel| pixel.demultiply());
    match colour_type {
        png::ColorType::Grayscale => pixels.map(|pixel| pixel.red()).collect(),
        png::ColorType::GrayscaleAlpha => pixels.flat_map(|pixel| [pixel.red(), pixel.alpha()]).collect(),
        png::ColorType::Rgb => pixels.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect(),
        _ => pixels.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect(),
    }
}

/// `to_pixels` turns points on the page into pixels.
fn paint_page(
    page: &Page,
    pixmap: &mut Pixmap,
    to_pixels: Transform,
    last_picture: &mut LastPicture,
) -> Result<()> {
    if page.background == Background::White {
        pixmap.fill(Color::WHITE);
    }
    for mark in &page.marks {
        match mark {
            Mark::Text(text) => paint_text(text, pixmap, to_pixels)?,
            Mark::Sideways(text) => {
                let turn = Transform::from_rotate_at(90.0, text.at.x, text.at.y);
                paint_text(text, pixmap, to_pixels.pre_concat(turn))?;
            }
            Mark::Slanted(text) => {
                let [sx, ky, kx, sy, tx, ty] = text.slant();
                paint_text(text, pixmap, to_pixels.pre_concat(Transform::from_row(sx, ky, kx, sy, tx, ty)))?;
            }
            Mark::Stroke(stroke) => {
                let pen =
                    tiny_skia::Stroke { width: stroke.width, line_cap: LineCap::Round, ..Default::default() };
                if let Some(path) = path(&stroke.path) {
                    pixmap.stroke_path(&path, &paint(stroke.ink), &pen, to_pixels, None);
                }
            }
            Mark::Fill(fill) => {
                if let Some(path) = path(&fill.path) {
                    pixmap.fill_path(&path, &paint(fill.ink), FillRule::Winding, to_pixels, None);
                }
            }
            Mark::Picture(picture, bounds) => {
                paint_picture(last_picture.pixmap(picture)?, *bounds, pixmap, to_pixels)
            }
        }
    }
    Ok(())
}

fn paint(ink: Ink) -> Paint<'static> {
    let [red, green, blue] = ink.rgb();
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// None if it draws nothing.
fn path(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve([a, b, end]) => path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
            Segment::Close => path.close(),
        }
    }
    path.finish()
}

fn paint_text(text: &Text, pixmap: &mut Pixmap, to_pixels: Transform) -> Result<()> {
    let mut pen = text.left();
    for glyph in &text.run.glyphs {
        let mut outline = GlyphPath(PathBuilder::new());
        glyph.face.trace(glyph.id, EM, &mut outline)?;
        if let Some(path) = outline.0.finish() {
            let (right, up) = glyph.offset;
            // A font's y runs up, and a page's runs down.
            let to_page = Transform::from_translate(pen + right * text.size, text.at.y - up * text.size)
                .pre_scale(text.size / EM, -text.size / EM);
            pixmap.fill_path(&path, &paint(text.ink), FillRule::Winding, to_pixels.pre_concat(to_page), None);
        }
        pen += glyph.advance * text.size;
    }
    Ok(())
}

/// Keeps the pixels of the picture that was drawn last, since a logo is drawn again on each page.
#[derive(Default)]
struct LastPicture(Option<(Arc<Picture>, Pixmap)>);

impl LastPicture {
    fn pixmap(&mut self, picture: &Arc<Picture>) -> Result<&Pixmap> {
        let pixmap = match self.0.take().filter(|(last, _)| Arc::ptr_eq(last, picture)) {
            Some((_, pixmap)) => pixmap,
            None => {
                let rgba = picture
                    .rgb()?
                    .chunks_exact(3)
                    .flat_map(|rgb| [rgb[0], rgb[1], rgb[2], u8::MAX])
                    .collect();
                let size = IntSize::from_wh(picture.width, picture.height);
                size.and_then(|size| Pixmap::from_vec(rgba, size))
                    .ok_or_else(|| internal("a picture has no area"))?
            }
        };
        Ok(&self.0.insert((Arc::clone(picture), pixmap)).1)
    }
}

fn paint_picture(source: &Pixmap, bounds: Bounds, pixmap: &mut Pixmap, to_pixels: Transform) {
    let to_page = Transform::from_translate(bounds.left, bounds.top)
        .pre_scale(bounds.width() / source.width() as f32, bounds.height() / source.height() as f32);
    let smooth = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
    pixmap.draw_pixmap(0, 0, source.as_ref(), &smooth, to_pixels.pre_concat(to_page), None);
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
