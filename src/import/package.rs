//! The ZIP archives of XML that office files are. A tiny one can unpack to gigabytes, so each has a limit.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Cursor, Read};
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};
use zip::ZipArchive;

use super::error::{ListError, OVER_LIMIT, Result};
use super::reading::InputFormat;

/// Any file may unpack to this much.
const MIN_ALLOWANCE_MEGABYTES: usize = 32;
/// A larger one may unpack to this many times its size. Real files reach about a quarter of it.
const MAX_EXPANSION: usize = 200;
/// No file may unpack to more.
const MAX_ALLOWANCE_MEGABYTES: usize = 1024;

/// How many bytes a file may unpack to.
#[derive(Default)]
pub struct Allowance {
    limit: usize,
    left: usize,
}

impl Allowance {
    pub fn for_file(bytes: &[u8]) -> Self {
        let expanded = bytes.len().saturating_mul(MAX_EXPANSION);
        let limit = expanded.clamp(MIN_ALLOWANCE_MEGABYTES << 20, MAX_ALLOWANCE_MEGABYTES << 20);
        Self { limit, left: limit }
    }

    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        let megabytes = self.limit >> 20;
        ensure!(
            bytes <= self.left,
            failure!(OVER_LIMIT,
                "it unpacks to more than the limit of {megabytes} MB for a file of its size";
                "save the words alone as CSV or text")
        );
        self.left -= bytes;
        Ok(())
    }
}

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The number of each part, by its name in lower case.
    parts: BTreeMap<String, usize>,
    /// What the file should be, for the message if it is damaged.
    kind: &'static str,
}

/// One step through an XML file. Names are without their namespace prefixes.
pub enum Xml<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

impl<'a> Package<'a> {
    pub fn begins(bytes: &[u8]) -> bool {
        bytes.starts_with(b"PK\x03\x04")
    }

    /// Opens an archive only to see what is in it.
    pub fn peek(bytes: &'a [u8]) -> Option<Self> {
        if !Self::begins(bytes) {
            return None;
        }
        let archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
        let name = |index| Some(archive.name_for_index(index)?.ok()?.to_lowercase().replace('\\', "/"));
        let parts = (0..archive.len()).filter_map(|index| Some((name(index)?, index))).collect();
        Some(Self { archive, parts, kind: "an archive" })
    }

    /// Opens an archive that is within the limit. It is unpacked to find out, since the sizes in it may be false.
    pub fn open(bytes: &'a [u8], kind: &'static str) -> Result<Self> {
        let Self { mut archive, parts, .. } = Self::peek(bytes).ok_or(ListError::Damaged(kind))?;
        let mut allowance = Allowance::for_file(bytes);
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(|_| ListError::Damaged(kind))?;
            let size = io::copy(&mut part.take(allowance.left as u64 + 1), &mut io::sink());
            allowance.spend(usize::try_from(size.map_err(|_| ListError::Damaged(kind))?)?)?;
        }
        Ok(Self { archive, parts, kind })
    }

    /// The format of a workbook or a Word document, whatever its file is called.
    pub fn format_of(bytes: &[u8]) -> Option<InputFormat> {
        const ODS_TYPE: &[u8] = b"opendocument.spreadsheet";
        let package = Package::peek(bytes)?;
        if package.has("word/document") {
            Some(InputFormat::Docx)
        } else if package.has("xl/workbook") {
            Some(InputFormat::Xlsx)
        } else if bytes.windows(ODS_TYPE.len()).take(200).any(|window| window == ODS_TYPE) {
            // The type is stored unpacked, at the start of the file.
            Some(InputFormat::Ods)
        } else {
            None
        }
    }

    pub fn has(&self, start_of_name: &str) -> bool {
        self.find(start_of_name).is_some()
    }

    fn find(&self, start_of_name: &str) -> Option<usize> {
        let start = start_of_name.to_lowercase();
        let (name, &index) = self.parts.range(start.clone()..).next()?;
        name.starts_with(&start).then_some(index)
    }

    fn part(&mut self, start_of_name: &str) -> Result<impl Read> {
        let index = self.find(start_of_name).ok_or(ListError::Damaged(self.kind))?;
        Ok(self.archive.by_index(index).map_err(|_| ListError::Damaged(self.kind))?)
    }

    /// The whole of the first part whose name begins so.
    pub fn bytes(&mut self, start_of_name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.part(start_of_name)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Goes through the XML of the first part whose name begins so.
    pub fn walk(&mut self, start_of_name: &str, mut visit: impl FnMut(Xml) -> Result<()>) -> Result<()> {
        let kind = self.kind;
        let mut reader = Reader::from_reader(BufReader::new(self.part(start_of_name)?));
        reader.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(|_| ListError::Damaged(kind))? {
                Event::Start(tag) => visit(Xml::Open(tag.local_name().as_ref(), &tag))?,
                Event::End(tag) => visit(Xml::Close(tag.local_name().as_ref()))?,
                Event::Text(text) => visit(Xml::Text(&text.xml10_content()))?,
                Event::CData(text) => visit(Xml::Text(&text.xml10_content()))?,
                Event::GeneralRef(entity) => {
                    let entity = format!("&{};", entity.xml10_content());
                    visit(Xml::Text(&html_escape::decode_html_entities(&entity)))?;
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

/// The value of a tag's attribute, named with its prefix. A name with none matches any prefix.
pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes
        .with_checks(false)
        .map_while(Result::ok)
        .find(|attribute| attribute.key.as_ref() == name || attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

pub fn number<T: FromStr>(tag: &BytesStart, name: &str) -> Option<T> {
    attribute(tag, name)?.parse().ok()
}

/// The `val` attribute, in which Word and Excel keep a property's value.
pub fn value(tag: &BytesStart) -> String {
    attribute(tag, "val").unwrap_or_default()
}

/// Whether a tag that switches something, such as `strike`, switches it on.
pub fn is_on(tag: &BytesStart) -> bool {
    !matches!(value(tag).as_str(), "0" | "false" | "off")
}
