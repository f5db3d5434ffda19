//! A short line to write each letter of an answer on.

use super::block::Block;
use super::text_style::{TOLERANCE, TextStyle};
use crate::print::geometry::Point;

/// As shares of the pitch: the length of a line, and the extra space between words.
const LINE_LENGTH: f32 = 0.8;
const WORD_SPACE: f32 = 0.6;

/// Blanks that suit type of some size, and share its baseline.
#[derive(Clone, Copy)]
pub struct Blanks<'a>(pub TextStyle<'a>);

impl Blanks<'_> {
    /// From the start of one blank to the start of the next. Handwriting does not shrink as type does.
    fn pitch(self) -> f32 {
        (self.0.size * 1.25).max(self.0.size + 7.0)
    }

    /// Where to centre a letter that is given on the first blank.
    pub fn first_letter_at(self) -> Point {
        Point::new(self.pitch() * LINE_LENGTH / 2.0, self.0.baseline() - 1.0)
    }

    /// The width of them all on one line.
    pub fn width(self, word_lengths: &[usize]) -> f32 {
        let letters: usize = word_lengths.iter().sum();
        let spaces = word_lengths.len().saturating_sub(1);
        (letters as f32 + WORD_SPACE * spaces as f32) * self.pitch()
    }

    /// The blanks, grouped into words and wrapped between them where possible.
    pub fn draw(self, word_lengths: &[usize], width: f32) -> Block {
        let Self(style) = self;
        let pitch = self.pitch();
        let mut block = Block::default();
        let mut pen = Point::new(0.0, style.baseline() + 2.0);
        for &length in word_lengths {
            for letter in 0..length {
                let needed = if letter == 0 { (length as f32 * pitch).min(width) } else { pitch };
                if pen.x > 0.0 && pen.x + needed > width + TOLERANCE {
                    pen = Point::new(0.0, pen.y + style.size * 2.0);
                }
                block.rule(pen, pitch * LINE_LENGTH);
                pen.x += pitch;
            }
            pen.x += pitch * WORD_SPACE;
        }
        block.height = pen.y + style.size * 0.3;
        block
    }
}
