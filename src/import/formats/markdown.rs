//! Reads the blocks of a Markdown document.

use anyhow::{Result, ensure};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::document::{Block, BlockKind};

/// The parser holds the whole document, in up to fifty times its size.
const MAX_MEGABYTES: usize = 8;

#[derive(Default)]
struct BlockReader {
    blocks: Vec<Block>,
    /// The line of the event at hand.
    line: usize,
    /// The block being gathered.
    open: Option<Block>,
    /// What the text at hand is inside, if that is a heading or a table's row.
    enclosing: Option<BlockKind>,
    list_depth: usize,
    bold_depth: usize,
    /// Whether the text at hand is a picture's description or the settings at the top.
    is_skipping: bool,
}

pub fn blocks(text: &str) -> Result<Vec<Block>> {
    ensure!(
        text.len() <= MAX_MEGABYTES << 20,
        "it is larger than the limit of {MAX_MEGABYTES} MB for Markdown; save the words as text or CSV"
    );
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS
        | Options::ENABLE_STRIKETHROUGH;
    let mut reader = BlockReader { line: 1, ..BlockReader::default() };
    let mut counted = 0;
    for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
        if range.start > counted {
            reader.line += text[counted..range.start].matches('\n').count();
            counted = range.start;
        }
        reader.take(event);
    }
    reader.end_block();
    Ok(reader.blocks)
}

impl BlockReader {
    fn take(&mut self, event: Event) {
        match event {
            Event::Start(Tag::MetadataBlock(_) | Tag::Image { .. }) => self.is_skipping = true,
            Event::End(TagEnd::MetadataBlock(_) | TagEnd::Image) => self.is_skipping = false,
            _ if self.is_skipping => {}
            Event::Start(Tag::Heading { .. }) => self.enclose(Some(BlockKind::Heading)),
            Event::Start(Tag::TableHead) => self.enclose(Some(BlockKind::HeaderRow)),
            Event::Start(Tag::TableRow) => self.enclose(Some(BlockKind::Row)),
            Event::End(TagEnd::Heading(_) | TagEnd::TableHead | TagEnd::TableRow) => self.enclose(None),
            Event::End(TagEnd::TableCell) => self.write("\t"),
            Event::Start(Tag::List(_)) => {
                self.end_block();
                self.list_depth += 1;
            }
            Event::End(TagEnd::List(_)) => self.list_depth -= 1,
            Event::Start(Tag::Strong) => self.bold_depth += 1,
            Event::End(TagEnd::Strong) => self.bold_depth -= 1,
            // People who put a word on each line expect the lines to stay apart.
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item) => {
                self.end_block()
            }
            Event::InlineHtml(tag) if tag.starts_with("<br") => self.write(" "),
            Event::Text(text) | Event::Code(text) => {
                // A block of code comes as one text.
                let first_line = self.line;
                for (offset, line) in text.split('\n').enumerate() {
                    if offset > 0 {
                        self.end_block();
                    }
                    self.line = first_line + offset;
                    self.write(line);
                }
                self.line = first_line;
            }
            _ => {}
        }
    }

    fn enclose(&mut self, kind: Option<BlockKind>) {
        self.end_block();
        self.enclosing = kind;
    }

    fn write(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let kind = match self.enclosing {
            Some(kind) => kind,
            None if self.list_depth > 0 => BlockKind::Item(self.list_depth),
            None if self.bold_depth > 0 => BlockKind::Bold,
            None => BlockKind::Paragraph,
        };
        let block = self.open.get_or_insert(Block { line: self.line, kind, text: String::new() });
        if block.kind == BlockKind::Bold {
            block.kind = kind;
        }
        block.text.push_str(text);
    }

    fn end_block(&mut self) {
        self.blocks.extend(self.open.take());
    }
}
