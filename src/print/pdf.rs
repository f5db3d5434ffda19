//! Draws pages as PDF: fonts embedded and subset, and nothing that a printer's upload check refuses.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use krilla::color::luma;
use krilla::geom::{Path, PathBuilder, Point};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use krilla::{Document, SerializeSettings};

use super::font::Face;
use super::page::{Mark, Page, Segment, Stroke, Text, rounded};

/// Gaps are rounded to this, in ems. No eye can tell, and the few numbers that result compress well.
const GAP_STEP: f32 = 1.0 / 64.0;

#[derive(Debug, thiserror::Error)]
#[error("the font cannot be embedded in a PDF")]
pub struct UnusableFont;

pub fn draw(pages: &[Page]) -> Result<Vec<u8>> {
    let settings =
        SerializeSettings { xmp_metadata: false, enable_tagging: false, ..SerializeSettings::default() };
    let mut document = Document::new_with(settings);
    let mut fonts = EmbeddedFonts::default();
    for Page { paper, marks } in pages {
        let size = PageSettings::from_wh(paper.width, paper.height).context("the paper has no area")?;
        let mut page = document.start_page_with(size);
        let mut surface = page.surface();
        let outcome = draw_marks(&mut surface, marks, &mut fonts);
        surface.finish();
        page.finish();
        outcome?;
    }
    // Fonts are cut down to their subsets here, which is when a damaged one shows.
    Ok(document.finish().map_err(|_| UnusableFont)?)
}

fn draw_marks(surface: &mut Surface, marks: &[Mark], fonts: &mut EmbeddedFonts) -> Result<()> {
    for group in marks.chunk_by(share_a_line) {
        match &group[0] {
            Mark::Stroke(stroke) => draw_stroke(surface, stroke)?,
            Mark::Text(first) => GlyphLine::join(first, group).draw(surface, fonts)?,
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
/// grid's row so is three times as fast as cell by cell, and far smaller.
struct GlyphLine<'a> {
    /// It gives the baseline, size and ink of them all.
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
            let Mark::Text(piece) = mark else { continue };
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

    fn draw(&self, surface: &mut Surface, fonts: &mut EmbeddedFonts) -> Result<()> {
        let Text { at, size, ink, .. } = *self.first;
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint: luma::Color::new(ink.lightness()).into(), ..Fill::default() }));
        let mut left = self.left;
        let mut rest = self.glyphs.as_slice();
        for same_font in self.faces.chunk_by(|one, other| Arc::ptr_eq(one, other)) {
            let (glyphs, later) = rest.split_at(same_font.len());
            let font = fonts.get(same_font[0])?;
            surface.draw_glyphs(Point::from_xy(left, at.y), glyphs, font, &self.text, size, false);
            left += glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>() * size;
            rest = later;
        }
        Ok(())
    }
}

/// The fonts used so far, so that each is embedded once.
#[derive(Default)]
struct EmbeddedFonts(HashMap<*const Face, Font>);

impl EmbeddedFonts {
    fn get(&mut self, face: &Arc<Face>) -> Result<Font, UnusableFont> {
        if let Some(font) = self.0.get(&Arc::as_ptr(face)) {
            return Ok(font.clone());
        }
        let weight = [(Tag::new(b"wght"), f32::from(face.weight.number()))];
        let axes: &[_] = if face.is_variable() { &weight } else { &[] };
        let font = Font::new_variable(Arc::clone(&face.data).into(), face.index, axes).ok_or(UnusableFont)?;
        self.0.insert(Arc::as_ptr(face), font.clone());
        Ok(font)
    }
}

fn draw_stroke(surface: &mut Surface, stroke: &Stroke) -> Result<()> {
    surface.set_fill(None);
    surface.set_stroke(Some(krilla::paint::Stroke {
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
        }
    }
    path.finish().context("a path has no length")
}
