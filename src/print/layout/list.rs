//! A list of words or clues: how many columns it takes, and where its items are wrapped.

use super::block::{Block, HAIRLINE};
use super::columns::ListColumns;
use super::frame::Frame;
use super::item::{ItemStyle, SetItem, Spacing};
use super::outline;
use super::typesetter::Typesetter;
use crate::diagnostic::Result;
use crate::print::geometry::Bounds;
use crate::print::line_breaks::TOLERANCE;
use crate::print::wording::{Item, Wording};
use crate::print::{Side, Style};

/// More are hard to read down, unless the list is so long that each still has this many rows.
const MAX_COLUMNS: usize = 6;
const LONG_COLUMN: usize = 10;
/// In ems: the narrowest that a long clue is wrapped to.
const MIN_WRAPPED: f32 = 14.5;

pub struct List<'a> {
    items: &'a [Item],
    style: ItemStyle<'a>,
    /// The width of each item's text on one line.
    widths: Vec<f32>,
}

fn widest(widths: &[f32]) -> f32 {
    widths.iter().copied().fold(0.0, f32::max)
}

fn has_pictures(items: &[Item]) -> bool {
    items.first().is_some_and(|item| item.picture().is_some())
}

impl<'a> List<'a> {
    pub fn new(items: &'a [Item], setter: &'a Typesetter, size: f32) -> Result<Self> {
        Self::in_style(items, ItemStyle::new(items, setter, size, Spacing::Usual)?)
    }

    /// A sheet's own list, with whatever its solver writes on.
    pub fn for_sheet(
        wording: &'a Wording,
        setter: &'a Typesetter,
        size: f32,
        spacing: Spacing,
    ) -> Result<Self> {
        let mut style = ItemStyle::new(&wording.list, setter, size, spacing)?;
        let is_infant = setter.page.style == Style::Infant;
        if is_infant && wording.side == Side::Puzzle {
            style = style.with_tick_boxes();
        }
        if has_pictures(&wording.list) {
            // Their blanks are what is written on.
            style.direction = wording.letter_direction;
        } else if wording.has_answer_lines {
            // Handwriting does not shrink as type does.
            style.answer_line = (6.5 * size).max(if is_infant { 110.0 } else { 76.0 });
        }
        Self::in_style(&wording.list, style)
    }

    fn in_style(items: &'a [Item], style: ItemStyle<'a>) -> Result<Self> {
        let mut widths: Vec<f32> = items.iter().map(|item| style.text_width(item)).collect::<Result<_>>()?;
        if has_pictures(items) {
            // They stand in even rows and columns.
            widths = vec![widest(&widths); items.len()];
        }
        Ok(Self { items, style, widths })
    }

    /// The list in as little height as it can take.
    pub fn shortest(&self, width: f32) -> Result<ListColumns> {
        let whole = self.counts().rev().find(|&count| self.fits_unwrapped(count, width)).unwrap_or(1);
        let columns = self.columns(whole, width)?;
        let Some(more) = self.counts().rev().find(|&count| count > whole && self.fits_wrapped(count, width))
        else {
            return Ok(columns);
        };
        let wrapped = self.columns(more, width)?;
        Ok(if wrapped.height() < columns.height() { wrapped } else { columns })
    }

    /// The list in the fewest columns that fit the frame, if any number does without breaking words.
    pub fn narrowest(&self, frame: Frame) -> Result<Option<ListColumns>> {
        let line = self.style.spacing.line() * self.style.text.size;
        for count in self.counts() {
            let may_fit = self.items.len().div_ceil(count) as f32 * line <= frame.height;
            if may_fit && (self.fits_unwrapped(count, frame.width) || self.fits_wrapped(count, frame.width)) {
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
        let count = self.counts().rev().find(|&count| self.fits_wrapped(count, frame.width)).unwrap_or(1);
        let entries = self.entries(self.column_width(count, frame.width))?;
        // Balanced columns differ by less than an entry, so leaving room for the tallest makes them all fit.
        let tallest = entries.iter().map(|entry| entry.block.height).fold(0.0, f32::max);
        let capacity = (frame.height - tallest) * count as f32;
        let mut pages: Vec<Vec<SetItem>> = Vec::new();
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
        let draw = |page| ListColumns::new(page, count, frame.width, self.style).draw(frame.width * 0.9, 0.0);
        Ok(pages.into_iter().map(draw).collect())
    }

    /// The numbers of columns worth trying. One that needs as many rows as a smaller one would be less even.
    fn counts(&self) -> impl DoubleEndedIterator<Item = usize> {
        let items = self.items.len().max(1);
        let max = MAX_COLUMNS.max(items / LONG_COLUMN);
        (1..=max).filter(move |&count| items.div_ceil(items.div_ceil(count)) == count)
    }

    /// What a column holds besides its text.
    fn margins(&self) -> f32 {
        self.style.indent + self.style.answer_line
    }

    fn column_width(&self, count: usize, width: f32) -> f32 {
        let gap = self.style.spacing.column_gap() * self.style.text.size;
        (width + gap) / count as f32 - gap
    }

    /// Whether every item can keep to one line, with each column as wide as its own longest.
    fn fits_unwrapped(&self, count: usize, width: f32) -> bool {
        let mut needed = 0.0;
        let mut rest = self.widths.as_slice();
        for columns_left in (1..=count).rev() {
            let (column, later) = rest.split_at(rest.len().div_ceil(columns_left));
            // Lines to write on all start at the same place.
            needed +=
                self.margins() + widest(if self.style.answer_line > 0.0 { &self.widths } else { column });
            rest = later;
        }
        needed <= self.column_width(count, width) * count as f32
    }

    /// Whether columns of equal width are wide enough to wrap long items in.
    fn fits_wrapped(&self, count: usize, width: f32) -> bool {
        let min_text_width = widest(&self.widths).min(MIN_WRAPPED * self.style.text.size);
        self.margins() + min_text_width <= self.column_width(count, width)
    }

    fn columns(&self, count: usize, width: f32) -> Result<ListColumns> {
        let is_ragged = self.style.answer_line == 0.0 && self.fits_unwrapped(count, width);
        let column = if is_ragged { f32::INFINITY } else { self.column_width(count, width) };
        Ok(ListColumns::new(self.entries(column)?, count, width, self.style))
    }

    fn entries(&self, column: f32) -> Result<Vec<SetItem>> {
        let mut style = self.style;
        let longest = widest(&self.widths);
        // A line to write on takes what the text leaves, up to twice its usual length. On very narrow paper it
        // gives way to the text.
        let left_by_text = column - style.indent - longest - 1.0;
        style.answer_line = left_by_text.clamp(style.answer_line, 2.0 * style.answer_line).min(column * 0.6);
        let text_width = (column - style.indent - style.answer_line).min(longest + TOLERANCE);
        self.items.iter().map(|item| style.set(item, text_width, longest > text_width)).collect()
    }
}

/// Words to choose from, in a box that sets them apart from the questions. A long bank takes several boxes.
pub fn word_bank(words: &[Item], setter: &Typesetter, size: f32, frame: Frame) -> Result<Vec<Block>> {
    let padding = size * 0.6;
    let inside = Frame { width: frame.width - 2.0 * padding, height: frame.height - 2.0 * padding };
    let boxed = |words: Block| {
        let height = words.height + 1.7 * padding;
        let edges = Bounds { left: 0.5, top: 0.5, right: frame.width - 0.5, bottom: height - 0.5 };
        let border = match setter.page.style {
            Style::Plain | Style::Infant => outline::rounded_box(edges, padding),
            Style::Classic => outline::rectangle(edges),
        };
        let mut block = Block { height, marks: Vec::new() };
        block.stroke(border, HAIRLINE);
        block.put(words, padding, padding * 0.9);
        block
    };
    Ok(List::new(words, setter, size)?.pages(inside)?.into_iter().map(boxed).collect())
}
