//! Shares the room on a sheet between a grid and its list.
//!
//! The list goes beside a grid that leaves room there, and otherwise below it. It is tried in each type size,
//! the grid takes what is left, and the trial with the best [`ListTrial::score`] is drawn.

mod below;
mod beside;

use super::blanks::closing;
use super::block::Block;
use super::frame::Frame;
use super::grid::{GridArt, Scale};
use super::item::Spacing;
use super::list::{List, word_bank};
use super::typesetter::{TypeSizes, Typesetter};
use crate::diagnostic::Result;
use crate::print::wording::{GridBody, Wording};

/// A list that has room to grow stays below this share of a cell's size, so that the grid leads the page.
const MAX_LIST_SHARE: f32 = 0.5;
/// In ems of running text: a cell that is easy to read and to draw a ring in.
const AMPLE_CELL: f32 = 3.0;
/// In ems: between the list, its word bank and the message.
const PART_GAP: f32 = 0.9;

/// The size of a grid's cells, of its letters and of its list's type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub cell: f32,
    pub letter: f32,
    pub list_size: f32,
}

/// The largest that cells and the type of a list may be.
#[derive(Clone, Copy)]
pub struct Limit {
    pub cell: f32,
    pub list_size: f32,
}

/// How large a grid and its list are set.
#[derive(Clone, Copy)]
pub enum SheetSizing {
    /// As large as suits the frame, and spread out over it.
    Fill,
    /// No larger than this, and from the top of the frame, so that pages set alike look alike.
    AtMost(Limit),
}

/// The type that a list is set in.
#[derive(Clone, Copy)]
struct ListType {
    size: f32,
    spacing: Spacing,
}

/// A list, and the grid that it leaves room for.
#[derive(Clone, Copy)]
struct ListTrial {
    list: ListType,
    /// The width that the list is set in.
    width: f32,
    scale: Scale,
}

impl ListTrial {
    /// Larger is better. A list is worth little of the grid's size above its `usual` size, and much below it.
    fn score(self, sizes: TypeSizes, usual: f32) -> f32 {
        let ratio = self.list.size / usual;
        let worth = if ratio >= 1.0 {
            1.0 + (ratio - 1.0) * 0.12
        } else if sizes.is_large_print() {
            // Large print gives up its list's size only to keep the list on the page.
            ratio / 100.0
        } else {
            (1.0 - (1.0 - ratio) * 1.15).max(ratio / 10.0)
        };
        // Cells that are large already gain little by being larger.
        let ample = AMPLE_CELL * sizes.body;
        let cell = self.scale.cell.min(ample) + (self.scale.cell - ample).max(0.0) * 0.25;
        match self.list.spacing {
            Spacing::Usual => cell * worth,
            Spacing::Tight => cell * worth * 0.8,
        }
    }

    fn fit(self) -> Fit {
        Fit { cell: self.scale.cell, letter: self.scale.letter, list_size: self.list.size }
    }
}

/// A word search that is being set.
pub struct SearchSetter<'a> {
    art: GridArt<'a>,
    wording: &'a Wording<'a>,
    setter: &'a Typesetter,
    sizes: TypeSizes,
    sizing: SheetSizing,
}

impl<'a> SearchSetter<'a> {
    pub fn new(
        body: &'a GridBody,
        wording: &'a Wording,
        setter: &'a Typesetter,
        sizes: TypeSizes,
        sizing: SheetSizing,
    ) -> Result<Self> {
        let mut art = GridArt::new(body, setter)?;
        if let SheetSizing::AtMost(limit) = sizing {
            art = art.with_max_cell(limit.cell);
        }
        Ok(Self { art, wording, setter, sizes, sizing })
    }

    /// Tries the list in each of `widths`. `scale_left` gives the scale that it leaves to the grid, if both fit,
    /// which is never more than `largest`.
    fn best_trial(
        &self,
        largest: Scale,
        widths: &[f32],
        scale_left: impl Fn(ListType, f32) -> Result<Option<Scale>>,
    ) -> Result<Option<ListTrial>> {
        // A list in larger type than its grid's letters looks wrong, so it comes down to meet them.
        let mut usual_size = self.sizes.body;
        if !self.sizes.is_large_print() {
            usual_size = usual_size.min(largest.letter.max(self.sizes.min_body + 1.0));
        }
        let mut max_size = (largest.cell * MAX_LIST_SHARE).max(usual_size);
        if let SheetSizing::AtMost(limit) = self.sizing {
            max_size = max_size.min(limit.list_size);
        }
        let usual = self.sizes.steps().filter(|&size| size <= max_size);
        let usual = usual.map(|size| ListType { size, spacing: Spacing::Usual });
        let tight = ListType { size: self.sizes.min_body, spacing: Spacing::Tight };

        let mut best: Option<ListTrial> = None;
        for list in usual.chain([tight]) {
            for &width in widths {
                let beats_best = |scale: &Scale| {
                    let score = ListTrial { list, width, scale: *scale }.score(self.sizes, usual_size);
                    best.is_none_or(|best| score > best.score(self.sizes, usual_size))
                };
                // Setting a list is slow, so it is skipped where even the largest grid would not win.
                if beats_best(&largest)
                    && let Some(scale) = scale_left(list, width)?.filter(beats_best)
                {
                    best = Some(ListTrial { list, width, scale });
                }
            }
        }
        Ok(best)
    }

    fn list(&self, ListType { size, spacing }: ListType) -> Result<List<'_>> {
        List::for_sheet(self.wording, self.setter, size, spacing)
    }

    /// What follows the list: any word bank, and any message.
    fn extras(&self, size: f32, frame: Frame) -> Result<Vec<Block>> {
        let mut blocks = word_bank(&self.wording.bank, self.setter, size, frame)?;
        blocks.push(closing(self.wording, self.setter, size, frame.width)?);
        blocks.retain(|block| !block.is_empty());
        Ok(blocks)
    }

    fn with_extras(&self, mut list: Block, size: f32, width: f32) -> Result<Block> {
        for block in self.extras(size, Frame { width, height: f32::INFINITY })? {
            list.stack(size * PART_GAP, block);
        }
        Ok(list)
    }

    /// How much of the height that is left over goes above the grid.
    fn space_above(&self, spare: f32) -> f32 {
        match self.sizing {
            SheetSizing::Fill => spare * 0.3,
            SheetSizing::AtMost(_) => 0.0,
        }
    }
}
