//! A grid with its list below it, or on the pages that follow.

use super::{Fit, ListTrial, ListType, SearchSetter};
use crate::diagnostic::Result;
use crate::print::layout::block::{Block, paginate};
use crate::print::layout::frame::{Frame, GAP};
use crate::print::layout::item::Spacing;

impl SearchSetter<'_> {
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
        let mut list_size = self.sizes.body;
        let mut pages = self.list_pages(list_size, later)?;
        // Smaller type is worth it only where it saves a page.
        for size in self.sizes.steps().filter(|&size| size < self.sizes.body) {
            if pages.len() > 1 {
                let smaller = self.list_pages(size, later)?;
                if smaller.len() < pages.len() {
                    list_size = size;
                    pages = smaller;
                }
            }
        }
        pages.insert(0, self.art.draw(largest, room.width));
        Ok((pages, Fit { cell: largest.cell, letter: largest.letter, list_size }))
    }

    fn list_pages(&self, size: f32, frame: Frame) -> Result<Vec<Block>> {
        let mut blocks = self.list(ListType { size, spacing: Spacing::Usual })?.pages(frame)?;
        blocks.extend(self.extras(size, frame)?);
        Ok(paginate(Block::default(), blocks, GAP, frame.height)?)
    }

    /// The list in as few rows as it can take. It spreads towards `span` across, and over `spare` more height.
    fn list_block(&self, list: ListType, width: f32, span: f32, spare: f32) -> Result<Block> {
        self.with_extras(self.list(list)?.shortest(width)?.draw(span, spare), list.size, width)
    }

    fn draw_below(&self, ListTrial { list, width, scale }: ListTrial, room: Frame) -> Result<Block> {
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
