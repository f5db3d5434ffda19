//! A grid that takes the whole height, with its heading and list in a column beside it.

use super::{Fit, ListTrial, ListType, PART_GAP, SearchSetter};
use crate::diagnostic::Result;
use crate::print::layout::block::Block;
use crate::print::layout::frame::Frame;
use crate::print::layout::heading;

/// As shares of the width: the least that a grid must leave for a column, and the gap between the two.
const MIN_COLUMN: f32 = 0.26;
const COLUMN_GAP: f32 = 0.04;
/// The wider columns that are tried for a long list, at the grid's cost.
const WIDER_COLUMNS: [f32; 5] = [0.36, 0.42, 0.48, 0.54, 0.6];
/// In ems: between the heading and the list.
const HEADING_GAP: f32 = 1.0;

impl SearchSetter<'_> {
    /// None if the grid leaves no room at its side, or the list does not fit there.
    pub fn with_list_beside(&self, room: Frame) -> Result<Option<(Block, Fit)>> {
        let Some(largest) = self.art.scale_for(room) else { return Ok(None) };
        let shared = room.width * (1.0 - COLUMN_GAP);
        // A grid that is held to the size of its neighbours does not count as narrow for that.
        let is_narrow = self.art.width_at_height(room.height) <= shared - room.width * MIN_COLUMN;
        if !is_narrow || self.wording.list.is_empty() {
            return Ok(None);
        }
        let left_over = shared - self.art.width(largest) - 0.1;
        let mut widths = vec![left_over];
        widths
            .extend(WIDER_COLUMNS.iter().map(|share| share * room.width).filter(|&width| width > left_over));
        let scale_left = |list, width| {
            let column = self.column(list, Frame { width, ..room }, 0.0)?;
            Ok(column.and(self.art.scale_for(Frame { width: shared - width, ..room })))
        };
        let Some(trial) = self.best_trial(largest, &widths, scale_left)? else { return Ok(None) };
        Ok(Some((self.draw_beside(trial, room)?, trial.fit())))
    }

    /// The heading, and the list in as few columns as fit the frame, spread down towards `height`.
    fn column(&self, list: ListType, frame: Frame, height: f32) -> Result<Option<Block>> {
        let mut column = heading::set(self.wording, self.setter, self.sizes, frame.width)?;
        let extras = self.with_extras(Block::default(), list.size, frame.width)?;
        let extras_height = if extras.is_empty() { 0.0 } else { extras.height + PART_GAP * list.size };
        let taken = column.height + HEADING_GAP * list.size + extras_height;
        let Some(columns) = self.list(list)?.narrowest(frame.with_height(frame.height - taken))? else {
            return Ok(None);
        };
        let spare = height - taken - columns.height();
        column.stack(HEADING_GAP * list.size, columns.draw(frame.width * 0.85, spare));
        column.stack(PART_GAP * list.size, extras);
        Ok(Some(column))
    }

    fn draw_beside(&self, ListTrial { list, width, scale }: ListTrial, room: Frame) -> Result<Block> {
        let grid_width = self.art.width(scale);
        let grid = self.art.draw(scale, grid_width);
        let column = self.column(list, Frame { width, ..room }, grid.height)?.unwrap_or_default();
        let (grid_left, column_left) = if self.wording.direction.is_right_to_left() {
            (room.width - grid_width, 0.0)
        } else {
            (0.0, room.width - width)
        };
        let top = self.space_above(room.height - grid.height.max(column.height));
        let grid_top = top + ((column.height - grid.height) / 2.0).max(0.0);
        let mut page = Block::default();
        page.put(column, column_left, top);
        page.put(grid, grid_left, grid_top);
        Ok(page)
    }
}
