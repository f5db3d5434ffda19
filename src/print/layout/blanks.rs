//! A line or a box to write each letter of an answer in.

use super::block::{Block, HAIRLINE};
use super::outline;
use super::text_style::TextStyle;
use super::typesetter::Typesetter;
use crate::diagnostic::Result;
use crate::print::Style;
use crate::print::geometry::{Bounds, Point};
use crate::print::line_breaks::TOLERANCE;
use crate::print::page::{Align, Mark};
use crate::print::wording::{Closing, Slot, Wording};

/// As shares of the pitch: the side of a box or the length of a line, and the extra space between words.
const SIDE: f32 = 0.86;
const WORD_SPACE: f32 = 0.6;

/// Blanks that suit type of some size.
#[derive(Clone, Copy)]
pub struct Blanks<'a> {
    text: TextStyle<'a>,
    style: Style,
    /// From the start of one blank to the start of the next.
    pitch: f32,
    min_size: f32,
}

impl<'a> Blanks<'a> {
    pub fn new(setter: &'a Typesetter, size: f32) -> Self {
        // Handwriting does not shrink as type does, and a young child's is half as large again.
        let pitch = match setter.page.style {
            Style::Plain | Style::Classic => (size * 1.35).max(size + 8.0),
            Style::Infant => (size * 1.5).max(30.0),
        };
        Self {
            text: setter.regular(size),
            style: setter.page.style,
            pitch,
            min_size: setter.sizes.min_letter.min(size),
        }
    }

    /// The same blanks, closer together if that puts them all on one line and still leaves room to write.
    pub fn squeezed_into(self, slots: &[Slot], width: f32) -> Option<Self> {
        let pitch = self.pitch * (width / self.width(slots)).min(1.0);
        (pitch >= self.pitch * 0.72).then_some(Self { pitch, ..self })
    }

    /// How far below the top of the blanks the baseline of text beside them is.
    pub fn baseline(self) -> f32 {
        let side = self.pitch * SIDE;
        match self.style {
            Style::Plain => side - 2.0,
            Style::Classic | Style::Infant => (side + self.text.size * self.text.face.cap_height) / 2.0,
        }
    }

    /// The width of them all on one line.
    pub fn width(self, slots: &[Slot]) -> f32 {
        let share = |slot: &Slot| if matches!(slot, Slot::Blank { .. }) { 1.0 } else { WORD_SPACE };
        slots.iter().map(share).sum::<f32>() * self.pitch
    }

    /// The blanks, wrapped between words where possible.
    pub fn draw(self, slots: &[Slot], width: f32) -> Result<Block> {
        let pitch = self.pitch;
        let mut block = Block::default();
        let mut pen = Point::new(0.0, 0.0);
        for word in slots.split(|slot| *slot == Slot::Space) {
            for (index, &slot) in word.iter().enumerate() {
                let needed = if index == 0 { self.width(word).min(width) } else { self.width(&[slot]) };
                if pen.x > 0.0 && pen.x + needed > width + TOLERANCE {
                    pen = Point::new(0.0, pen.y + pitch * 1.2);
                }
                match slot {
                    Slot::Blank { letter, .. } => {
                        self.draw_one(&mut block, pen);
                        if let Some(letter) = letter {
                            block.marks.push(self.given(&letter.to_string(), pen, pitch * SIDE)?);
                        }
                    }
                    Slot::Sign(sign) => {
                        block.marks.push(self.given(
                            &sign.to_string(),
                            pen,
                            pitch * (WORD_SPACE + SIDE - 1.0),
                        )?);
                    }
                    Slot::Space => {}
                }
                pen.x += self.width(&[slot]);
            }
            pen.x += pitch * WORD_SPACE;
        }
        block.height = pen.y + pitch * SIDE + 1.0;
        Ok(block)
    }

    /// A letter or sign that is printed already, in the middle of a slot of this width.
    fn given(self, text: &str, corner: Point, width: f32) -> Result<Mark> {
        let style =
            TextStyle { size: self.text.size.min(self.pitch * SIDE * 0.9).max(self.min_size), ..self.text };
        style.mark(text, Point::new(corner.x + width / 2.0, corner.y + self.baseline() - 0.5), Align::Centre)
    }

    fn draw_one(self, block: &mut Block, corner: Point) {
        let side = self.pitch * SIDE;
        let edges = Bounds { left: corner.x, top: corner.y, right: corner.x + side, bottom: corner.y + side };
        match self.style {
            Style::Plain => block.rule(Point::new(edges.left, edges.bottom), side * 0.93),
            Style::Classic => block.stroke(outline::rectangle(edges), HAIRLINE),
            Style::Infant => block.stroke(outline::rounded_box(edges, side * 0.16), HAIRLINE),
        }
    }
}

/// What follows a list: blanks for the message, or on a key the message itself.
pub fn closing(wording: &Wording, setter: &Typesetter, size: f32, width: f32) -> Result<Block> {
    let style = setter.regular(size);
    let (label, word_lengths) = match &wording.closing {
        None => return Ok(Block::default()),
        Some(Closing::Text(text)) => return style.paragraph(text, width, Align::Centre),
        Some(Closing::Blanks(label, word_lengths)) => (label, word_lengths),
    };
    let slots = &Slot::for_words(word_lengths);
    let blanks = Blanks::new(setter, size);
    let indent = style.width(label)? + size * 0.8;
    let mut block = Block::default();
    if let Some(blanks) = blanks.squeezed_into(slots, width - indent) {
        let blanks_width = blanks.width(slots);
        let left = (width - indent - blanks_width) / 2.0;
        block.marks.push(style.mark(label, Point::new(left, blanks.baseline()), Align::Left)?);
        // The label follows the page's direction, and the blanks follow the message's. So they are
        // mirrored once ahead of time, to undo what the page does to them.
        let row = blanks.draw(slots, blanks_width)?.facing(wording.letter_direction, blanks_width);
        block.put(row.facing(wording.direction, blanks_width), left + indent, 0.0);
        return Ok(block.facing(wording.direction, width));
    }
    // They take several lines, below the label. A long word is squeezed, so as not to be broken.
    let longest = word_lengths.iter().copied().max().unwrap_or(0);
    let blanks = blanks.squeezed_into(&Slot::for_words(&[longest]), width).unwrap_or(blanks);
    block = style.paragraph(label, width, Align::Centre)?;
    let rows = blanks.draw(slots, width)?.centred_in(width);
    block.stack(size * 0.2, rows.facing(wording.letter_direction, width));
    Ok(block)
}
