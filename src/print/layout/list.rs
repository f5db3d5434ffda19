//! A list of words or clues: how each item is set, and how many columns they take.

use anyhow::Result;

use super::block::{Block, HAIRLINE};
use super::columns::{Columns, Entry, MIN_GAP};
use super::frame::Frame;
use super::text_style::{TOLERANCE, TextStyle};
use super::{Typesetter, outline};
use crate::print::geometry::{Bounds, Point};
use crate::print::page::Align;
use crate::print::wording::{Item, Wording};
use crate::print::{Side, Style};
use crate::words::TextDirection;

const MAX_COLUMNS: usize = 5;
/// In ems: the narrowest that a long clue is wrapped to.
const MIN_WRAPPED: f32 = 13.0;
/// In ems: the space below each item, which is more where it has to keep wrapped clues apart.
const ITEM_GAP: f32 = 0.1;
const WRAPPED_ITEM_GAP: f32 = 0.3;
/// In ems: a box to tick, with the space after it.
const TICK_BOX: f32 = 0.62;
const TICK_BOX_ROOM: f32 = 1.05;

pub struct List<'a> {
    items: &'a [Item],
    style: TextStyle<'a>,
    headword_style: TextStyle<'a>,
    /// The room before each item's text, for its number or a box to tick.
    indent: f32,
    has_tick_boxes: bool,
    /// The room after each item's text for a line to write on, or 0.
    answer_line: f32,
    /// The width of the longest item's text on one line.
    widest: f32,
    direction: TextDirection,
}

impl<'a> List<'a> {
    pub fn new(items: &'a [Item], setter: &'a Typesetter, size: f32) -> Result<Self> {
        let style = setter.regular(size);
        let indent = match items.iter().filter_map(|item| item.number).max() {
            Some(last) => style.width(&format!("{last}."))? + size * 0.45,
            None => 0.0,
        };
        // A list runs in the direction of its own text, which a language teacher's clues may not share with
        // the page.
        let direction = TextDirection::of_most(items.iter().map(|item| item.text.as_str()));
        let mut list = Self {
            items,
            style,
            headword_style: setter.bold(size),
            indent,
            has_tick_boxes: false,
            answer_line: 0.0,
            widest: 0.0,
            direction,
        };
        for item in items {
            list.widest = list.widest.max(list.text_width(item)?);
        }
        Ok(list)
    }

    /// A sheet's own list, with whatever its solver writes on.
    pub fn for_sheet(wording: &'a Wording, setter: &'a Typesetter, size: f32) -> Result<Self> {
        let mut list = Self::new(&wording.list, setter, size)?;
        let is_infant = setter.style == Style::Infant;
        if is_infant && wording.side == Side::Puzzle && list.indent == 0.0 {
            list.has_tick_boxes = true;
            list.indent = TICK_BOX_ROOM * size;
        }
        if wording.has_answer_lines {
            // Handwriting does not shrink as type does.
            list.answer_line = (6.5 * size).max(if is_infant { 110.0 } else { 76.0 });
        }
        Ok(list)
    }

    /// The list in as little height as it can take.
    pub fn shortest(&self, width: f32) -> Result<Columns> {
        let unwrapped = self.columns(self.fewest_for_same_rows(self.fitting(self.widest, width)), width)?;
        let wrapped_count = self.fewest_for_same_rows(self.max_columns(width));
        if wrapped_count <= self.fitting(self.widest, width) {
            return Ok(unwrapped);
        }
        let wrapped = self.columns(wrapped_count, width)?;
        Ok(if wrapped.height() < unwrapped.height() { wrapped } else { unwrapped })
    }

    /// The list in the fewest columns that fit the frame, if any number does without breaking words.
    pub fn narrowest(&self, frame: Frame) -> Result<Option<Columns>> {
        if self.margins() + self.min_text_width() > frame.width {
            return Ok(None);
        }
        for count in 1..=self.max_columns(frame.width) {
            let min_height = self.items.len().div_ceil(count) as f32 * self.style.line_height();
            if min_height <= frame.height {
                let columns = self.columns(count, frame.width)?;
                if columns.height() <= frame.height {
                    return Ok(Some(columns));
                }
            }
        }
        Ok(None)
    }

    /// The list in as many blocks of at most the frame's height as it needs.
    pub fn pages(&self, frame: Frame) -> Result<Vec<Block>> {
        let count = self.fewest_for_same_rows(self.max_columns(frame.width));
        let entries = self.entries(count, frame.width)?;
        // Balanced columns differ by less than an entry, so leaving room for the tallest makes them all fit.
        let tallest = entries.iter().map(|entry| entry.block.height).fold(0.0, f32::max);
        let capacity = (frame.height - tallest) * count as f32;
        let mut pages: Vec<Vec<Entry>> = Vec::new();
        let mut used = 0.0;
        for entry in entries {
            used += entry.block.height;
            match pages.last_mut() {
                Some(page) if used <= capacity => page.push(entry),
                _ => {
                    used = entry.block.height;
                    pages.push(vec![entry]);
                }
            }
        }
        let draw = |page| self.arrange(page, count, frame.width).draw(frame.width * 0.9, 0.0);
        Ok(pages.into_iter().map(draw).collect())
    }

    /// What a column holds besides its text.
    fn margins(&self) -> f32 {
        self.indent + self.answer_line
    }

    fn min_text_width(&self) -> f32 {
        self.widest.min(MIN_WRAPPED * self.style.size)
    }

    fn max_columns(&self, width: f32) -> usize {
        self.fitting(self.min_text_width(), width)
    }

    /// How many columns fit with text of this width. There is always one.
    fn fitting(&self, text_width: f32, width: f32) -> usize {
        let gap = MIN_GAP * self.style.size;
        (((width + gap) / (self.margins() + text_width + gap)) as usize).clamp(1, MAX_COLUMNS)
    }

    /// Fewer columns, if they need no more rows, are more evenly filled.
    fn fewest_for_same_rows(&self, count: usize) -> usize {
        let rows = self.items.len().div_ceil(count).max(1);
        self.items.len().div_ceil(rows).max(1)
    }

    fn columns(&self, count: usize, width: f32) -> Result<Columns> {
        Ok(self.arrange(self.entries(count, width)?, count, width))
    }

    fn arrange(&self, entries: Vec<Entry>, count: usize, width: f32) -> Columns {
        Columns::new(entries, count, width, self.style.size, self.direction)
    }

    fn entries(&self, count: usize, width: f32) -> Result<Vec<Entry>> {
        let gap = MIN_GAP * self.style.size;
        let column = (width + gap) / count as f32 - gap;
        // On very narrow paper the line to write on gives way to the text.
        let answer_line = self.answer_line.min(column * 0.6);
        let text_width = (column - self.indent - answer_line).min(self.widest + TOLERANCE);
        self.items.iter().map(|item| self.entry(item, text_width, answer_line)).collect()
    }

    /// The parts of an item's text, each in its own type.
    fn spans<'i>(&self, item: &'i Item) -> impl Iterator<Item = (TextStyle<'a>, &'i str)> + use<'a, 'i> {
        let headword = item.headword.as_deref().map(|word| (self.headword_style, word));
        let length = item.length.as_deref().map(|length| (self.style.grey(), length));
        headword.into_iter().chain([(self.style, item.text.as_str())]).chain(length)
    }

    fn space(&self) -> f32 {
        self.style.size * 0.45
    }

    fn text_width(&self, item: &Item) -> Result<f32> {
        let mut width = -self.space();
        for (style, text) in self.spans(item) {
            width += self.space() + style.width(text)?;
        }
        Ok(width)
    }

    fn entry(&self, item: &Item, text_width: f32, answer_line: f32) -> Result<Entry> {
        let size = self.style.size;
        // A line to write on needs more room above it than type does.
        let top = if answer_line > 0.0 { size * 0.3 } else { 0.0 };
        let mut pen = Point::new(0.0, top + self.style.baseline());
        let mut block = Block::default();
        self.draw_marker(&mut block, item, pen.y)?;

        let mut width: f32 = 0.0;
        for (style, text) in self.spans(item) {
            let is_length = item.length.as_deref() == Some(text);
            if is_length && pen.x > 0.0 && pen.x + style.width(text)? > text_width + TOLERANCE {
                pen = Point::new(0.0, pen.y + style.line_height());
            }
            for (index, line) in style.wrap_after(pen.x, text, text_width)?.iter().enumerate() {
                if index > 0 {
                    pen = Point::new(0.0, pen.y + style.line_height());
                }
                if !line.is_empty() {
                    let line = &TextDirection::of(text).unwrap_or(self.direction).impose(line);
                    block.marks.push(style.mark(
                        line,
                        Point::new(self.indent + pen.x, pen.y),
                        Align::Left,
                    )?);
                    pen.x += style.width(line)?;
                    width = width.max(pen.x);
                }
            }
            pen.x += self.space();
        }
        if answer_line > 0.0 {
            let start = text_width + size * 0.6;
            block.rule(Point::new(self.indent + start, pen.y + 1.5), answer_line - size * 0.6 - 1.0);
            width = text_width + answer_line;
        }
        let gap = if self.widest > text_width { WRAPPED_ITEM_GAP } else { ITEM_GAP };
        block.height = pen.y - self.style.baseline() + self.style.line_height() + gap * size;
        Ok(Entry { block, width: self.indent + width })
    }

    /// The item's number, or its box to tick.
    fn draw_marker(&self, block: &mut Block, item: &Item, baseline: f32) -> Result<()> {
        let size = self.style.size;
        if let Some(number) = item.number {
            let at = Point::new(self.indent - self.space(), baseline);
            block.marks.push(self.style.mark(&numeral(number, self.direction), at, Align::Right)?);
        } else if self.has_tick_boxes {
            let side = TICK_BOX * size;
            let edges = Bounds { left: 0.5, top: baseline - side, right: 0.5 + side, bottom: baseline };
            block.stroke(outline::rounded_box(edges, side * 0.2), HAIRLINE);
        }
        Ok(())
    }
}

/// A number with its full stop, which is on the side of the text that follows.
pub fn numeral(number: usize, direction: TextDirection) -> String {
    direction.impose(&format!("{number}.")).into_owned()
}

/// Words to choose from, in a box that sets them apart from the questions. A long bank takes several boxes.
pub fn word_bank(words: &[Item], setter: &Typesetter, size: f32, frame: Frame) -> Result<Vec<Block>> {
    let padding = size * 0.6;
    let inside = Frame { width: frame.width - 2.0 * padding, height: frame.height - 2.0 * padding };
    let boxed = |words: Block| {
        let height = words.height + 1.7 * padding;
        let edges = Bounds { left: 0.5, top: 0.5, right: frame.width - 0.5, bottom: height - 0.5 };
        let mut block = Block { height, marks: Vec::new() };
        block.stroke(outline::rounded_box(edges, padding), HAIRLINE);
        block.put(words, padding, padding * 0.9);
        block
    };
    Ok(List::new(words, setter, size)?.pages(inside)?.into_iter().map(boxed).collect())
}
