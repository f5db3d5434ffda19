//! Divides a document at its headings, and into parts that each have one layout.

use super::block::{BlockKind, TextBlock};
use crate::import::text::{LIST_SEPARATORS, first_mark};
use crate::import::typed::{bare, is_sentence, is_wordy, most};
use crate::import::vocabulary::is_numbered_division;

/// Fewer lines than this may be a subtitle, and fewer words between commas a word and its clue.
const MIN_ENTRIES: usize = 3;
/// Each part is judged on its own, which takes time. A document with more is read as one.
const MAX_PARTS: usize = 2_000;

/// The blocks of neighbouring sections that have the same layout.
pub type LayoutPart = Vec<TextBlock>;

pub struct Section<'a> {
    /// Only what is above the first heading has none.
    pub heading: Option<&'a TextBlock>,
    pub body: &'a [TextBlock],
    layout: Option<ListLayout<'a>>,
}

/// How a list is set out. A mark is what parts each word from its clue.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ListLayout<'a> {
    Table { width: usize, header: Option<&'a str> },
    Items { mark: Option<&'a str> },
    Lines { mark: Option<&'a str> },
    Runs,
}

pub fn sections(blocks: &[TextBlock]) -> Vec<Section<'_>> {
    let bold = blocks.iter().filter(|block| block.kind == BlockKind::Bold).count();
    let is_heading = |block: &TextBlock| {
        let is_label = || is_numbered_division(&block.text) && !is_wordy(&block.text);
        match block.kind {
            BlockKind::Heading => true,
            BlockKind::Bold => bold * 3 <= blocks.len() && !is_instruction(block) || is_label(),
            BlockKind::Paragraph => is_label(),
            _ => false,
        }
    };
    let chunks = blocks.chunk_by(|_, next| !is_heading(next));
    Vec::from_iter(chunks.map(|chunk| {
        let heading = chunk.first().filter(|first| is_heading(first));
        let body = &chunk[usize::from(heading.is_some())..];
        Section { heading, body, layout: ListLayout::of(heading, body) }
    }))
}

/// Whether a line is words between commas.
pub fn is_run(line: &str) -> bool {
    let pieces = || line.rsplit(": ").next().unwrap_or(line).split(LIST_SEPARATORS);
    pieces().count() >= MIN_ENTRIES
        && pieces().filter(|piece| is_wordy(piece)).count() * 4 <= pieces().count()
        && !first_mark(line).is_some_and(|mark| mark == " - " || mark == "\t")
}

fn is_paragraph(block: &TextBlock) -> bool {
    matches!(block.kind, BlockKind::Paragraph | BlockKind::Bold)
}

fn is_instruction(block: &TextBlock) -> bool {
    let text = block.text.trim_end();
    let has_clue = first_mark(text).is_some_and(|mark| mark != ",");
    is_paragraph(block)
        && !has_clue
        && (text.ends_with(['.', '!', '?', ':', '_']) || is_sentence(text) && !is_run(text))
}

impl<'a> ListLayout<'a> {
    /// `None` if the blocks are not plainly a list.
    fn of(heading: Option<&TextBlock>, body: &'a [TextBlock]) -> Option<Self> {
        if let Some(row) =
            body.iter().find(|block| matches!(block.kind, BlockKind::Row | BlockKind::HeaderRow))
        {
            let header = (row.kind == BlockKind::HeaderRow).then_some(row.text.as_str());
            return Some(Self::Table { width: row.text.split('\t').count(), header });
        }
        let has_items = !body.iter().all(is_paragraph);
        let entries =
            body.iter().filter(|block| if has_items { !is_paragraph(block) } else { !is_instruction(block) });
        let lines = Vec::from_iter(entries.map(|block| block.text.as_str()));
        let most_are = |test: &dyn Fn(&str) -> bool| most(&lines, |line| test(line));
        if most_are(&is_run) {
            return Some(Self::Runs);
        }
        let mark = lines.iter().find_map(|line| first_mark(line));
        let mark = mark.filter(|&mark| most_are(&|line| first_mark(line) == Some(mark)));
        let is_numbered = heading.is_some_and(|heading| is_numbered_division(&heading.text));
        if mark.is_none() && most_are(&is_wordy) {
            None
        } else if has_items {
            Some(Self::Items { mark })
        } else {
            (lines.len() + usize::from(is_numbered) >= MIN_ENTRIES).then_some(Self::Lines { mark })
        }
    }
}

impl Section<'_> {
    pub fn name(&self) -> &str {
        self.heading.map_or("", |heading| bare(&heading.text).trim_end_matches([':', '：']))
    }

    pub fn has_more_than_instructions(&self) -> bool {
        self.body.iter().any(|block| !is_instruction(block) || is_run(&block.text))
    }

    /// Its blocks, for a reader that is to take them as a list.
    pub fn as_list(&self) -> Vec<TextBlock> {
        self.with_asides(|block| self.layout.is_some() && is_instruction(block))
    }

    /// Its blocks, with the asides marked as headings so that they are not read as entries.
    fn with_asides(&self, is_aside: impl Fn(&TextBlock) -> bool) -> Vec<TextBlock> {
        let aside = |block: &TextBlock| TextBlock {
            kind: BlockKind::Heading,
            split_after_bold: None,
            ..block.clone()
        };
        let body = self.body.iter().map(|block| if is_aside(block) { aside(block) } else { block.clone() });
        self.heading.map(aside).into_iter().chain(body).collect()
    }
}

/// The parts of a document, if it has several.
pub fn parts(sections: &[Section]) -> Option<Vec<LayoutPart>> {
    let mut layouts = Vec::from_iter(sections.iter().filter_map(|section| section.layout));
    layouts.dedup();
    if !(2..=MAX_PARTS).contains(&layouts.len()) {
        return None;
    }
    let mut parts = vec![Vec::new(); layouts.len()];
    let mut index = 0;
    for section in sections {
        index += usize::from(section.layout.is_some_and(|layout| layout != layouts[index]));
        // Phrases with bullets may be entries where the words have bullets too.
        let has_items = matches!(layouts[index], ListLayout::Items { .. });
        parts[index].extend(match section.layout {
            Some(_) => section.as_list(),
            None => section.with_asides(|block| is_paragraph(block) || !has_items),
        });
    }
    Some(parts)
}
