//! The tiles design: the title in letter tiles, above a dark wall of them in which some words are lit.

use super::artwork::{Artwork, MIN_TYPE, SAFETY, fill_with_picture, lettering};
use super::title_tiles::TitleTiles;
use crate::diagnostic::Result;
use crate::print::geometry::{Bounds, Point};
use crate::print::layout::block::Block;
use crate::print::layout::book::motif::Motif;
use crate::print::layout::book::report::PrintRemark;
use crate::print::layout::book::sample::SampleStyle;
use crate::print::layout::frame::Frame;
use crate::print::layout::outline;
use crate::print::layout::text_style::TextStyle;
use crate::print::markdown::NamedPicture;
use crate::print::page::{Align, Ink};
use crate::words::Letter;

/// In units.
const BADGE: f32 = 21.0;

/// Gives the grid that it drew, if any.
pub fn draw_front(
    art: &Artwork,
    picture: Option<&NamedPicture>,
    block: &mut Block,
    remarks: &mut Vec<PrintRemark>,
) -> Result<Option<Motif>> {
    let Artwork { front, palette, margin, .. } = *art;
    let (matter, unit, whole) = (art.book.matter, art.unit(), art.with_bleed(front));
    let (width, badge) = (front.width() - 2.0 * margin, BADGE * unit);
    let align = if art.is_right_to_left() { Align::Right } else { Align::Left };
    let title_share = if front.height() > 1.1 * front.width() { 0.33 } else { 0.26 };
    let series = art.book.series_line();
    let mut head = lettering(series.as_deref(), art.style(4.0, palette.text), art.frame(width, 0.07), align)?;
    head.stack(3.0 * unit, title(art, art.frame(width, title_share), align)?);
    // The badge stands beside the subtitle, on the edge of the wall.
    let beside_badge = art.frame(width - badge - 3.0 * unit, 0.11);
    let subtitle =
        lettering(matter.cover_subtitle.as_deref(), art.style(5.2, palette.text), beside_badge, align)?;
    let author =
        lettering(matter.author.as_deref(), art.style(4.6, palette.card), art.frame(width, 0.09), align)?;

    let below_title = (subtitle.height + 7.0 * unit).max(badge * 0.8 + 2.0 * unit);
    let wall_top = (front.top + margin + head.height + below_title).max(front.top + front.height() * 0.42);
    let head_top = (front.top + margin + wall_top - below_title - head.height) / 2.0;
    let author_top = front.bottom - SAFETY - 2.0 * unit - author.height;
    let wall = Bounds { top: wall_top, bottom: author_top - 2.0 * unit, ..whole };
    let mut motif = None;
    if let Some(picture) = picture {
        fill_with_picture(block, picture, wall, remarks);
        block.fill(palette.wall, outline::rectangle(Bounds { top: wall.bottom, ..whole }));
    } else {
        block.fill(palette.wall, outline::rectangle(whole));
        let area =
            Bounds { top: wall.top + badge * 0.17, bottom: wall.bottom + unit, ..front.grown(-0.7 * margin) };
        motif = art.motif(SampleStyle::STRAIGHT, area);
        for (letter, square, word) in motif.iter().flat_map(|motif| motif.squares(area)) {
            let inks = word.map_or([palette.wall_tile, palette.wall_letters], |word| {
                [palette.highlights[word % palette.highlights.len()], palette.card_letters]
            });
            draw_tile(art, block, letter, square, inks)?;
        }
    }
    block.fill(palette.ground, outline::rectangle(Bounds { bottom: wall.top, ..whole }));

    let (badge_x, subtitle_left) = if art.is_right_to_left() {
        (front.left + margin + badge / 2.0, front.right - margin - beside_badge.width)
    } else {
        (front.right - margin - badge / 2.0, front.left + margin)
    };
    let centre = Point::new(badge_x, wall.top - badge * 0.3);
    block.fill(
        palette.card,
        outline::rounded_box(Bounds::EMPTY.including(centre).grown(badge / 2.0), badge * 0.16),
    );
    art.draw_count(block, centre, badge * 1.08, palette.card_letters)?;
    let subtitle_top = wall.top - (below_title + subtitle.height) / 2.0;
    block.put(head, front.left + margin, head_top);
    block.put(subtitle, subtitle_left, subtitle_top);
    block.put(author, front.left + margin, author_top);
    Ok(motif)
}

/// In tiles if it can be, and otherwise in type on one large tile.
fn title(art: &Artwork, frame: Frame, align: Align) -> Result<Block> {
    let palette = art.palette;
    let mut block = Block::default();
    let Some(TitleTiles { rows, cell }) = TitleTiles::of(art.book, frame) else {
        let padding = 4.0 * art.unit();
        let inside = Frame { width: frame.width - 2.0 * padding, height: frame.height };
        let text =
            lettering(Some(&art.book.matter.title), art.style(15.0, palette.title_letters), inside, align)?;
        let tile = Bounds { left: 0.0, top: 0.0, right: frame.width, bottom: text.height + 1.5 * padding };
        block.fill(palette.title_tiles[0], outline::rounded_box(tile, padding * 0.8));
        block.put(text, padding, padding * 0.7);
        block.height = tile.bottom;
        return Ok(block);
    };
    let mut inks = palette.title_tiles.into_iter().cycle();
    for row in rows {
        let left = align.offset(frame.width - row.len() as f32 * cell);
        let mut column = 0;
        // Each word has a colour of its own.
        for word in row.split(Option::is_none) {
            let ink = word.first().and_then(|_| inks.next()).unwrap_or(palette.card);
            for (index, &letter) in word.iter().flatten().enumerate() {
                let left = left + (column + index) as f32 * cell;
                let square =
                    Bounds { left, top: block.height, right: left + cell, bottom: block.height + cell };
                draw_tile(art, &mut block, letter, square, [ink, palette.title_letters])?;
            }
            column += word.len() + 1;
        }
        block.height += cell;
    }
    Ok(block)
}

/// Faint tiles for the back.
pub fn draw_pattern(art: &Artwork, motif: &Motif, area: Bounds, block: &mut Block) -> Result<()> {
    let palette = art.palette;
    for (letter, square, word) in motif.squares(area) {
        let inks = if word.is_some() {
            [palette.card, palette.card_letters]
        } else {
            [palette.faint_band, palette.ground]
        };
        draw_tile(art, block, letter, square, inks)?;
    }
    Ok(())
}

fn draw_tile(
    art: &Artwork,
    block: &mut Block,
    letter: Letter,
    square: Bounds,
    [tile, ink]: [Ink; 2],
) -> Result<()> {
    let cell = square.width();
    block.fill(tile, outline::rounded_box(square.grown(-cell * 0.045), cell * 0.16));
    let style =
        TextStyle { face: &art.book.setter.fonts.grid.bold, size: (cell * 0.66).floor().max(MIN_TYPE), ink };
    let centre = Point::new(square.left + cell / 2.0, square.top + cell / 2.0);
    block.marks.push(style.centred_letter(&letter.to_string(), centre, cell * 0.78)?);
    Ok(())
}
