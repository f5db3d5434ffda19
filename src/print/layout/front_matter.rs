//! The pages of a book that come before its puzzles.

use anyhow::{Result, ensure};

use super::block::{Block, paginate};
use super::frame::{Frame, GAP};
use super::{LayoutError, Typesetter};
use crate::print::geometry::Point;
use crate::print::page::Align;
use crate::print::{Content, Phrases};
use crate::search::{Puzzle, Show};

/// What the front matter says about its book.
pub struct FrontMatter<'a> {
    pub title: &'a str,
    pub author: Option<&'a str>,
    pub puzzles: &'a [Puzzle],
    pub content: &'a Content,
    pub has_keys: bool,
}

pub fn title_page(book: &FrontMatter, setter: &Typesetter, frame: Frame) -> Result<Block> {
    let size = setter.body().size;
    let mut block = setter.heading((frame.width / 11.0).round().max(setter.sizes.title)).heading(
        book.title,
        frame.width,
        size,
    )?;
    block.rule(Point::new(frame.width * 0.35, block.height + GAP), frame.width * 0.3);
    let has_only_numbers = book.puzzles.iter().all(|puzzle| puzzle.is_number_search());
    let id = if has_only_numbers { "book-of-number-searches" } else { "book-of-word-searches" };
    let subtitle = book.content.phrases.with(id, &[("count", book.puzzles.len().into())]);
    block.stack(2.0 * GAP, setter.regular(size + 3.0).paragraph(&subtitle, frame.width, Align::Centre)?);
    block.stack(
        5.0 * GAP,
        setter.regular(size + 6.0).paragraph(book.author.unwrap_or_default(), frame.width, Align::Centre)?,
    );
    lowered(block, 0.35, frame)
}

pub fn copyright_page(book: &FrontMatter, setter: &Typesetter, frame: Frame) -> Result<Block> {
    let phrases = &book.content.phrases;
    let holder = book.author.map(|author| phrases.with("copyright", &[("author", author.into())]));
    let seed = book
        .puzzles
        .first()
        .map(|puzzle| phrases.with("made-from-seed", &[("seed", (&puzzle.origin().seed).into())]));
    let style = setter.regular(setter.sizes.small + 1.0);
    let mut block = Block::default();
    for text in [Some(book.title.to_owned()), holder, Some(phrases.get("rights-reserved")), seed]
        .into_iter()
        .flatten()
    {
        block.stack(GAP / 2.0, style.paragraph(&text, frame.width, Align::Left)?);
    }
    lowered(block, 1.0, frame)
}

/// The block with a share of the page's spare height above it.
fn lowered(block: Block, share: f32, frame: Frame) -> Result<Block> {
    ensure!(block.height <= frame.height, LayoutError::TitlePageTooFull);
    let top = (frame.height - block.height) * share;
    let mut page = Block::default();
    page.put(block, 0.0, top);
    Ok(page)
}

fn section_heading(text: &str, setter: &Typesetter, frame: Frame) -> Result<Block> {
    let mut heading = setter.heading(setter.sizes.title).heading(text, frame.width, setter.body().size)?;
    heading.height += GAP;
    Ok(heading)
}

pub fn how_to_play(book: &FrontMatter, setter: &Typesetter, frame: Frame) -> Result<Vec<Block>> {
    let phrases = &book.content.phrases;
    let introduction = match book.content.show.nearest_show() {
        Show::Words => "how-to-words",
        Show::Clues => "how-to-clues",
        Show::Count => "how-to-count",
    };
    let mut paragraphs = vec![introduction, "how-to-lines", "how-to-once"];
    if book.puzzles.iter().any(|puzzle| puzzle.secret_count() > 0) {
        paragraphs.push("how-to-secrets");
    }
    if book.puzzles.iter().any(|puzzle| puzzle.message().is_some()) {
        paragraphs.push("how-to-message");
    }
    paragraphs.push("how-to-stuck");
    if book.has_keys {
        paragraphs.push("how-to-answers");
    }
    let blocks =
        paragraphs.into_iter().map(|id| setter.body().paragraph(&phrases.get(id), frame.width, Align::Left));
    let heading = section_heading(&phrases.get("how-to-play"), setter, frame)?;
    Ok(paginate(heading, blocks.collect::<Result<Vec<_>>>()?, GAP, frame.height)?)
}

pub struct ContentsEntry {
    /// Such as `7.` or `1–25.`
    numbers: String,
    title: String,
    page: usize,
}

impl ContentsEntry {
    /// One for each run of puzzles that share a title, given with their pages, and one for the keys.
    pub fn list(puzzles: &[(&Puzzle, usize)], first_key_page: Option<usize>, phrases: &Phrases) -> Vec<Self> {
        let runs = puzzles.chunk_by(|one, other| one.0.origin().title == other.0.origin().title);
        let entries = runs.map(|run| {
            let (first, page) = run[0];
            let (last, _) = run[run.len() - 1];
            let from = first.origin().number;
            let to = last.origin().number;
            let numbers = if from == to { format!("{from}.") } else { format!("{from}–{to}.") };
            Self { numbers, title: first.origin().title.clone(), page }
        });
        let keys =
            first_key_page.map(|page| Self { numbers: String::new(), title: phrases.get("answers"), page });
        entries.chain(keys).collect()
    }
}

pub fn contents(
    entries: &[ContentsEntry],
    phrases: &Phrases,
    setter: &Typesetter,
    frame: Frame,
) -> Result<Vec<Block>> {
    let style = setter.note();
    let space = style.size / 2.0;
    let leader = style.grey();
    let numbers_right = style.widest(entries.iter().map(|entry| entry.numbers.as_str()))?;
    let title_left = numbers_right + space;
    let dots_right = frame.width - style.width("0000")? - space;
    let mut rows = Vec::new();
    for ContentsEntry { numbers, title, page } in entries {
        let title = style.abridge(title, dots_right - title_left)?;
        let dots = (dots_right - title_left - style.width(&title)? - space) / style.width(". ")?.max(1.0);
        let dots = ". ".repeat(dots as usize);
        let mut row = Block { height: style.line_height(), marks: Vec::new() };
        for (style, text, x, align) in [
            (style, numbers.as_str(), numbers_right, Align::Right),
            (style, &title, title_left, Align::Left),
            (leader, dots.trim_end(), dots_right, Align::Right),
            (style, &page.to_string(), frame.width, Align::Right),
        ] {
            if !text.is_empty() {
                row.marks.push(style.mark(text, Point::new(x, style.baseline()), align)?);
            }
        }
        rows.push(row);
    }
    let heading = section_heading(&phrases.get("contents"), setter, frame)?;
    Ok(paginate(heading, rows, style.size * 0.3, frame.height)?)
}
