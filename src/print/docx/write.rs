//! Saves sheets as a DOCX file, which is a ZIP archive of XML parts. The schema fixes the order of an element's
//! properties.

use std::io::{self, BufWriter, Cursor, Write};

use quick_xml::escape::escape;
use unicode_bidi::{Level, ParagraphBidiInfo};
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::model::{
    Borders, DocxCell, DocxSheet, DocxTable, Element, LINE_HEIGHT, Logo, MARGIN, PageSetup, Paragraph, Role,
    RowHeight,
};
use crate::diagnostic::{Result, internal};
use crate::print::page::{Align, Ink};
use crate::print::png;
use crate::words::TextDirection;
use crate::words::text_direction::has_right_to_left;

/// Word measures pictures in English Metric Units.
const EMUS_IN_A_POINT: f32 = 12_700.0;
const NAMESPACES: &str = r#"xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
  xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships""#;
const HEADER_TYPE: &str = r#"<Override PartName="/word/header.xml"
  ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.header+xml"/>"#;

/// A part that is much the same in every document, as a format string.
macro_rules! template {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/docx/", $name, ".xml"))
    };
}

/// Word measures pages and tables in twentieths of a point.
fn twips(points: f32) -> usize {
    (points * 20.0).round() as usize
}

/// Each sheet starts a page.
pub fn write(sheets: &[DocxSheet]) -> Result<Vec<u8>> {
    let setup = &sheets.first().ok_or_else(|| internal("a document needs a sheet"))?.setup;
    let header_type = if setup.logo.is_some() { HEADER_TYPE } else { "" };
    let mut parts = vec![
        ("[Content_Types].xml", format!(template!("content-types"), header = header_type).into()),
        ("_rels/.rels", relationships(&[("officeDocument", "word/document.xml")]).into_bytes()),
        ("word/settings.xml", template!("settings").into()),
        ("word/styles.xml", styles(setup).into()),
    ];
    let mut linked = vec![("settings", "settings.xml"), ("styles", "styles.xml")];
    if let Some(logo) = &setup.logo {
        linked.push(("header", "header.xml"));
        parts.extend([
            ("word/header.xml", header(logo).into()),
            ("word/_rels/header.xml.rels", relationships(&[("image", "media/logo.png")]).into()),
            ("word/media/logo.png", png::encode_picture(&logo.picture)?),
        ]);
    }
    parts.push(("word/_rels/document.xml.rels", relationships(&linked).into()));

    // With a fixed time, a seed always gives the same bytes.
    let options =
        SimpleFileOptions::default().compression_level(Some(1)).last_modified_time(DateTime::default());
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(name, options).map_err(internal)?;
        archive.write_all(&bytes)?;
    }
    archive.start_file("word/document.xml", options).map_err(internal)?;
    document(&mut BufWriter::new(&mut archive), sheets, setup)?;
    Ok(archive.finish().map_err(internal)?.into_inner())
}

/// Links a part to others, each given as its type and its path. The type also serves as the link's ID.
fn relationships(links: &[(&str, &str)]) -> String {
    let types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |(id, path): &(&str, &str)| {
        format!(r#"<Relationship Id="{id}" Type="{types}/{id}" Target="{path}"/>"#)
    };
    let links = String::from_iter(links.iter().map(link));
    format!(
        r#"<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{links}</Relationships>"#
    )
}

fn styles(setup: &PageSetup) -> String {
    format!(
        template!("styles"),
        language = escape(&setup.language),
        body = escape(&setup.body_font),
        heading = escape(&setup.heading_font),
        grid = escape(&setup.grid_font),
    )
}

fn header(logo: &Logo) -> String {
    format!(
        template!("header"),
        side = if logo.direction.is_right_to_left() { "left" } else { "right" },
        width = (logo.width * EMUS_IN_A_POINT) as u32,
        height = (logo.height * EMUS_IN_A_POINT) as u32,
    )
}

fn document(out: &mut impl Write, sheets: &[DocxSheet], setup: &PageSetup) -> io::Result<()> {
    write!(out, "<w:document {NAMESPACES}><w:body>")?;
    for (index, sheet) in sheets.iter().enumerate() {
        // A table cannot start a page or end a document, so thin paragraphs do both.
        gap(out, 1.0, if index > 0 { "<w:pageBreakBefore/>" } else { "" })?;
        for element in &sheet.elements {
            match element {
                Element::Paragraph(text) => paragraph(out, text)?,
                Element::Table(cells) => table(out, cells)?,
                Element::Gap(height) => gap(out, *height, "")?,
            }
        }
    }
    gap(out, 1.0, "")?;
    section(out, setup)?;
    write!(out, "</w:body></w:document>")?;
    out.flush()
}

/// The paper, its margins and its header.
fn section(out: &mut impl Write, PageSetup { paper, logo, .. }: &PageSetup) -> io::Result<()> {
    write!(out, "<w:sectPr>")?;
    if logo.is_some() {
        write!(out, r#"<w:headerReference w:type="default" r:id="header"/>"#)?;
    }
    let [width, height, edge] = [paper.width, paper.height, MARGIN].map(twips);
    let orientation = if width > height { "landscape" } else { "portrait" };
    write!(out, r#"<w:pgSz w:w="{width}" w:h="{height}" w:orient="{orientation}"/>"#)?;
    let top = twips(MARGIN + logo.as_ref().map_or(0.0, |logo| logo.height));
    write!(out, r#"<w:pgMar w:top="{top}" w:right="{edge}" w:bottom="{edge}" w:left="{edge}""#)?;
    write!(out, r#" w:header="{}" w:footer="0" w:gutter="0"/></w:sectPr>"#, edge * 5 / 6)
}

fn line_height(out: &mut impl Write, height: f32) -> io::Result<()> {
    write!(out, r#"<w:spacing w:line="{}" w:lineRule="exact"/>"#, twips(height))
}

/// An empty paragraph, with any further properties as XML.
fn gap(out: &mut impl Write, height: f32, properties: &str) -> io::Result<()> {
    write!(out, "<w:p><w:pPr>{properties}")?;
    line_height(out, height)?;
    write!(out, "</w:pPr></w:p>")
}

fn hex(ink: Ink) -> String {
    let [red, green, blue] = ink.rgb();
    format!("{red:02X}{green:02X}{blue:02X}")
}

/// The stretches of a paragraph that each run one way. Word places spaces and punctuation by their run's direction.
fn stretches(Paragraph { text, direction, .. }: &Paragraph) -> Vec<(&str, TextDirection)> {
    if !direction.is_right_to_left() && !has_right_to_left(text) {
        return vec![(text, TextDirection::LeftToRight)];
    }
    let base = if direction.is_right_to_left() { Level::rtl() } else { Level::ltr() };
    let mut stretches = Vec::new();
    let mut rest = text.as_str();
    // There is a level for each byte.
    for levels in
        ParagraphBidiInfo::new(text, Some(base)).levels.chunk_by(|one, next| one.is_rtl() == next.is_rtl())
    {
        let (stretch, later) = rest.split_at(levels.len());
        let direction =
            if levels[0].is_rtl() { TextDirection::RightToLeft } else { TextDirection::LeftToRight };
        stretches.push((stretch, direction));
        rest = later;
    }
    stretches
}

fn run(out: &mut impl Write, stretch: &str, direction: TextDirection, text: &Paragraph) -> io::Result<()> {
    write!(out, "<w:r><w:rPr>")?;
    if text.is_bold {
        write!(out, "<w:b/><w:bCs/>")?;
    }
    if text.ink != Ink::BLACK {
        write!(out, r#"<w:color w:val="{}"/>"#, hex(text.ink))?;
    }
    let half_points = (text.size * 2.0) as usize;
    write!(out, r#"<w:sz w:val="{half_points}"/><w:szCs w:val="{half_points}"/>"#)?;
    if direction.is_right_to_left() {
        write!(out, "<w:rtl/>")?;
    }
    write!(out, r#"</w:rPr><w:t xml:space="preserve">{}</w:t></w:r>"#, escape(stretch))
}

fn paragraph(out: &mut impl Write, text: &Paragraph) -> io::Result<()> {
    write!(out, "<w:p><w:pPr>")?;
    match text.role {
        Role::Body => {}
        Role::Heading => write!(out, r#"<w:pStyle w:val="Heading1"/>"#)?,
        Role::Grid => write!(out, r#"<w:pStyle w:val="Grid"/>"#)?,
    }
    if text.direction.is_right_to_left() {
        write!(out, "<w:bidi/>")?;
    }
    line_height(out, text.size * LINE_HEIGHT)?;
    match text.align {
        Align::Left => {}
        Align::Centre => write!(out, r#"<w:jc w:val="center"/>"#)?,
        Align::Right => write!(out, r#"<w:jc w:val="right"/>"#)?,
    }
    write!(out, "</w:pPr>")?;
    for (stretch, direction) in stretches(text) {
        run(out, stretch, direction, text)?;
    }
    write!(out, "</w:p>")
}

fn table(out: &mut impl Write, DocxTable { widths, rows }: &DocxTable) -> io::Result<()> {
    let widths: Vec<usize> = widths.iter().map(|&width| twips(width)).collect();
    // Columns are given from the left. Unless a table says so, LibreOffice may mirror one that holds Hebrew or Arabic.
    write!(out, r#"<w:tbl><w:tblPr><w:bidiVisual w:val="0"/>"#)?;
    write!(out, r#"<w:tblW w:w="{}" w:type="dxa"/>"#, widths.iter().sum::<usize>())?;
    write!(out, r#"<w:jc w:val="center"/><w:tblLayout w:type="fixed"/>"#)?;
    write!(
        out,
        r#"<w:tblCellMar><w:left w:w="0" w:type="dxa"/><w:right w:w="0" w:type="dxa"/></w:tblCellMar>"#
    )?;
    write!(out, "</w:tblPr><w:tblGrid>")?;
    for width in &widths {
        write!(out, r#"<w:gridCol w:w="{width}"/>"#)?;
    }
    write!(out, "</w:tblGrid>")?;
    for row in rows {
        let (height, rule) = match row.height {
            RowHeight::Exactly(height) => (twips(height), "exact"),
            RowHeight::AtLeast(height) => (twips(height), "atLeast"),
        };
        write!(
            out,
            r#"<w:tr><w:trPr><w:cantSplit/><w:trHeight w:val="{height}" w:hRule="{rule}"/></w:trPr>"#
        )?;
        for (content, &width) in row.cells.iter().zip(&widths) {
            cell(out, content, width)?;
        }
        write!(out, "</w:tr>")?;
    }
    write!(out, "</w:tbl>")
}

fn cell(out: &mut impl Write, content: &DocxCell, width: usize) -> io::Result<()> {
    write!(out, r#"<w:tc><w:tcPr><w:tcW w:w="{width}" w:type="dxa"/><w:tcBorders>"#)?;
    let Borders { top, left, bottom, right } = content.borders;
    for (is_ruled, edge) in [(top, "top"), (left, "left"), (bottom, "bottom"), (right, "right")] {
        if is_ruled {
            // The size is in eighths of a point.
            write!(out, r#"<w:{edge} w:val="single" w:sz="8" w:color="000000"/>"#)?;
        }
    }
    write!(out, "</w:tcBorders>")?;
    if content.is_shaded {
        write!(out, r#"<w:shd w:val="clear" w:fill="{}"/>"#, hex(Ink::SHADE))?;
    }
    write!(out, r#"<w:vAlign w:val="center"/></w:tcPr>"#)?;
    paragraph(out, &content.paragraph)?;
    write!(out, "</w:tc>")
}
