//! The list of words or clues in columns, and the message below it.

use anyhow::Result;

use super::Frame;
use super::block::{Block, Style};
use crate::print::page::Align;
use crate::print::wording::{Closing, Item};

const MOST_COLUMNS: usize = 5;
/// In ems: the gap between columns, and the narrowest column into which long clues are wrapped.
const GAP: f32 = 2.0;
const WRAPPED_COLUMN: f32 = 19.0;

/// The items down centred columns, in as many blocks of at most the frame's height as they need.
pub fn columns(items: &[Item], style: Style, frame: Frame) -> Result<Vec<Block>> {
    let last_number = items.iter().filter_map(|item| item.number).max();
    let indent = last_number.map_or(Ok(0.0), |number| style.width(&format!("{number}. ")))?;
    let widest = style.widest(items.iter().map(|item| item.text.as_str()))? + indent;
    let gap = GAP * style.size;
    let fitting = (((frame.width + gap) / (widest.min(WRAPPED_COLUMN * style.size) + gap)) as usize)
        .clamp(1, MOST_COLUMNS);
    // Fewer columns, if they need no more rows, leave the last one less ragged.
    let count = items.len().div_ceil(items.len().div_ceil(fitting).max(1)).max(1);
    let width = ((frame.width + gap) / count as f32 - gap).min(widest + 0.1);
    let gap = ((frame.width - width * count as f32) / count as f32).clamp(gap, 2.0 * gap);
    let left = (frame.width - (width + gap) * count as f32 + gap) / 2.0;

    // A single row has no columns to line up, and looks even only if its words are centred.
    let align = if count == items.len() && last_number.is_none() { Align::Centre } else { Align::Left };
    let mut entries = Vec::new();
    for item in items {
        let mut entry = Block::default();
        if let Some(number) = item.number {
            entry.put(
                style.line(&format!("{number}."), indent - style.width(" ")?, Align::Right)?,
                (0.0, 0.0),
            );
        }
        entry.put(style.paragraph(&item.text, width - indent, align)?, (indent, 0.0));
        entry.height += style.size * 0.15;
        entries.push(entry);
    }

    let even_share = entries
        .chunks(items.len().div_ceil(count).max(1))
        .map(|column| column.iter().map(|entry| entry.height).sum());
    let column_height = even_share.fold(0.0, f32::max).min(frame.height - 1.0) + 0.5;
    let (mut blocks, mut column, mut y) = (Vec::<Block>::new(), 0, 0.0);
    for entry in entries {
        if y > 0.0 && y + entry.height > column_height {
            (column, y) = (column + 1, 0.0);
        }
        blocks.resize_with(column / count + 1, Block::default);
        let at = (left + (width + gap) * (column % count) as f32, y);
        y += entry.height;
        blocks[column / count].put(entry, at);
    }
    Ok(blocks)
}

pub fn closing(closing: Option<&Closing>, style: Style, width: f32) -> Result<Block> {
    match closing {
        None => Ok(Block::default()),
        Some(Closing::Text(text)) => style.paragraph(text, width, Align::Centre),
        Some(Closing::Blanks(label, lengths)) => {
            let indent = style.width(label)? + style.size;
            let blanks_width = style.blanks_width(lengths).min(width - indent);
            let left = (width - indent - blanks_width) / 2.0;
            // Room above the first line to write in.
            let (mut block, top) = (Block::default(), style.size * 0.5);
            block.put(style.line(label, left, Align::Left)?, (0.0, top));
            block.put(style.blanks(lengths, blanks_width), (left + indent, top));
            Ok(block)
        }
    }
}
