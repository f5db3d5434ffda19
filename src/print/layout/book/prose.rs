//! Sets Markdown: headings, paragraphs with emphasis, lists and pictures.

use std::ops::Range;

use super::front_matter::{lowered, section_heading};
use super::report::{PRINT_DPI, PrintRemark};
use crate::diagnostic::Result;
use crate::print::geometry::{INCH, Point};
use crate::print::layout::block::Block;
use crate::print::layout::error::LayoutError;
use crate::print::layout::frame::Frame;
use crate::print::layout::item::numeral;
use crate::print::layout::text_style::TextStyle;
use crate::print::layout::typesetter::Typesetter;
use crate::print::line_breaks::{LineRoom, break_lines};
use crate::print::markdown::{Emphasis, Marker, NamedPicture, Passage, Piece, Prose, ProseParagraph};
use crate::print::page::{Align, Ink, Mark, Segment};
use crate::words::TextDirection;

/// In ems: the space between paragraphs, the space between the items of a list, and a list's indent.
const PARAGRAPH_GAP: f32 = 0.8;
const ITEM_GAP: f32 = 0.35;
const INDENT: f32 = 1.7;
/// Deeper lists are indented no further.
const MAX_DEPTH: usize = 4;
/// An opening page with no more lines than this, such as a dedication, is centred.
const MAX_CENTRED_LINES: usize = 8;

/// How running text is set.
#[derive(Clone, Copy)]
pub struct TextColumn<'a> {
    pub setter: &'a Typesetter,
    pub frame: Frame,
    pub size: f32,
    pub ink: Ink,
    pub align: Align,
}

/// A line or a picture. A page may break between any two, unless the first is kept with the next.
pub struct Strip {
    block: Block,
    gap_above: f32,
    is_kept_with_next: bool,
}

/// Text of one emphasis within a line.
struct TextSpan {
    text: String,
    emphasis: Emphasis,
}

/// Prose that starts with its heading at the top of a page.
pub fn pages(
    prose: &Prose,
    setter: &Typesetter,
    frame: Frame,
    remarks: &mut Vec<PrintRemark>,
) -> Result<Vec<Block>> {
    let (top, passages) = match prose.title() {
        Some(title) => (section_heading(title, setter, frame)?, &prose.passages[1..]),
        None => (Block::default(), &prose.passages[..]),
    };
    Ok(flow(top, TextColumn::for_page(setter, frame).strips(passages, remarks)?, frame.height)?)
}

/// As [`pages`] for what comes before the contents, where a few lines stand alone in the middle of their page.
pub fn opening_pages(
    prose: &Prose,
    setter: &Typesetter,
    frame: Frame,
    remarks: &mut Vec<PrintRemark>,
) -> Result<Vec<Block>> {
    let mut own_remarks = Vec::new();
    let column = TextColumn { align: Align::Centre, ..TextColumn::for_page(setter, frame) };
    let strips = column.strips(&prose.passages, &mut own_remarks)?;
    let is_short = strips.len() <= MAX_CENTRED_LINES;
    let block = stacked(strips);
    if !is_short || block.height > frame.height {
        return pages(prose, setter, frame, remarks);
    }
    remarks.extend(own_remarks);
    Ok(vec![lowered(block, 0.33, frame)?])
}

pub fn stacked(strips: Vec<Strip>) -> Block {
    let mut block = Block::default();
    for strip in strips {
        block.stack(strip.gap_above, strip.block);
    }
    block
}

fn flow(top: Block, strips: Vec<Strip>, height: f32) -> Result<Vec<Block>, LayoutError> {
    let mut pages = Vec::new();
    let mut page = top;
    let mut kept = Vec::new();
    for strip in strips {
        let is_kept = strip.is_kept_with_next;
        kept.push(strip);
        if !is_kept {
            let gap = kept[0].gap_above;
            let block = stacked(std::mem::take(&mut kept));
            if block.height > height {
                return Err(LayoutError::TextTooLong);
            }
            if !page.is_empty() && page.height + gap + block.height > height {
                pages.push(std::mem::take(&mut page));
            }
            page.stack(gap, block);
        }
    }
    pages.push(page);
    Ok(pages)
}

impl<'a> TextColumn<'a> {
    fn for_page(setter: &'a Typesetter, frame: Frame) -> Self {
        let size = setter.sizes_in(frame).body.max(setter.sizes.note);
        Self { setter, frame, size, ink: Ink::BLACK, align: Align::Left }
    }

    pub fn strips(self, passages: &[Passage], remarks: &mut Vec<PrintRemark>) -> Result<Vec<Strip>> {
        let gap_above = self.size * PARAGRAPH_GAP;
        let mut strips = Vec::new();
        let mut follows_item = false;
        for passage in passages {
            match passage {
                Passage::Heading { level, text } => strips.push(self.heading(*level, text)?),
                Passage::Paragraph(paragraph) => {
                    let is_later_item = follows_item && paragraph.marker.is_some();
                    let gap = if is_later_item { self.size * ITEM_GAP } else { gap_above };
                    strips.extend(self.paragraph(paragraph, gap)?);
                }
                Passage::Picture(named) => {
                    strips.push(Strip {
                        block: self.picture(named, remarks),
                        gap_above,
                        is_kept_with_next: false,
                    });
                }
                Passage::Rule => {
                    strips.push(Strip { block: self.rule(), gap_above, is_kept_with_next: false })
                }
            }
            follows_item = matches!(passage, Passage::Paragraph(ProseParagraph { marker: Some(_), .. }));
        }
        if let Some(last) = strips.last_mut() {
            last.is_kept_with_next = false;
        }
        Ok(strips)
    }

    fn heading(self, level: usize, text: &str) -> Result<Strip> {
        let scale = match level {
            1 => 1.5,
            2 => 1.25,
            _ => 1.0,
        };
        let style = TextStyle { ink: self.ink, ..self.setter.heading((self.size * scale).round()) };
        let block = style.paragraph(text, self.frame.width, self.align)?;
        let block = block.facing(TextDirection::of(text).unwrap_or_default(), self.frame.width);
        Ok(Strip { block, gap_above: self.size * 1.5, is_kept_with_next: true })
    }

    /// As large as its pixels allow in print, but no smaller than a third of the width, and within the frame.
    fn picture(self, named: &NamedPicture, remarks: &mut Vec<PrintRemark>) -> Block {
        let frame = self.frame;
        let sharp_width = named.picture.width as f32 / PRINT_DPI * INCH;
        let max_width = sharp_width.clamp(frame.width / 3.0, frame.width);
        let (width, height) = named.picture.size_within(max_width, frame.height * 0.75);
        remarks.extend(PrintRemark::on_picture(named, width));
        let mut block = Block::default();
        block.picture(
            &named.picture,
            Point::new((frame.width - width) / 2.0, self.size * 0.3),
            width,
            height,
        );
        block.height += self.size * 0.3;
        block
    }

    fn rule(self) -> Block {
        let at = |share: f32| Point::new(self.frame.width * share, self.size / 2.0);
        let mut block = Block { height: self.size, marks: Vec::new() };
        block.stroke_in(self.ink, vec![Segment::Move(at(0.4)), Segment::Line(at(0.6))], 1.0);
        block
    }

    fn style(self, emphasis: Emphasis) -> TextStyle<'a> {
        let style =
            if emphasis.is_bold { self.setter.bold(self.size) } else { self.setter.regular(self.size) };
        TextStyle { ink: self.ink, ..style }
    }

    fn paragraph(self, paragraph: &ProseParagraph, gap: f32) -> Result<Vec<Strip>> {
        let indent = (paragraph.depth.min(MAX_DEPTH) as f32 * INDENT * self.size).min(self.frame.width / 2.0);
        // A list is never centred.
        let align = if paragraph.depth > 0 { Align::Left } else { self.align };
        let lines = self.wrap(&paragraph.pieces, self.frame.width - indent)?;
        let direction = TextDirection::of(&String::from_iter(lines.iter().flatten().map(|span| &*span.text)))
            .unwrap_or_default();
        let count = lines.len();
        let mut strips = Vec::new();
        for (index, spans) in lines.into_iter().enumerate() {
            let mut block = self.line(&spans, indent, align, direction)?;
            let mut gap_above = 0.0;
            if index == 0 {
                gap_above = gap;
                if let Some(marker) = paragraph.marker {
                    block.put(self.marker(marker, indent, direction)?, 0.0, 0.0);
                }
            }
            // Neither the first line nor the last is left alone on a page.
            let is_kept_with_next = index + 1 < count && (index == 0 || index + 2 == count);
            strips.push(Strip {
                block: block.facing(direction, self.frame.width),
                gap_above,
                is_kept_with_next,
            });
        }
        Ok(strips)
    }

    fn marker(self, marker: Marker, indent: f32, direction: TextDirection) -> Result<Block> {
        let text = match marker {
            Marker::Bullet => "•".to_owned(),
            Marker::Number(number) => numeral(number as usize, direction),
        };
        let style = self.style(Emphasis::default());
        style.line(&text, (indent - self.size * 0.4).max(style.width(&text)?), Align::Right)
    }

    fn width(self, spans: &[TextSpan]) -> Result<f32> {
        spans.iter().map(|span| self.style(span.emphasis).width(&span.text)).sum()
    }

    fn line(self, spans: &[TextSpan], indent: f32, align: Align, direction: TextDirection) -> Result<Block> {
        let plain = self.style(Emphasis::default());
        let mut block = Block { height: plain.line_height(), marks: Vec::new() };
        let mut x = indent + align.offset(self.frame.width - indent - self.width(spans)?);
        for TextSpan { text, emphasis } in spans {
            let style = self.style(*emphasis);
            // A viewer may drop a space at the end of a text, so the position alone stands for it.
            let at = Point::new(x, plain.baseline());
            block.marks.push(match style.mark(&direction.impose(text.trim_end()), at, Align::Left)? {
                Mark::Text(text) if emphasis.is_italic => Mark::Slanted(text),
                upright => upright,
            });
            x += style.width(text)?;
        }
        Ok(block)
    }

    /// Breaks a paragraph into lines: between words, or inside one that is too long.
    fn wrap(self, pieces: &[Piece], width: f32) -> Result<Vec<Vec<TextSpan>>> {
        let room = LineRoom { width, used: 0.0, cuts_long_words: true };
        let mut lines = Vec::new();
        for pieces in pieces.split(|piece| *piece == Piece::LineBreak) {
            let marked = MarkedText::new(pieces);
            let broken = break_lines(marked.text.trim_end(), room, |bytes| self.width(&marked.spans(bytes)))?;
            lines.extend(broken.into_iter().filter(|line| !line.is_empty()).map(|line| marked.spans(line)));
        }
        Ok(lines)
    }
}

/// Words with single spaces between them, and the emphasis of each byte.
struct MarkedText {
    text: String,
    emphases: Vec<Emphasis>,
}

impl MarkedText {
    fn new(pieces: &[Piece]) -> Self {
        let (mut text, mut emphases) = (String::new(), Vec::new());
        for piece in pieces {
            let (added, emphasis) = match (piece, emphases.last()) {
                (Piece::Text(word, emphasis), _) => (word.as_str(), *emphasis),
                (_, Some(&last)) if !text.ends_with(' ') => (" ", last),
                _ => continue,
            };
            text.push_str(added);
            emphases.resize(text.len(), emphasis);
        }
        Self { text, emphases }
    }

    fn spans(&self, bytes: Range<usize>) -> Vec<TextSpan> {
        let mut start = bytes.start;
        let span = |same: &[Emphasis]| {
            let text = self.text[start..start + same.len()].to_owned();
            start += same.len();
            TextSpan { text, emphasis: same[0] }
        };
        self.emphases[bytes].chunk_by(PartialEq::eq).map(span).collect()
    }
}
