//! Writes a Word or Markdown document out as the text that someone would have typed, for the text readers.

mod line;
pub mod table;

use anyhow::{Result, bail};
pub use line::Line;

use crate::import::error::Undecided;
use crate::import::record::Provenance;
use crate::import::shown::Omissions;
use crate::import::typed::{is_sentence, is_wordy};
use crate::import::{Column, Findings, InputFormat, Reading, Sink, choose};

pub struct Document {
    text: String,
    /// If most lines begin in bold and go on after a space, the same text with a tab there.
    split_after_bold: Option<String>,
    omissions: Omissions,
}

impl Document {
    pub fn new(mut blocks: Vec<Block>, omissions: Omissions) -> Self {
        blocks.retain(|block| !block.text.trim().is_empty());
        let text = to_text(&blocks);
        let split = blocks.iter().filter(|block| block.split_after_bold.is_some()).count();
        let lines = blocks.iter().filter(|block| block.kind != BlockKind::Heading).count();
        let split_after_bold = (split > 1 && split * 2 > lines).then(|| {
            for block in &mut blocks {
                block.text = block.split_after_bold.take().unwrap_or(std::mem::take(&mut block.text));
            }
            to_text(&blocks)
        });
        Self { text, split_after_bold, omissions }
    }

    pub fn read(&self, reading: &Reading, sink: Sink) -> Result<Findings> {
        let read = |text: &str, sink: Sink| choose::read_text(text, reading, Provenance::Document, sink);
        let is_settled = reading.names_a_column()
            || reading.delimiter.is_some()
            || matches!(reading.format, Some(InputFormat::Lines | InputFormat::List));
        let has_no_clues = || {
            read(&self.text, &mut |row| if row.clue.is_empty() { Ok(()) } else { bail!("it has a clue") })
                .is_ok()
        };
        let text = match &self.split_after_bold {
            Some(split) if reading.clue_column.is_some() && reading.delimiter.is_none() => split,
            // "**spoon** cuchara" is a word and its clue, but "**der** Löffel" is one entry.
            Some(_) if !is_settled && has_no_clues() => bail!(Undecided {
                doubt: "has lines that begin in bold, which could be the word or only a part of it".into(),
                readings: vec![
                    Reading { clue_column: Some(Column::at(1)), ..Reading::default() },
                    InputFormat::List.into()
                ],
            }),
            _ => &self.text,
        };
        let findings =
            read(text, &mut |row| if self.omissions.took_word_of(&row) { Ok(()) } else { sink(row) })?;
        Ok(findings.after(self.omissions.remarks()))
    }
}

/// A paragraph, a line of one, or a row of a table.
pub struct Block {
    pub line: usize,
    pub kind: BlockKind,
    /// On one line. Tabs part the cells of a row.
    pub text: String,
    pub split_after_bold: Option<String>,
}

impl Block {
    pub fn row(line: usize, is_header: bool, text: String) -> Self {
        let kind = if is_header { BlockKind::HeaderRow } else { BlockKind::Row };
        Self { line, kind, text, split_after_bold: None }
    }

    /// A line outside a table.
    pub fn of_line(number: usize, kind: BlockKind, line: Line) -> Self {
        let split_after_bold = line.split_after_bold().filter(|_| kind != BlockKind::Heading);
        let text = if line.has_lost_its_word() { String::new() } else { line.shown.text };
        Self { line: number, kind, text, split_after_bold }
    }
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

fn to_text(blocks: &[Block]) -> String {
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
