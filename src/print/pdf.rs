//! Draws pages as PDF: fonts embedded and subset, and nothing that a printer's upload check refuses.

use std::collections::HashMap;
use std::sync::Arc;

use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Paint};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla::{Document, SerializeSettings};

use super::font::Face;
use super::page::{Ink, Mark, Page, Segment, Stroke, Text, rounded};
use super::picture::{Picture, PictureKind};
use crate::diagnostic::{AddContext, Result, internal};

/// Gaps are rounded to this, in ems. The difference is invisible, and the few numbers that result compress well.
const GAP_STEP: f32 = 1.0 / 64.0;

#[derive(Debug, thiserror::Error)]
#[error("the font cannot be embedded in a PDF")]
pub struct UnusableFont;

diagnose!(UnusableFont, _ => failure!("unusable_font"; "name another with ", Font));

pub fn draw(pages: &[Page]) -> Result<Vec<u8>> {
    let settings =
        SerializeSettings { xmp_metadata: false, enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    let mut embedded = Embedded::default();
    for Page { paper, marks, .. } in pages {
        let size = PageSettings::from_wh(paper.width, paper.height)
            .ok_or_else(|| internal("the paper has no area"))?;
        let mut page = document.start_page_with(size);
        let mut surface = page.surface();
        let outcome = draw_marks(&mut surface, marks, &mut embedded);
        surface.finish();
        page.finish();
        outcome?;
    }
    // Fonts are cut down to their subsets here, which is when a damaged one shows.
    Ok(document.finish().map_err(|_| UnusableFont)?)
}

fn draw_marks(surface: &mut Surface, marks: &[Mark], embedded: &mut Embedded) -> Result<()> {
    for group in marks.chunk_by(share_a_line) {
        match &group[0] {
            Mark::Stroke(stroke) => draw_stroke(surface, stroke)?,
            Mark::Text(first) => GlyphLine::join(first, group).draw(surface, embedded)?,
            Mark::Sideways(text) => {
                let turn = Transform::from_rotate_at(90.0, text.at.x, text.at.y);
                GlyphLine::join(text, group).draw_transformed(turn, surface, embedded)?;
            }
            Mark::Slanted(text) => {
                GlyphLine::join(text, group).draw_transformed(transform(text.slant()), surface, embedded)?;
            }
            Mark::Fill(fill) => {
                fill_with(surface, fill.ink);
                surface.draw_path(&path(&fill.path)?);
            }
            Mark::Picture(picture, bounds) => {
                draw_picture(surface, embedded.picture(picture)?, picture.matrix_into(*bounds))?
            }
        }
    }
    Ok(())
}

fn share_a_line(one: &Mark, other: &Mark) -> bool {
    match (one, other) {
        (Mark::Text(one), Mark::Text(other)) => {
            one.at.y == other.at.y && one.size == other.size && one.ink == other.ink
        }
        _ => false,
    }
}

/// Pieces of text on one baseline, joined by widening the last glyph of each to reach the next. Drawing a
/// grid's row this way is three times as fast as cell by cell, and far smaller.
struct GlyphLine<'a> {
    /// This piece has the baseline, size and ink that all share.
    first: &'a Text,
    left: f32,
    text: String,
    glyphs: Vec<KrillaGlyph>,
    /// The font of each glyph.
    faces: Vec<&'a Arc<Face>>,
}

impl<'a> GlyphLine<'a> {
    fn join(first: &'a Text, marks: &'a [Mark]) -> Self {
        let left = rounded(first.left());
        let mut line = Self { first, left, text: String::new(), glyphs: Vec::new(), faces: Vec::new() };
        let mut pen = left;
        for mark in marks {
            let Some(piece) = mark.text() else { continue };
            if let Some(last) = line.glyphs.last_mut() {
                let gap = ((piece.left() - pen) / piece.size / GAP_STEP).round() * GAP_STEP;
                last.x_advance += gap;
                pen += gap * piece.size;
            }
            line.push(piece);
            pen += piece.width();
        }
        line
    }

    fn push(&mut self, piece: &'a Text) {
        let start = self.text.len();
        for glyph in &piece.run.glyphs {
            let source = start + glyph.source.start..start + glyph.source.end;
            let (right, up) = glyph.offset;
            let id = GlyphId::new(glyph.id);
            self.glyphs.push(KrillaGlyph::new(id, glyph.advance, right, up, 0.0, source, None));
            self.faces.push(&glyph.face);
        }
        self.text += &piece.run.text;
    }

    fn draw_transformed(
        &self,
        transform: Transform,
        surface: &mut Surface,
        embedded: &mut Embedded,
    ) -> Result<()> {
        surface.push_transform(&transform);
        let outcome = self.draw(surface, embedded);
        surface.pop();
        outcome
    }

    fn draw(&self, surface: &mut Surface, embedded: &mut Embedded) -> Result<()> {
        let Text { at, size, ink, .. } = *self.first;
        fill_with(surface, ink);
        let mut left = self.left;
        let mut rest = self.glyphs.as_slice();
        for same_font in self.faces.chunk_by(|one, other| Arc::ptr_eq(one, other)) {
            let (glyphs, later) = rest.split_at(same_font.len());
            let font = embedded.font(same_font[0])?;
            surface.draw_glyphs(Point::from_xy(left, at.y), glyphs, font, &self.text, size, false);
            left += glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * size;
            rest = later;
        }
        Ok(())
    }
}

/// The fonts and pictures used so far, so that each is embedded once, even a logo on every page.
#[derive(Default)]
struct Embedded {
    fonts: HashMap<*const Face, Font>,
    pictures: Vec<(Arc<Picture>, Image)>,
}

impl Embedded {
    fn font(&mut self, face: &Arc<Face>) -> Result<Font, UnusableFont> {
        if let Some(font) = self.fonts.get(&Arc::as_ptr(face)) {
            return Ok(font.clone());
        }
        let weight = [(Tag::new(b"wght"), f32::from(face.weight.number()))];
        let axes: &[_] = if face.is_variable() { &weight } else { &[] };
        let font = Font::new_variable(Arc::clone(&face.data).into(), face.index, axes).ok_or(UnusableFont)?;
        self.fonts.insert(Arc::as_ptr(face), font.clone());
        Ok(font)
    }

    fn picture(&mut self, picture: &Arc<Picture>) -> Result<Image> {
        if let Some((_, image)) = self.pictures.iter().find(|(known, _)| Arc::ptr_eq(known, picture)) {
            return Ok(image.clone());
        }
        let image = match picture.kind {
            // A PDF holds a JPEG as it is, in a fraction of the room that its pixels would take.
            PictureKind::Jpeg => Image::from_jpeg(Arc::clone(&picture.bytes).into(), false),
            PictureKind::Png => {
                let pixels = Pixels { size: picture.stored_size(), rgb: picture.stored_pixels()?.into() };
                Image::from_custom(pixels, false)
            }
        };
        let image = image.map_err(internal).context("a picture cannot be put in a PDF")?;
        self.pictures.push((Arc::clone(picture), image.clone()));
        Ok(image)
    }
}

/// A picture with no transparency.
#[derive(Clone, Hash)]
struct Pixels {
    size: (u32, u32),
    rgb: Arc<Vec<u8>>,
}

impl CustomImage for Pixels {
    fn color_channel(&self) -> &[u8] {
        &self.rgb
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        ImageColorspace::Rgb
    }
}

fn draw_picture(surface: &mut Surface, image: Image, matrix: [f32; 6]) -> Result<()> {
    let size = Size::from_wh(1.0, 1.0).ok_or_else(|| internal("a picture has no area"))?;
    surface.push_transform(&transform(matrix));
    surface.draw_image(image, size);
    surface.pop();
    Ok(())
}

fn transform([sx, ky, kx, sy, tx, ty]: [f32; 6]) -> Transform {
    Transform::from_row(sx, ky, kx, sy, tx, ty)
}

fn paint(ink: Ink) -> Paint {
    match ink {
        Ink::Grey(lightness) => luma::Color::new(lightness).into(),
        Ink::Colour([red, green, blue]) => rgb::Color::new(red, green, blue).into(),
    }
}

fn fill_with(surface: &mut Surface, ink: Ink) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: paint(ink), ..Fill::default() }));
}

fn draw_stroke(surface: &mut Surface, stroke: &Stroke) -> Result<()> {
    surface.set_fill(None);
    surface.set_stroke(Some(krilla::paint::Stroke {
        paint: paint(stroke.ink),
        width: stroke.width,
        line_cap: LineCap::Round,
        ..Default::default()
    }));
    surface.draw_path(&path(&stroke.path)?);
    Ok(())
}

fn path(segments: &[Segment]) -> Result<Path> {
    let mut path = PathBuilder::new();
    for segment in segments {
        match *segment {
            Segment::Move(to) => path.move_to(to.x, to.y),
            Segment::Line(to) => path.line_to(to.x, to.y),
            Segment::Curve([a, b, end]) => path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y),
            Segment::Close => path.close(),
        }
    }
    path.finish().ok_or_else(|| internal("a path has no length"))
}
