//! Writes a Word or Markdown document out as the text that someone would have typed, for the text readers.

mod block;
mod rows;
mod section;

use anyhow::{Result, bail};
pub use block::{Block, BlockKind, Line};
pub use rows::{TableCell, TableRow, lay_out};
use section::Section;
pub use section::is_run;

use crate::import::choose;
use crate::import::error::Undecided;
use crate::import::reading::{Column, InputFormat, Reading};
use crate::import::record::Provenance;
use crate::import::remark::{Examples, RemarkKind, excerpt};
use crate::import::row::{Findings, ListRow, RowSink};
use crate::import::shown::Omissions;
use crate::import::typed::{is_sentence, is_wordy};
use crate::words::text::skeleton;

pub struct Document {
    blocks: Vec<Block>,
    omissions: Omissions,
}

/// Blocks that are read in one way.
struct Part {
    text: String,
    /// If most lines begin in bold and go on after a space, the same text with a tab there.
    split_after_bold: Option<String>,
}

impl Document {
    pub fn new(mut blocks: Vec<Block>, omissions: Omissions) -> Self {
        blocks.retain(|block| !block.text.trim().is_empty());
        // Each block gets the line that it has in the text, whichever of the others are written with it.
        let mut free_line = 1;
        for block in &mut blocks {
            block.line = block.line.max(free_line);
            free_line = block.line + if block.kind == BlockKind::HeaderRow { 2 } else { 1 };
        }
        Self { blocks, omissions }
    }

    pub fn read(&self, reading: &Reading, sink: RowSink) -> Result<Findings> {
        let sink = &mut |row: ListRow| if self.omissions.took_word_of(&row) { Ok(()) } else { sink(row) };
        let sections = section::sections(&self.blocks);
        let parts = section::parts(&sections);
        let findings = match &reading.section {
            Some(wanted) => self.read_section(wanted, sections, parts, reading, sink)?,
            None => self.read_every_section(&sections, parts, reading, sink)?,
        };
        Ok(findings.after(self.omissions.remarks()))
    }

    fn read_every_section(
        &self,
        sections: &[Section],
        parts: Option<Vec<Vec<Block>>>,
        reading: &Reading,
        sink: RowSink,
    ) -> Result<Findings> {
        let start = |section: &Section| section.heading.map_or(0, |heading| heading.line);
        let mut is_read = vec![false; sections.len()];
        let mut findings = self.read_by_layout(parts, reading, &mut |row| {
            let index = sections.partition_point(|section| start(section) <= row.line);
            if let Some(is_read) = is_read.get_mut(index.saturating_sub(1)) {
                *is_read = true;
            }
            sink(row)
        })?;
        let mut left_out = Examples::default();
        for (section, is_read) in sections.iter().zip(is_read) {
            if !is_read && !section.name().is_empty() && section.has_more_than_instructions() {
                left_out.add(|| format!("\"{}\"", excerpt(section.name())));
            }
        }
        findings.remarks.extend((left_out.count > 0).then_some(RemarkKind::SectionsLeftOut(left_out)));
        Ok(findings)
    }

    /// A section is read with the others if they are all alike and that gives it any words, and else by itself.
    fn read_section(
        &self,
        wanted: &str,
        mut sections: Vec<Section>,
        parts: Option<Vec<Vec<Block>>>,
        reading: &Reading,
        sink: RowSink,
    ) -> Result<Findings> {
        let key = skeleton(wanted);
        sections.retain(|it| it.heading.is_some() && !it.body.is_empty() && skeleton(it.name()) == key);
        let is_read_with_others = || {
            let mut is_found = false;
            let outcome = self.read_by_layout(None, reading, &mut |row| {
                is_found = is_found || skeleton(row.section) == key;
                Ok(())
            });
            outcome.is_ok() && is_found
        };
        if sections.is_empty() || parts.is_none() && is_read_with_others() {
            return self.read_by_layout(parts, reading, sink);
        }
        let parts = section::parts(&sections)
            .unwrap_or_else(|| vec![sections.iter().flat_map(Section::as_list).collect()]);
        read_parts(parts, reading, &mut |row| sink(ListRow { section: sections[0].name(), ..row }))
    }

    fn read_by_layout(
        &self,
        parts: Option<Vec<Vec<Block>>>,
        reading: &Reading,
        sink: RowSink,
    ) -> Result<Findings> {
        // These options describe one layout, which the other parts would not have.
        let names_a_layout = reading.names_a_column()
            || reading.delimiter.is_some()
            || reading.header_line.is_some_and(|line| line > 0);
        read_parts(
            parts.filter(|_| !names_a_layout).unwrap_or_else(|| vec![self.blocks.clone()]),
            reading,
            sink,
        )
    }
}

fn read_parts(parts: Vec<Vec<Block>>, reading: &Reading, sink: RowSink) -> Result<Findings> {
    let mut findings = Findings::default();
    let (mut lines, mut columns) = (Examples::default(), Examples::default());
    let is_free = parts.len() > 1 && reading.format.is_none() && !reading.names_a_column();
    let as_list = reading.and(&InputFormat::List.into());
    for blocks in parts {
        // One line of words under its heading is no table, whose columns would each be a list.
        let mut bodies =
            blocks.split(|block| block.kind == BlockKind::Heading).filter(|body| !body.is_empty());
        let are_runs = bodies.all(|body| matches!(body, [line] if is_run(&line.text)));
        let reading = if is_free && are_runs { &as_list } else { reading };
        let mut found = Part::new(blocks).read(reading, sink)?;
        for remark in std::mem::take(&mut found.remarks) {
            match remark {
                RemarkKind::LinesLeftOut(more) => lines.append(more),
                RemarkKind::ColumnsLeftOut(more) => columns.append(more),
                other => found.remarks.push(other),
            }
        }
        findings.absorb(found);
    }
    let lines = (lines.count > 0).then_some(RemarkKind::LinesLeftOut(lines));
    let columns = (columns.count > 0).then_some(RemarkKind::ColumnsLeftOut(columns));
    Ok(findings.after(lines.into_iter().chain(columns)))
}

impl Part {
    fn new(mut blocks: Vec<Block>) -> Self {
        let text = to_text(&blocks);
        let split = blocks.iter().filter(|block| block.split_after_bold.is_some()).count();
        let lines = blocks.iter().filter(|block| block.kind != BlockKind::Heading).count();
        let split_after_bold = (split > 1 && split * 2 > lines).then(|| {
            for block in &mut blocks {
                block.text = block.split_after_bold.take().unwrap_or(std::mem::take(&mut block.text));
            }
            to_text(&blocks)
        });
        Self { text, split_after_bold }
    }

    fn read(&self, reading: &Reading, sink: RowSink) -> Result<Findings> {
        let read = |text: &str, sink: RowSink| choose::read_text(text, reading, Provenance::Document, sink);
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
        read(text, sink)
    }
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
