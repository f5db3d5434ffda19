//! A grid with its list below it, or on the pages that follow.

use anyhow::Result;

use super::{Fit, ListType, Search, Trial};
use crate::print::layout::block::{Block, paginate};
use crate::print::layout::entry::Spacing;
use crate::print::layout::frame::{Frame, GAP};

impl Search<'_> {
    /// A block for each page. The first has `room`, and any others have `later`.
    pub fn with_list_below(&self, room: Frame, later: Frame) -> Result<(Vec<Block>, Fit)> {
        let largest = self.art.largest_scale(room)?;
        let scale_left = |list: ListType, width| {
            let block = self.list_block(list, width, width, 0.0)?;
            let gap = if block.is_empty() { 0.0 } else { min_gap(list) };
            Ok(self.art.scale_for(room.with_height(room.height - block.height - gap)))
        };
        if let Some(trial) = self.best_trial(largest, &[room.width], scale_left)? {
            return Ok((vec![self.draw_below(trial, room)?], trial.fit()));
        }
        // They cannot share a page, so the grid takes the first and the list follows.
        let list = ListType { size: self.sizes.body, spacing: Spacing::Usual };
        let mut blocks = self.list(list)?.pages(later)?;
        blocks.extend(self.extras(list.size, later)?);
        let mut pages = vec![self.art.draw(largest, room.width)];
        pages.extend(paginate(Block::default(), blocks, GAP, later.height)?);
        Ok((pages, Fit { cell: largest.cell, list_size: list.size }))
    }

    /// The list in as few rows as it can take. It spreads towards `span` across, and over `spare` more height.
    fn list_block(&self, list: ListType, width: f32, span: f32, spare: f32) -> Result<Block> {
        self.with_extras(self.list(list)?.shortest(width)?.draw(span, spare), list.size, width)
    }

    fn draw_below(&self, Trial { list, width, scale }: Trial, room: Frame) -> Result<Block> {
        let grid = self.art.draw(scale, width);
        let span = self.art.width(scale) - 2.0 * list.size;
        let spare_after = |block: &Block| (room.height - grid.height - min_gap(list) - block.height).max(0.0);
        // Spare height goes first between the list's rows, then above the list, and then around them both.
        let spare = spare_after(&self.list_block(list, width, span, 0.0)?);
        let block = self.list_block(list, width, span, spare * 0.5)?;
        let spare = spare_after(&block);
        let extra_gap = (spare * 0.4).min(1.2 * list.size);

        let mut page = Block::default();
        page.put(grid, 0.0, self.space_above(spare - extra_gap));
        page.stack(min_gap(list) + extra_gap, block);
        Ok(page)
    }
}

fn min_gap(list: ListType) -> f32 {
    match list.spacing {
        Spacing::Usual => list.size.min(GAP),
        Spacing::Tight => GAP / 2.0,
    }
}
