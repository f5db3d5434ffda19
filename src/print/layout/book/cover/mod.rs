//! The cover of a paperback: back, spine and front on one page, with bleed all round.

mod colour;

pub use colour::CoverColour;
use colour::Palette;

use super::front_matter::fitted;
use super::motif::Motif;
use super::parts::Book;
use super::prose::{TextColumn, stacked};
use super::report::PrintRemark;
use crate::diagnostic::{AddContext, Result};
use crate::print::geometry::{Bounds, INCH, Point};
use crate::print::layout::block::Block;
use crate::print::layout::error::LayoutError;
use crate::print::layout::frame::Frame;
use crate::print::layout::outline;
use crate::print::layout::text_style::TextStyle;
use crate::print::markdown::{NamedPicture, Prose};
use crate::print::page::{Align, Ink, Mark, Text};
use crate::print::{Page, Paper};

/// What is trimmed from each edge.
const BLEED: f32 = 0.125 * INCH;
/// Text keeps this far from the trimmed edges and the folds. The barcode lies exactly so far in.
const SAFETY: f32 = 0.25 * INCH;
const BARCODE: Frame = Frame { width: 2.0 * INCH, height: 1.2 * INCH };
/// A spine has text only with so many pages, and this much room on each side of it.
const MIN_PAGES_FOR_SPINE_TEXT: usize = 79;
const SPINE_SAFETY: f32 = 0.0625 * INCH;
const MAX_SPINE_TYPE: f32 = 20.0;
/// Printers refuse smaller type.
const MIN_TYPE: f32 = 7.0;
const MIN_BLURB_TYPE: f32 = 9.0;

pub struct Cover {
    pub picture: Option<CoverPicture>,
    pub blurb: Option<Prose>,
    pub stock: Stock,
    pub colour: CoverColour,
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

struct Artwork<'a> {
    book: &'a Book<'a>,
    cover: &'a Cover,
    palette: Palette,
    paper: Paper,
    /// Each as it is after trimming.
    front: Bounds,
    spine: Bounds,
    back: Bounds,
    /// Between text and the edges of the front or back.
    margin: f32,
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
        let art =
            Artwork { book, cover: self, palette: self.colour.palette(), paper, front, spine, back, margin };

        // The front goes first, since a picture may reach past it and is then painted over.
        let mut block = Block::default();
        let card = art.draw_front(&mut block, remarks).context("the front of the cover")?;
        let around_back = art.with_bleed(back);
        let left = around_back.left.min(spine.left);
        let right = around_back.right.max(spine.right);
        block.fill(art.palette.ground, outline::rectangle(Bounds { left, right, ..around_back }));
        let pattern = art.draw_back(&mut block, remarks).context("the back of the cover")?;
        if pages >= MIN_PAGES_FOR_SPINE_TEXT {
            art.draw_spine(&mut block, remarks).context("the spine")?;
        }
        let grid_letters = card.iter().chain(&pattern).map(Motif::spelled).collect();
        Ok(CoverPage { page: Page::new(paper, block.marks), grid_letters })
    }
}

impl Artwork<'_> {
    /// The front or the back, out to the edges of the page. It runs a little under the spine, so that no
    /// white shows between them.
    fn with_bleed(&self, panel: Bounds) -> Bounds {
        let page = Bounds { left: 0.0, top: 0.0, right: self.paper.width, bottom: self.paper.height };
        if panel.left < self.spine.left {
            Bounds { right: panel.right + 0.5, ..page }
        } else {
            Bounds { left: panel.left - 0.5, ..page }
        }
    }

    fn heading(&self, size: f32, ink: Ink) -> TextStyle<'_> {
        TextStyle { ink, ..self.book.setter.heading(size) }
    }

    /// Centred text, as large as fits a share of the front's height.
    fn lettering(&self, text: Option<&str>, style: TextStyle, share: f32) -> Result<Block> {
        let frame =
            Frame { width: self.front.width() - 2.0 * self.margin, height: self.front.height() * share };
        let text = text.unwrap_or_default();
        let style = fitted(style, text, frame, MIN_TYPE)?;
        let mut block = Block::default();
        for line in style.wrap_evenly(text, frame.width)? {
            // Large type needs less room between its lines than running text does.
            block.stack(-style.size * 0.22, style.line(&line, frame.width / 2.0, Align::Centre)?);
        }
        ensure!(block.height <= frame.height, LayoutError::TitlePageTooFull);
        Ok(block)
    }

    /// Gives the grid that it drew, if any.
    fn draw_front(&self, block: &mut Block, remarks: &mut Vec<PrintRemark>) -> Result<Option<Motif>> {
        let Self { front, palette, margin, .. } = *self;
        let whole = self.with_bleed(front);
        if let Some(CoverPicture::WholeFront(picture)) = &self.cover.picture {
            fill_with_picture(block, picture, whole, remarks);
            return Ok(None);
        }
        let matter = self.book.matter;
        let unit = front.width().min(front.height()) / 100.0;
        let mut titles =
            self.lettering(Some(&matter.title), self.heading(16.0 * unit, palette.text), 0.29)?;
        titles.stack(
            unit,
            self.lettering(matter.subtitle.as_deref(), self.heading(4.4 * unit, palette.accent), 0.1)?,
        );
        let author =
            self.lettering(matter.author.as_deref(), self.heading(4.6 * unit, palette.ground), 0.09)?;

        let head_height = (titles.height + 1.7 * margin).max(front.height() * 0.29);
        let foot_height = (author.height + 1.2 * SAFETY + 3.0 * unit).max(front.height() * 0.075);
        let head = Bounds { bottom: front.top + head_height, ..whole };
        let foot = Bounds { top: front.bottom - foot_height - SAFETY / 2.0, ..whole };
        let middle = Bounds { top: head.bottom, bottom: foot.top, ..whole };
        let motif = if let Some(CoverPicture::Illustration(picture)) = &self.cover.picture {
            fill_with_picture(block, picture, middle, remarks);
            block.fill(palette.ground, outline::rectangle(head));
            None
        } else {
            block.fill(palette.ground, outline::rectangle(whole));
            let card = Bounds { top: middle.top, bottom: middle.bottom - margin, ..front.grown(-margin) };
            self.draw_card(block, card)?
        };
        block.fill(palette.accent, outline::rectangle(foot));

        let titles_top = front.top + (head_height - titles.height) * 0.52;
        let author_top = foot.top + (front.bottom - foot.top - author.height) * 0.45;
        let author_top = author_top.min(front.bottom - SAFETY - author.height);
        block.put(titles, front.left + margin, titles_top);
        block.put(author, front.left + margin, author_top);
        Ok(motif)
    }

    /// A small grid on a pale card, with its words in bright colours.
    fn draw_card(&self, block: &mut Block, area: Bounds) -> Result<Option<Motif>> {
        let Some(motif) = Motif::like(&Vec::from_iter(self.book.puzzles()), self.book, area) else {
            return Ok(None);
        };
        let (card, cell) = motif.place_in(area);
        block.fill(self.palette.card, outline::rounded_box(card, cell * 0.45));
        motif.draw(block, area, self.book.setter, self.palette.card_letters, &self.palette.highlights)?;
        Ok(Some(motif))
    }

    /// A grid like those later in the book, as a faint pattern.
    fn draw_pattern(&self, block: &mut Block, area: Bounds) -> Result<Option<Motif>> {
        let puzzles = Vec::from_iter(self.book.puzzles());
        let Some(motif) = Motif::like(&puzzles[puzzles.len() / 3..], self.book, area) else {
            return Ok(None);
        };
        motif.draw(block, area, self.book.setter, self.palette.faint_letters, &[self.palette.faint_band])?;
        Ok(Some(motif))
    }

    /// Gives the grid that it drew, if any.
    fn draw_back(&self, block: &mut Block, remarks: &mut Vec<PrintRemark>) -> Result<Option<Motif>> {
        let Self { back, margin, .. } = *self;
        let right = back.right - SAFETY;
        let bottom = back.bottom - SAFETY;
        let barcode = Bounds { left: right - BARCODE.width, top: bottom - BARCODE.height, right, bottom };
        let mut room = Bounds { bottom: barcode.top - margin / 2.0, ..back.grown(-1.2 * margin) };
        if let Some(blurb) = &self.cover.blurb {
            let text = self.blurb(blurb, Frame { width: room.width(), height: room.height() }, remarks);
            let text = text.context(blurb.name.clone())?;
            let text_bottom = room.top + text.height;
            block.put(text, room.left, room.top);
            room.top = text_bottom + margin * 0.8;
        }
        // Finished artwork has a look of its own, which a grid might not suit.
        let has_pattern = !matches!(self.cover.picture, Some(CoverPicture::WholeFront(_)))
            && room.height() > room.width() * 0.3;
        let motif = if has_pattern { self.draw_pattern(block, room)? } else { None };
        block.fill(Ink::Grey(u8::MAX), outline::rectangle(barcode));
        Ok(motif)
    }

    /// In the largest type that fits.
    fn blurb(&self, prose: &Prose, frame: Frame, remarks: &mut Vec<PrintRemark>) -> Result<Block> {
        let setter = self.book.setter;
        let mut size = (frame.width / 27.0).round().max(setter.sizes.body);
        while size >= MIN_BLURB_TYPE {
            let mut own_remarks = Vec::new();
            let column = TextColumn { setter, frame, size, ink: self.palette.text, align: Align::Left };
            let block = stacked(column.strips(&prose.passages, &mut own_remarks)?);
            if block.height <= frame.height {
                remarks.extend(own_remarks);
                return Ok(block);
            }
            size -= 1.0;
        }
        Err(LayoutError::TextTooLong.into())
    }

    /// The title and the author read downwards. A spine too thin for the smallest type is left plain.
    fn draw_spine(&self, block: &mut Block, remarks: &mut Vec<PrintRemark>) -> Result<()> {
        let matter = self.book.matter;
        let face = self.book.setter.heading(1.0).face;
        let title = face.shape(&matter.title)?;
        let author = face.shape(matter.author.as_deref().unwrap_or_default())?;
        // In ems: the ink's reach above and below the baseline, and its length with a gap between the two.
        let top = title.extent.top.min(author.extent.top);
        let bottom = title.extent.bottom.max(author.extent.bottom);
        let length = title.width + 3.0 + author.width;
        let across = (self.spine.width() - 2.0 * SPINE_SAFETY) / (bottom - top);
        let along = (self.spine.height() - 2.0 * self.margin) / length;
        let size = (across.min(along).min(MAX_SPINE_TYPE) * 2.0).floor() / 2.0;
        if size < MIN_TYPE {
            remarks.push(PrintRemark::PlainSpine);
            return Ok(());
        }
        let x = (self.spine.left + self.spine.right + (top + bottom) * size) / 2.0;
        let ends = [
            (title, self.spine.top + self.margin, Align::Left, self.palette.text),
            (author, self.spine.bottom - self.margin, Align::Right, self.palette.accent),
        ];
        for (run, y, align, ink) in ends {
            if !run.text.is_empty() {
                block.marks.push(Mark::Sideways(Text { at: Point::new(x, y), align, size, ink, run }));
            }
        }
        Ok(())
    }
}

/// Covers the area with the middle of a picture. What reaches past it must be painted over, or be off the page.
fn fill_with_picture(block: &mut Block, named: &NamedPicture, area: Bounds, remarks: &mut Vec<PrintRemark>) {
    let picture = &named.picture;
    let scale = (area.width() / picture.width as f32).max(area.height() / picture.height as f32);
    let width = picture.width as f32 * scale;
    let height = picture.height as f32 * scale;
    let at = Point::new(area.left + (area.width() - width) / 2.0, area.top + (area.height() - height) / 2.0);
    remarks.extend(PrintRemark::on_picture(named, width));
    block.picture(picture, at, width, height);
}
