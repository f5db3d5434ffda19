//! The cover of a paperback: back, spine and front on one page, with bleed all round.

mod artwork;
mod back;
mod classic;
mod colour;
mod grid;
mod spine;
mod tiles;
mod title_tiles;

use std::sync::Arc;

use artwork::{Artwork, SAFETY, fill_with_picture};
pub use colour::CoverColour;

use super::motif::Motif;
use super::parts::Book;
use super::report::PrintRemark;
use super::sample::SampleStyle;
use crate::diagnostic::{AddContext, Result};
use crate::print::geometry::{Bounds, INCH};
use crate::print::layout::block::Block;
use crate::print::layout::outline;
use crate::print::markdown::{NamedPicture, Prose};
use crate::print::{Page, Paper};

/// What is trimmed from each edge.
const BLEED: f32 = 0.125 * INCH;

pub struct Cover {
    pub picture: Option<CoverPicture>,
    pub blurb: Option<Prose>,
    pub stock: Stock,
    pub design: CoverDesign,
    pub colour: CoverColour,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CoverDesign {
    #[default]
    Grid,
    Tiles,
    Classic,
}

impl CoverDesign {
    pub fn usual_colour(self) -> CoverColour {
        match self {
            Self::Grid => CoverColour::NAVY,
            Self::Tiles => CoverColour::YELLOW,
            Self::Classic => CoverColour::GREEN,
        }
    }
}

pub struct CoverPage {
    pub page: Page,
    /// Those of its small grids, the front's first.
    pub grid_letters: String,
}

pub enum CoverPicture {
    /// Between the title and the author.
    Illustration(NamedPicture),
    /// Finished artwork, which has its own lettering.
    WholeFront(NamedPicture),
}

/// The paper of the interior, which decides the width of the spine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stock {
    #[default]
    White,
    Cream,
}

impl Stock {
    /// In points.
    pub fn spine(self, pages: usize) -> f32 {
        let inches_a_page = match self {
            Self::White => 0.002252,
            Self::Cream => 0.0025,
        };
        pages as f32 * inches_a_page * INCH
    }
}

impl Cover {
    /// The cover of a book whose interior has so many pages.
    pub fn lay_out(&self, book: &Book, pages: usize, remarks: &mut Vec<PrintRemark>) -> Result<CoverPage> {
        let trim = book.setter.page.paper;
        let spine = self.stock.spine(pages);
        let paper = Paper { width: 2.0 * (trim.width + BLEED) + spine, height: trim.height + 2.0 * BLEED };
        let panel =
            |left, width| Bounds { left, top: BLEED, right: left + width, bottom: BLEED + trim.height };
        let left = panel(BLEED, trim.width);
        let spine = panel(left.right, spine);
        let right = panel(spine.right, trim.width);
        let (front, back) = if book.setter.page.phrases.direction().is_right_to_left() {
            (left, right)
        } else {
            (right, left)
        };
        let margin = (trim.width * 0.075).max(1.5 * SAFETY);
        let face = match self.design {
            CoverDesign::Grid | CoverDesign::Tiles => Arc::clone(&book.setter.fonts.heading.bold),
            CoverDesign::Classic => classic::typeface(book)?,
        };
        let art = Artwork { book, face, palette: self.colour.palette(), paper, front, spine, back, margin };

        // The front goes first, since a picture may reach past it and is then painted over.
        let mut block = Block::default();
        let card = self.draw_front(&art, &mut block, remarks).context("the front of the cover")?;
        let around_back = art.with_bleed(back);
        let left = around_back.left.min(spine.left);
        let right = around_back.right.max(spine.right);
        block.fill(art.palette.ground, outline::rectangle(Bounds { left, right, ..around_back }));
        let pattern = self.draw_back(&art, &mut block, remarks).context("the back of the cover")?;
        spine::draw(&art, pages, &mut block, remarks).context("the spine")?;
        let grid_letters = card.iter().chain(&pattern).map(Motif::spelled).collect();
        Ok(CoverPage { page: Page::new(paper, block.marks), grid_letters })
    }

    /// Gives the grid that it drew, if any.
    fn draw_front(
        &self,
        art: &Artwork,
        block: &mut Block,
        remarks: &mut Vec<PrintRemark>,
    ) -> Result<Option<Motif>> {
        let picture = match &self.picture {
            Some(CoverPicture::WholeFront(picture)) => {
                fill_with_picture(block, picture, art.with_bleed(art.front), remarks);
                return Ok(None);
            }
            Some(CoverPicture::Illustration(picture)) => Some(picture),
            None => None,
        };
        match self.design {
            CoverDesign::Grid => grid::draw_front(art, picture, block, remarks),
            CoverDesign::Tiles => tiles::draw_front(art, picture, block, remarks),
            CoverDesign::Classic => classic::draw_front(art, picture, block, remarks),
        }
    }

    /// Gives the grid that it drew, if any.
    fn draw_back(
        &self,
        art: &Artwork,
        block: &mut Block,
        remarks: &mut Vec<PrintRemark>,
    ) -> Result<Option<Motif>> {
        let room = back::draw(art, self.blurb.as_ref(), block, remarks)?;
        // Finished artwork has a look of its own, which a grid might not suit.
        if matches!(self.picture, Some(CoverPicture::WholeFront(_))) || room.height() <= room.width() * 0.3 {
            return Ok(None);
        }
        // The grid is like those later in the book, so that it differs from the front's.
        let puzzles = Vec::from_iter(art.book.puzzles());
        let style = if self.design == CoverDesign::Grid { SampleStyle::USUAL } else { SampleStyle::STRAIGHT };
        let Some(motif) = Motif::in_style(style, &puzzles[puzzles.len() / 3..], art.book, room) else {
            return Ok(None);
        };
        match self.design {
            CoverDesign::Grid | CoverDesign::Classic => {
                motif.draw(
                    block,
                    room,
                    art.book.setter,
                    art.palette.faint_letters,
                    &[art.palette.faint_band],
                )?;
            }
            CoverDesign::Tiles => tiles::draw_pattern(art, &motif, room, block)?,
        }
        Ok(Some(motif))
    }
}
