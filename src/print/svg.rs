//! Draws pages as SVG. The format has no pages, so several are set one below the other.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::font::{FontFile, Role};
use super::page::{Align, Ink, Mark, Page, Segment, Stroke, Text};

/// Verdana has nearly the widths of DejaVu Sans, for viewers that lack it.
const BUILT_IN_FAMILIES: &str = "'DejaVu Sans', Verdana, sans-serif";

pub fn draw(pages: &[Page], out: &mut impl Write) -> io::Result<()> {
    draw_opening(pages, out)?;
    let mut top = 0.0;
    for page in pages {
        writeln!(out, r#"<g transform="translate(0 {top})">"#)?;
        for mark in &page.marks {
            match mark {
                Mark::Text(text) => draw_text(text, out)?,
                Mark::Stroke(stroke) => draw_stroke(stroke, out)?,
            }
        }
        writeln!(out, "</g>")?;
        top += page.paper.height;
    }
    writeln!(out, "</svg>")
}

/// The root element's tag, any font of the user's, and the white paper.
fn draw_opening(pages: &[Page], out: &mut impl Write) -> io::Result<()> {
    let width = pages.iter().map(|page| page.paper.width).fold(0.0, f32::max);
    let height: f32 = pages.iter().map(|page| page.paper.height).sum();
    let custom_font = custom_font(pages);
    let custom_family = if custom_font.is_some() { "Puzzle, " } else { "" };
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" "#)?;
    write!(out, r#"viewBox="0 0 {width} {height}" font-family="{custom_family}{BUILT_IN_FAMILIES}" "#)?;
    writeln!(out, r#"style="font-variant-ligatures:no-common-ligatures">"#)?;
    if let Some(font) = custom_font {
        let data = BASE64_STANDARD.encode(&font.bytes);
        writeln!(
            out,
            "<style>@font-face{{font-family:Puzzle;src:url(data:font/ttf;base64,{data})}}</style>"
        )?;
    }
    writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)
}

fn custom_font(pages: &[Page]) -> Option<&FontFile> {
    pages.iter().flat_map(|page| &page.marks).find_map(|mark| match mark {
        Mark::Text(text) => text.run.uses(Role::Custom),
        Mark::Stroke(_) => None,
    })
}

fn draw_text(text: &Text, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<text x="{}" y="{}" font-size="{}""#, text.at.x, text.at.y, text.size)?;
    match text.align {
        Align::Left => {}
        Align::Centre => write!(out, r#" text-anchor="middle""#)?,
        Align::Right => write!(out, r#" text-anchor="end""#)?,
    }
    if text.run.uses(Role::Bold).is_some() {
        write!(out, r#" font-weight="bold""#)?;
    }
    if text.ink != Ink::Black {
        write!(out, r#" fill="rgb({0},{0},{0})""#, text.ink.lightness())?;
    }
    writeln!(out, ">{}</text>", html_escape::encode_text(&text.run.text))
}

fn draw_stroke(Stroke { path, width }: &Stroke, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<path fill="none" stroke="black" stroke-linecap="round" stroke-width="{width}" d=""#)?;
    draw_path(path, out)?;
    writeln!(out, r#""/>"#)
}

fn draw_path(path: &[Segment], out: &mut impl Write) -> io::Result<()> {
    for segment in path {
        match *segment {
            Segment::Move(to) => write!(out, "M{} {}", to.x, to.y)?,
            Segment::Line(to) => write!(out, "L{} {}", to.x, to.y)?,
            Segment::Curve([a, b, end]) => {
                write!(out, "C{} {} {} {} {} {}", a.x, a.y, b.x, b.y, end.x, end.y)?
            }
        }
    }
    Ok(())
}
