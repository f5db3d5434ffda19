//! Draws pages as PDF: fonts embedded and subset, and nothing that a printer's upload check refuses.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use krilla::color::luma;
use krilla::geom::{PathBuilder, Point};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::font::Role;
use super::page::{Mark, Page, Segment, Stroke, Text};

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
    document.finish().map_err(|_| anyhow!("the font cannot be embedded in a PDF; name another with --font"))
}

/// Drawing a grid row as one run of glyphs is three times as fast as cell by cell, and far smaller.
fn share_a_line(one: &Mark, other: &Mark) -> bool {
    let style = |text: &Text| (text.at.1, text.size, text.ink, text.run.font.role);
    matches!((one, other), (Mark::Text(one), Mark::Text(other)) if style(one) == style(other))
}

fn draw_line(
    surface: &mut Surface,
    first: &Text,
    marks: &[Mark],
    fonts: &mut HashMap<Role, Font>,
) -> Result<()> {
    let font = match fonts.entry(first.run.font.role) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => {
            let data: Arc<dyn AsRef<[u8]> + Send + Sync> = first.run.font.clone();
            new.insert(
                Font::new(data.into(), 0)
                    .context("the font cannot be used in a PDF; name another with --font")?,
            )
        }
    };
    let (mut glyphs, mut content, mut pen) = (Vec::<KrillaGlyph>::new(), String::new(), first.left());
    for mark in marks {
        let Mark::Text(text) = mark else { continue };
        if let Some(last) = glyphs.last_mut() {
            last.x_advance += (text.left() - pen) / text.size;
        }
        glyphs.extend(text.run.glyphs.iter().map(|glyph| {
            let source = content.len() + glyph.source.start..content.len() + glyph.source.end;
            KrillaGlyph::new(
                GlyphId::new(glyph.id),
                glyph.advance,
                glyph.offset.0,
                glyph.offset.1,
                0.0,
                source,
                None,
            )
        }));
        content += &text.run.text;
        pen = text.left() + text.width();
    }
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: luma::Color::new(first.ink.lightness()).into(), ..Fill::default() }));
    surface.draw_glyphs(
        Point::from_xy(first.left(), first.at.1),
        &glyphs,
        font.clone(),
        &content,
        first.size,
        false,
    );
    Ok(())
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
