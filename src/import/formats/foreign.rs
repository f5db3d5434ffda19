//! Names the kinds of file that people try as lists, and that are not read.

use anyhow::{Result, bail};

use super::package::Package;

const COPY: &str = "copy its words into a text file";
const SAVE_AS_DOCX: &str = "save it as .docx or as text";
const UNPACK: &str = "unpack it first";

/// How a kind of file begins, what it is, and what to do with it.
const SIGNATURES: [(&[u8], &str, &str); 9] = [
    (b"%PDF-", "a PDF", COPY),
    (b"\x89PNG", "a PNG picture", "type its words into a text file"),
    (b"\xFF\xD8\xFF", "a JPEG picture", "type its words into a text file"),
    (b"GIF89a", "a GIF picture", "type its words into a text file"),
    (b"{\\rtf", "an RTF document", SAVE_AS_DOCX),
    (
        b"\xD0\xCF\x11\xE0",
        "an old or password-protected Office file",
        "save it as .docx or .xlsx, with no password",
    ),
    (b"SQLite format 3\0", "an SQLite database", "export its words as CSV"),
    (b"\x1F\x8B", "a gzip archive", UNPACK),
    (b"7z\xBC\xAF", "a 7-Zip archive", UNPACK),
];

/// The start of a name inside a ZIP archive, what that makes the archive, and what to do with it.
const PACKAGES: [(&str, &str, &str); 7] = [
    ("word/", "a Word document", COPY),
    ("xl/", "an Excel workbook", "save it as CSV"),
    ("ppt/", "a PowerPoint presentation", COPY),
    ("collection.anki", "an Anki package", "export the deck as \"Notes in Plain Text\""),
    ("Index/Document.iwa", "a Pages, Numbers or Keynote file", "export it as .docx or .xlsx"),
    ("META-INF/container.xml", "an EPUB book", COPY),
    ("content.xml", "an OpenDocument file", "save it as .docx, as text or as CSV"),
];

/// Refuses a file that is known by its first bytes not to be text.
pub fn check_bytes(name: &str, bytes: &[u8]) -> Result<()> {
    if let Some((_, kind, remedy)) = SIGNATURES.iter().find(|(start, ..)| bytes.starts_with(start)) {
        return refuse(name, kind, remedy);
    } else if bytes.get(2..).is_some_and(|rest| rest.starts_with(b"ACROSS&DOWN")) {
        return refuse(name, "an Across Lite crossword", COPY);
    } else if Package::begins(bytes) {
        let package = Package::peek(bytes);
        let known =
            PACKAGES.iter().find(|(part, ..)| package.as_ref().is_some_and(|package| package.has(part)));
        let (_, kind, remedy) = known.unwrap_or(&("", "a ZIP archive", UNPACK));
        return refuse(name, kind, remedy);
    }
    Ok(())
}

/// Refuses text whose markup would be taken for words.
pub fn check_text(name: &str, text: &str) -> Result<()> {
    let start = text[..text.floor_char_boundary(4096)].trim_start().to_ascii_lowercase();
    if (start.starts_with('{') || start.starts_with("ipuz(")) && start.contains("//ipuz.org/") {
        refuse(name, "an ipuz puzzle", COPY)
    } else if ["<!doctype html", "<html", "<table"].iter().any(|tag| start.starts_with(tag)) {
        refuse(name, "a web page", COPY)
    } else if start.starts_with("<?xml") || start.starts_with("<svg") {
        refuse(name, "an XML file", COPY)
    } else {
        Ok(())
    }
}

fn refuse(name: &str, kind: &str, remedy: &str) -> Result<()> {
    bail!("{name} is {kind}, which cannot be read here; {remedy}")
}
