//! The list of words or clues in columns, and the message below it.

use anyhow::Result;

use super::blanks::Blanks;
use super::block::Block;
use super::frame::Frame;
use super::text_style::TextStyle;
use crate::print::page::Align;
use crate::print::wording::{Closing, Item};

const MAX_COLUMNS: usize = 5;
/// In ems: the least gap between columns, and the narrowest column into which long clues are wrapped.
const COLUMN_GAP: f32 = 2.0;
const WRAPPED_COLUMN: f32 = 19.0;
/// In ems: the space below each item, which keeps wrapped clues apart.
const ITEM_GAP: f32 = 0.15;

/// Columns of equal width, centred in a frame.
struct Columns {
    count: usize,
    left: f32,
    width: f32,
    gap: f32,
}

impl Columns {
    fn new(items: usize, widest: f32, em: f32, frame_width: f32) -> Self {
        let min_gap = COLUMN_GAP * em;
        let min_width = widest.min(WRAPPED_COLUMN * em);
        let fitting = (((frame_width + min_gap) / (min_width + min_gap)) as usize).clamp(1, MAX_COLUMNS);
        // Fewer columns, if they need no more rows, leave the last one less ragged.
        let rows = items.div_ceil(fitting).max(1);
        let count = items.div_ceil(rows).max(1);
        let width = ((frame_width + min_gap) / count as f32 - min_gap).min(widest + 0.1);
        let gap = ((frame_width - width * count as f32) / count as f32).clamp(min_gap, 2.0 * min_gap);
        let left = (frame_width - (width + gap) * count as f32 + gap) / 2.0;
        Self { count, left, width, gap }
    }

    /// Runs the entries down each column in turn, and on into further blocks when they are too tall for one.
    fn fill(&self, entries: Vec<Block>, max_height: f32) -> Vec<Block> {
        let per_column = entries.len().div_ceil(self.count).max(1);
        let heights = entries.chunks(per_column).map(|column| column.iter().map(|entry| entry.height).sum());
        let column_height = heights.fold(0.0, f32::max).min(max_height - 1.0) + 0.5;
        let mut blocks: Vec<Block> = Vec::new();
        let mut column = 0;
        let mut y = 0.0;
        for entry in entries {
            if y > 0.0 && y + entry.height > column_height {
                column += 1;
                y = 0.0;
            }
            blocks.resize_with(column / self.count + 1, Block::default);
            let x = self.left + (self.width + self.gap) * (column % self.count) as f32;
            let height = entry.height;
            blocks[column / self.count].put(entry, x, y);
            y += height;
        }
        blocks
    }
}

/// The items down centred columns, in as many blocks of at most the frame's height as they need.
pub fn columns(items: &[Item], style: TextStyle, frame: Frame) -> Result<Vec<Block>> {
    let last_number = items.iter().filter_map(|item| item.number).max();
    let indent = match last_number {
        Some(number) => style.width(&format!("{number}. "))?,
        None => 0.0,
    };
    let widest = style.widest(items.iter().map(|item| item.text.as_str()))? + indent;
    let columns = Columns::new(items.len(), widest, style.size, frame.width);

    // A single row has no columns to line up, and looks even only if its words are centred.
    let is_single_row = columns.count == items.len();
    let align = if is_single_row && last_number.is_none() { Align::Centre } else { Align::Left };
    let mut entries = Vec::new();
    for item in items {
        let mut entry = Block::default();
        if let Some(number) = item.number {
            entry.put(style.line(&format!("{number}."), indent - style.width(" ")?, Align::Right)?, 0.0, 0.0);
        }
        entry.put(style.paragraph(&item.text, columns.width - indent, align)?, indent, 0.0);
        entry.height += style.size * ITEM_GAP;
        entries.push(entry);
    }
    Ok(columns.fill(entries, frame.height))
}

pub fn closing(closing: Option<&Closing>, style: TextStyle, width: f32) -> Result<Block> {
    match closing {
        None => Ok(Block::default()),
        Some(Closing::Text(text)) => style.paragraph(text, width, Align::Centre),
        Some(Closing::Blanks(label, lengths)) => labelled_blanks(label, lengths, style, width),
    }
}

fn labelled_blanks(label: &str, word_lengths: &[usize], style: TextStyle, width: f32) -> Result<Block> {
    let indent = style.width(label)? + style.size;
    let blanks_width = Blanks(style).width(word_lengths).min(width - indent);
    let left = (width - indent - blanks_width) / 2.0;
    let room_to_write = style.size * 0.5;
    let mut block = Block::default();
    block.put(style.line(label, left, Align::Left)?, 0.0, room_to_write);
    block.put(Blanks(style).draw(word_lengths, blanks_width), left + indent, room_to_write);
    Ok(block)
}
