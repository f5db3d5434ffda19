//! The pages that introduce a book and its chapters.

use super::example;
use super::motif::Motif;
use super::parts::{Book, Chapter};
use super::report::PrintRemark;
use crate::diagnostic::Result;
use crate::print::geometry::{Bounds, Point};
use crate::print::layout::block::{Block, paginate};
use crate::print::layout::error::LayoutError;
use crate::print::layout::frame::{Frame, GAP};
use crate::print::layout::heading;
use crate::print::layout::text_style::TextStyle;
use crate::print::layout::typesetter::Typesetter;
use crate::print::markdown::NamedPicture;
use crate::print::page::{Align, Ink, Segment};
use crate::print::{AnyPuzzle, Listing};
use crate::search::MessageOrder;

pub fn title_page(book: &Book, frame: Frame) -> Result<Block> {
    let setter = book.setter;
    let matter = book.matter;
    let size = (frame.width / 9.0).round().max(setter.sizes.title);
    let series = setter.regular((size * 0.36).round().max(setter.sizes.body));
    let mut block = series.paragraph(&book.series_line().unwrap_or_default(), frame.width, Align::Centre)?;
    block.stack(size * 0.6, display_title(&matter.title, matter.subtitle.as_deref(), setter, size, frame)?);
    let author = setter.heading((size * 0.42).round().max(setter.sizes.body));
    let author =
        author.paragraph(matter.author.as_deref().unwrap_or_default(), frame.width, Align::Centre)?;
    block.stack(frame.height * 0.16, author);
    let mut page = lowered(block, 0.36, frame)?;
    if let Some(logo) = &setter.page.logo {
        let (width, height) = logo.size_within(frame.width / 3.0, (frame.height - page.height) / 2.0);
        page.picture(logo, Point::new((frame.width - width) / 2.0, frame.height - height), width, height);
    }
    Ok(page)
}

/// The title lies below the chapter's picture, or else between two strips of letters that look like its puzzles.
pub fn chapter_page(
    book: &Book,
    chapter: &Chapter,
    title: &str,
    range: Option<&str>,
    frame: Frame,
    remarks: &mut Vec<PrintRemark>,
) -> Result<Block> {
    let setter = chapter.setter;
    let size = (frame.width / 11.5).round().max(setter.sizes.title);
    let mut block = display_title(title, chapter.subtitle.as_deref(), setter, size, frame)?;
    let style = setter.regular((size * 0.4).round().max(setter.sizes.body));
    block.stack(GAP, style.paragraph(range.unwrap_or_default(), frame.width, Align::Centre)?);
    if let Some(picture) = &chapter.picture {
        return below_picture(block, picture, size, frame, remarks);
    }

    let strip_height = ((frame.height - block.height) / 2.0 - 1.5 * size).min(frame.width * 0.37);
    let gap = ((frame.height - block.height) / 2.0 - strip_height).min(2.0 * size);
    let text_top = (frame.height - block.height) / 2.0;
    let above =
        Bounds { left: 0.0, top: text_top - gap - strip_height, right: frame.width, bottom: text_top - gap };
    let below_top = text_top + block.height + gap;
    let below = Bounds { top: below_top, bottom: below_top + strip_height, ..above };
    let mut page = lowered(block, 0.5, frame)?;
    if strip_height > frame.width * 0.2 {
        let puzzles = Vec::from_iter(chapter.entries.iter().map(|entry| &entry.puzzle));
        let both = Bounds { bottom: above.top + 1.8 * strip_height, ..above };
        let halves = Motif::like(&puzzles, book, both).map(|motif| motif.unmarked_halves());
        for (half, area) in halves.iter().flatten().zip([above, below]) {
            // A letter that the font lacks is reported with its puzzle.
            _ = half.draw(&mut page, area, setter, Ink::SHADE, &[]);
        }
    }
    Ok(page)
}

/// The picture is whole, and as large as the width and about half of the page allow.
fn below_picture(
    text: Block,
    named: &NamedPicture,
    gap: f32,
    frame: Frame,
    remarks: &mut Vec<PrintRemark>,
) -> Result<Block> {
    // A point to spare allows for rounding.
    let max_height = (frame.height - text.height - gap - 1.0).min(frame.height * 0.55);
    ensure!(max_height > frame.height * 0.1, LayoutError::TitlePageTooFull);
    let (width, height) = named.picture.size_within(frame.width, max_height);
    // Several chapters may have the same picture.
    let remark = PrintRemark::on_picture(named, width).filter(|remark| !remarks.contains(remark));
    remarks.extend(remark);
    let mut block = Block::default();
    block.picture(&named.picture, Point::new((frame.width - width) / 2.0, 0.0), width, height);
    block.stack(gap, text);
    lowered(block, 0.4, frame)
}

/// A large title over a heavy rule, and any subtitle.
fn display_title(
    title: &str,
    subtitle: Option<&str>,
    setter: &Typesetter,
    size: f32,
    frame: Frame,
) -> Result<Block> {
    let style =
        fitted(setter.heading(size), title, frame.with_height(frame.height * 0.35), setter.sizes.body)?;
    let mut block = style.paragraph(title, frame.width, Align::Centre)?;
    let y = block.height + size * 0.45;
    let rule = vec![
        Segment::Move(Point::new(frame.width * 0.4, y)),
        Segment::Line(Point::new(frame.width * 0.6, y)),
    ];
    block.stroke_in(Ink::BLACK, rule, (size / 14.0).round());
    block.height = y + size * 0.3;
    let style = setter.regular((size * 0.42).round().max(setter.sizes.body));
    block.stack(size * 0.3, style.paragraph(subtitle.unwrap_or_default(), frame.width, Align::Centre)?);
    Ok(block)
}

/// The style at the largest size, up to its own, at which the text fits the frame with no word broken.
pub fn fitted<'a>(
    mut style: TextStyle<'a>,
    text: &str,
    frame: Frame,
    min_size: f32,
) -> Result<TextStyle<'a>> {
    while style.size > min_size {
        let height = style.wrap(text, frame.width)?.len() as f32 * style.line_height();
        if height <= frame.height && style.widest_word(text)? <= frame.width {
            break;
        }
        style.size = (style.size * 0.95).floor().max(min_size);
    }
    Ok(style)
}

/// It is blank if the author has nothing to say there.
pub fn copyright_page(book: &Book, frame: Frame) -> Result<Block> {
    let setter = book.setter;
    let matter = book.matter;
    let mut block = Block::default();
    if matter.copyright.is_none() && matter.isbn.is_none() {
        return Ok(block);
    }
    let size = setter.sizes.small + 2.0;
    block.stack(0.0, setter.bold(size).paragraph(&matter.title, frame.width, Align::Left)?);
    let isbn = matter.isbn.as_ref().map(|isbn| book.phrases().with("isbn", &[("isbn", isbn.into())]));
    for text in matter.copyright.iter().flat_map(|text| text.lines()).chain(isbn.as_deref()) {
        block.stack(size / 2.0, setter.regular(size).paragraph(text, frame.width, Align::Left)?);
    }
    lowered(block.facing(book.setter.page.phrases.direction(), frame.width), 1.0, frame)
}

/// The block with a share of the page's spare height above it.
pub fn lowered(block: Block, share: f32, frame: Frame) -> Result<Block> {
    ensure!(block.height <= frame.height, LayoutError::TitlePageTooFull);
    let top = (frame.height - block.height) * share;
    let mut page = Block::default();
    page.put(block, 0.0, top);
    Ok(page)
}

/// The heading of a page of text, a little way down it.
pub fn section_heading(text: &str, setter: &Typesetter, frame: Frame) -> Result<Block> {
    let mut heading = Block::default();
    let size = setter.sizes_in(frame).title;
    heading.put(heading::title(text, setter, size, frame.width)?, 0.0, frame.height * 0.05);
    heading.height += size * 0.5;
    Ok(heading)
}

pub fn how_to_play(book: &Book, frame: Frame) -> Result<Vec<Block>> {
    let setter = book.setter;
    let style = setter.regular(setter.sizes_in(frame).body.max(setter.sizes.note));
    let mut blocks = Vec::new();
    for id in how_to_paragraphs(book) {
        let paragraph = style.paragraph(&book.phrases().get(id), frame.width, Align::Left)?;
        blocks.push(paragraph.facing(book.setter.page.phrases.direction(), frame.width));
    }
    blocks.extend(example::blocks(book, style, frame)?);
    let heading = section_heading(&book.phrases().get("how-to-play"), setter, frame)?;
    Ok(paginate(heading, blocks, style.size * 0.8, frame.height)?)
}

/// The phrases that explain the kinds of puzzle that the book has.
fn how_to_paragraphs(book: &Book) -> Vec<&'static str> {
    let searches = || book.puzzles().filter_map(AnyPuzzle::as_search);
    let scrambles = || book.puzzles().filter_map(AnyPuzzle::as_scramble);
    let mut ids = Vec::new();
    let listings = book.chapters.iter().flat_map(|chapter| {
        let searches = chapter.entries.iter().filter_map(|entry| entry.puzzle.as_search());
        searches.filter(|puzzle| !puzzle.is_winding()).map(|puzzle| chapter.setter.page.listing(puzzle))
    });
    for listing in listings {
        let id = match listing {
            Listing::Words | Listing::Both => "how-to-words",
            Listing::Clues => "how-to-clues",
            Listing::Pictures => "how-to-pictures",
            Listing::Count => "how-to-count",
            Listing::NoVowels | Listing::Scrambled => "how-to-disguised",
        };
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    if searches().any(|puzzle| !puzzle.is_winding()) {
        ids.extend(["how-to-lines", "how-to-once"]);
        if searches().any(|puzzle| puzzle.secret_count() > 0) {
            ids.push("how-to-secrets");
        }
        if searches().any(|puzzle| puzzle.message().is_some()) {
            ids.push("how-to-message");
        }
        if searches().any(|puzzle| puzzle.message_order().is_some_and(|it| it != MessageOrder::InOrder)) {
            ids.push("how-to-scrambled-message");
        }
        ids.push("how-to-stuck");
    }
    if searches().any(|puzzle| puzzle.is_winding()) {
        ids.extend(["how-to-winding", "how-to-spanning"]);
    }
    if scrambles().next().is_some() {
        ids.push("how-to-scrambles");
    }
    if scrambles().any(|sheet| sheet.riddle.is_some()) {
        ids.push("how-to-riddles");
    }
    if book.puzzles().any(|puzzle| puzzle.as_wheel().is_some()) {
        ids.push("how-to-wheels");
    }
    if book.has_keys_at_back() {
        ids.push("how-to-answers");
    }
    ids
}
