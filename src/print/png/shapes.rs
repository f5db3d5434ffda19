//! Turns a page's marks into shapes in pixels, which are then quick to paint a band at a time.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use tiny_skia::{IntSize, LineCap, Path, PathBuilder, Pixmap, Transform};

use super::glyphs::{GlyphCache, GlyphImage};
use crate::diagnostic::{Result, internal};
use crate::print::geometry::{Bounds, INCH};
use crate::print::page::{Ink, Mark, Page, Segment, Stroke, Text};
use crate::print::picture::Picture;

pub struct Shape {
    /// The rows of pixels that it may touch.
    pub rows: Range<f32>,
    pub figure: Figure,
}

pub enum Figure {
    Glyph {
        image: Rc<GlyphImage>,
        column: i32,
        row: i32,
        ink: Ink,
    },
    Fill(Path, Ink),
    /// A line no wider than a pixel, parts of which would vanish if its outline were filled.
    Hairline(Path, tiny_skia::Stroke, Ink),
    Picture(Rc<Pixmap>, Transform),
}

pub struct Tracer {
    /// Pixels in a point.
    scale: f32,
    glyphs: GlyphCache,
    /// The picture that was drawn last, with its pixels, since a logo is drawn again on each page.
    last_picture: Option<(Arc<Picture>, Rc<Pixmap>)>,
}

impl Tracer {
    pub fn new(dpi: u16) -> Self {
        Self { scale: f32::from(dpi) / INCH, glyphs: GlyphCache::new(dpi), last_picture: None }
    }

    /// In the order in which they are painted.
    pub fn shapes_of(&mut self, page: &Page) -> Result<Vec<Shape>> {
        let mut shapes = Vec::new();
        for mark in &page.marks {
            match mark {
                Mark::Text(text) => self.add_text(text, Transform::identity(), &mut shapes)?,
                Mark::Sideways(text) => {
                    self.add_text(text, Transform::from_rotate_at(90.0, text.at.x, text.at.y), &mut shapes)?;
                }
                Mark::Slanted(text) => {
                    let [sx, ky, kx, sy, tx, ty] = text.slant();
                    self.add_text(text, Transform::from_row(sx, ky, kx, sy, tx, ty), &mut shapes)?;
                }
                Mark::Stroke(stroke) => shapes.extend(self.stroke(stroke)),
                Mark::Fill(fill) => shapes.extend(self.path(&fill.path).map(|path| filled(path, fill.ink))),
                Mark::Picture(picture, bounds) => shapes.push(self.picture(picture, *bounds)?),
            }
        }
        Ok(shapes)
    }

    fn points_to_pixels(&self) -> Transform {
        Transform::from_scale(self.scale, self.scale)
    }

    /// `turn` rotates or slants the text on the page.
    fn add_text(&mut self, text: &Text, turn: Transform, shapes: &mut Vec<Shape>) -> Result<()> {
        let to_pixels = self.points_to_pixels().pre_concat(turn);
        let mut pen = text.left();
        for glyph in &text.run.glyphs {
            let (right, up) = glyph.offset;
            // A font's y runs up, and a page's runs down.
            let to_page = Transform::from_translate(pen + right * text.size, text.at.y - up * text.size)
                .pre_scale(text.size, -text.size);
            pen += glyph.advance * text.size;
            let (image, column, row) = self.glyphs.image(glyph, to_pixels.pre_concat(to_page))?;
            let bounds = match &*image {
                GlyphImage::Blank => continue,
                GlyphImage::Mask(_, area) => area.to_rect(),
                GlyphImage::Outline(path) => path.bounds(),
            };
            let rows = rows_near(row as f32 + bounds.top(), row as f32 + bounds.bottom());
            shapes.push(Shape { rows, figure: Figure::Glyph { image, column, row, ink: text.ink } });
        }
        Ok(())
    }

    fn stroke(&self, stroke: &Stroke) -> Option<Shape> {
        let path = self.path(&stroke.path)?;
        let width = stroke.width * self.scale;
        let pen = tiny_skia::Stroke { width, line_cap: LineCap::Round, ..Default::default() };
        if width > 1.0 {
            return Some(filled(path.stroke(&pen, 1.0)?, stroke.ink));
        }
        let rows = rows_near(path.bounds().top(), path.bounds().bottom());
        Some(Shape { rows, figure: Figure::Hairline(path, pen, stroke.ink) })
    }

    /// None if it draws nothing.
    fn path(&self, segments: &[Segment]) -> Option<Path> {
        let mut path = PathBuilder::new();
        for segment in segments {
            match *segment {
                Segment::Move(to) => path.move_to(to.x, to.y),
                Segment::Line(to) => path.line_to(to.x, to.y),
                Segment::Curve([a, b, end]) => path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
                Segment::Close => path.close(),
            }
        }
        path.finish()?.transform(self.points_to_pixels())
    }

    fn picture(&mut self, picture: &Arc<Picture>, bounds: Bounds) -> Result<Shape> {
        let pixmap = match self.last_picture.take().filter(|(last, _)| Arc::ptr_eq(last, picture)) {
            Some((_, pixmap)) => pixmap,
            None => Rc::new(pixmap_of(picture)?),
        };
        self.last_picture = Some((Arc::clone(picture), Rc::clone(&pixmap)));
        let to_page = Transform::from_translate(bounds.left, bounds.top)
            .pre_scale(bounds.width() / pixmap.width() as f32, bounds.height() / pixmap.height() as f32);
        Ok(Shape {
            rows: rows_near(bounds.top * self.scale, bounds.bottom * self.scale),
            figure: Figure::Picture(pixmap, self.points_to_pixels().pre_concat(to_page)),
        })
    }
}

fn filled(path: Path, ink: Ink) -> Shape {
    Shape { rows: rows_near(path.bounds().top(), path.bounds().bottom()), figure: Figure::Fill(path, ink) }
}

/// Smoothing may reach a little way past an edge.
fn rows_near(top: f32, bottom: f32) -> Range<f32> {
    top - 2.0..bottom + 2.0
}

fn pixmap_of(picture: &Picture) -> Result<Pixmap> {
    let rgba = picture.rgb()?.chunks_exact(3).flat_map(|rgb| [rgb[0], rgb[1], rgb[2], u8::MAX]).collect();
    let size = IntSize::from_wh(picture.width, picture.height);
    size.and_then(|size| Pixmap::from_vec(rgba, size)).ok_or_else(|| internal("a picture has no area"))
}
