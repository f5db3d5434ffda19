//! Saves sheets as a DOCX file, which is a ZIP archive of XML parts.

use std::io::{self, Cursor, Write};

use quick_xml::escape::escape;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

use super::body::{BodyXml, Media, drawing};
use super::model::{DocxSheet, Logo, PageSetup};
use crate::diagnostic::{Result, internal};
use crate::print::{Drawing, png};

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
    let mut media = Media::new();
    let mut files = Vec::new();
    for picture in sheets.iter().flat_map(DocxSheet::pictures) {
        if !media.contains_key(picture) {
            let (link, drawn) = (format!("image{}", files.len()), Drawing::of(picture)?);
            files.push((link.clone(), format!("word/media/{link}.png"), drawn.to_png()?));
            media.insert(picture, (link, drawn));
        }
    }
    for (link, path, bytes) in &mut files {
        linked.push((link, path.trim_start_matches("word/")));
        parts.push((path, std::mem::take(bytes)));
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
    document(&mut archive, sheets, setup, &media)?;
    Ok(archive.finish().map_err(internal)?.into_inner())
}

/// Links a part to others, each given as the link's ID and its path. An ID is a type, perhaps with a number.
fn relationships(links: &[(&str, &str)]) -> String {
    let types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |(id, path): &(&str, &str)| {
        let kind = id.trim_end_matches(char::is_numeric);
        format!(r#"<Relationship Id="{id}" Type="{types}/{kind}" Target="{path}"/>"#)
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
        drawing = drawing(1, "Logo", "image", (logo.width, logo.height)),
    )
}

fn document(out: &mut impl Write, sheets: &[DocxSheet], setup: &PageSetup, media: &Media) -> io::Result<()> {
    write!(out, "<w:document {NAMESPACES}><w:body>")?;
    let mut body = BodyXml::new(media);
    for (index, sheet) in sheets.iter().enumerate() {
        body.sheet(sheet, index == 0);
        body.move_to(out)?;
    }
    body.end(setup);
    body.move_to(out)?;
    write!(out, "</w:body></w:document>")
}
