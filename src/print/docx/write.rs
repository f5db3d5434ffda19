//! Saves sheets as a DOCX file, which is a ZIP archive of XML parts.

use std::io::{self, Cursor, Write};

use quick_xml::escape::escape;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::body::BodyXml;
use super::model::{DocxSheet, Logo, PageSetup};
use crate::diagnostic::{Result, internal};
use crate::print::png;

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
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        // These parts are small or already compressed, and starting a compressor takes as long as writing a sheet.
        archive.start_file(name, options.compression_method(CompressionMethod::Stored)).map_err(internal)?;
        archive.write_all(&bytes)?;
    }
    archive.start_file("word/document.xml", options.compression_level(Some(1))).map_err(internal)?;
    document(&mut archive, sheets, setup)?;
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
    let mut body = BodyXml::default();
    for (index, sheet) in sheets.iter().enumerate() {
        body.sheet(sheet, index == 0);
        body.move_to(out)?;
    }
    body.end(setup);
    body.move_to(out)?;
    write!(out, "</w:body></w:document>")
}
