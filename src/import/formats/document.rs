//! Writes a Word or Markdown document out as the text that someone would have typed, for the text readers.

use crate::import::typed::{is_sentence, is_wordy};

/// A paragraph, a line of one, or a row of a table.
pub struct Block {
    pub line: usize,
    pub kind: BlockKind,
    /// On one line. Tabs part the cells of a row.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Heading,
    Paragraph,
    /// A paragraph that is all bold, which is how many people make a heading.
    Bold,
    /// An item of a bulleted or numbered list, and how deeply it is nested.
    Item(usize),
    Row,
    /// A row that is marked as its table's header. The next line is left free for a rule.
    HeaderRow,
}

pub fn to_text(blocks: &[Block]) -> String {
    let blocks: Vec<&Block> = blocks.iter().filter(|block| !block.text.trim().is_empty()).collect();
    let count = |test: fn(BlockKind) -> bool| blocks.iter().filter(|block| test(block.kind)).count();
    let bold = count(|kind| kind == BlockKind::Bold);
    let paragraphs = bold + count(|kind| kind == BlockKind::Paragraph);
    let listed = count(|kind| matches!(kind, BlockKind::Item(_) | BlockKind::Row));
    // Where the words are in lists or tables, the paragraphs around them are instructions.
    let short_paragraphs =
        blocks.iter().filter(|block| block.kind == BlockKind::Paragraph && !is_wordy(&block.text)).count();
    let pasted_runs = blocks.iter().any(|block| {
        block.kind == BlockKind::Paragraph
            && block.text.matches(',').count() > 3
            && !block.text.ends_with('.')
    });
    let are_instructions = listed > 1 && short_paragraphs < listed && !pasted_runs;

    let mut text = String::new();
    let mut line = 1;
    for (index, block) in blocks.iter().enumerate() {
        let next = blocks.get(index + 1);
        let is_heading = match block.kind {
            BlockKind::Heading => true,
            BlockKind::Paragraph => are_instructions,
            BlockKind::Bold => {
                are_instructions || bold * 2 < paragraphs && next.is_some_and(|next| !is_sentence(&next.text))
            }
            BlockKind::Item(depth) => next.is_some_and(|next| {
                matches!(next.kind, BlockKind::Item(inner) if inner > depth) && !is_wordy(&next.text)
            }),
            BlockKind::Row | BlockKind::HeaderRow => false,
        };
        while line < block.line {
            text.push('\n');
            line += 1;
        }
        text += &match block.kind {
            _ if is_heading => format!("## {}\n", block.text.replace('\t', " ")),
            BlockKind::Item(_) => format!("- {}\n", block.text),
            BlockKind::HeaderRow => format!("{}\n---\n", block.text),
            _ => format!("{}\n", block.text),
        };
        line += if block.kind == BlockKind::HeaderRow { 2 } else { 1 };
    }
    text
}
