//! The grid design: a large title, a grid on a pale card, and the count of puzzles on a round badge.

use super::artwork::{Artwork, SAFETY, fill_with_picture, lettering};
use crate::diagnostic::Result;
use crate::print::geometry::{Bounds, Point};
use crate::print::layout::block::Block;
use crate::print::layout::book::motif::Motif;
use crate::print::layout::book::report::PrintRemark;
use crate::print::layout::book::sample::SampleStyle;
use crate::print::layout::outline;
use crate::print::markdown::NamedPicture;
use crate::print::page::Align;

/// In units.
const BADGE_RADIUS: f32 = 11.5;

/// Gives the grid that it drew, if any.
pub fn draw_front(
    art: &Artwork,
    picture: Option<&NamedPicture>,
    block: &mut Block,
    remarks: &mut Vec<PrintRemark>,
) -> Result<Option<Motif>> {
    let Artwork { front, palette, margin, .. } = *art;
    let (matter, unit, whole) = (art.book.matter, art.unit(), art.with_bleed(front));
    let width = front.width() - 2.0 * margin;
    let centred = |text, units, ink, share| {
        lettering(text, art.style(units, ink), art.frame(width, share), Align::Centre)
    };
    let series = art.book.series_line();
    let series = centred(series.as_deref(), 3.8, palette.ground, 0.07)?;
    let mut titles = centred(Some(&matter.title), 16.0, palette.text, 0.29)?;
    titles.stack(unit, centred(matter.cover_subtitle.as_deref(), 4.8, palette.accent, 0.1)?);
    let author = centred(matter.author.as_deref(), 4.6, palette.ground, 0.09)?;

    let series_top = front.top + SAFETY + unit / 2.0;
    let head_top = if series.is_empty() { front.top } else { series_top + series.height + 2.0 * unit };
    let head_height = (titles.height + 1.3 * margin).max(front.height() * 0.26);
    let foot_height = (author.height + 1.2 * SAFETY + 3.0 * unit).max(front.height() * 0.075);
    let head = Bounds { bottom: head_top + head_height, ..whole };
    let foot = Bounds { top: front.bottom - foot_height, ..whole };
    let middle = Bounds { top: head.bottom, bottom: foot.top, ..whole };
    let card = Bounds { top: middle.top, bottom: middle.bottom - margin, ..front.grown(-margin) };
    let mut motif = None;
    if let Some(picture) = picture {
        fill_with_picture(block, picture, middle, remarks);
        block.fill(palette.ground, outline::rectangle(head));
    } else {
        block.fill(palette.ground, outline::rectangle(whole));
        motif = draw_card(art, block, card)?;
    }
    if !series.is_empty() {
        block.fill(palette.accent, outline::rectangle(Bounds { bottom: head_top, ..whole }));
    }
    block.fill(palette.accent, outline::rectangle(foot));

    let radius = (BADGE_RADIUS * unit).min(middle.height() * 0.45);
    let inset = SAFETY + radius;
    let [left, right] =
        [front.left + inset, front.right - inset].map(|x| Point::new(x, foot.top - radius - 1.5 * unit));
    // The badge takes the corner in which it hides less of the marked words.
    let hidden = |centre: Point| {
        let reach = Bounds::EMPTY.including(centre).grown(radius + 5.0 * unit);
        let squares = motif.iter().flat_map(|motif| motif.squares(card));
        squares.filter(|&(_, square, word)| word.is_some() && reach.contains(square)).count()
    };
    let centre = if hidden(left) < hidden(right) { left } else { right };
    for (ink, radius) in [(palette.card, radius), (palette.badge, radius * 0.93)] {
        block.fill(ink, outline::rounded_box(Bounds::EMPTY.including(centre).grown(radius), radius));
    }
    art.draw_count(block, centre, radius * 1.86, palette.card)?;

    let titles_top = head_top + (head_height - titles.height) * 0.48;
    let author_top =
        (foot.top + (foot_height - author.height) * 0.45).min(front.bottom - SAFETY - author.height);
    block.put(series, front.left + margin, series_top);
    block.put(titles, front.left + margin, titles_top);
    block.put(author, front.left + margin, author_top);
    Ok(motif)
}

/// A small grid on a pale card, with its words in bright colours.
fn draw_card(art: &Artwork, block: &mut Block, area: Bounds) -> Result<Option<Motif>> {
    let Some(motif) = art.motif(SampleStyle::USUAL, area) else { return Ok(None) };
    let (card, cell) = motif.place_in(area);
    block.fill(art.palette.card, outline::rounded_box(card, cell * 0.45));
    motif.draw(block, area, art.book.setter, art.palette.card_letters, &art.palette.highlights)?;
    Ok(Some(motif))
}
