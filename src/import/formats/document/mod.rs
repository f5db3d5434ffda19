//! Reads the blocks of a Word or Markdown document as a list. Sections with different layouts are read apart.

mod block;
mod rows;
mod section;

pub use block::{BlockKind, Line, TextBlock};
pub use rows::{TableCell, TableRow, lay_out};
pub use section::is_run;
use section::{LayoutPart, Section};

use crate::import::choose;
use crate::import::error::{Result, Undecided};
use crate::import::reading::{Column, InputFormat, Reading};
use crate::import::record::RecordKind;
use crate::import::remark::{Examples, RemarkKind, quoted};
use crate::import::row::{Findings, ListRow, RowSink};
use crate::import::shown::Omissions;
use crate::import::text::TextLine;
use crate::import::typed::{is_sentence, is_wordy};
use crate::words::text::skeleton;

pub struct Document {
    blocks: Vec<TextBlock>,
    omissions: Omissions,
}

impl Document {
    pub fn new(mut blocks: Vec<TextBlock>, omissions: Omissions) -> Self {
        blocks.retain(|block| !block.text.trim().is_empty());
        // HTML may put several blocks on one line, but records are told apart by their lines.
        let mut free_line = 1;
        for block in &mut blocks {
            block.line = block.line.max(free_line);
            free_line = block.line + 1;
        }
        Self { blocks, omissions }
    }

    pub fn read(&self, reading: &Reading, sink: RowSink) -> Result<Findings> {
        let sink = &mut |row: ListRow| if self.omissions.took_word_of(&row) { Ok(()) } else { sink(row) };
        let sections = section::sections(&self.blocks);
        let parts = section::parts(&sections);
        let parts = parts.as_deref();
        let findings = match &reading.section {
            Some(wanted) => self.read_section(wanted, sections, parts, reading, sink)?,
            None => self.read_every_section(&sections, parts, reading, sink)?,
        };
        Ok(findings.after(self.omissions.remarks()))
    }

    fn read_every_section(
        &self,
        sections: &[Section],
        parts: Option<&[LayoutPart]>,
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
                left_out.add(|| quoted(section.name()));
            }
        }
        findings.remarks.extend(left_out.remark(RemarkKind::SectionsLeftOut));
        Ok(findings)
    }

    /// A section is read with the others if they are all alike and that gives it any words, and else by itself.
    fn read_section(
        &self,
        wanted: &str,
        mut sections: Vec<Section>,
        parts: Option<&[LayoutPart]>,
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
        read_parts(&parts, reading, &mut |row| sink(ListRow { section: sections[0].name(), ..row }))
    }

    fn read_by_layout(
        &self,
        parts: Option<&[LayoutPart]>,
        reading: &Reading,
        sink: RowSink,
    ) -> Result<Findings> {
        // These options describe one layout, which the other parts would not have.
        let names_a_layout = reading.names_a_column()
            || reading.delimiter.is_some()
            || reading.header_line.is_some_and(|line| line > 0);
        match parts.filter(|_| !names_a_layout) {
            Some(parts) => read_parts(parts, reading, sink),
            None => read_part(&self.blocks, reading, sink),
        }
    }
}

fn read_parts(parts: &[LayoutPart], reading: &Reading, sink: RowSink) -> Result<Findings> {
    let mut findings = Findings::default();
    let (mut lines, mut columns) = (Examples::default(), Examples::default());
    let is_free = parts.len() > 1 && reading.format.is_none() && !reading.names_a_column();
    let as_list = reading.and(&InputFormat::List.into());
    for blocks in parts {
        // One line of words under its heading is a list, and not a table with a list in each column.
        let mut bodies =
            blocks.split(|block| block.kind == BlockKind::Heading).filter(|body| !body.is_empty());
        let are_runs = bodies.all(|body| matches!(body, [line] if is_run(&line.text)));
        let reading = if is_free && are_runs { &as_list } else { reading };
        let mut found = read_part(blocks, reading, sink)?;
        for remark in std::mem::take(&mut found.remarks) {
            match remark {
                RemarkKind::LinesLeftOut(more) => lines.append(more),
                RemarkKind::ColumnsLeftOut(more) => columns.append(more),
                other => found.remarks.push(other),
            }
        }
        findings.absorb(found);
    }
    let left_out = [lines.remark(RemarkKind::LinesLeftOut), columns.remark(RemarkKind::ColumnsLeftOut)];
    Ok(findings.after(left_out.into_iter().flatten()))
}

fn read_part(blocks: &[TextBlock], reading: &Reading, sink: RowSink) -> Result<Findings> {
    let mut lines = lines_of(blocks);
    let body = blocks.iter().filter(|block| block.kind != BlockKind::Heading);
    let bold_starts = body.clone().filter(|block| block.split_after_bold.is_some()).count();
    let most_begin_in_bold = bold_starts > 1 && bold_starts * 2 > body.count();
    if !most_begin_in_bold || reading.delimiter.is_some() {
        return choose::read_document(&lines, reading, sink);
    }
    if reading.clue_column.is_some() {
        for (line, block) in lines.iter_mut().zip(blocks) {
            line.text = block.split_after_bold.as_deref().unwrap_or(line.text);
        }
    }
    let is_settled =
        reading.names_a_column() || matches!(reading.format, Some(InputFormat::Lines | InputFormat::List));
    let stop_at_clue = &mut |row: ListRow| {
        if row.clue.is_empty() { Ok(()) } else { bail!(failure!("unexpected_clue", "it has a clue")) }
    };
    // "**spoon** cuchara" is a word and its clue, but "**der** Löffel" is one entry.
    if !is_settled && choose::read_document(&lines, reading, stop_at_clue).is_ok() {
        let as_clue = Reading::of_clue_column(Column::at(1));
        let doubt = "has lines that begin in bold, which could be the word or only a part of it".into();
        bail!(Undecided { doubt, readings: vec![as_clue, InputFormat::List.into()] });
    }
    choose::read_document(&lines, reading, sink)
}

/// A line for each block. Instructions, and whatever serves as a heading, become comments.
fn lines_of<'a>(blocks: &'a [TextBlock]) -> Vec<TextLine<'a>> {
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

    let line_of = |(index, block): (usize, &'a TextBlock)| {
        let next = blocks.get(index + 1);
        let is_bold_heading = || bold * 2 < paragraphs && next.is_some_and(|next| !is_sentence(&next.text));
        let heads_sublist = |depth| {
            next.is_some_and(|next| {
                matches!(next.kind, BlockKind::Item(inner) if inner > depth) && !is_wordy(&next.text)
            })
        };
        let kind = match block.kind {
            BlockKind::Heading => RecordKind::Comment,
            BlockKind::Paragraph | BlockKind::Bold if are_instructions => RecordKind::Comment,
            BlockKind::Bold if is_bold_heading() => RecordKind::Comment,
            BlockKind::Item(depth) if heads_sublist(depth) => RecordKind::Comment,
            BlockKind::Paragraph | BlockKind::Bold => RecordKind::Plain,
            BlockKind::Item(_) => RecordKind::Item,
            BlockKind::Row => RecordKind::TableRow,
            BlockKind::HeaderRow => RecordKind::TableHeader,
        };
        TextLine { number: block.line, kind, text: &block.text }
    };
    blocks.iter().enumerate().map(line_of).collect()
}
