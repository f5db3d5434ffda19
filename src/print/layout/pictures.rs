//! The pictures that stand for words: how large they are, and each one over the blanks of its word.

use super::block::Block;
use super::typesetter::Typesetter;
use crate::diagnostic::Result;
use crate::print::Drawing;
use crate::print::geometry::Point;
use crate::words::WordPicture;

/// In ems: the side of a picture in a list.
const SIDE_IN_LIST: f32 = 4.8;
/// In ems: the room for a blank that is only counted, and for one that is written on.
const SHORT_BLANK: f32 = 0.7;
const LONG_BLANK: f32 = 1.15;
/// As shares of that room: the gap between two blanks, and the added gap between two words.
const BLANK_GAP: f32 = 0.25;
const WORD_GAP: f32 = 0.6;

/// A picture in a square of this side.
pub fn picture_block(picture: &WordPicture, side: f32) -> Result<Block> {
    Ok(Block { height: side, marks: vec![Drawing::of(picture)?.mark(Point::new(0.0, 0.0), side)] })
}

/// What the pictures of one list have in common.
#[derive(Clone, Copy)]
pub struct PictureStyle {
    pub side: f32,
    /// The room for each blank.
    blank: f32,
    /// From the picture down to its blanks.
    drop: f32,
}

impl PictureStyle {
    /// For a list in type of this size.
    pub fn new(setter: &Typesetter, size: f32) -> Self {
        let (blank, drop) = if setter.has_long_blanks() { (LONG_BLANK, 1.5) } else { (SHORT_BLANK, 0.6) };
        Self { side: setter.picture_side(SIDE_IN_LIST * size), blank: blank * size, drop: drop * size }
    }

    pub fn width(self, word_lengths: &[usize]) -> f32 {
        self.side.max(self.blank * blanks_across(word_lengths))
    }

    /// The picture over a blank for each cell of its word, in the middle of `width`.
    pub fn set(self, picture: &WordPicture, word_lengths: &[usize], width: f32) -> Result<Block> {
        let side = self.side.min(width);
        let mut block = Block::default();
        block.put(picture_block(picture, side)?, (width - side) / 2.0, 0.0);
        let across = blanks_across(word_lengths);
        let blank = self.blank.min(width / across);
        let mut x = (width - blank * across) / 2.0;
        for &length in word_lengths {
            for _ in 0..length {
                block.rule(
                    Point::new(x + blank * BLANK_GAP / 2.0, side + self.drop),
                    blank * (1.0 - BLANK_GAP),
                );
                x += blank;
            }
            x += blank * WORD_GAP;
        }
        block.height = side + self.drop;
        Ok(block)
    }
}

/// The width of a word's blanks, counted in blanks.
fn blanks_across(word_lengths: &[usize]) -> f32 {
    word_lengths.iter().sum::<usize>() as f32 + WORD_GAP * word_lengths.len().saturating_sub(1) as f32
}
