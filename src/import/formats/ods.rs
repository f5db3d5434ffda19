//! Reads the cells of an OpenDocument spreadsheet.
//!
//! The format repeats rows and cells by a count. The library that reads Excel's files lays all of them out
//! as it opens a file, empty ones too, so that a few hundred bytes can take gigabytes.

use std::collections::HashSet;

use anyhow::Result;
use quick_xml::events::BytesStart;

use super::package::{Package, Xml, attribute};
use super::workbook::Gatherer;
use crate::import::limits::MAX_COLUMNS;

#[derive(Default)]
struct SheetReader {
    hidden_styles: HashSet<String>,
    style: String,
    row: usize,
    row_repeats: usize,
    column: usize,
    /// The row's cells that hold anything, each with its column.
    cells: Vec<(usize, String)>,
    cell: Option<OpenCell>,
    /// How many comments enclose the reader's position.
    comment_depth: usize,
}

struct OpenCell {
    repeats: usize,
    /// A number, a date or the like, which is given apart from the text that shows it.
    value: Option<String>,
    text: String,
    paragraph_depth: usize,
}

pub fn gather(package: &mut Package, gatherer: &mut Gatherer) -> Result<()> {
    let mut reader = SheetReader::default();
    package.walk("content.xml", |step| {
        match step {
            Xml::Open("annotation", _) => reader.comment_depth += 1,
            Xml::Close("annotation") => reader.comment_depth = reader.comment_depth.saturating_sub(1),
            _ if reader.comment_depth > 0 => {}
            Xml::Open(name, tag) => reader.open(name, tag, gatherer),
            Xml::Close(name) => reader.close(name, gatherer)?,
            Xml::Text(text) => reader.write(text),
        }
        Ok(())
    })
}

fn repeats(tag: &BytesStart, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

fn value_of(cell: &BytesStart) -> Option<String> {
    if ["office:value-type", "calcext:value-type"]
        .iter()
        .any(|name| attribute(cell, name).as_deref() == Some("error"))
    {
        return Some(String::new());
    }
    let names = ["office:value", "office:string-value", "office:date-value", "office:boolean-value"];
    names.iter().find_map(|name| attribute(cell, name))
}

impl SheetReader {
    fn open(&mut self, name: &str, tag: &BytesStart, gatherer: &mut Gatherer) {
        match name {
            "style" => self.style = attribute(tag, "style:name").unwrap_or_default(),
            "table-properties" if attribute(tag, "table:display").as_deref() == Some("false") => {
                self.hidden_styles.insert(std::mem::take(&mut self.style));
            }
            "table" => {
                let is_hidden = attribute(tag, "table:style-name")
                    .is_some_and(|style| self.hidden_styles.contains(&style));
                gatherer.begin_sheet(attribute(tag, "table:name").unwrap_or_default());
                if let Some(sheet) = gatherer.sheets.last_mut() {
                    sheet.is_hidden = is_hidden;
                }
                self.row = 0;
            }
            "table-row" => {
                self.row_repeats = repeats(tag, "table:number-rows-repeated");
                self.column = 0;
            }
            "table-cell" | "covered-table-cell" => {
                let repeats = repeats(tag, "table:number-columns-repeated");
                self.cell =
                    Some(OpenCell { repeats, value: value_of(tag), text: String::new(), paragraph_depth: 0 });
            }
            "p" => {
                if let Some(cell) = &mut self.cell {
                    cell.paragraph_depth += 1;
                    cell.text.push('\n');
                }
            }
            "s" | "tab" => self.write(" "),
            "line-break" => self.write("\n"),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self.cell.as_mut().filter(|cell| cell.paragraph_depth > 0) {
            cell.text.push_str(text);
        }
    }

    fn close(&mut self, name: &str, gatherer: &mut Gatherer) -> Result<()> {
        match (name, &mut self.cell) {
            ("p", Some(cell)) => cell.paragraph_depth = cell.paragraph_depth.saturating_sub(1),
            ("table-cell" | "covered-table-cell", Some(cell)) => {
                let text = cell.value.as_ref().unwrap_or(&cell.text).trim();
                if !text.is_empty() {
                    // One past the limit is enough to have the row refused.
                    for offset in 0..cell.repeats.min(MAX_COLUMNS + 1) {
                        gatherer.put(self.row, self.column.saturating_add(offset), text)?;
                        self.cells.push((self.column + offset, text.to_owned()));
                    }
                }
                self.column = self.column.saturating_add(cell.repeats);
                self.cell = None;
            }
            ("table-row", _) => {
                let copies = if self.cells.is_empty() { 0 } else { self.row_repeats };
                for offset in 1..copies {
                    for (column, text) in &self.cells {
                        gatherer.put(self.row.saturating_add(offset), *column, text)?;
                    }
                }
                self.cells.clear();
                self.row = self.row.saturating_add(self.row_repeats);
            }
            _ => {}
        }
        Ok(())
    }
}
