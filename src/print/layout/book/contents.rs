//! The table of contents.

use super::front_matter::section_heading;
use super::labels::Placed;
use super::parts::{Book, Contents};
use crate::diagnostic::Result;
use crate::print::geometry::Point;
use crate::print::layout::block::{Block, paginate};
use crate::print::layout::frame::Frame;
use crate::print::layout::item::numeral;
use crate::print::layout::text_style::TextStyle;
use crate::print::markdown::Prose;
use crate::print::page::Align;
use crate::print::wording::translated_title;

/// In ems: the widest that the table is set, so that the eye can follow a line across.
const MAX_WIDTH: f32 = 32.0;
/// In ems: the space between lines, in a table that has room to spare and in one that has not.
const OPEN_SPACING: f32 = 1.0;
const CLOSE_SPACING: f32 = 0.25;

/// Where the parts of the book start. Any that is not known yet counts as 0.
#[derive(Default)]
pub struct PageNumbers {
    pub front: Vec<usize>,
    pub how_to_play: usize,
    pub chapters: Vec<usize>,
    pub keys: usize,
    pub back: Vec<usize>,
}

struct ContentsLine {
    kind: LineKind,
    title: String,
    page: usize,
}

enum LineKind {
    /// Front or back matter, or the keys.
    Section,
    /// With what goes below its title.
    Chapter(Option<String>),
    /// With the first and last of their numbers.
    Puzzles(u64, u64),
}

pub fn pages(book: &Book, placed: &[Placed], numbers: &PageNumbers, frame: Frame) -> Result<Vec<Block>> {
    let body = body_lines(book, placed, numbers);
    let least = if book.matter.contents == Contents::Fitting { 2 } else { 1 };
    if body.len() < least {
        return Ok(Vec::new());
    }
    let section = |id, page| ContentsLine { kind: LineKind::Section, title: book.phrases().get(id), page };
    let mut lines = prose_lines(book.front_prose().1, &numbers.front);
    if book.matter.has_how_to_play {
        lines.push(section("how-to-play", numbers.how_to_play));
    }
    lines.extend(body);
    if book.has_keys_at_back() {
        lines.push(section("answers", numbers.keys));
    }
    lines.extend(prose_lines(&book.matter.back, &numbers.back));
    draw(book, &lines, frame)
}

fn prose_lines(all: &[Prose], pages: &[usize]) -> Vec<ContentsLine> {
    let line = |(index, prose): (usize, &Prose)| {
        let page = pages.get(index).copied().unwrap_or_default();
        Some(ContentsLine { kind: LineKind::Section, title: prose.title()?.to_owned(), page })
    };
    all.iter().enumerate().filter_map(line).collect()
}

fn body_lines(book: &Book, placed: &[Placed], numbers: &PageNumbers) -> Vec<ContentsLine> {
    let contents = book.matter.contents;
    let mut lines = Vec::new();
    if contents == Contents::None {
        return lines;
    }
    for own in placed.chunk_by(|one, other| one.chapter == other.chapter) {
        let index = own[0].chapter;
        let chapter = &book.chapters[index];
        if let Some(title) = &chapter.title {
            let range = if contents == Contents::Puzzles { None } else { book.number_range(index) };
            let page = numbers.chapters.get(index).copied().unwrap_or_default();
            lines.push(ContentsLine { kind: LineKind::Chapter(range), title: title.clone(), page });
        }
        if contents == Contents::Puzzles {
            lines.extend(own.chunks(1).map(puzzles_line));
        } else if book.chapters[..=index].iter().all(|chapter| chapter.title.is_none()) {
            let runs = own.chunk_by(|one, other| one.entry.puzzle.title() == other.entry.puzzle.title());
            lines.extend(runs.map(puzzles_line));
        }
    }
    lines
}

fn puzzles_line(run: &[Placed]) -> ContentsLine {
    let first = &run[0];
    let kind = LineKind::Puzzles(first.entry.puzzle.number(), run[run.len() - 1].entry.puzzle.number());
    let title = if run.len() == 1 {
        first.name.clone()
    } else {
        translated_title(first.entry.puzzle.title(), &first.setter.page.phrases)
    };
    ContentsLine { kind, title, page: first.page.unwrap_or_default() }
}

fn draw(book: &Book, lines: &[ContentsLine], frame: Frame) -> Result<Vec<Block>> {
    let setter = book.setter;
    let style = setter.regular(setter.sizes_in(frame).body.max(setter.sizes.note));
    let direction = book.setter.page.phrases.direction();
    let numbers_of = |line: &ContentsLine| match line.kind {
        LineKind::Puzzles(first, last) if first == last => numeral(first as usize, direction),
        LineKind::Puzzles(first, last) => format!("{first}–{last}"),
        LineKind::Section | LineKind::Chapter(_) => String::new(),
    };
    let numbers = Vec::from_iter(lines.iter().map(numbers_of));
    let table = ContentsStyle {
        style,
        chapter_style: setter.heading(style.size),
        detail_style: setter.regular((style.size * 0.85).round().max(setter.sizes.small)).grey(),
        numbers_width: style.widest(numbers.iter().map(String::as_str))?,
        width: frame.width.min(MAX_WIDTH * style.size),
    };
    let mut rows = Vec::new();
    for (line, numbers) in lines.iter().zip(&numbers) {
        let mut centred = Block::default();
        centred.put(table.row(line, numbers)?, (frame.width - table.width) / 2.0, 0.0);
        rows.push(centred.facing(direction, frame.width));
    }
    let heading = section_heading(&book.phrases().get("contents"), setter, frame)?;
    let spare = frame.height - heading.height - rows.iter().map(|row| row.height).sum::<f32>() - 1.0;
    let spacing = (spare / rows.len() as f32).clamp(CLOSE_SPACING * style.size, OPEN_SPACING * style.size);
    Ok(paginate(heading, rows, spacing, frame.height)?)
}

struct ContentsStyle<'a> {
    style: TextStyle<'a>,
    chapter_style: TextStyle<'a>,
    detail_style: TextStyle<'a>,
    numbers_width: f32,
    width: f32,
}

impl ContentsStyle<'_> {
    fn row(&self, line: &ContentsLine, numbers: &str) -> Result<Block> {
        let style = self.style;
        let space = style.size / 2.0;
        let (title_style, left) = match line.kind {
            LineKind::Section => (style, 0.0),
            LineKind::Chapter(_) => (self.chapter_style, 0.0),
            LineKind::Puzzles(..) => (style, self.numbers_width + space),
        };
        let dots_right = self.width - style.width("000")? - space;
        let title = title_style.abridge(&line.title, dots_right - left)?;
        let dots = (dots_right - left - title_style.width(&title)? - space) / style.width(". ")?.max(1.0);
        let dots = ". ".repeat(dots as usize);
        let mut row = Block { height: style.line_height(), marks: Vec::new() };
        for (style, text, x, align) in [
            (style, numbers, self.numbers_width, Align::Right),
            (title_style, &title, left, Align::Left),
            (style.grey(), dots.trim_end(), dots_right, Align::Right),
            (style, &line.page.to_string(), self.width, Align::Right),
        ] {
            if !text.is_empty() {
                row.marks.push(style.mark(text, Point::new(x, style.baseline()), align)?);
            }
        }
        if let LineKind::Chapter(Some(detail)) = &line.kind {
            row.stack(0.0, self.detail_style.line(detail, 0.0, Align::Left)?);
        }
        Ok(row)
    }
}
