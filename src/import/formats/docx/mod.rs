//! Reads the blocks of a Word document.
//!
//! The XML is walked as it is unpacked. A parser of the whole format would build all of it in memory first.

mod equation;
mod styles;

use equation::Equation;
use quick_xml::events::BytesStart;
use styles::{english_name, kind_of_style, read_styles, set_property};

use super::document::{BlockKind, Document, Line, TableCell, TableRow, TextBlock, lay_out};
use crate::import::error::{OVER_LIMIT, Result};
use crate::import::package::{Allowance, Package, Xml, attribute, is_on, number, value};
use crate::import::remark::OmissionKind;
use crate::import::shown::{Look, NamedStyles, Omissions};
use crate::import::typed::is_wordy;

/// Line breaks and the cells of tables count too.
const MAX_PARAGRAPHS: usize = 500_000;
const MAX_TEXT_MEGABYTES: usize = 32;
/// What is in these is not on the page: text that was deleted or moved away, the reading above a character, and
/// a text box's copy for older programs. Tab stops are settings, which look like content.
const SKIPPED: [&str; 5] = ["del", "moveFrom", "rt", "Fallback", "tabs"];
/// A row that is held to fewer twentieths of a point than this shows nothing.
const MIN_ROW_HEIGHT: usize = 40;

#[derive(Default)]
struct DocxReader {
    styles: NamedStyles,
    blocks: Vec<TextBlock>,
    omissions: Omissions,
    line: usize,
    paragraphs_read: usize,
    text_bytes: usize,
    skip_depth: usize,
    paragraph: OpenParagraph,
    run: Run,
    equation: Option<Equation>,
    /// The rows of the table at hand that are complete.
    rows: Vec<TableRow>,
    row: TableRow,
    is_row_hidden: bool,
}

#[derive(Default)]
struct OpenParagraph {
    earlier_lines: Vec<Line>,
    line: Line,
    /// What its style or its numbering makes it.
    kind: Option<BlockKind>,
    look: Look,
}

#[derive(Default)]
struct Run {
    own_look: Look,
    style_look: Look,
    is_bold: bool,
    is_in_text: bool,
}

pub fn read(bytes: &[u8]) -> Result<Document> {
    let mut package = Package::open(bytes, "a Word document")?;
    let mut allowance = Allowance::for_file(bytes);
    let mut reader = DocxReader { styles: read_styles(&mut package)?, ..DocxReader::default() };
    // A tracked change of formatting holds the formatting that was there before.
    let is_skipped = |name: &str| SKIPPED.contains(&name) || name.ends_with("PrChange");
    package.walk("word/document", |step| {
        match step {
            Xml::Open(name, _) if is_skipped(name) => reader.skip_depth += 1,
            Xml::Close(name) if is_skipped(name) => reader.skip_depth = reader.skip_depth.saturating_sub(1),
            Xml::Open("delText", _) => reader.paragraph.line.shown.omit(OmissionKind::DeletedText),
            _ if reader.skip_depth > 0 => {}
            Xml::Open("tbl", _) => {
                // A table may be inside another.
                reader.end_table(&mut allowance)?;
                reader.row.is_first = true;
            }
            Xml::Close("tbl") => reader.end_table(&mut allowance)?,
            Xml::Open(name, tag) => reader.open(name, tag),
            Xml::Close(name) => reader.close(name)?,
            Xml::Text(text) if reader.run.is_in_text => {
                reader.text_bytes += text.len();
                reader.write(&text.replace('\n', " "));
            }
            Xml::Text(_) => {}
        }
        ensure!(
            reader.paragraphs_read <= MAX_PARAGRAPHS,
            failure!(OVER_LIMIT, "it has more than the limit of {MAX_PARAGRAPHS} paragraphs";
                "save it as text")
        );
        ensure!(
            reader.text_bytes <= MAX_TEXT_MEGABYTES << 20,
            failure!(OVER_LIMIT, "it has more than the limit of {MAX_TEXT_MEGABYTES} MB of text";
                "save it as text")
        );
        Ok(())
    })?;
    Ok(Document::new(reader.blocks, reader.omissions))
}

impl DocxReader {
    fn open(&mut self, name: &str, tag: &BytesStart) {
        if let Some(equation) = &mut self.equation {
            equation.open(name, tag);
        }
        let is_heading = self.paragraph.kind == Some(BlockKind::Heading);
        match name {
            // A text box puts its paragraphs inside another.
            "p" if !self.paragraph.line.shown.text.is_empty() => self.end_paragraph(),
            "pStyle" => {
                self.paragraph.kind = kind_of_style(&english_name(&self.styles, &value(tag)));
                self.paragraph.look = self.styles.look(&value(tag));
            }
            "ilvl" if !is_heading => {
                self.paragraph.kind = Some(BlockKind::Item(number(tag, "val").unwrap_or(0)))
            }
            "numId" if !is_on(tag) && !is_heading => self.paragraph.kind = None,
            "r" => self.run = Run::default(),
            "rStyle" => {
                self.run.style_look = self.styles.look(&value(tag));
                self.run.is_bold = english_name(&self.styles, &value(tag)) == "strong";
            }
            "b" => self.run.is_bold = is_on(tag),
            "t" => self.run.is_in_text = true,
            "tab" if self.look().is_hidden != Some(true) => self.paragraph.line.shown.push_plain("\t"),
            "br" | "cr" => {
                self.paragraphs_read += 1;
                self.paragraph.earlier_lines.push(std::mem::take(&mut self.paragraph.line));
            }
            "noBreakHyphen" => self.write("-"),
            "commentReference" => self.paragraph.line.shown.omit(OmissionKind::Comment),
            "footnoteReference" | "endnoteReference" => {
                self.paragraph.line.shown.omit(OmissionKind::Footnote)
            }
            "oMath" => _ = self.equation.get_or_insert_default(),
            _ => {
                set_property(&mut self.run.own_look, name, tag);
                self.open_in_table(name, tag);
            }
        }
    }

    fn open_in_table(&mut self, name: &str, tag: &BytesStart) {
        let count = || number::<usize>(tag, "val").unwrap_or(0);
        match (name, self.row.cells.last_mut()) {
            ("tc", _) => {
                self.paragraphs_read += 1;
                self.row.cells.push(TableCell::default());
            }
            ("tblHeader", _) => self.row.is_marked_header = is_on(tag),
            ("gridBefore", _) => self.row.indent = count(),
            ("hidden", None) => self.is_row_hidden |= is_on(tag),
            ("trHeight", _) if attribute(tag, "hRule").as_deref() == Some("exact") => {
                self.is_row_hidden |= (1..MIN_ROW_HEIGHT).contains(&count());
            }
            ("gridSpan", Some(cell)) => cell.extra_columns = count().saturating_sub(1),
            ("vMerge", Some(cell)) => cell.is_continuation = value(tag) != "restart",
            _ => {}
        }
    }

    fn close(&mut self, name: &str) -> Result<()> {
        if let Some(equation) = &mut self.equation {
            equation.close(name);
        }
        match name {
            "t" => self.run.is_in_text = false,
            "p" => self.end_paragraph(),
            "tr" => self.end_row(),
            "oMath" => self.end_equation()?,
            _ => {}
        }
        Ok(())
    }

    fn look(&self) -> Look {
        let look = self.run.own_look.within(self.run.style_look).within(self.paragraph.look);
        Look { is_hidden: Some(self.is_row_hidden || look.is_hidden == Some(true)), ..look }
    }

    fn write(&mut self, text: &str) {
        let look = self.look();
        match &mut self.equation {
            Some(equation) if look.omission().is_none() => equation.write(text),
            _ => self.paragraph.line.push(text, look, self.run.is_bold),
        }
    }

    fn end_equation(&mut self) -> Result<()> {
        let Some(equation) = self.equation.take() else { return Ok(()) };
        let text = equation.finish().ok_or_else(|| {
            let line = self.line + self.rows.len() + 1;
            failure!("unreadable_equation", "the equation on line {line} cannot be written on one line";
                "type it as text")
        })?;
        let line = &mut self.paragraph.line;
        if line.shown.text.ends_with(char::is_numeric) && text.starts_with(char::is_numeric) {
            line.shown.push_plain(" ");
        }
        line.push(&text, Look::PLAIN, false);
        Ok(())
    }

    fn end_paragraph(&mut self) {
        self.paragraphs_read += 1;
        let OpenParagraph { earlier_lines: mut lines, line, kind, .. } = std::mem::take(&mut self.paragraph);
        lines.push(line);
        if !self.row.cells.is_empty() {
            return lines.into_iter().for_each(|line| self.row.write(line));
        }
        let is_plain = lines.iter().any(|line| line.has_plain_run);
        let kind = kind.unwrap_or(if is_plain { BlockKind::Paragraph } else { BlockKind::Bold });
        for line in lines {
            self.omissions.add_line(self.line + 1, &line.shown.omissions);
            let mut block = TextBlock::of_line(self.line + 1, kind, line);
            // Several tabs in a row only line the text up.
            block.text =
                Vec::from_iter(block.text.split('\t').filter(|cell| !cell.trim().is_empty())).join("\t");
            self.push_block(block);
        }
    }

    fn end_row(&mut self) {
        self.is_row_hidden = false;
        self.rows.extend(Some(std::mem::take(&mut self.row)).filter(|row| !row.cells.is_empty()));
    }

    fn end_table(&mut self, allowance: &mut Allowance) -> Result<()> {
        self.end_row();
        let rows = std::mem::take(&mut self.rows);
        for (row, record) in rows.iter().zip(lay_out(&rows, allowance)?) {
            let cells: Vec<Vec<&str>> = record.cells.iter().map(|cell| cell.lines().collect()).collect();
            self.push_row(row, &cells);
        }
        Ok(())
    }

    /// Takes the lines of each cell.
    fn push_row(&mut self, row: &TableRow, cells: &[Vec<&str>]) {
        self.omissions.add_line(self.line + 1, &row.omissions);
        let is_header = row.is_first && (row.is_marked_header || !row.has_plain_run);
        // A table may serve only to put lists side by side, with a whole list in each cell.
        let holds_list =
            |lines: &Vec<&str>| lines.len() != 1 && lines.iter().skip(1).all(|line| !is_wordy(line));
        if cells.iter().all(holds_list) {
            let least = usize::from(!row.omissions.is_empty());
            for index in 0..cells.iter().map(Vec::len).fold(least, usize::max) {
                let texts: Vec<&str> =
                    cells.iter().map(|lines| lines.get(index).copied().unwrap_or("")).collect();
                self.push_block(TextBlock::row(self.line + 1, false, texts.join("\t")));
            }
            return;
        }
        // A bold first row stands out only if the next is not bold too.
        if let Some(above) = self.blocks.last_mut()
            && above.kind == BlockKind::HeaderRow
            && !row.has_plain_run
            && !is_header
        {
            above.kind = BlockKind::Row;
        }
        let texts: Vec<String> = cells.iter().map(|lines| lines.join(" ")).collect();
        self.push_block(TextBlock::row(self.line + 1, is_header, texts.join("\t")));
    }

    fn push_block(&mut self, block: TextBlock) {
        self.line += 1;
        self.blocks.push(block);
    }
}
