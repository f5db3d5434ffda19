//! Listings, such as saved puzzles and scores, as an aligned table, CSV or JSON Lines.

use serde::Serialize;
use serde_json::Value;

pub use super::csv::encode as encode_csv;
use crate::diagnostic::Result;
use crate::words::escapes::to_json;
use crate::words::text::{as_one_line, one_line, width};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TableFormat {
    #[default]
    Table,
    Csv,
    Json,
}

/// Rows in columns, with no trailing spaces.
pub fn aligned(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows.first().map_or(0, Vec::len)];
    for row in rows {
        for (cell, widest) in row.iter().zip(&mut widths) {
            *widest = width(&as_one_line(cell)).max(*widest);
        }
    }
    let mut text = String::new();
    for row in rows {
        let mut spaces_due = 0;
        for (cell, widest) in row.iter().zip(&widths) {
            let cell = as_one_line(cell);
            if !cell.is_empty() {
                text.extend(std::iter::repeat_n(' ', std::mem::take(&mut spaces_due)));
                text.push_str(&cell);
            }
            spaces_due += widest + 2 - width(&cell);
        }
        text.push('\n');
    }
    text
}

/// Names with commas between them, on indented lines of at most `limit` columns. No name is split.
pub fn comma_list(names: &[String], limit: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for name in names.iter().map(|name| one_line(name)) {
        match lines.last_mut() {
            Some(line) if width(line) + width(&name) + ", ,".len() <= limit => *line += &format!(", {name}"),
            _ => lines.push(format!("  {name}")),
        }
    }
    lines.join(",\n")
}

/// The named fields of a record, as text.
pub fn cells(fields: &[&str], record: &Value) -> Vec<String> {
    let cell = |value: &Value| match value {
        Value::String(text) => text.clone(),
        Value::Null => String::new(),
        other => other.to_string(),
    };
    fields.iter().map(|field| cell(&record[field])).collect()
}

/// One line of JSON Lines.
pub fn json_line(record: &Value) -> Result<String> {
    Ok(to_json(record)? + "\n")
}

/// Records that have the named fields.
pub fn render(format: TableFormat, fields: &[&str], records: &[impl Serialize]) -> Result<Vec<u8>> {
    let records: Vec<Value> = records.iter().map(serde_json::to_value).collect::<Result<_, _>>()?;
    let header = fields
        .iter()
        .map(|field| if format == TableFormat::Table { field.to_uppercase() } else { field.to_string() });
    let body = records.iter().map(|record| cells(fields, record));
    let rows = || Vec::<Vec<String>>::from_iter([header.collect()].into_iter().chain(body));
    Ok(match format {
        TableFormat::Table => aligned(&rows()).into_bytes(),
        TableFormat::Csv => encode_csv(rows())?,
        TableFormat::Json => records.iter().map(json_line).collect::<Result<String>>()?.into_bytes(),
    })
}
