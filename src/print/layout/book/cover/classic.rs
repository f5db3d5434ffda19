//! The classic design: a ruled border, the title in serif type on a pale label, and a small grid below it.

use std::sync::Arc;

use super::artwork::{Artwork, SAFETY, lettering};
use crate::diagnostic::Result;
use crate::print::Family;
use crate::print::font::Typeface;
use crate::print::geometry::{Bounds, Point};
use crate::print::layout::block::Block;
use crate::print::layout::block::HAIRLINE;
use crate::print::layout::book::motif::Motif;
use crate::print::layout::book::parts::Book;
use crate::print::layout::book::report::PrintRemark;
use crate::print::layout::book::sample::SampleStyle;
use crate::print::layout::error::LayoutError;
use crate::print::layout::outline;
use crate::print::markdown::NamedPicture;
use crate::print::page::{Align, Ink, Segment};

/// DejaVu Serif, unless the author chose a font or the cover has letters that it lacks, such as Hebrew ones.
pub fn typeface(book: &Book) -> Result<Arc<Typeface>> {
    let (matter, chosen) = (book.matter, &book.setter.page.fonts);
    let serif = Family::of_face(Arc::new(dejavu::serif::bold()), 0)?.bold;
    let own = [
        Some(matter.title.clone()),
        matter.cover_subtitle.clone(),
        matter.author.clone(),
        book.series_line(),
    ];
    let has_letters = own.into_iter().flatten().chain([book.count()]).all(|text| serif.shape(&text).is_ok());
    let is_serif = has_letters && chosen.heading.is_none() && chosen.body.is_none();
    Ok(if is_serif { serif } else { Arc::clone(&book.setter.fonts.heading.bold) })
}

/// Gives the grid that it drew, if any.
pub fn draw_front(
    art: &Artwork,
    picture: Option<&NamedPicture>,
    block: &mut Block,
    remarks: &mut Vec<PrintRemark>,
) -> Result<Option<Motif>> {
    let Artwork { front, palette, .. } = *art;
    let (matter, unit) = (art.book.matter, art.unit());
    block.fill(palette.ground, outline::rectangle(art.with_bleed(front)));
    let border = front.grown(-SAFETY - 1.5 * unit);
    draw_border(block, border, unit, palette.accent);

    let inside = border.grown(-5.5 * unit);
    let width = inside.width() - 10.0 * unit;
    let left = inside.left + 5.0 * unit;
    let centred = |text, units, ink, share| {
        lettering(text, art.style(units, ink), art.frame(width, share), Align::Centre)
    };
    let (series, count) = (art.book.series_line(), art.book.count());
    let series = centred(series.as_deref(), 3.5, palette.accent, 0.07)?;
    let mut titles = centred(Some(&matter.title), 13.0, palette.card_letters, 0.27)?;
    let subtitle = centred(matter.cover_subtitle.as_deref(), 3.9, palette.card_letters, 0.09)?;
    if !subtitle.is_empty() {
        titles.stack(unit, divider(width, unit, palette.card_letters));
        titles.stack(unit, subtitle);
    }
    let mut foot = centred(Some(&count), 6.2, palette.accent, 0.08)?;
    let author = centred(matter.author.as_deref(), 4.2, palette.text, 0.08)?;
    foot.stack(unit, author);

    let label_top = inside.top + if series.is_empty() { unit } else { series.height + 3.0 * unit };
    let label_height = (titles.height + 10.0 * unit).max(front.height() * 0.27);
    let label = Bounds { top: label_top, bottom: label_top + label_height, ..inside };
    block.fill(palette.card, outline::rectangle(label));
    block.stroke_in(palette.card_letters, outline::rectangle(label.grown(-1.3 * unit)), HAIRLINE);
    let foot_top = inside.bottom - foot.height;
    let titles_top = label.top + (label_height - titles.height) * 0.47;
    block.put(series, left, inside.top - unit / 2.0);
    block.put(titles, left, titles_top);
    block.put(foot, left, foot_top);

    let area = Bounds { top: label.bottom + 5.5 * unit, bottom: foot_top - 4.0 * unit, ..inside };
    match picture {
        Some(picture) => draw_picture(art, picture, area, block, remarks).map(|()| None),
        None => draw_grid(art, area, block),
    }
}

/// The picture is whole, in a frame of its own.
fn draw_picture(
    art: &Artwork,
    named: &NamedPicture,
    area: Bounds,
    block: &mut Block,
    remarks: &mut Vec<PrintRemark>,
) -> Result<()> {
    ensure!(area.height() > 5.0 * art.unit(), LayoutError::TitlePageTooFull);
    let (width, height) = named.picture.size_within(area.width(), area.height());
    let (left, top) = (area.left + (area.width() - width) / 2.0, area.top + (area.height() - height) / 2.0);
    remarks.extend(PrintRemark::on_picture(named, width));
    block.picture(&named.picture, Point::new(left, top), width, height);
    let edges = Bounds { left, top, right: left + width, bottom: top + height };
    block.stroke_in(art.palette.accent, outline::rectangle(edges), art.unit() * 0.5);
    Ok(())
}

fn draw_grid(art: &Artwork, area: Bounds, block: &mut Block) -> Result<Option<Motif>> {
    let inset = ((area.width() - 1.5 * area.height()) / 2.0).clamp(area.width() * 0.1, area.width() * 0.17);
    let area = Bounds { left: area.left + inset, right: area.right - inset, ..area };
    let Some(motif) = art.motif(SampleStyle::STRAIGHT, area) else { return Ok(None) };
    motif.draw(block, area, art.book.setter, art.palette.text, &[])?;
    motif.ring_words(block, area, art.palette.accent);
    block.stroke_in(art.palette.accent, outline::rectangle(motif.place_in(area).0), HAIRLINE);
    Ok(Some(motif))
}

/// A thick line and a thin one, with a diamond in each corner.
fn draw_border(block: &mut Block, outer: Bounds, unit: f32, ink: Ink) {
    block.stroke_in(ink, outline::rectangle(outer), 0.7 * unit);
    block.stroke_in(ink, outline::rectangle(outer.grown(-1.3 * unit)), HAIRLINE);
    let Bounds { left, top, right, bottom } = outer.grown(-3.6 * unit);
    for (x, y) in [(left, top), (right, top), (right, bottom), (left, bottom)] {
        block.fill(ink, diamond(Point::new(x, y), 1.2 * unit));
    }
}

/// A diamond between two short lines.
fn divider(width: f32, unit: f32, ink: Ink) -> Block {
    let at = |units: f32| Point::new(width / 2.0 + units * unit, 1.5 * unit);
    let mut block = Block { height: 3.0 * unit, marks: Vec::new() };
    for side in [-1.0, 1.0] {
        block.stroke_in(ink, vec![Segment::Move(at(2.5 * side)), Segment::Line(at(15.0 * side))], HAIRLINE);
    }
    block.fill(ink, diamond(at(0.0), 1.1 * unit));
    block
}

fn diamond(Point { x, y }: Point, radius: f32) -> Vec<Segment> {
    vec![
        Segment::Move(Point::new(x, y - radius)),
        Segment::Line(Point::new(x + radius, y)),
        Segment::Line(Point::new(x, y + radius)),
        Segment::Line(Point::new(x - radius, y)),
        Segment::Close,
    ]
}
