//! Draws pages as SVG. The format has no pages, so several are set one below the other.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use skrifa::outline::pen::SvgPen;

use super::font::{BuiltInFont, Face, Supplier, Weight};
use super::geometry::{Bounds, Point};
use super::page::{Align, Background, Fill, Ink, Mark, Page, Segment, Stroke, Text};
use super::picture::{Picture, PictureKind};
use crate::words::TextDirection;

/// Verdana has nearly the widths of DejaVu Sans, for viewers that lack it.
const BUILT_IN_FAMILIES: &str = "'DejaVu Sans', Verdana, sans-serif";
/// Outlines are written in whole numbers of this many to the em.
const EM: f32 = 1000.0;

pub fn draw(pages: &[Page], out: &mut impl Write) -> io::Result<()> {
    draw_opening(pages, out)?;
    let mut outlines = Outlines::default();
    let mut top = 0.0;
    let mut pictures = Vec::new();
    for page in pages {
        writeln!(out, r#"<g transform="translate(0 {top})">"#)?;
        for mark in &page.marks {
            match mark {
                Mark::Text(text) => draw_text(text, &mut outlines, out)?,
                Mark::Sideways(text) => {
                    let Point { x, y } = text.at;
                    writeln!(out, r#"<g transform="rotate(90 {x} {y})">"#)?;
                    draw_text(text, &mut outlines, out)?;
                    writeln!(out, "</g>")?;
                }
                Mark::Slanted(text) => {
                    let matrix = written_matrix(text.slant());
                    writeln!(out, r#"<g transform="matrix({matrix})">"#)?;
                    draw_text(text, &mut outlines, out)?;
                    writeln!(out, "</g>")?;
                }
                Mark::Fill(fill) => draw_fill(fill, out)?,
                Mark::Picture(picture, bounds) => draw_picture(picture, *bounds, &mut pictures, out)?,
                Mark::Stroke(stroke) => draw_stroke(stroke, out)?,
            }
        }
        writeln!(out, "</g>")?;
        top += page.paper.height;
    }
    writeln!(out, "</svg>")
}

/// The root element's tag and the white paper.
fn draw_opening(pages: &[Page], out: &mut impl Write) -> io::Result<()> {
    let width = pages.iter().map(|page| page.paper.width).fold(0.0, f32::max);
    let height: f32 = pages.iter().map(|page| page.paper.height).sum();
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" "#)?;
    write!(out, r#"viewBox="0 0 {width} {height}" font-family="{BUILT_IN_FAMILIES}" "#)?;
    writeln!(out, r#"style="font-variant-ligatures:no-common-ligatures">"#)?;
    if pages.iter().any(|page| page.background == Background::White) {
        writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
    }
    Ok(())
}

fn written_matrix(matrix: [f32; 6]) -> String {
    matrix.map(|number| number.to_string()).join(" ")
}

fn colour(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    if ink == Ink::BLACK { "black".into() } else { format!("rgb({red},{green},{blue})") }
}

/// Text in DejaVu Sans stays text, which can be selected and edited. Any other font becomes outlines.
fn draw_text(text: &Text, outlines: &mut Outlines, out: &mut impl Write) -> io::Result<()> {
    let fill = match text.ink {
        Ink::BLACK => String::new(),
        ink => format!(r#" fill="{}""#, colour(ink)),
    };
    let glyphs = &text.run.glyphs;
    if glyphs.iter().any(|glyph| glyph.face.supplier != Supplier::BuiltIn(BuiltInFont::DejaVuSans)) {
        return outlines.draw(text, &fill, out);
    }
    write!(out, r#"<text x="{}" y="{}" font-size="{}""#, text.at.x, text.at.y, text.size)?;
    match text.align {
        Align::Left => {}
        Align::Centre => write!(out, r#" text-anchor="middle""#)?,
        Align::Right => write!(out, r#" text-anchor="end""#)?,
    }
    if glyphs.iter().any(|glyph| glyph.face.weight == Weight::Bold) {
        write!(out, r#" font-weight="bold""#)?;
    }
    if text.run.text.contains("  ") {
        write!(out, r#" xml:space="preserve""#)?;
    }
    let content = html_escape::encode_text(&text.run.text);
    if TextDirection::of(&text.run.text) == Some(TextDirection::RightToLeft) {
        // An embedding sets the order of the line. The `direction` attribute would also swap its anchor's sides.
        writeln!(out, "{fill}>&#x202B;{content}&#x202C;</text>")
    } else {
        writeln!(out, "{fill}>{content}</text>")
    }
}

/// Text as outlines, for fonts that a viewer will not have. It holds the glyphs that the file has defined so far,
/// each with the number in its `id`.
#[derive(Default)]
struct Outlines(HashMap<(*const Face, u32), usize>);

impl Outlines {
    /// `fill` is the attribute that gives the ink, if there is one.
    fn draw(&mut self, text: &Text, fill: &str, out: &mut impl Write) -> io::Result<()> {
        let label = html_escape::encode_double_quoted_attribute(&text.run.text);
        let scale = text.size / EM;
        // A font's y runs up, and a page's runs down.
        let transform = format!("translate({} {}) scale({scale} -{scale})", text.left(), text.at.y);
        write!(out, r#"<g aria-label="{label}" transform="{transform}"{fill}>"#)?;
        let mut pen = 0.0;
        for glyph in &text.run.glyphs {
            let number = self.define(&glyph.face, glyph.id, out)?;
            let (right, up) = glyph.offset;
            let x = ((pen + right) * EM).round();
            let y = (up * EM).round();
            write!(out, r##"<use href="#glyph{number}" x="{x}" y="{y}"/>"##)?;
            pen += glyph.advance;
        }
        writeln!(out, "</g>")
    }

    fn define(&mut self, face: &Arc<Face>, glyph: u32, out: &mut impl Write) -> io::Result<usize> {
        let key = (Arc::as_ptr(face), glyph);
        if let Some(&number) = self.0.get(&key) {
            return Ok(number);
        }
        let number = self.0.len();
        let mut path = SvgPen::with_precision(0);
        face.trace(glyph, EM, &mut path).map_err(io::Error::other)?;
        write!(out, r#"<defs><path id="glyph{number}" d="{path}"/></defs>"#)?;
        self.0.insert(key, number);
        Ok(number)
    }
}

/// A picture's data is written where it is first used, and `written` keeps those that have been.
fn draw_picture<'a>(
    picture: &'a Arc<Picture>,
    bounds: Bounds,
    written: &mut Vec<&'a Arc<Picture>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let known = written.iter().position(|known| Arc::ptr_eq(known, picture));
    let id = known.unwrap_or(written.len());
    if known.is_none() {
        written.push(picture);
        let kind = match picture.kind {
            PictureKind::Png => "png",
            PictureKind::Jpeg => "jpeg",
        };
        write!(out, r#"<defs><image id="picture{id}" width="1" height="1" preserveAspectRatio="none" "#)?;
        writeln!(
            out,
            r#"href="data:image/{kind};base64,{}"/></defs>"#,
            BASE64_STANDARD.encode(&*picture.bytes)
        )?;
    }
    let matrix = written_matrix(picture.matrix_into(bounds));
    writeln!(out, r##"<use href="#picture{id}" transform="matrix({matrix})"/>"##)
}

fn draw_fill(Fill { path, ink }: &Fill, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<path fill="{}" d=""#, colour(*ink))?;
    draw_path(path, out)?;
    writeln!(out, r#""/>"#)
}

fn draw_stroke(Stroke { path, width, ink }: &Stroke, out: &mut impl Write) -> io::Result<()> {
    let ink = colour(*ink);
    write!(out, r#"<path fill="none" stroke="{ink}" stroke-linecap="round" stroke-width="{width}" d=""#)?;
    draw_path(path, out)?;
    writeln!(out, r#""/>"#)
}

fn draw_path(path: &[Segment], out: &mut impl Write) -> io::Result<()> {
    for segment in path {
        match *segment {
            Segment::Move(to) => write!(out, "M{} {}", to.x, to.y)?,
            Segment::Line(to) => write!(out, "L{} {}", to.x, to.y)?,
            Segment::Close => write!(out, "Z")?,
            Segment::Curve([a, b, end]) => {
                write!(out, "C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, end.x, end.y)?
            }
        }
    }
    Ok(())
}
