//! Reads the blocks of a Word document.
//!
//! The XML is walked as it is unpacked. A parser of the whole format would build all of it in memory first.

use anyhow::{Result, ensure};
use quick_xml::events::BytesStart;

use super::document::{Block, BlockKind};
use super::package::{Package, Xml, attribute};
use crate::import::limits::MAX_COLUMNS;
use crate::import::typed::is_wordy;

/// Line breaks and the cells of tables count too.
const MAX_PARAGRAPHS: usize = 500_000;
const MAX_TEXT_MEGABYTES: usize = 32;
/// What is in these is not on the page: deleted text, the reading above a character, and a text box's copy
/// for older programs. Tab stops and tracked changes of style are settings, which look like content.
const SKIPPED: [&str; 6] = ["del", "moveFrom", "rt", "Fallback", "tabs", "pPrChange"];

#[derive(Default)]
struct BlockReader {
    blocks: Vec<Block>,
    line: usize,
    paragraphs_read: usize,
    text_bytes: usize,
    skip_depth: usize,
    table_depth: usize,
    paragraph: Paragraph,
    is_in_text: bool,
    is_run_bold: bool,
    row: TableRow,
    is_first_row: bool,
}

#[derive(Default)]
struct Paragraph {
    text: String,
    /// What its style or its numbering makes it.
    kind: Option<BlockKind>,
    has_plain_run: bool,
}

#[derive(Default)]
struct TableRow {
    /// The lines of each cell.
    cells: Vec<Vec<String>>,
    is_marked_header: bool,
    has_plain_run: bool,
}

pub fn blocks(bytes: &[u8]) -> Result<Vec<Block>> {
    let mut reader = BlockReader::default();
    Package::open(bytes, "a Word document")?.walk("word/document", |step| {
        match step {
            Xml::Open(name, _) if SKIPPED.contains(&name) => reader.skip_depth += 1,
            Xml::Close(name) if SKIPPED.contains(&name) => {
                reader.skip_depth = reader.skip_depth.saturating_sub(1)
            }
            _ if reader.skip_depth > 0 => {}
            Xml::Open(name, tag) => reader.open(name, tag),
            Xml::Close(name) => reader.close(name),
            Xml::Text(text) if reader.is_in_text => reader.write(text)?,
            Xml::Text(_) => {}
        }
        ensure!(
            reader.paragraphs_read <= MAX_PARAGRAPHS,
            "it has more than the limit of {MAX_PARAGRAPHS} paragraphs; save it as text"
        );
        Ok(())
    })?;
    Ok(reader.blocks)
}

/// What a built-in style makes a paragraph. Word keeps these names for them in most languages' editions.
fn kind_of_style(style: &str) -> Option<BlockKind> {
    if style.starts_with("Heading") || style.ends_with("Title") || style.ends_with("Subtitle") {
        Some(BlockKind::Heading)
    } else if style.starts_with("ListBullet") || style.starts_with("ListNumber") {
        // "ListBullet2" is nested in "ListBullet".
        let level = style.chars().last()?.to_digit(10).unwrap_or(1);
        Some(BlockKind::Item(level.saturating_sub(1) as usize))
    } else {
        None
    }
}

impl BlockReader {
    fn open(&mut self, name: &str, tag: &BytesStart) {
        let value = || attribute(tag, "w:val").unwrap_or_default();
        let is_on = || !matches!(value().as_str(), "0" | "false");
        match name {
            // A text box puts its paragraphs inside another.
            "p" if !self.paragraph.text.is_empty() => self.end_paragraph(),
            "pStyle" => self.paragraph.kind = kind_of_style(&value()),
            "ilvl" if self.paragraph.kind != Some(BlockKind::Heading) => {
                self.paragraph.kind = Some(BlockKind::Item(value().parse().unwrap_or(0)));
            }
            "numId" if !is_on() && self.paragraph.kind != Some(BlockKind::Heading) => {
                self.paragraph.kind = None
            }
            "r" => self.is_run_bold = false,
            "b" => self.is_run_bold = is_on(),
            "t" => self.is_in_text = true,
            "tab" => self.paragraph.text.push('\t'),
            "br" | "cr" => {
                self.paragraphs_read += 1;
                self.paragraph.text.push('\n');
            }
            "noBreakHyphen" => self.paragraph.text.push('-'),
            "tbl" => {
                self.table_depth += 1;
                self.is_first_row = true;
            }
            "tc" => {
                self.paragraphs_read += 1;
                self.row.cells.push(Vec::new());
            }
            "tblHeader" => self.row.is_marked_header = is_on(),
            _ => {}
        }
    }

    fn close(&mut self, name: &str) {
        match name {
            "t" => self.is_in_text = false,
            "p" => self.end_paragraph(),
            "tr" => self.end_row(),
            "tbl" => self.table_depth = self.table_depth.saturating_sub(1),
            _ => {}
        }
    }

    fn write(&mut self, text: &str) -> Result<()> {
        self.text_bytes += text.len();
        ensure!(
            self.text_bytes <= MAX_TEXT_MEGABYTES << 20,
            "it has more than the limit of {MAX_TEXT_MEGABYTES} MB of text; save it as text"
        );
        self.paragraph.has_plain_run |= !self.is_run_bold && text.contains(char::is_alphanumeric);
        self.paragraph.text.push_str(&text.replace('\n', " "));
        Ok(())
    }

    fn end_paragraph(&mut self) {
        self.paragraphs_read += 1;
        let Paragraph { text, kind, has_plain_run } = std::mem::take(&mut self.paragraph);
        if let Some(cell) = self.row.cells.last_mut().filter(|_| self.table_depth > 0) {
            self.row.has_plain_run |= has_plain_run;
            cell.extend(
                text.lines().map(|line| line.trim().replace('\t', " ")).filter(|line| !line.is_empty()),
            );
            return;
        }
        let kind = kind.unwrap_or(if has_plain_run { BlockKind::Paragraph } else { BlockKind::Bold });
        for line in text.split('\n') {
            // Several tabs in a row only line the text up.
            let cells: Vec<&str> = line.split('\t').filter(|cell| !cell.trim().is_empty()).collect();
            self.push(kind, cells.join("\t"));
        }
    }

    fn end_row(&mut self) {
        let TableRow { cells, is_marked_header, has_plain_run } = std::mem::take(&mut self.row);
        let is_header = std::mem::take(&mut self.is_first_row) && (is_marked_header || !has_plain_run);
        // A table may serve only to put lists side by side, with a whole list in each cell.
        let holds_list =
            |lines: &Vec<String>| lines.len() != 1 && lines.iter().skip(1).all(|line| !is_wordy(line));
        if cells.len() <= MAX_COLUMNS && cells.iter().all(holds_list) {
            for index in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
                let row: Vec<&str> =
                    cells.iter().map(|lines| lines.get(index).map_or("", String::as_str)).collect();
                self.push(BlockKind::Row, row.join("\t"));
            }
            return;
        }
        // A bold first row stands out only if the next is not bold too.
        if let Some(above) = self
            .blocks
            .last_mut()
            .filter(|above| above.kind == BlockKind::HeaderRow && !has_plain_run && !is_header)
        {
            above.kind = BlockKind::Row;
            self.line -= 1;
        }
        let row: Vec<String> = cells.iter().map(|lines| lines.join(" ")).collect();
        self.push(if is_header { BlockKind::HeaderRow } else { BlockKind::Row }, row.join("\t"));
    }

    fn push(&mut self, kind: BlockKind, text: String) {
        self.blocks.push(Block { line: self.line + 1, kind, text });
        self.line += if kind == BlockKind::HeaderRow { 2 } else { 1 };
    }
}
