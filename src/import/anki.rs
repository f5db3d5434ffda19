//! Reads Anki's "Notes in Plain Text": `#name:value` lines, then a note a row.

use anyhow::Result;

use super::table::{self, Hint, Record};
use super::{Reading, Remarks, Sink, delimited, html};

fn settings(text: &str) -> impl Iterator<Item = (String, &str)> {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines
        .map_while(|line| line.strip_prefix('#')?.split_once(':'))
        .map(|(name, value)| (name.to_lowercase(), value.trim()))
}

pub fn is_export(text: &str) -> bool {
    settings(text).any(|(name, _)| name == "separator" || name == "html")
}

pub fn read(text: &str, reading: &Reading, sink: Sink) -> Result<Remarks> {
    let (mut separator, mut has_html, mut not_fields) = ("\t", true, Vec::new());
    for (name, value) in settings(text) {
        match (name.as_str(), value.to_lowercase().as_str()) {
            ("separator", "tab" | "") => separator = "\t",
            ("separator", "comma") => separator = ",",
            ("separator", "semicolon") => separator = ";",
            ("separator", "space") => separator = " ",
            ("separator", "pipe") => separator = "|",
            ("separator", "colon") => separator = ":",
            ("separator", _) => separator = value,
            ("html", enabled) => has_html = enabled != "false",
            // The columns of the GUID, note type, deck and tags.
            (name, column) if name.ends_with(" column") => not_fields.extend(column.parse::<usize>()),
            _ => {}
        }
    }
    let field = |(column, cell): (usize, String)| match () {
        () if not_fields.contains(&column) => String::new(),
        () if has_html => without_sounds(&html::to_text(&cell)),
        () => without_sounds(&cell),
    };
    let records = delimited::records(text, reading.delimiter.as_deref().unwrap_or(separator));
    let notes = records.skip(settings(text).count()).map(|record| {
        record.map(|Record { line, cells }| Record { line, cells: (1..).zip(cells).map(field).collect() })
    });
    table::read(notes, reading, Hint::Headless, sink)
}

fn without_sounds(field: &str) -> String {
    let mut parts = field.split("[sound:");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    String::from_iter([first].into_iter().chain(rest)).trim().to_owned()
}
