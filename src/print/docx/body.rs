//! Writes paragraphs and tables as the body of a Word document. The schema fixes the order of an element's properties.
//!
//! Each letter of a grid takes some 300 bytes of markup, so the pieces are joined without `write!`, which is slower.

use std::collections::HashMap;
use std::io::{self, Write};

use quick_xml::escape::escape;
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::model::{
    Borders, DocxCell, DocxSheet, DocxTable, Element, InlinePicture, LINE_HEIGHT, MARGIN, PageSetup,
    Paragraph, Role, RowHeight,
};
use crate::print::Drawing;
use crate::print::page::{Align, Ink};
use crate::words::text_direction::has_right_to_left;
use crate::words::{TextDirection, WordPicture};

/// Word measures pictures in English Metric Units.
const EMUS_IN_A_POINT: f32 = 12_700.0;

/// The pictures of a document's words, each with the ID of the link to its file.
pub type Media<'a> = HashMap<&'a WordPicture, (String, Drawing)>;

pub struct BodyXml<'a> {
    xml: String,
    media: &'a Media<'a>,
    /// How many pictures have been placed.
    placed: usize,
}

/// A picture in a line of text. `id` is its own in the document, and `link` names its file.
pub fn drawing(id: usize, name: &str, link: &str, (width, height): (f32, f32)) -> String {
    format!(
        include_str!("../../../data/docx/drawing.xml"),
        id = id,
        name = escape(name),
        link = link,
        width = (width * EMUS_IN_A_POINT) as u32,
        height = (height * EMUS_IN_A_POINT) as u32,
    )
}

/// Word measures pages and tables in twentieths of a point.
fn twips(points: f32) -> usize {
    (points * 20.0).round() as usize
}

impl<'a> BodyXml<'a> {
    pub fn new(media: &'a Media<'a>) -> Self {
        Self { xml: String::new(), media, placed: 0 }
    }

    /// Writes out what has been added, and forgets it.
    pub fn move_to(&mut self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(self.xml.as_bytes())?;
        self.xml.clear();
        Ok(())
    }

    pub fn sheet(&mut self, sheet: &DocxSheet, is_first: bool) {
        // A table cannot start a page or end a document, so thin paragraphs do both.
        self.gap(1.0, if is_first { "" } else { "<w:pageBreakBefore/>" });
        for element in &sheet.elements {
            match element {
                Element::Paragraph(paragraph) => self.paragraph(paragraph),
                Element::Table(table) => self.table(table),
                Element::Gap(height) => self.gap(*height, ""),
            }
        }
    }

    /// What follows the last sheet: the paper, its margins and its header.
    pub fn end(&mut self, PageSetup { paper, logo, .. }: &PageSetup) {
        self.gap(1.0, "");
        self.raw("<w:sectPr>");
        if logo.is_some() {
            self.raw(r#"<w:headerReference w:type="default" r:id="header"/>"#);
        }
        let [width, height, edge] = [paper.width, paper.height, MARGIN].map(twips);
        let orientation = if width > height { "landscape" } else { "portrait" };
        self.raw(&format!(r#"<w:pgSz w:w="{width}" w:h="{height}" w:orient="{orientation}"/>"#));
        let top = twips(MARGIN + logo.as_ref().map_or(0.0, |logo| logo.height));
        self.raw(&format!(r#"<w:pgMar w:top="{top}" w:right="{edge}" w:bottom="{edge}" w:left="{edge}""#));
        self.number(r#" w:header=""#, edge * 5 / 6, r#"" w:footer="0" w:gutter="0"/></w:sectPr>"#);
    }

    #[inline]
    fn raw(&mut self, xml: &str) {
        self.xml.push_str(xml);
    }

    #[inline(always)]
    fn between(&mut self, before: &str, value: &str, after: &str) {
        self.raw(before);
        self.raw(value);
        self.raw(after);
    }

    #[inline(always)]
    fn number(&mut self, before: &str, number: usize, after: &str) {
        self.between(before, itoa::Buffer::new().format(number), after);
    }

    fn colour(&mut self, before: &str, ink: Ink, after: &str) {
        let [red, green, blue] = ink.rgb();
        self.between(before, &format!("{red:02X}{green:02X}{blue:02X}"), after);
    }

    fn line_height(&mut self, height: f32) {
        self.number(r#"<w:spacing w:line=""#, twips(height), r#"" w:lineRule="exact"/>"#);
    }

    /// An empty paragraph, with any further properties as XML.
    fn gap(&mut self, height: f32, properties: &str) {
        self.raw("<w:p><w:pPr>");
        self.raw(properties);
        self.line_height(height);
        self.raw("</w:pPr></w:p>");
    }

    fn paragraph(&mut self, paragraph: &Paragraph) {
        self.raw("<w:p><w:pPr>");
        match paragraph.role {
            Role::Body => {}
            Role::Heading => self.raw(r#"<w:pStyle w:val="Heading1"/>"#),
            Role::Grid => self.raw(r#"<w:pStyle w:val="Grid"/>"#),
        }
        if paragraph.direction.is_right_to_left() {
            self.raw("<w:bidi/>");
        }
        self.line_height(paragraph.size * LINE_HEIGHT);
        match paragraph.align {
            Align::Left => {}
            Align::Centre => self.raw(r#"<w:jc w:val="center"/>"#),
            Align::Right => self.raw(r#"<w:jc w:val="right"/>"#),
        }
        self.raw("</w:pPr>");
        self.runs(paragraph);
        self.raw("</w:p>");
    }

    /// A run for each stretch of text that goes one way. Word places spaces and punctuation by their run's direction.
    fn runs(&mut self, paragraph: &Paragraph) {
        let Paragraph { text, direction, .. } = paragraph;
        if !direction.is_right_to_left() && !has_right_to_left(text) {
            return self.run(text, TextDirection::LeftToRight, paragraph);
        }
        let base = if direction.is_right_to_left() { Level::rtl() } else { Level::ltr() };
        let mut rest = text.as_str();
        // There is a level for each byte.
        let levels = ParagraphBidiInfo::new(text, Some(base)).levels;
        for levels in levels.chunk_by(|one, next| one.is_rtl() == next.is_rtl()) {
            let (stretch, later) = rest.split_at(levels.len());
            let direction =
                if levels[0].is_rtl() { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
            self.run(stretch, direction, paragraph);
            rest = later;
        }
    }

    fn run(&mut self, stretch: &str, direction: TextDirection, paragraph: &Paragraph) {
        self.raw("<w:r><w:rPr>");
        if paragraph.is_bold {
            self.raw("<w:b/><w:bCs/>");
        }
        if paragraph.ink != Ink::BLACK {
            self.colour(r#"<w:color w:val=""#, paragraph.ink, r#""/>"#);
        }
        let half_points = (paragraph.size * 2.0) as usize;
        self.number(r#"<w:sz w:val=""#, half_points, r#""/>"#);
        self.number(r#"<w:szCs w:val=""#, half_points, r#""/>"#);
        if direction.is_right_to_left() {
            self.raw("<w:rtl/>");
        }
        if stretch.contains(char::is_whitespace) {
            self.raw(r#"</w:rPr><w:t xml:space="preserve">"#);
        } else {
            self.raw("</w:rPr><w:t>");
        }
        self.raw(&escape(stretch));
        self.raw("</w:t></w:r>");
    }

    fn table(&mut self, DocxTable { widths, rows }: &DocxTable) {
        let widths: Vec<usize> = widths.iter().map(|&width| twips(width)).collect();
        // Columns are given from the left. Unless a table says so, LibreOffice may mirror one that holds Hebrew or Arabic.
        self.raw(r#"<w:tbl><w:tblPr><w:bidiVisual w:val="0"/>"#);
        self.number(r#"<w:tblW w:w=""#, widths.iter().sum(), r#"" w:type="dxa"/>"#);
        self.raw(r#"<w:jc w:val="center"/><w:tblLayout w:type="fixed"/>"#);
        self.raw(
            r#"<w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar>"#,
        );
        self.raw("</w:tblPr><w:tblGrid>");
        for &width in &widths {
            self.number(r#"<w:gridCol w:w=""#, width, r#""/>"#);
        }
        self.raw("</w:tblGrid>");
        for row in rows {
            let (height, rule) = match row.height {
                RowHeight::Exactly(height) => (height, "exact"),
                RowHeight::AtLeast(height) => (height, "atLeast"),
            };
            self.number(r#"<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val=""#, twips(height), r#"""#);
            self.between(r#" w:hRule=""#, rule, r#""/></w:trPr>"#);
            for (cell, &width) in row.cells.iter().zip(&widths) {
                self.cell(cell, width);
            }
            self.raw("</w:tr>");
        }
        self.raw("</w:tbl>");
    }

    fn cell(&mut self, cell: &DocxCell, width: usize) {
        self.number(r#"<w:tc><w:tcPr><w:tcW w:w=""#, width, r#"" w:type="dxa"/>"#);
        self.borders(cell.borders);
        if cell.is_shaded {
            self.colour(r#"<w:shd w:val="clear" w:fill=""#, Ink::SHADE, r#""/>"#);
        }
        self.raw(r#"<w:vAlign w:val="center"/></w:tcPr>"#);
        match &cell.picture {
            Some(picture) => self.picture(picture),
            None => self.paragraph(&cell.paragraph),
        }
        self.raw("</w:tc>");
    }

    fn picture(&mut self, InlinePicture { picture, side, number }: &InlinePicture) {
        // A line of an exact height would cut the picture off.
        self.raw(
            r#"<w:p><w:pPr><w:spacing w:line="240" w:lineRule="auto"/><w:jc w:val="center"/></w:pPr><w:r>"#,
        );
        if let Some((link, drawn)) = self.media.get(picture) {
            self.placed += 1;
            // The logo's ID is 1.
            self.raw(&drawing(self.placed + 1, &number.to_string(), link, drawn.size_within(*side)));
        }
        self.raw("</w:r></w:p>");
    }

    fn borders(&mut self, Borders { top, left, bottom, right }: Borders) {
        if !(top || left || bottom || right) {
            return;
        }
        self.raw("<w:tcBorders>");
        for (is_ruled, edge) in [(top, "top"), (left, "left"), (bottom, "bottom"), (right, "right")] {
            if is_ruled {
                // The size is in eighths of a point.
                self.between("<w:", edge, r#" w:val="single" w:sz="8" w:color="000000"/>"#);
            }
        }
        self.raw("</w:tcBorders>");
    }
}
