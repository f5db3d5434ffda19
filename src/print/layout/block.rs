//! Blocks of marks that stack down a page, and the setting of text into them.

use anyhow::Result;
use unicode_segmentation::UnicodeSegmentation;

use crate::print::font::Typeface;
use crate::print::page::{Align, Ink, Mark, Point, Segment, Stroke, Text};

/// The thinnest line that printers accept.
pub const HAIRLINE: f32 = 0.75;
const LINE_SPACING: f32 = 1.35;

#[derive(Default)]
pub struct Block {
    pub height: f32,
    pub marks: Vec<Mark>,
}

impl Block {
    /// Adds another block's marks at a position, growing to hold them.
    pub fn put(&mut self, mut other: Self, at: Point) {
        other.marks.iter_mut().for_each(|mark| mark.shift(at));
        self.marks.append(&mut other.marks);
        self.height = self.height.max(at.1 + other.height);
    }

    /// Adds a block below, after a gap. An empty one takes no room.
    pub fn stack(&mut self, gap: f32, other: Self) {
        if other.height > 0.0 {
            self.put(other, (0.0, if self.height > 0.0 { self.height + gap } else { 0.0 }));
        }
    }

    /// Adds a horizontal line.
    pub fn rule(&mut self, from: Point, length: f32) {
        let path = vec![Segment::Move(from), Segment::Line((from.0 + length, from.1))];
        self.marks.push(Mark::Stroke(Stroke { path, width: HAIRLINE }));
    }
}

/// Stacks blocks onto as many pages as they need. `first` is the top of the first page.
pub fn paginate(
    first: Block,
    blocks: impl IntoIterator<Item = Block>,
    gap: f32,
    page_height: f32,
) -> Result<Vec<Block>> {
    let mut pages = vec![first];
    for block in blocks {
        anyhow::ensure!(
            block.height <= page_height,
            "some text is too long for a page; shorten it, or use larger --paper"
        );
        match pages.last_mut() {
            Some(page) if page.height + gap + block.height <= page_height => page.stack(gap, block),
            _ => pages.push(block),
        }
    }
    Ok(pages)
}

#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub face: &'a Typeface,
    pub size: f32,
    pub ink: Ink,
}

impl Style<'_> {
    pub fn line_height(self) -> f32 {
        self.size * LINE_SPACING
    }

    /// How far below the top of a line its baseline is.
    pub fn baseline(self) -> f32 {
        self.size
    }

    pub fn width(self, text: &str) -> Result<f32> {
        Ok(self.face.shape(text)?.width * self.size)
    }

    pub fn widest<'t>(self, mut texts: impl Iterator<Item = &'t str>) -> Result<f32> {
        texts.try_fold(0.0, |widest, text| Ok(self.width(text)?.max(widest)))
    }

    pub fn mark(self, text: &str, at: Point, align: Align) -> Result<Mark> {
        Ok(Mark::Text(Text { at, align, size: self.size, ink: self.ink, run: self.face.shape(text)? }))
    }

    pub fn line(self, text: &str, x: f32, align: Align) -> Result<Block> {
        Ok(Block { height: self.line_height(), marks: vec![self.mark(text, (x, self.baseline()), align)?] })
    }

    /// Breaks text into lines no wider than `width`: between words, or inside one that is too long.
    pub fn wrap(self, text: &str, width: f32) -> Result<Vec<String>> {
        let (mut lines, mut used, space) = (Vec::<String>::new(), 0.0, self.width(" ")?);
        for word in text.split_whitespace() {
            let pieces = if self.width(word)? > width { word.graphemes(true).collect() } else { vec![word] };
            for (index, piece) in pieces.into_iter().enumerate() {
                let (gap, piece_width) = (if index == 0 { " " } else { "" }, self.width(piece)?);
                used += space * gap.len() as f32 + piece_width;
                match lines.last_mut() {
                    Some(line) if used <= width + 0.01 => line.extend([gap, piece]),
                    _ => {
                        lines.push(piece.to_owned());
                        used = piece_width;
                    }
                }
            }
        }
        Ok(lines)
    }

    pub fn paragraph(self, text: &str, width: f32, align: Align) -> Result<Block> {
        let mut lines = self.wrap(text, width)?;
        if align == Align::Centre && lines.len() > 1 {
            // Centred lines look best when they are about equally long.
            for share in [0.9, 0.8, 0.7, 0.6] {
                let narrower = self.wrap(text, width * share)?;
                if narrower.len() == lines.len() && narrower.join(" ") == lines.join(" ") {
                    lines = narrower;
                }
            }
        }
        let mut block = Block::default();
        for line in lines {
            block.stack(0.0, self.line(&line, width * [0.0, 0.5, 1.0][align as usize], align)?);
        }
        Ok(block)
    }

    /// A centred heading, set smaller if it is long but never below `smallest`.
    pub fn heading(self, text: &str, width: f32, smallest: f32) -> Result<Block> {
        for (share, most_lines) in [(1.0, 1), (0.85, 1), (0.75, 2)] {
            let style = Self { size: (self.size * share).round().max(smallest), ..self };
            let lines = style.wrap(text, width)?;
            if lines.len() <= most_lines && lines.join(" ") == text {
                return style.paragraph(text, width, Align::Centre);
            }
        }
        Self { size: (self.size * 0.6).round().max(smallest), ..self }.paragraph(text, width, Align::Centre)
    }

    /// One line of text, cut short with an ellipsis if it is too wide. Only for text printed whole elsewhere.
    pub fn abridge(self, text: &str, width: f32) -> Result<String> {
        if self.width(text)? <= width {
            return Ok(text.to_owned());
        }
        let lines = self.wrap(text, width - self.width("...")?)?;
        Ok(format!("{}...", lines.first().map_or("", String::as_str)))
    }

    /// A line to write each letter on, grouped into words and wrapped between them where possible.
    pub fn blanks(self, word_lengths: &[usize], width: f32) -> Block {
        let (pitch, line_height) = (self.blank_pitch(), self.size * 2.0);
        let (mut block, mut x, mut y) = (Block::default(), 0.0, self.baseline() + 2.0);
        for &length in word_lengths {
            for letter in 0..length {
                let needed = if letter == 0 { (length as f32 * pitch).min(width) } else { pitch };
                if x > 0.0 && x + needed > width + 0.01 {
                    (x, y) = (0.0, y + line_height);
                }
                block.rule((x, y), pitch * 0.8);
                x += pitch;
            }
            x += pitch * 0.6;
        }
        Block { height: y + self.size * 0.3, ..block }
    }

    pub fn blank_pitch(self) -> f32 {
        (self.size * 1.25).max(self.size + 7.0)
    }

    pub fn blanks_width(self, word_lengths: &[usize]) -> f32 {
        (word_lengths.iter().sum::<usize>() as f32 + 0.6 * word_lengths.len().saturating_sub(1) as f32)
            * self.blank_pitch()
    }
}
