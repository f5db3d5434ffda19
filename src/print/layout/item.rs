//! One item of a list: its number or box to tick, its text, and any line to write its answer on.

use super::block::{Block, HAIRLINE};
use super::outline;
use super::pictures::PictureStyle;
use super::text_style::TextStyle;
use super::typesetter::Typesetter;
use crate::diagnostic::Result;
use crate::print::geometry::{Bounds, Point};
use crate::print::line_breaks::TOLERANCE;
use crate::print::page::Align;
use crate::print::wording::{Item, MISSING_LETTER};
use crate::words::{TextDirection, WordPicture};

/// In ems: between the parts of an item, and before a line to write on.
const SPACE: f32 = 0.45;
const ANSWER_LINE_GAP: f32 = 0.6;
/// In ems: the side of a box to tick, and that with the space after it.
const TICK_BOX: f32 = 0.62;
const TICK_BOX_ROOM: f32 = 1.05;
/// In ems: the room for a missing letter, and the space at each end of its line.
const GAP_ROOM: f32 = 1.15;
const GAP_INSET: f32 = 0.14;

/// How close together the items of a list are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spacing {
    Usual,
    /// For a list that would otherwise crowd its grid, or have to leave the page.
    Tight,
}

impl Spacing {
    /// In ems: from one line to the next.
    pub fn line(self) -> f32 {
        match self {
            Self::Usual => 1.32,
            Self::Tight => 1.17,
        }
    }

    /// In ems: the least between columns.
    pub fn column_gap(self) -> f32 {
        match self {
            Self::Usual => 1.6,
            Self::Tight => 0.9,
        }
    }

    /// In ems: below an item, which is more where it has to keep wrapped items apart.
    fn after_item(self, any_wrap: bool) -> f32 {
        match (self, any_wrap) {
            (Self::Usual, true) => 0.35,
            (Self::Usual, false) | (Self::Tight, true) => 0.13,
            (Self::Tight, false) => 0.0,
        }
    }
}

/// An item, set from its own left edge.
pub struct SetItem {
    pub block: Block,
    pub width: f32,
}

/// What the entries of one list have in common.
#[derive(Clone, Copy)]
pub struct ItemStyle<'a> {
    pub text: TextStyle<'a>,
    headword: TextStyle<'a>,
    length: TextStyle<'a>,
    pictures: PictureStyle,
    pub spacing: Spacing,
    pub direction: TextDirection,
    /// The room before the text, for a number or a box to tick.
    pub indent: f32,
    has_tick_boxes: bool,
    /// The room after the text for a line to write on, or 0.
    pub answer_line: f32,
}

/// A number with its full stop, which is on the side of the text that follows.
pub fn numeral(number: usize, direction: TextDirection) -> String {
    direction.impose(&format!("{number}.")).into_owned()
}

impl<'a> ItemStyle<'a> {
    pub fn new(items: &[Item], setter: &'a Typesetter, size: f32, spacing: Spacing) -> Result<Self> {
        let text = setter.regular(size);
        let indent = match items.iter().filter_map(|item| item.number).max() {
            Some(last) => text.width(&format!("{last}."))? + size * SPACE,
            None => 0.0,
        };
        let direction = Item::direction_of(items);
        let headword = setter.bold(size);
        Ok(Self {
            text,
            headword,
            length: setter.muted(text),
            pictures: PictureStyle::new(setter, size),
            spacing,
            direction,
            indent,
            has_tick_boxes: false,
            answer_line: 0.0,
        })
    }

    /// With a box to tick before each item, unless they are numbered.
    pub fn with_tick_boxes(self) -> Self {
        if self.indent > 0.0 {
            return self;
        }
        Self { has_tick_boxes: true, indent: TICK_BOX_ROOM * self.text.size, ..self }
    }

    /// The parts of an item's text, each in its own type.
    fn spans(self, item: &Item) -> impl Iterator<Item = (TextStyle<'a>, &str)> {
        let headword = item.headword().map(|word| (self.headword, word));
        let length = item.length.as_deref().map(|length| (self.length, length));
        headword.into_iter().chain([(self.text, item.text())]).chain(length)
    }

    /// The width of an item's text on one line.
    pub fn text_width(self, item: &Item) -> Result<f32> {
        if item.picture().is_some() {
            return Ok(self.pictures.width(&item.word_lengths));
        }
        if item.has_missing_letters {
            return Ok(self.with_gaps(item.text(), Point::new(0.0, 0.0))?.width);
        }
        let mut width = -SPACE * self.text.size;
        for (style, text) in self.spans(item) {
            width += SPACE * self.text.size + style.width(text)?;
        }
        Ok(width)
    }

    /// The item with its text wrapped to `text_width`. `any_wrap` is whether that breaks any item of the list.
    pub fn set(self, item: &Item, text_width: f32, any_wrap: bool) -> Result<SetItem> {
        if let Some(picture) = item.picture() {
            return self.with_picture(item, picture, text_width);
        }
        let size = self.text.size;
        // Handwriting needs more room above its line than type does.
        let top = if self.answer_line > 0.0 || item.has_missing_letters { size * 0.25 } else { 0.0 };
        let start = Point::new(self.indent, top + self.text.baseline());
        let mut entry = if item.has_missing_letters && self.text_width(item)? <= text_width + TOLERANCE {
            self.with_gaps(item.text(), start)?
        } else {
            self.wrapped(item, start, text_width)?
        };
        let last_baseline = start.y + entry.block.height;
        let mut block = self.marker(item, start.y)?;
        block.marks.append(&mut entry.block.marks);
        let mut width = self.indent + entry.width;
        if self.answer_line > 0.0 {
            let from = self.indent + text_width + size * ANSWER_LINE_GAP;
            width = self.indent + text_width + self.answer_line;
            block.rule(Point::new(from, last_baseline + 1.5), width - from - 1.0);
        }
        let below = self.spacing.line() + self.spacing.after_item(any_wrap);
        block.height = last_baseline - self.text.baseline() + below * size;
        Ok(SetItem { block, width })
    }

    /// A picture over its blanks, with its number at its corner.
    fn with_picture(self, item: &Item, picture: &WordPicture, width: f32) -> Result<SetItem> {
        let mut block = Block::default();
        let inset = ((width - self.pictures.side) / 2.0).max(0.0);
        block.put(self.marker(item, self.text.baseline())?, inset, 0.0);
        block.put(self.pictures.set(picture, &item.word_lengths, width)?, self.indent, 0.0);
        block.height += (self.spacing.line() - 0.5) * self.text.size;
        Ok(SetItem { block, width: self.indent + width })
    }

    /// The text in lines from `start`. The block's height is how far its last baseline is below its first.
    fn wrapped(self, item: &Item, start: Point, width: f32) -> Result<SetItem> {
        let mut entry = SetItem { block: Block::default(), width: 0.0 };
        let mut used = 0.0;
        for (style, text) in self.spans(item) {
            let mut lines = style.wrap_after(used, text, width)?;
            // A length moves to the next line whole.
            if item.length.as_deref() == Some(text) && lines.len() > 1 && used > 0.0 {
                lines = [vec![String::new()], style.wrap(text, width)?].concat();
            }
            let direction = TextDirection::of(text).unwrap_or(self.direction);
            for (index, line) in lines.iter().enumerate() {
                if index > 0 {
                    used = 0.0;
                    entry.block.height += self.spacing.line() * style.size;
                }
                if !line.is_empty() {
                    let at = Point::new(start.x + used, start.y + entry.block.height);
                    entry.block.marks.push(style.mark(&direction.impose(line), at, Align::Left)?);
                    used += style.width(line)?;
                    entry.width = entry.width.max(used);
                }
            }
            used += SPACE * style.size;
        }
        Ok(entry)
    }

    /// A word on one line, with a short line to write each missing letter on. Typed underscores would run
    /// together, and be too narrow.
    fn with_gaps(self, text: &str, start: Point) -> Result<SetItem> {
        let size = self.text.size;
        let mut block = Block::default();
        let mut x = start.x;
        for (index, letters) in text.split(MISSING_LETTER).enumerate() {
            if index > 0 {
                block.rule(
                    Point::new(x + GAP_INSET * size, start.y + 1.0),
                    (GAP_ROOM - 2.0 * GAP_INSET) * size,
                );
                x += GAP_ROOM * size;
            }
            // The space between two words is widened, to be told from the spaces around the lines.
            for (index, letters) in letters.split(' ').enumerate() {
                x += if index > 0 { 0.6 * size } else { 0.0 };
                if !letters.is_empty() {
                    block.marks.push(self.text.mark(letters, Point::new(x, start.y), Align::Left)?);
                    x += self.text.width(letters)?;
                }
            }
        }
        Ok(SetItem { block, width: x - start.x })
    }

    /// The item's number, or its box to tick.
    fn marker(self, item: &Item, baseline: f32) -> Result<Block> {
        let size = self.text.size;
        let mut block = Block::default();
        if let Some(number) = item.number {
            let at = Point::new(self.indent - SPACE * size, baseline);
            block.marks.push(self.text.mark(&numeral(number, self.direction), at, Align::Right)?);
        } else if self.has_tick_boxes {
            let side = TICK_BOX * size;
            let edges = Bounds { left: 0.5, top: baseline - side, right: 0.5 + side, bottom: baseline };
            block.stroke(outline::rounded_box(edges, side * 0.2), HAIRLINE);
        }
        Ok(block)
    }
}
