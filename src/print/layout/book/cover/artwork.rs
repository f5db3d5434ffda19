//! What the parts and designs of a cover share: its panels, colours and lettering.

use std::sync::Arc;

use super::colour::Palette;
use crate::diagnostic::Result;
use crate::print::Paper;
use crate::print::font::Typeface;
use crate::print::geometry::{Bounds, INCH, Point};
use crate::print::layout::block::Block;
use crate::print::layout::book::front_matter::fitted;
use crate::print::layout::book::motif::Motif;
use crate::print::layout::book::parts::Book;
use crate::print::layout::book::report::PrintRemark;
use crate::print::layout::book::sample::SampleStyle;
use crate::print::layout::error::LayoutError;
use crate::print::layout::frame::Frame;
use crate::print::layout::text_style::TextStyle;
use crate::print::markdown::NamedPicture;
use crate::print::page::{Align, Ink};
use crate::words::TextDirection;

/// Text keeps this far from the trimmed edges and the folds. The barcode lies exactly so far in.
pub const SAFETY: f32 = 0.25 * INCH;
/// Printers refuse smaller type.
pub const MIN_TYPE: f32 = 7.0;

pub struct Artwork<'a> {
    pub book: &'a Book<'a>,
    /// For all lettering but the blurb and the grids.
    pub face: Arc<Typeface>,
    pub palette: Palette,
    pub paper: Paper,
    /// Each as it is after trimming.
    pub front: Bounds,
    pub spine: Bounds,
    pub back: Bounds,
    /// Between text and the edges of the front or back.
    pub margin: f32,
}

impl Artwork<'_> {
    /// The front or the back, out to the edges of the page. It runs a little under the spine, so that no
    /// white shows between them.
    pub fn with_bleed(&self, panel: Bounds) -> Bounds {
        let page = Bounds { left: 0.0, top: 0.0, right: self.paper.width, bottom: self.paper.height };
        if panel.left < self.spine.left {
            Bounds { right: panel.right + 0.5, ..page }
        } else {
            Bounds { left: panel.left - 0.5, ..page }
        }
    }

    /// A hundredth of the front's width, or less on a low front. The designs are measured in it, to suit any trim size.
    pub fn unit(&self) -> f32 {
        self.front.width().min(self.front.height() * 0.8) / 100.0
    }

    pub fn is_right_to_left(&self) -> bool {
        self.book.phrases().direction().is_right_to_left()
    }

    /// Type of so many units.
    pub fn style(&self, units: f32, ink: Ink) -> TextStyle<'_> {
        TextStyle { face: &self.face, size: (units * self.unit()).max(MIN_TYPE), ink }
    }

    /// A frame with a share of the front's height.
    pub fn frame(&self, width: f32, share: f32) -> Frame {
        Frame { width, height: self.front.height() * share }
    }

    /// A grid for the front in this style, unless the area is too low for one that can be read.
    pub fn motif(&self, style: SampleStyle, area: Bounds) -> Option<Motif> {
        if area.height() < 5.0 * MIN_TYPE {
            return None;
        }
        // A low area takes more columns, so that it still has a few rows.
        let columns = style.columns.max((4.2 * area.width() / area.height()) as usize).min(2 * style.columns);
        let motif = Motif::in_style(
            SampleStyle { columns, ..style },
            &Vec::from_iter(self.book.puzzles()),
            self.book,
            area,
        )?;
        (motif.place_in(area).1 >= 2.0 * MIN_TYPE).then_some(motif)
    }

    /// The count of puzzles in the middle of a badge so wide, with its number large if that comes first.
    pub fn draw_count(&self, block: &mut Block, centre: Point, width: f32, ink: Ink) -> Result<()> {
        let count = self.book.count();
        let number = self.book.puzzles().count().to_string();
        let lines = match count.strip_prefix(&format!("{number} ")) {
            Some(noun) => vec![(number.as_str(), 0.42, 0.7), (noun, 0.17, 0.72)],
            None => vec![(count.as_str(), 0.2, 0.85)],
        };
        let mut text = Block::default();
        for (line, size, share) in lines {
            let style = TextStyle { face: &self.face, size: width * size, ink };
            let style = style.shrunk_to_fit(line, width * share, MIN_TYPE)?;
            text.stack(-width * 0.1, style.line(line, 0.0, Align::Centre)?);
        }
        let top = centre.y - text.height * 0.54;
        block.put(text, centre.x, top);
        Ok(())
    }
}

/// Text as large as fits the frame, up to the size of its style.
pub fn lettering(text: Option<&str>, style: TextStyle, frame: Frame, align: Align) -> Result<Block> {
    let text = text.unwrap_or_default();
    let style = fitted(style, text, frame, MIN_TYPE)?;
    let direction = TextDirection::of(text).unwrap_or_default();
    let mut block = Block::default();
    for line in style.wrap_evenly(text, frame.width)? {
        // Large type needs less room between its lines than running text does.
        block.stack(
            -style.size * 0.22,
            style.line(&direction.impose(&line), align.offset(frame.width), align)?,
        );
    }
    ensure!(block.height <= frame.height, LayoutError::TitlePageTooFull);
    Ok(block)
}

/// Covers the area with the middle of a picture. What reaches past it must be painted over, or be off the page.
pub fn fill_with_picture(
    block: &mut Block,
    named: &NamedPicture,
    area: Bounds,
    remarks: &mut Vec<PrintRemark>,
) {
    let picture = &named.picture;
    let scale = (area.width() / picture.width as f32).max(area.height() / picture.height as f32);
    let width = picture.width as f32 * scale;
    let height = picture.height as f32 * scale;
    let at = Point::new(area.left + (area.width() - width) / 2.0, area.top + (area.height() - height) / 2.0);
    remarks.extend(PrintRemark::on_picture(named, width));
    block.picture(picture, at, width, height);
}
