//! Draws pages as SVG. The format has no pages, so several are set one below the other.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::font::Role;
use super::page::{Ink, Mark, Page, Segment, Stroke, Text};

pub fn draw(pages: &[Page], out: &mut impl Write) -> io::Result<()> {
    let width = pages.iter().map(|page| page.paper.width).fold(0.0, f32::max);
    let height: f32 = pages.iter().map(|page| page.paper.height).sum();
    let custom_font = pages.iter().flat_map(|page| &page.marks).find_map(|mark| match mark {
        Mark::Text(text) => text.run.uses(Role::Custom),
        Mark::Stroke(_) => None,
    });
    // Verdana has nearly the widths of DejaVu Sans, for viewers that lack it.
    let family = format!("{}'DejaVu Sans', Verdana, sans-serif", custom_font.map_or("", |_| "Puzzle, "));
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" "#)?;
    writeln!(
        out,
        r#"viewBox="0 0 {width} {height}" font-family="{family}" style="font-variant-ligatures:no-common-ligatures">"#
    )?;
    if let Some(font) = custom_font {
        let data = BASE64_STANDARD.encode(&font.bytes);
        writeln!(
            out,
            "<style>@font-face{{font-family:Puzzle;src:url(data:font/ttf;base64,{data})}}</style>"
        )?;
    }
    writeln!(out, r#"<rect width="100%" height="100%" fill="white"/>"#)?;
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

fn draw_text(Text { at: (x, y), align, size, ink, run }: &Text, out: &mut impl Write) -> io::Result<()> {
    let anchor = ["", r#" text-anchor="middle""#, r#" text-anchor="end""#][*align as usize];
    let weight = if run.uses(Role::Bold).is_some() { r#" font-weight="bold""# } else { "" };
    let fill = if *ink == Ink::Black {
        String::new()
    } else {
        format!(r#" fill="rgb({0},{0},{0})""#, ink.lightness())
    };
    writeln!(
        out,
        r#"<text x="{x}" y="{y}" font-size="{size}"{anchor}{weight}{fill}>{}</text>"#,
        html_escape::encode_text(&run.text)
    )
}

fn draw_stroke(Stroke { path, width }: &Stroke, out: &mut impl Write) -> io::Result<()> {
    write!(out, r#"<path fill="none" stroke="black" stroke-linecap="round" stroke-width="{width}" d=""#)?;
    for segment in path {
        match *segment {
            Segment::Move((x, y)) => write!(out, "M{x} {y}")?,
            Segment::Line((x, y)) => write!(out, "L{x} {y}")?,
            Segment::Curve([a, b, end]) => {
                write!(out, "C{} {} {} {} {} {}", a.0, a.1, b.0, b.1, end.0, end.1)?
            }
        }
    }
    writeln!(out, r#""/>"#)
}
