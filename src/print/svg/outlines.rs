//! Text as outlines, for fonts that a viewer will not have. A file then carries only the glyphs that it uses,
//! each once, and looks the same in every program.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use skrifa::outline::pen::SvgPen;

use crate::print::font::Face;
use crate::print::page::Text;

/// Outlines are written in whole numbers of this many to the em.
const EM: f32 = 1000.0;

/// The glyphs that the file has defined so far, each with the number in its `id`.
#[derive(Default)]
pub struct Outlines(HashMap<(*const Face, u32), usize>);

impl Outlines {
    /// `fill` is the attribute that gives the ink, if there is one.
    pub fn draw(&mut self, text: &Text, fill: &str, out: &mut impl Write) -> io::Result<()> {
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
