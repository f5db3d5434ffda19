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
const WIDTHS_TRIED: usize = 4;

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
    let radius = (BADGE_RADIUS * unit).min(middle.height() * 0.45);
    let inset = SAFETY + radius;
    let corners =
        [front.right - inset, front.left + inset].map(|x| Point::new(x, foot.top - radius - 1.5 * unit));
    let (mut motif, mut centre) = (None, corners[0]);
    if let Some(picture) = picture {
        fill_with_picture(block, picture, middle, remarks);
        block.fill(palette.ground, outline::rectangle(head));
    } else {
        block.fill(palette.ground, outline::rectangle(whole));
        if let Some((chosen, area, corner)) = clear_of_badge(art, card, corners, radius) {
            draw_card(art, block, &chosen, area)?;
            (motif, centre) = (Some(chosen), corner);
        }
    }
    if !series.is_empty() {
        block.fill(palette.accent, outline::rectangle(Bounds { bottom: head_top, ..whole }));
    }
    block.fill(palette.accent, outline::rectangle(foot));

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

/// A grid, its area, and a corner in which the badge hides no letter of a marked word. Grids of a few widths are
/// tried, and then one that ends above the badge.
fn clear_of_badge(
    art: &Artwork,
    card: Bounds,
    corners: [Point; 2],
    radius: f32,
) -> Option<(Motif, Bounds, Point)> {
    let usual = SampleStyle::USUAL;
    let above_badge = Bounds { bottom: corners[0].y - radius, ..card };
    let tries = (0..WIDTHS_TRIED).map(|more| (SampleStyle { columns: usual.columns + more, ..usual }, card));
    tries.chain([(usual, above_badge)]).find_map(|(style, area)| {
        let motif = art.motif(style, area)?;
        let hides_a_word = |centre: Point| {
            let mut marked = motif.squares(area).filter(|(_, _, word)| word.is_some());
            marked.any(|(_, square, _)| {
                let across = (square.left + square.right) / 2.0 - centre.x;
                let down = (square.top + square.bottom) / 2.0 - centre.y;
                across.hypot(down) < radius + square.width() / 2.0
            })
        };
        let corner = corners.into_iter().find(|&corner| !hides_a_word(corner))?;
        Some((motif, area, corner))
    })
}

/// A small grid on a pale card, with its words in bright colours.
fn draw_card(art: &Artwork, block: &mut Block, motif: &Motif, area: Bounds) -> Result<()> {
    let (card, cell) = motif.place_in(area);
    block.fill(art.palette.card, outline::rounded_box(card, cell * 0.45));
    motif.draw(block, area, art.book.setter, art.palette.card_letters, &art.palette.highlights)
}
