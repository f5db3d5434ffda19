//! A riddle scramble as newspapers print it: each word's mixed letters over a row of boxes, some of them
//! circled, and then the riddle over the boxes of its answer.

use super::block::{Block, HAIRLINE, paginate};
use super::error::LayoutError;
use super::frame::{GAP, Room};
use super::list::word_bank;
use super::outline;
use super::pictures::picture_block;
use super::text_style::TextStyle;
use super::typesetter::{TypeSizes, Typesetter};
use crate::diagnostic::Result;
use crate::print::geometry::{Bounds, Point};
use crate::print::line_breaks::TOLERANCE;
use crate::print::page::{Align, Ink};
use crate::print::wording::{RiddleBody, RiddleRow, Slot, Wording};

/// In points. A box is never larger than a child's largest capital, nor smaller than an adult can write in.
const MAX_BOX: u16 = 46;
const MIN_BOX: u16 = 14;
/// As shares of a box: the type in it, the band of mixed letters, a space or sign, and the gaps around words.
const LETTER: f32 = 0.58;
const BAND: f32 = 0.85;
const NARROW: f32 = 0.5;
const MIN_GAP: f32 = 0.45;
const MAX_GAP: f32 = 1.3;

/// The body in the largest boxes that keep it on one page, and otherwise on several.
pub fn set(body: &RiddleBody, wording: &Wording, setter: &Typesetter, room: Room) -> Result<Vec<Block>> {
    let sizes = setter.sizes_in(room.sheet);
    let smallest = MIN_BOX.max((sizes.min_letter / LETTER).ceil() as u16);
    let page = |side: u16| RiddlePage { body, wording, setter, sizes, room, side: f32::from(side) };
    for side in (smallest..=MAX_BOX).rev() {
        for columns in [1, 2] {
            if let Some(block) = page(side).on_one_page(columns)? {
                return Ok(vec![block]);
            }
        }
    }
    page(smallest).on_several_pages()
}

struct RiddlePage<'a> {
    body: &'a RiddleBody<'a>,
    wording: &'a Wording<'a>,
    setter: &'a Typesetter,
    sizes: TypeSizes,
    room: Room,
    /// The side of a box.
    side: f32,
}

impl RiddlePage<'_> {
    fn on_one_page(&self, columns: usize) -> Result<Option<Block>> {
        let Some(blocks) = self.blocks(columns)? else { return Ok(None) };
        let used: f32 = blocks.iter().map(|block| block.height).sum();
        let gap = (self.room.first.height - used) / (blocks.len() + 1) as f32;
        if gap < MIN_GAP * self.side {
            return Ok(None);
        }
        let gap = gap.min(MAX_GAP * self.side);
        let mut page = Block::default();
        for block in blocks {
            page.put(block, 0.0, page.height + gap);
        }
        Ok(Some(page))
    }

    fn on_several_pages(&self) -> Result<Vec<Block>> {
        let blocks = self.blocks(1)?.ok_or(LayoutError::BoxesTooWide)?;
        Ok(paginate(Block::default(), blocks, GAP, self.room.first.height)?)
    }

    /// The lines of words, any word bank, and the riddle. None if the boxes are too wide.
    fn blocks(&self, columns: usize) -> Result<Option<Vec<Block>>> {
        let width = self.room.first.width;
        let widest = self.body.rows.iter().map(|row| self.width_of(&row.slots)).fold(0.0, f32::max);
        let picture_side = self.setter.picture_side(self.side * (1.0 + BAND));
        let has_pictures = self.body.rows.iter().any(|row| row.picture.is_some());
        let picture_room = if has_pictures { picture_side + self.side * MIN_GAP } else { 0.0 };
        let widest = widest + picture_room;
        let longest_of_answer =
            answer_words(&self.body.answer).map(|word| self.width_of(word)).fold(0.0, f32::max);
        let column_width = width / columns as f32;
        if widest + self.side * MIN_GAP > column_width || longest_of_answer > width {
            return Ok(None);
        }
        // The boxes of a column start at the same edge, and the widest is centred.
        let indent = (column_width - widest) / 2.0;
        let mut blocks = Vec::new();
        for rows in self.body.rows.chunks(columns) {
            let mut line = Block::default();
            for (column, row) in rows.iter().enumerate() {
                let clue_width = column_width - indent - picture_room - self.side * MIN_GAP / 2.0;
                let left = column as f32 * column_width + indent;
                if let Some(picture) = &row.picture {
                    line.put(picture_block(picture, picture_side)?, left, 0.0);
                }
                line.put(self.word(row, clue_width)?, left + picture_room, 0.0);
            }
            blocks.push(line.facing(self.wording.letter_direction, width));
        }
        blocks.extend(word_bank(&self.wording.bank, self.setter, self.sizes.body, self.room.first)?);
        blocks.push(self.riddle()?);
        Ok(Some(blocks))
    }

    /// A shaded band with the mixed letters, the boxes below it, and any clue.
    fn word(&self, row: &RiddleRow, clue_width: f32) -> Result<Block> {
        let band = Bounds { left: 0.0, top: 0.0, right: self.width_of(&row.slots), bottom: self.side * BAND };
        let mut block = Block::default();
        block.fill(Ink::SHADE, outline::rectangle(band));
        block.stroke(outline::rectangle(band), self.line_width());
        let style = TextStyle { face: &self.setter.fonts.grid.bold, ..self.letter_style() };
        let mut mixed = row.words.iter().flatten();
        let mut x = 0.0;
        for slot in &row.slots {
            if matches!(slot, Slot::Blank { .. })
                && let Some(letter) = mixed.next()
            {
                let at = Point::new(x + self.side / 2.0, baseline(style, band.bottom));
                block.marks.push(style.mark(&letter.to_string(), at, Align::Centre)?);
            }
            x += self.width_of(&[*slot]);
        }
        block.put(self.boxes(&row.slots)?, 0.0, band.bottom);
        if let Some(clue) = row.clue.as_deref() {
            let style = self.setter.regular(self.sizes.note);
            block.stack(style.size * 0.3, style.paragraph(clue, clue_width, Align::Left)?);
        }
        Ok(block)
    }

    /// What to do next, the question, and the boxes of the answer in centred lines.
    fn riddle(&self) -> Result<Block> {
        let width = self.room.first.width;
        let mut block =
            self.setter.regular(self.sizes.note).paragraph(&self.body.prompt, width, Align::Centre)?;
        let question = self.setter.bold((self.side * 0.45).round().max(self.sizes.body));
        block.stack(question.size * 0.5, question.paragraph(self.body.question, width, Align::Centre)?);

        let mut lines: Vec<Vec<Slot>> = Vec::new();
        for word in answer_words(&self.body.answer) {
            match lines.last_mut() {
                Some(line) if self.width_of(line) + self.width_of(word) <= width + TOLERANCE => {
                    line.extend(word)
                }
                _ => lines.push(word.to_vec()),
            }
        }
        for line in lines {
            let boxes = self.boxes(&line)?.centred_in(width);
            block.stack(self.side * 0.35, boxes.facing(self.wording.letter_direction, width));
        }
        Ok(block)
    }

    fn boxes(&self, slots: &[Slot]) -> Result<Block> {
        let style = self.letter_style();
        let mut block = Block { height: self.side + self.line_width(), marks: Vec::new() };
        let mut left = 0.0;
        for &slot in slots {
            let edges = Bounds { left, top: 0.0, right: left + self.width_of(&[slot]), bottom: self.side };
            let text = match slot {
                Slot::Blank { letter, is_circled } => {
                    block.stroke(outline::rectangle(edges), self.line_width());
                    if is_circled {
                        let inside = edges.grown(-self.side * 0.05);
                        block.stroke(
                            outline::rounded_box(inside, (inside.right - inside.left) / 2.0),
                            HAIRLINE,
                        );
                    }
                    letter.map(|letter| letter.to_string())
                }
                Slot::Sign(sign) => Some(sign.to_string()),
                Slot::Space => None,
            };
            if let Some(text) = text {
                let at = Point::new((edges.left + edges.right) / 2.0, baseline(style, self.side));
                block.marks.push(style.mark(&text, at, Align::Centre)?);
            }
            left = edges.right;
        }
        Ok(block)
    }

    fn width_of(&self, slots: &[Slot]) -> f32 {
        let share = |slot: &Slot| if matches!(slot, Slot::Blank { .. }) { 1.0 } else { NARROW };
        slots.iter().map(share).sum::<f32>() * self.side
    }

    fn line_width(&self) -> f32 {
        (self.side / 30.0).max(HAIRLINE)
    }

    fn letter_style(&self) -> TextStyle<'_> {
        TextStyle { face: self.setter.grid_face(), size: self.side * LETTER, ink: Ink::BLACK }
    }
}

/// The runs that stay on one line, each with the space or hyphen that follows it.
fn answer_words(slots: &[Slot]) -> impl Iterator<Item = &[Slot]> {
    slots.split_inclusive(|slot| matches!(slot, Slot::Space | Slot::Sign('-')))
}

/// Where the baseline goes for capitals to stand in the middle of something so tall.
fn baseline(style: TextStyle, height: f32) -> f32 {
    (height + style.size * style.face.cap_height) / 2.0
}
