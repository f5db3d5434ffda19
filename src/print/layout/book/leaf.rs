//! The pages of a book in order, and their mirrored margins and page numbers.

use super::report::LayoutReport;
use crate::diagnostic::{AddContext, Result};
use crate::print::Page;
use crate::print::geometry::{INCH, Point};
use crate::print::layout::block::{Block, HAIRLINE};
use crate::print::layout::frame::{Frame, Margins};
use crate::print::layout::text_style::TextStyle;
use crate::print::layout::typesetter::Typesetter;
use crate::print::page::{Align, Ink, Segment};
use crate::words::TextDirection;

/// No ink comes nearer than this to the three edges that are trimmed.
const OUTER_MARGIN: f32 = 0.375 * INCH;
/// Lines start this far inside the margins, since an upload fails if one glyph overhangs them.
const OUTER_SLACK: f32 = 0.125 * INCH;
/// More by the spine, where the page curves away from a pencil.
const GUTTER_SLACK: f32 = 0.25 * INCH;
/// Less above and below in large print, which needs every line that it can get.
const LARGE_PRINT_SLACK: f32 = 0.04 * INCH;
const FOOTER_GAP: f32 = 8.0;
/// Page numbers are looked for, so they are not as small as other footers.
const MIN_FOOTER_SIZE: f32 = 9.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hand {
    /// An odd page, which is on the right in a book that is read from the left.
    Recto,
    Verso,
}

/// A page's content, before it is known which side its gutter is on.
#[derive(Default)]
struct Leaf {
    content: Block,
    is_numbered: bool,
    /// For the footer, beside the gutter.
    note: Option<String>,
}

#[derive(Default)]
pub struct Leaves(Vec<Leaf>);

impl Hand {
    fn of_page(number: usize) -> Self {
        if number % 2 == 1 { Self::Recto } else { Self::Verso }
    }
}

impl Leaves {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn next_number(&self) -> usize {
        self.0.len() + 1
    }

    pub fn add(&mut self, pages: impl IntoIterator<Item = Block>) {
        self.0.extend(pages.into_iter().map(|content| Leaf { content, is_numbered: true, note: None }));
    }

    pub fn add_unnumbered(&mut self, content: Block) {
        self.0.push(Leaf { content, ..Leaf::default() });
    }

    /// Adds a blank page, if the next would be on the other hand.
    pub fn turn_to(&mut self, hand: Hand) {
        if Hand::of_page(self.next_number()) != hand {
            self.0.push(Leaf::default());
        }
    }

    /// Puts new content on the pages from number `first`.
    pub fn replace(&mut self, first: usize, pages: Vec<Block>) {
        for (leaf, content) in self.0[first - 1..].iter_mut().zip(pages) {
            leaf.content = content;
        }
    }

    pub fn annotate(&mut self, number: usize, note: String) {
        self.0[number - 1].note = Some(note);
    }
}

/// The margins of a bound book.
#[derive(Clone, Copy)]
pub struct Binding<'a> {
    pub gutter: f32,
    setter: &'a Typesetter,
}

impl<'a> Binding<'a> {
    /// With the least gutter for so many pages.
    pub fn new(pages: usize, setter: &'a Typesetter) -> Self {
        let inches = match pages {
            0..=150 => 0.375,
            151..=300 => 0.5,
            301..=500 => 0.625,
            501..=700 => 0.75,
            _ => 0.875,
        };
        Self { gutter: inches * INCH, setter }
    }

    fn footer_style(self) -> TextStyle<'a> {
        let setter = self.setter;
        setter.regular(setter.sizes.small.max(MIN_FOOTER_SIZE))
    }

    fn top(self) -> f32 {
        OUTER_MARGIN + if self.setter.sizes.is_large_print() { LARGE_PRINT_SLACK } else { OUTER_SLACK }
    }

    pub fn frame(self) -> Frame {
        let paper = self.setter.page.paper;
        Frame {
            width: paper.width - OUTER_MARGIN - OUTER_SLACK - self.gutter - GUTTER_SLACK,
            height: paper.height - 2.0 * self.top() - self.footer_style().line_height() - FOOTER_GAP,
        }
    }

    /// There are no pages if some part did not fit.
    pub fn bind(self, leaves: Leaves, report: &mut LayoutReport) -> Vec<Page> {
        if !report.misfits.is_empty() {
            return Vec::new();
        }
        let page = |(number, leaf)| self.page(leaf, number).with_context(|| format!("page {number}"));
        (1..).zip(leaves.0).map(page).filter_map(|page| report.note(None, page)).collect()
    }

    fn page(self, leaf: Leaf, number: usize) -> Result<Page> {
        let frame = self.frame();
        let is_on_right =
            (Hand::of_page(number) == Hand::Recto) != self.setter.page.phrases.direction().is_right_to_left();
        let mut content = leaf.content;
        if leaf.is_numbered {
            let style = self.footer_style();
            let mut footer = Block::default();
            if let Some(note) = &leaf.note {
                let rule = [0.0, frame.width].map(|x| Point::new(x, -FOOTER_GAP / 4.0));
                footer.stroke_in(Ink::PALE, vec![Segment::Move(rule[0]), Segment::Line(rule[1])], HAIRLINE);
                let room = frame.width - style.width(&format!("  {number}  "))?;
                footer.put(style.line(&style.abridge(note, room)?, 0.0, Align::Left)?, 0.0, 0.0);
            }
            footer.put(
                self.setter.bold(style.size).line(&number.to_string(), frame.width, Align::Right)?,
                0.0,
                0.0,
            );
            let outwards = if is_on_right { TextDirection::LeftToRight } else { TextDirection::RightToLeft };
            content.put(footer.facing(outwards, frame.width), 0.0, frame.height + FOOTER_GAP);
        }
        let (left, right, slack) = if is_on_right {
            (self.gutter, OUTER_MARGIN, GUTTER_SLACK)
        } else {
            (OUTER_MARGIN, self.gutter, OUTER_SLACK)
        };
        let margins = Margins { left, right, top_and_bottom: OUTER_MARGIN };
        Ok(margins.page(self.setter.page.paper, content, Point::new(left + slack, self.top()))?)
    }
}
