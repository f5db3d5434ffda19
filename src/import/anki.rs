//! Reads Anki's "Notes in Plain Text": `#name:value` lines, then a note a row.

use anyhow::{Result, ensure};

use super::plain::numbered_lines;
use super::records::Records;
use super::table::{self, Cell, Provenance, Record};
use super::{ListError, Reading, Remarks, Sink, html};

/// The line, name and value of each setting.
fn settings(text: &str) -> impl Iterator<Item = (usize, String, &str)> {
    numbered_lines(text).map_while(|(number, line)| {
        let (name, value) = line.strip_prefix('#')?.split_once(':')?;
        Some((number, name.to_lowercase(), value.trim()))
    })
}

pub fn is_export(text: &str) -> bool {
    settings(text).any(|(_, name, _)| name == "separator" || name == "html")
}

pub fn read(text: &str, reading: &Reading, sink: Sink) -> Result<Remarks> {
    let mut separator = "\t";
    let mut has_html = true;
    let mut not_fields = Vec::new();
    let mut last_setting = 0;
    for (line, name, value) in settings(text) {
        last_setting = line;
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
    let field = |(column, cell): (usize, Cell)| {
        if not_fields.contains(&column) {
            Cell::default()
        } else if has_html {
            without_sounds(&html::to_text(&cell)).into()
        } else {
            without_sounds(&cell).into()
        }
    };
    let notes = Records::new(text, reading.delimiter.as_deref().unwrap_or(separator))
        .filter(|record| record.line > last_setting)
        .map(|Record { line, cells }| {
            ensure!(cells.len() > not_fields.len(), ListError::MissingCells { line });
            Ok(Record { line, cells: (1..).zip(cells).map(field).collect() })
        });
    table::read(notes, reading, Provenance::Headless, sink)
}

fn without_sounds(field: &str) -> String {
    let mut parts = field.split("[sound:");
    let first = parts.next().unwrap_or_default();
    let rest = parts.map(|part| part.split_once(']').map_or(part, |(_, after)| after));
    String::from_iter([first].into_iter().chain(rest)).trim().to_owned()
}
