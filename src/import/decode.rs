//! Turns bytes into text, and names the kinds of file that people try as lists but that cannot be read.

use encoding_rs::{Encoding, UTF_8};

use super::error::FileError;
use super::package::Package;
use crate::diagnostic::Result;
use crate::words::escapes::without_escapes;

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

/// The text of a file, with `\n` for every line end and no escape sequences. A byte-order mark overrules `encoding`.
pub fn decode(name: &str, bytes: &[u8], encoding: Option<&'static Encoding>) -> Result<String> {
    check_bytes(name, bytes)?;
    let (text, used, is_malformed) = encoding.unwrap_or(UTF_8).decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(FileError::NotText { name: name.to_owned(), encoding: used.name() }.into());
    }
    // They go before the text is split, since a colour code may hold a semicolon.
    let text = without_escapes(&text);
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() })
}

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
pub fn check_markup(name: &str, text: &[u8]) -> Result<()> {
    let start = text[..text.len().min(4096)].trim_ascii_start().to_ascii_lowercase();
    let begins = |mark: &str| start.starts_with(mark.as_bytes());
    let has = |mark: &str| start.windows(mark.len()).any(|window| window == mark.as_bytes());
    if (begins("{") || begins("ipuz(")) && has("//ipuz.org/") {
        refuse(name, "an ipuz puzzle", COPY)
    } else if ["<!doctype html", "<html", "<table"].into_iter().any(begins) {
        refuse(name, "a web page", COPY)
    } else if begins("<?xml") || begins("<svg") {
        refuse(name, "an XML file", COPY)
    } else {
        Ok(())
    }
}

fn refuse(name: &str, kind: &str, remedy: &str) -> Result<()> {
    bail!(failure!("unreadable_kind_of_file", "{name} is {kind}, which cannot be read here";
            format!("{remedy}")))
}
