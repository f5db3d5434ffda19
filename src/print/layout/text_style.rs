//! Measures text, breaks it into lines and sets it in blocks.

use super::block::Block;
use crate::diagnostic::Result;
use crate::print::font::Typeface;
use crate::print::geometry::Point;
use crate::print::line_breaks::{LineRoom, break_lines, words};
use crate::print::page::{Align, Ink, Mark, Text};
use crate::words::TextDirection;

const LINE_SPACING: f32 = 1.35;

#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    pub face: &'a Typeface,
    pub size: f32,
    pub ink: Ink,
}

impl TextStyle<'_> {
    pub fn grey(self) -> Self {
        Self { ink: Ink::GREY, ..self }
    }

    /// The largest size, up to its own, at which the text fits on one line, or else `min_size`.
    pub fn shrunk_to_fit(self, text: &str, width: f32, min_size: f32) -> Result<Self> {
        let fitting = (self.size * width / self.width(text)?.max(1.0)).floor();
        Ok(Self { size: fitting.min(self.size).max(min_size), ..self })
    }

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

    pub fn widest<'t>(self, texts: impl Iterator<Item = &'t str>) -> Result<f32> {
        let mut widest = 0.0;
        for text in texts {
            widest = self.width(text)?.max(widest);
        }
        Ok(widest)
    }

    pub fn mark(self, text: &str, at: Point, align: Align) -> Result<Mark> {
        Ok(Mark::Text(Text { at, align, size: self.size, ink: self.ink, run: self.face.shape(text)? }))
    }

    /// A letter in the middle of a cell, set smaller if it is wider than `width`.
    pub fn centred_letter(self, text: &str, centre: Point, width: f32) -> Result<Mark> {
        let style = self.shrunk_to_fit(text, width, self.size / 2.0)?;
        // Most lower-case letters are shorter than a capital, so their middle is nearer the baseline.
        let middle = if text.chars().any(char::is_lowercase) { 0.38 } else { 0.5 };
        let baseline = Point::new(centre.x, centre.y + style.size * style.face.cap_height * middle);
        style.mark(text, baseline, Align::Centre)
    }

    /// One line, with its anchor at `x`.
    pub fn line(self, text: &str, x: f32, align: Align) -> Result<Block> {
        let mark = self.mark(text, Point::new(x, self.baseline()), align)?;
        Ok(Block { height: self.line_height(), marks: vec![mark] })
    }

    /// Breaks text into lines no wider than `width`: between words, or inside one that is too long.
    pub fn wrap(self, text: &str, width: f32) -> Result<Vec<String>> {
        self.wrap_after(0.0, text, width)
    }

    /// As [`Self::wrap`], where some of the first line is used already. That line may then stay empty.
    pub fn wrap_after(self, used: f32, text: &str, width: f32) -> Result<Vec<String>> {
        if text.is_empty() {
            return Ok(Vec::new());
        }
        let room = LineRoom { width, used, cuts_long_words: true };
        let lines = break_lines(text, room, |bytes| self.width(&text[bytes]))?;
        Ok(lines.into_iter().map(|line| text[line].to_owned()).collect())
    }

    /// The least width to which the text wraps with no word cut.
    pub fn widest_word(self, text: &str) -> Result<f32> {
        self.widest(words(text).into_iter().map(|word| &text[word]))
    }

    /// As [`Self::wrap`], with lines of about equal length, which look best when they are centred.
    pub fn wrap_evenly(self, text: &str, width: f32) -> Result<Vec<String>> {
        let mut lines = self.wrap(text, width)?;
        if lines.len() > 1 {
            for share in [0.9, 0.8, 0.7, 0.6] {
                let narrower = self.wrap(text, width * share)?;
                if narrower.len() == lines.len() && self.widest_word(text)? <= width * share {
                    lines = narrower;
                }
            }
        }
        Ok(lines)
    }

    pub fn paragraph(self, text: &str, width: f32, align: Align) -> Result<Block> {
        let lines = match align {
            Align::Centre => self.wrap_evenly(text, width)?,
            Align::Left | Align::Right => self.wrap(text, width)?,
        };
        let mut block = Block::default();
        let direction = TextDirection::of(text).unwrap_or_default();
        for line in lines {
            block.stack(0.0, self.line(&direction.impose(&line), align.offset(width), align)?);
        }
        Ok(block)
    }

    /// A paragraph for each line of the text.
    pub fn paragraphs(self, text: &str, width: f32, align: Align) -> Result<Block> {
        let mut block = Block::default();
        for line in text.lines() {
            block.stack(0.0, self.paragraph(line, width, align)?);
        }
        Ok(block)
    }

    /// Items run together in centred lines, which break between the items wherever they can.
    pub fn run_on(self, items: &[String], width: f32) -> Result<Block> {
        let mut lines: Vec<String> = Vec::new();
        let mut used = 0.0;
        let comma = self.width(", ")?;
        for (index, item) in items.iter().enumerate() {
            let ending = if index + 1 < items.len() { "," } else { "" };
            let item_width = self.width(item)? + comma;
            used += item_width;
            match lines.last_mut() {
                Some(line) if used <= width => line.extend([" ", item, ending]),
                _ => {
                    lines.push(format!("{item}{ending}"));
                    used = item_width;
                }
            }
        }
        self.paragraphs(&lines.join("\n"), width, Align::Centre)
    }

    /// A centred heading, set smaller if it is long but never below `min_size`.
    pub fn heading(self, text: &str, width: f32, min_size: f32) -> Result<Block> {
        let reduced_to = |share: f32| Self { size: (self.size * share).round().max(min_size), ..self };
        for (share, max_lines) in [(1.0, 1), (0.85, 1), (0.75, 2)] {
            let style = reduced_to(share);
            if style.wrap(text, width)?.len() <= max_lines && style.widest_word(text)? <= width {
                return style.paragraph(text, width, Align::Centre);
            }
        }
        reduced_to(0.6).paragraph(text, width, Align::Centre)
    }

    /// One line of text, cut short with an ellipsis if it is too wide. Only for text printed whole elsewhere.
    pub fn abridge(self, text: &str, width: f32) -> Result<String> {
        if self.width(text)? <= width {
            return Ok(text.to_owned());
        }
        let lines = self.wrap(text, width - self.width("...")?)?;
        Ok(format!("{}...", lines.first().map_or("", String::as_str)))
    }
}
