//! Reads the blocks of a Markdown document, and of the HTML in it.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::document::{BlockKind, Document, Line, TableCell, TableRow, TextBlock, is_run, lay_out};
use crate::import::error::{ListError, MAX_COLUMNS, OVER_LIMIT, Result};
use crate::import::html::{self, Elements, Markup};
use crate::import::package::Allowance;
use crate::import::remark::OmissionKind;
use crate::import::shown::{Look, Omissions};
use crate::import::typed::{after_bullet, is_lower_case};

/// The parser holds the whole document, in up to fifty times its size.
const MAX_MEGABYTES: usize = 8;

#[derive(Default)]
struct MarkdownReader {
    blocks: Vec<TextBlock>,
    omissions: Omissions,
    /// The number of the line at hand.
    number: usize,
    /// The line being gathered, with its number and its kind once it has text.
    line: Line,
    start: Option<(usize, BlockKind)>,
    is_in_heading: bool,
    /// The line below the last rule that ended a list.
    below_rule: usize,
    list_depth: usize,
    bold_depth: usize,
    struck_depth: usize,
    /// Whether the text at hand is a picture's description.
    is_in_picture: bool,
    elements: Elements,
    table: OpenTable,
    allowance: Allowance,
}

#[derive(Default)]
struct OpenTable {
    rows: Vec<TableRow>,
    is_in_cell: bool,
    /// For each column of the grid, the row before which the last cell to start there ends, and its extra columns.
    reaches: Vec<(usize, usize)>,
    column: usize,
}

pub fn read(text: &str) -> Result<Document> {
    ensure!(
        text.len() <= MAX_MEGABYTES << 20,
        failure!(OVER_LIMIT, "it is larger than the limit of {MAX_MEGABYTES} MB for Markdown";
            "save the words as text or CSV")
    );
    let mut reader = MarkdownReader { allowance: Allowance::for_file(text.as_bytes()), ..Default::default() };
    let (metadata, text) = text.split_at(metadata_length(text));
    let mut number = 1 + metadata.lines().count();
    if !metadata.is_empty() {
        reader.omissions.add(OmissionKind::Metadata, || format!("lines 1 to {}", number - 1));
    }
    let options = Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
    let mut counted = 0;
    // A block of HTML comes line by line, but a tag or a comment may run over several.
    let mut html_block = String::new();
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        if let Event::Html(line) = &event {
            html_block.push_str(line);
            continue;
        }
        if range.start > counted {
            number += text[counted..range.start].matches('\n').count();
            counted = range.start;
        }
        reader.number = number;
        match event {
            Event::Start(Tag::Heading { .. }) => reader.begin_heading(&text[range]),
            Event::End(TagEnd::HtmlBlock) => reader.take_html(&std::mem::take(&mut html_block))?,
            event => reader.take(event)?,
        }
    }
    reader.end_table()?;
    Ok(Document::new(reader.blocks, reader.omissions))
}

/// The length of the `key: value` settings between two rules at the very top, or 0.
fn metadata_length(text: &str) -> usize {
    let mut lines = text.split_inclusive('\n');
    let Some(rule) = lines.next().filter(|line| line.trim_end() == "---") else { return 0 };
    let first = lines.clone().map(str::trim_end).find(|line| !line.is_empty() && !line.starts_with('#'));
    if !first.is_some_and(|line| line.contains(':') && after_bullet(line).is_none()) {
        return 0;
    }
    let mut length = rule.len();
    for line in lines {
        length += line.len();
        if matches!(line.trim_end(), "---" | "...") {
            return length;
        }
    }
    0
}

impl MarkdownReader {
    fn take(&mut self, event: Event) -> Result<()> {
        match event {
            Event::InlineHtml(html) => self.take_html(&html)?,
            Event::End(TagEnd::Table) => self.end_table()?,
            Event::Start(Tag::Image { .. }) => self.is_in_picture = true,
            Event::End(TagEnd::Image) => self.is_in_picture = false,
            _ if self.is_in_picture => {}
            Event::End(TagEnd::Heading(_)) => self.set_heading(false),
            Event::Start(Tag::TableHead) => self.begin_row(true),
            Event::Start(Tag::TableRow) => self.begin_row(false),
            Event::Start(Tag::TableCell) => self.begin_cell(1, 1)?,
            Event::Start(Tag::List(_)) => self.nest_list(1),
            Event::End(TagEnd::List(_)) => self.nest_list(-1),
            Event::Start(Tag::Strong) => self.bold_depth += 1,
            Event::End(TagEnd::Strong) => self.bold_depth = self.bold_depth.saturating_sub(1),
            Event::Start(Tag::Strikethrough) => self.struck_depth += 1,
            Event::End(TagEnd::Strikethrough) => self.struck_depth -= 1,
            // People who put a word on each line expect the lines to stay apart.
            Event::SoftBreak
            | Event::HardBreak
            | Event::Start(Tag::HtmlBlock)
            | Event::End(TagEnd::Paragraph | TagEnd::Item) => self.end_line(),
            // A block of code comes as one text.
            Event::Text(text) | Event::Code(text) => {
                self.write_lines(&text, |reader, line| reader.write(line))
            }
            _ => {}
        }
        Ok(())
    }

    fn take_html(&mut self, html: &str) -> Result<()> {
        let (mut number, mut counted) = (self.number, 0);
        for (start, piece) in html::pieces(html) {
            number += html[counted..start].matches('\n').count();
            (self.number, counted) = (number, start);
            self.elements.follow(&piece);
            match piece {
                Markup::Text(text) => self.write_lines(text, Self::write_html),
                Markup::Comment => self.omissions.add_line(number, &[OmissionKind::Comment]),
                Markup::Start(tag) if matches!(tag.name.as_str(), "td" | "th") => {
                    let span = |name| tag.attribute(name).and_then(|count| count.parse().ok()).unwrap_or(1);
                    self.begin_cell(span("colspan"), span("rowspan"))?;
                    if let Some(row) = self.table.rows.last_mut() {
                        row.is_marked_header &= tag.name == "th";
                    }
                }
                Markup::Start(tag) if tag.name == "tr" => self.begin_row(self.table.rows.is_empty()),
                Markup::End(name) if name == "table" => self.end_table()?,
                Markup::Start(tag) => self.take_tag(&tag.name, 1),
                Markup::End(name) => self.take_tag(&name, -1),
            }
        }
        Ok(())
    }

    /// The step is 1 into an element, and -1 out of it.
    fn take_tag(&mut self, name: &str, step: isize) {
        match name {
            "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "summary" | "caption" => self.set_heading(step > 0),
            "ul" | "ol" => self.nest_list(step),
            "b" | "strong" => self.bold_depth = self.bold_depth.saturating_add_signed(step),
            // It wraps a long item or heading, which is still one.
            "br" if self.list_depth > 0 || self.is_in_heading => self.write(" "),
            _ if html::is_block(name) => self.end_line(),
            _ => {}
        }
    }

    /// Markdown makes a heading of whatever is straight above `---`, but people also draw that under a list.
    fn begin_heading(&mut self, source: &str) {
        self.end_line();
        let lines = Vec::from_iter(source.trim_end().lines());
        let heading_above = self.blocks.last().filter(|block| block.kind == BlockKind::Heading);
        let is_list = match lines[..] {
            [] | [_] => false,
            [line, rule] => {
                rule.ends_with('-')
                    && (heading_above.is_some_and(|heading| heading.line + 1 == self.number)
                        || is_lower_case(line) && (heading_above.is_some() || self.below_rule == self.number)
                        || is_lower_case(line.rsplit(": ").next().unwrap_or(line)) && is_run(line))
            }
            _ => true,
        };
        if is_list {
            self.below_rule = self.number + lines.len();
        }
        self.is_in_heading = !is_list;
    }

    fn set_heading(&mut self, is_in_heading: bool) {
        self.end_line();
        self.is_in_heading = is_in_heading;
    }

    fn nest_list(&mut self, step: isize) {
        self.end_line();
        self.list_depth = self.list_depth.saturating_add_signed(step);
    }

    fn write_lines(&mut self, text: &str, write: fn(&mut Self, &str)) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
                self.number += 1;
            }
            write(self, line.trim_end_matches('\r'));
        }
    }

    /// Markdown is not parsed inside HTML, but its bullets are still typed there.
    fn write_html(&mut self, text: &str) {
        let mut text = if self.start.is_none() { text.trim_start() } else { text };
        let is_free = self.start.is_none() && !self.is_in_heading && !self.table.is_in_cell;
        if let Some(item) = after_bullet(text).filter(|_| is_free) {
            self.start = Some((self.number, BlockKind::Item(self.list_depth.max(1))));
            text = item;
        }
        self.write(&html::decode(text).replace('\n', " "));
    }

    fn write(&mut self, text: &str) {
        if text.is_empty() || self.elements.is_unread() {
            return;
        }
        let kind = match self.list_depth {
            _ if self.is_in_heading => BlockKind::Heading,
            0 => BlockKind::Paragraph,
            depth => BlockKind::Item(depth),
        };
        self.start.get_or_insert((self.number, kind));
        let struck = Look { is_struck: (self.struck_depth > 0).then_some(true), ..Look::default() };
        self.line.push(text, struck.within(self.elements.look()), self.bold_depth > 0);
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        let Some((number, kind)) = self.start.take() else { return };
        self.omissions.add_line(number, &line.shown.omissions);
        if let Some(row) = self.table.rows.last_mut().filter(|_| self.table.is_in_cell) {
            return row.write(line);
        }
        let is_bold = !line.has_plain_run && line.shown.text.contains(char::is_alphanumeric);
        let kind = if kind == BlockKind::Paragraph && is_bold { BlockKind::Bold } else { kind };
        self.blocks.push(TextBlock::of_line(number, kind, line));
    }

    fn begin_row(&mut self, is_marked_header: bool) {
        self.end_line();
        self.table.continue_cells();
        self.table.rows.push(TableRow { line: self.number, is_marked_header, ..TableRow::default() });
        (self.table.column, self.table.is_in_cell) = (0, false);
    }

    fn begin_cell(&mut self, columns: usize, rows: usize) -> Result<()> {
        self.end_line();
        let table = &mut self.table;
        table.continue_cells();
        ensure!(table.column < MAX_COLUMNS, ListError::TooManyColumns);
        let end = table.rows.len().saturating_add(rows);
        let Some(row) = table.rows.last_mut() else { return Ok(()) };
        let extra_columns = columns.clamp(1, MAX_COLUMNS) - 1;
        row.cells.push(TableCell { extra_columns, ..TableCell::default() });
        table.reaches.resize(table.reaches.len().max(table.column + 1), (0, 0));
        table.reaches[table.column] = (end, extra_columns);
        table.column += 1 + extra_columns;
        table.is_in_cell = true;
        // The cell is copied into each row that it reaches.
        self.allowance.spend(rows.saturating_sub(1).saturating_mul(size_of::<TableCell>()))
    }

    fn end_table(&mut self) -> Result<()> {
        self.end_line();
        self.table.continue_cells();
        let rows = std::mem::take(&mut self.table).rows;
        for (row, record) in rows.iter().zip(lay_out(&rows, &mut self.allowance)?) {
            let text = record.cells.join("\t").replace('\n', " ");
            self.blocks.push(TextBlock::row(row.line, row.is_marked_header, text));
        }
        Ok(())
    }
}

impl OpenTable {
    /// Adds the cells that reach down into the next columns of the last row.
    fn continue_cells(&mut self) {
        let count = self.rows.len();
        while let Some(&(end, extra_columns)) = self.reaches.get(self.column)
            && let Some(row) = self.rows.last_mut().filter(|_| count < end)
        {
            row.cells.push(TableCell { extra_columns, is_continuation: true, text: String::new() });
            self.column += 1 + extra_columns;
        }
    }
}
