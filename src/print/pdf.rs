//! Draws pages as PDF: fonts embedded and subset, and nothing that a printer's upload check refuses.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use anyhow::{Context, Result};
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::font::{FontFile, Role};
use super::page::{Mark, Page, Segment, Stroke, Text};

/// Gaps are rounded to this, in ems. No eye can tell, and the few numbers that result compress well.
const GAP_STEP: f32 = 1.0 / 64.0;
const UNUSABLE_FONT: &str = "the font cannot be embedded in a PDF; name another with --font";

pub fn draw(pages: &[Page]) -> Result<Vec<u8>> {
    let settings =
        SerializeSettings { xmp_metadata: false, enable_tagging: false, ..SerializeSettings::default() };
    let (mut document, mut fonts) = (Document::new_with(settings), HashMap::new());
    for Page { paper, marks } in pages {
        let mut page = document.start_page_with(
            PageSettings::from_wh(paper.width, paper.height).context("the paper has no area")?,
        );
        let mut surface = page.surface();
        let outcome = marks.chunk_by(share_a_line).try_for_each(|marks| match &marks[0] {
            Mark::Stroke(stroke) => draw_stroke(&mut surface, stroke),
            Mark::Text(first) => draw_line(&mut surface, first, marks, &mut fonts),
        });
        surface.finish();
        page.finish();
        outcome?;
    }
    document.finish().ok().context(UNUSABLE_FONT)
}

/// Drawing a grid row as one run of glyphs is three times as fast as cell by cell, and far smaller.
fn share_a_line(one: &Mark, other: &Mark) -> bool {
    let style = |text: &Text| (text.at.1, text.size, text.ink);
    matches!((one, other), (Mark::Text(one), Mark::Text(other)) if style(one) == style(other))
}

fn draw_line(
    surface: &mut Surface,
    first: &Text,
    marks: &[Mark],
    fonts: &mut HashMap<Role, Font>,
) -> Result<()> {
    let (mut glyphs, mut files) = (Vec::<KrillaGlyph>::new(), Vec::new());
    let (mut content, mut left) = (String::new(), (first.left() * 20.0).round() / 20.0);
    let mut pen = left;
    for mark in marks {
        let Mark::Text(text) = mark else { continue };
        if let Some(last) = glyphs.last_mut() {
            let gap = ((text.left() - pen) / text.size / GAP_STEP).round() * GAP_STEP;
            last.x_advance += gap;
            pen += gap * text.size;
        }
        for glyph in &text.run.glyphs {
            let source = content.len() + glyph.source.start..content.len() + glyph.source.end;
            let (id, (right, up)) = (GlyphId::new(glyph.id), glyph.offset);
            glyphs.push(KrillaGlyph::new(id, glyph.advance, right, up, 0.0, source, None));
            files.push(&glyph.font);
        }
        content += &text.run.text;
        pen += text.width();
    }
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: luma::Color::new(first.ink.lightness()).into(), ..Fill::default() }));
    let mut rest = glyphs.as_slice();
    for alike in files.chunk_by(|one, other| one.role == other.role) {
        let (piece, later) = rest.split_at(alike.len());
        let start = Point::from_xy(left, first.at.1);
        surface.draw_glyphs(start, piece, embedded(alike[0], fonts)?, &content, first.size, false);
        left += piece.iter().map(|glyph| glyph.x_advance).sum::<f32>() * first.size;
        rest = later;
    }
    Ok(())
}

fn embedded(file: &Arc<FontFile>, fonts: &mut HashMap<Role, Font>) -> Result<Font> {
    Ok(match fonts.entry(file.role) {
        Entry::Occupied(known) => known.get().clone(),
        Entry::Vacant(new) => {
            let data: Arc<dyn AsRef<[u8]> + Send + Sync> = file.clone();
            new.insert(Font::new(data.into(), 0).context(UNUSABLE_FONT)?).clone()
        }
    })
}

fn draw_stroke(surface: &mut Surface, stroke: &Stroke) -> Result<()> {
    let mut path = PathBuilder::new();
    for segment in &stroke.path {
        match *segment {
            Segment::Move((x, y)) => path.move_to(x, y),
            Segment::Line((x, y)) => path.line_to(x, y),
            Segment::Curve([a, b, end]) => path.cubic_to(a.0, a.1, b.0, b.1, end.0, end.1),
        }
    }
    surface.set_fill(None);
    surface.set_stroke(Some(krilla::paint::Stroke {
        width: stroke.width,
        line_cap: LineCap::Round,
        ..Default::default()
    }));
    surface.draw_path(&path.finish().context("a stroke has no length")?);
    Ok(())
}
