//! Runs the entries of a list down balanced, centred columns.

use super::block::Block;
use super::item::{ItemStyle, SetItem};
use crate::words::TextDirection;

/// In ems: the most between columns, and the most that is added between rows.
const MAX_GAP: f32 = 6.0;
const MAX_EXTRA_LEADING: f32 = 0.7;

pub struct ListColumns {
    columns: Vec<Vec<SetItem>>,
    /// The width to centre them in.
    room: f32,
    em: f32,
    min_gap: f32,
    direction: TextDirection,
}

fn height_of(entries: &[SetItem]) -> f32 {
    entries.iter().map(|entry| entry.block.height).sum()
}

fn width_of(entries: &[SetItem]) -> f32 {
    entries.iter().map(|entry| entry.width).fold(0.0, f32::max)
}

impl ListColumns {
    /// Each column takes its share of the height that is left, so ten words in four are 3, 3, 2 and 2.
    pub fn new(entries: Vec<SetItem>, count: usize, room: f32, style: ItemStyle) -> Self {
        let em = style.text.size;
        let mut height_left = height_of(&entries);
        let mut entries = entries.into_iter();
        let mut columns = Vec::new();
        for columns_left in (1..=count).rev() {
            let share = if columns_left == 1 { f32::INFINITY } else { height_left / columns_left as f32 };
            let mut column = Vec::new();
            let mut height = 0.0;
            // A tenth of a line allows for rounding.
            while height < share - em * 0.1
                && let Some(entry) = entries.next()
            {
                height += entry.block.height;
                column.push(entry);
            }
            height_left -= height;
            columns.push(column);
        }
        columns.retain(|column| !column.is_empty());
        Self { columns, room, em, min_gap: style.spacing.column_gap() * em, direction: style.direction }
    }

    pub fn height(&self) -> f32 {
        self.columns.iter().map(|column| height_of(column)).fold(0.0, f32::max)
    }

    /// The columns, centred by their ink. The gaps widen towards `span` across, and the rows take up to
    /// `spare` more height.
    pub fn draw(self, span: f32, spare: f32) -> Block {
        let rows = self.columns.iter().map(Vec::len).max().unwrap_or(0);
        let leading = (spare / rows.max(1) as f32).clamp(0.0, MAX_EXTRA_LEADING * self.em);
        let widths = Vec::from_iter(self.columns.iter().map(|column| width_of(column)));
        let ink: f32 = widths.iter().sum();
        let gaps = widths.len().saturating_sub(1) as f32;
        let gap = ((span.min(self.room) - ink) / gaps.max(1.0)).clamp(self.min_gap, MAX_GAP * self.em);

        let mut block = Block::default();
        let mut x = (self.room - ink - gap * gaps) / 2.0;
        for (column, width) in self.columns.into_iter().zip(widths) {
            let mut y = 0.0;
            for entry in column {
                let height = entry.block.height;
                block.put(entry.block, x, y);
                y += height + leading;
            }
            x += width + gap;
        }
        block.facing(self.direction, self.room)
    }
}
