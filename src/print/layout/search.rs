//! Shares the room on a sheet between a grid and its list.
//!
//! The list is tried in each type size, below the grid and, where the room is wide, beside it. The grid takes
//! what is left, and the trial with the best [`Trial::score`] is drawn.

use anyhow::Result;

use super::blanks::closing;
use super::block::{Block, paginate};
use super::frame::{Frame, GAP};
use super::grid::{GridArt, Scale};
use super::list::{List, word_bank};
use super::sheet::{Room, Sheet, Sizing};
use super::{TypeSizes, Typesetter};
use crate::print::wording::{GridBody, Wording};

/// The shares of the width that are tried for a list beside its grid.
const SIDE_SHARES: [f32; 5] = [0.25, 0.33, 0.42, 0.5, 0.6];
/// A list that has room to grow stays below this share of a cell's size, so that the grid leads the page.
const MAX_LIST_SHARE: f32 = 0.5;

/// The size of a grid's cells and of its list's type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    pub cell: f32,
    pub list_size: f32,
}

#[derive(Clone, Copy)]
enum Place {
    Below,
    /// In a column of this width.
    Beside(f32),
}

#[derive(Clone, Copy)]
struct Trial {
    scale: Scale,
    list_size: f32,
    place: Place,
}

impl Trial {
    /// Larger is better. A list is worth a little of the grid's size above its usual size, and much below it.
    fn score(self, sizes: TypeSizes) -> f32 {
        let ratio = self.list_size / sizes.body;
        let worth = if ratio >= 1.0 {
            ratio.sqrt().sqrt()
        } else if sizes.is_large_print() {
            // Large print gives up its list's size only to keep the list on the page.
            ratio / 100.0
        } else {
            ratio * ratio.sqrt().sqrt().recip()
        };
        self.scale.cell * worth
    }
}

struct Search<'a> {
    art: GridArt<'a>,
    wording: &'a Wording<'a>,
    setter: &'a Typesetter,
    sizes: TypeSizes,
    room: Frame,
    limit: Fit,
}

pub fn set(
    body: &GridBody,
    wording: &Wording,
    setter: &Typesetter,
    room: Room,
    sizing: Sizing,
) -> Result<Sheet> {
    let limit = match sizing {
        Sizing::Fill => Fit { cell: f32::INFINITY, list_size: f32::INFINITY },
        Sizing::AtMost(fit) => fit,
    };
    let art = GridArt::new(body, setter)?.with_max_cell(limit.cell);
    let largest = art.largest_scale(room.first)?;
    let search = Search { art, wording, setter, sizes: setter.sizes_in(room.sheet), room: room.first, limit };
    let (trial, pages) = match search.best_trial(largest)? {
        Some(trial) => (trial, vec![search.draw(trial, sizing)?]),
        None => {
            let trial = Trial { scale: largest, list_size: search.sizes.body, place: Place::Below };
            (trial, search.draw_apart(trial, room.later)?)
        }
    };
    Ok(Sheet { pages, fit: Some(Fit { cell: trial.scale.cell, list_size: trial.list_size }) })
}

impl Search<'_> {
    /// None if the grid and the list cannot share the page.
    fn best_trial(&self, largest: Scale) -> Result<Option<Trial>> {
        let max_size = (largest.cell * MAX_LIST_SHARE).max(self.sizes.body).min(self.limit.list_size);
        let mut best: Option<Trial> = None;
        for list_size in self.sizes.steps().filter(|&size| size <= max_size) {
            for place in self.places(largest) {
                let beats_best = |scale| {
                    let score = Trial { scale, list_size, place }.score(self.sizes);
                    best.is_none_or(|best| score > best.score(self.sizes))
                };
                // Setting a list is slow, and no trial's grid is larger than `largest`.
                if !beats_best(largest) {
                    continue;
                }
                if let Some(scale) = self.scale_left(list_size, place)?.filter(|&scale| beats_best(scale)) {
                    best = Some(Trial { scale, list_size, place });
                }
            }
        }
        Ok(best)
    }

    fn places(&self, largest: Scale) -> Vec<Place> {
        let mut places = vec![Place::Below];
        let left_over = self.room.width - self.art.width(largest) - self.side_gap();
        let is_wide = self.room.width > self.room.height * 1.15 || left_over > self.room.width * 0.3;
        if is_wide && !self.wording.list.is_empty() {
            let wider =
                SIDE_SHARES.map(|share| share * self.room.width).into_iter().filter(|&it| it > left_over);
            let widths = [left_over].into_iter().filter(|&it| it > self.room.width * 0.15).chain(wider);
            places.extend(widths.map(Place::Beside));
        }
        places
    }

    fn side_gap(&self) -> f32 {
        self.room.width * 0.04
    }

    /// The scale that a list leaves to the grid, if both fit.
    fn scale_left(&self, list_size: f32, place: Place) -> Result<Option<Scale>> {
        let room = self.room;
        Ok(match place {
            Place::Below => {
                let list = self.below(list_size, room.width, 0.0)?;
                let gap = if list.is_empty() { 0.0 } else { list_size.min(GAP) };
                self.art.scale_for(room.with_height(room.height - list.height - gap))
            }
            Place::Beside(width) => match self.beside(list_size, Frame { width, ..room }, 0.0)? {
                Some(_) => self.art.scale_for(Frame { width: room.width - width - self.side_gap(), ..room }),
                None => None,
            },
        })
    }

    fn list(&self, size: f32) -> Result<List<'_>> {
        List::for_sheet(self.wording, self.setter, size)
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
            list.stack(size * 0.8, block);
        }
        Ok(list)
    }

    /// The list in as few rows as it can take. It spreads towards `span` across, and over `spare` more height.
    fn below(&self, size: f32, span: f32, spare: f32) -> Result<Block> {
        let list = self.list(size)?.shortest(self.room.width)?.draw(span, spare);
        self.with_extras(list, size, self.room.width)
    }

    /// The list in as few columns as fit the frame, spread down towards `height`.
    fn beside(&self, size: f32, frame: Frame, height: f32) -> Result<Option<Block>> {
        let extras = self.with_extras(Block::default(), size, frame.width)?.height;
        let extras = if extras > 0.0 { extras + size * 0.8 } else { 0.0 };
        let Some(columns) = self.list(size)?.narrowest(frame.with_height(frame.height - extras))? else {
            return Ok(None);
        };
        let spare = height - extras - columns.height();
        Ok(Some(self.with_extras(columns.draw(frame.width * 0.9, spare), size, frame.width)?))
    }

    fn draw(&self, trial: Trial, sizing: Sizing) -> Result<Block> {
        let mut page = Block::default();
        match trial.place {
            Place::Below => self.draw_below(&mut page, trial, sizing)?,
            Place::Beside(width) => self.draw_beside(&mut page, trial, width, sizing)?,
        }
        Ok(page)
    }

    fn draw_below(
        &self,
        page: &mut Block,
        Trial { scale, list_size, .. }: Trial,
        sizing: Sizing,
    ) -> Result<()> {
        let grid = self.art.draw(scale, self.room.width);
        let span = self.art.width(scale) - 2.0 * list_size;
        let min_gap = list_size.min(GAP);
        let spare_beside = |list: &Block| (self.room.height - grid.height - min_gap - list.height).max(0.0);
        // Spare height goes first between the list's rows, and then around the grid.
        let spare = spare_beside(&self.below(list_size, span, 0.0)?);
        let list = self.below(list_size, span, spare * 0.5)?;
        let spare = spare_beside(&list);
        let gap = min_gap + (spare * 0.4).min(1.2 * list_size);
        let top = match sizing {
            Sizing::Fill => (spare + min_gap - gap) * 0.3,
            Sizing::AtMost(_) => 0.0,
        };
        let list_top = top + grid.height + gap;
        page.put(grid, 0.0, top);
        if !list.is_empty() {
            page.put(list, 0.0, list_top);
        }
        Ok(())
    }

    fn draw_beside(&self, page: &mut Block, trial: Trial, width: f32, sizing: Sizing) -> Result<()> {
        let grid_room = self.room.width - width - self.side_gap();
        let grid = self.art.draw(trial.scale, grid_room);
        let list = self.beside(trial.list_size, Frame { width, ..self.room }, grid.height * 0.94)?;
        let list = list.unwrap_or_default();
        let height = grid.height.max(list.height);
        let top = match sizing {
            Sizing::Fill => (self.room.height - height) * 0.3,
            Sizing::AtMost(_) => 0.0,
        };
        let (grid_left, list_left) = if self.wording.direction.is_right_to_left() {
            (self.room.width - grid_room, 0.0)
        } else {
            (0.0, self.room.width - width)
        };
        let list_top = top + (height - list.height) / 2.0;
        page.put(grid, grid_left, top);
        page.put(list, list_left, list_top);
        Ok(())
    }

    /// The grid on the first page, and the list on as many more as it needs.
    fn draw_apart(&self, trial: Trial, later: Frame) -> Result<Vec<Block>> {
        let mut blocks = self.list(trial.list_size)?.pages(later)?;
        blocks.extend(self.extras(trial.list_size, later)?);
        let mut pages = vec![self.art.draw(trial.scale, self.room.width)];
        pages.extend(paginate(Block::default(), blocks, GAP, later.height)?);
        Ok(pages)
    }
}
