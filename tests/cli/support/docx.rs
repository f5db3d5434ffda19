//! Reads Word documents back.

use std::fs::File;
use std::path::Path;

use quick_xml::events::Event;

/// One of the XML parts in `word/`, such as `document`.
pub fn part(path: &Path, name: &str) -> String {
    let mut archive = zip::ZipArchive::new(File::open(path).unwrap()).unwrap();
    let xml = std::io::read_to_string(archive.by_name(&format!("word/{name}.xml")).unwrap()).unwrap();
    // The reader fails on a tag that is not closed in its turn.
    let mut reader = quick_xml::Reader::from_str(&xml);
    while reader.read_event().unwrap() != Event::Eof {}
    xml
}

/// The text of each run in some XML.
pub fn runs(xml: &str) -> Vec<String> {
    let before_each_end = xml.split_inclusive("</w:t>").filter_map(|piece| piece.strip_suffix("</w:t>"));
    let text =
        |piece: &str| quick_xml::escape::unescape(piece.rsplit('>').next().unwrap()).unwrap().into_owned();
    before_each_end.map(text).collect()
}

pub fn text(path: &Path) -> String {
    runs(&part(path, "document")).join(" ")
}
