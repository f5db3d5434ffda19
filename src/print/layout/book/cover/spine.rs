//! The text of a spine, which reads downwards: the title, the series and the author, and last the volume.

use super::artwork::{Artwork, MIN_TYPE};
use crate::diagnostic::Result;
use crate::print::geometry::{INCH, Point};
use crate::print::layout::block::Block;
use crate::print::layout::book::report::PrintRemark;
use crate::print::page::{Align, Ink, Mark, Text};

/// A spine has text only with so many pages, and this much room on each side of it.
const MIN_PAGES: usize = 79;
const SAFETY: f32 = 0.0625 * INCH;
const MAX_TYPE: f32 = 20.0;
/// In ems: the least room between two texts.
const GAP: f32 = 2.0;

/// A spine that is too short loses the series and then the author, and one that is too thin is left plain.
pub fn draw(art: &Artwork, pages: usize, block: &mut Block, remarks: &mut Vec<PrintRemark>) -> Result<()> {
    if pages < MIN_PAGES {
        return Ok(());
    }
    let matter = art.book.matter;
    let (text, accent) = (art.palette.text, art.palette.accent);
    let volume = art.book.volume_name();
    let title = Some((matter.title.as_str(), text));
    let series = matter.series.as_deref().map(|series| (series, accent));
    let author =
        matter.author.as_deref().map(|author| (author, if series.is_some() { text } else { accent }));
    let volume = volume.as_deref().map(|volume| (volume, accent));

    let mut choices = vec![([title, series, author, volume], None)];
    if series.is_some() {
        choices.push(([title, None, author, volume], Some("the series")));
    }
    if author.is_some() && volume.is_some() {
        let left_out = if series.is_some() { "the series and the author" } else { "the author" };
        choices.push(([title, None, None, volume], Some(left_out)));
    }
    for (texts, left_out) in choices {
        if let Some(marks) = set(art, &Vec::from_iter(texts.into_iter().flatten()))? {
            block.marks.extend(marks);
            remarks.extend(left_out.map(PrintRemark::ShortSpine));
            return Ok(());
        }
    }
    remarks.push(PrintRemark::PlainSpine);
    Ok(())
}

/// The texts spread along the spine, unless they would be too small.
fn set(art: &Artwork, texts: &[(&str, Ink)]) -> Result<Option<Vec<Mark>>> {
    let runs = texts.iter().map(|(text, _)| art.face.shape(text)).collect::<Result<Vec<_>, _>>()?;
    // In ems: the ink's reach above and below the baseline, and its length.
    let top = runs.iter().map(|run| run.extent.top).fold(0.0, f32::min);
    let bottom = runs.iter().map(|run| run.extent.bottom).fold(0.0, f32::max);
    let length: f32 = runs.iter().map(|run| run.width).sum();
    let gaps = (runs.len() as f32 - 1.0).max(1.0);
    let room = art.spine.height() - 2.0 * art.margin;
    let across = (art.spine.width() - 2.0 * SAFETY) / (bottom - top);
    let size = (across.min(room / (length + gaps * GAP)).min(MAX_TYPE) * 2.0).floor() / 2.0;
    if size < MIN_TYPE {
        return Ok(None);
    }
    let gap = (room - length * size) / gaps;
    let x = (art.spine.left + art.spine.right + (top + bottom) * size) / 2.0;
    let mut y = art.spine.top + art.margin;
    let mut marks = Vec::new();
    for (run, &(_, ink)) in runs.into_iter().zip(texts) {
        let at = Point::new(x, y);
        y += run.width * size + gap;
        marks.push(Mark::Sideways(Text { at, align: Align::Left, size, ink, run }));
    }
    Ok(Some(marks))
}
