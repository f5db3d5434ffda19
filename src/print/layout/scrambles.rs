//! The numbered rows of a scramble sheet, and its word bank.

use anyhow::Result;

use super::blanks::Blanks;
use super::block::{Block, HAIRLINE, paginate};
use super::frame::{Frame, GAP};
use super::text_style::TextStyle;
use super::{Typesetter, list, outline};
use crate::print::geometry::Bounds;
use crate::print::page::Align;
use crate::print::wording::{Item, ScrambleAnswer, ScrambleRow};

/// Rows spread out to fill a page, but no closer or farther than this.
const MIN_ROW_GAP: f32 = GAP / 3.0;
const MAX_ROW_GAP: f32 = 2.5 * GAP;

/// The rows and the word bank below `top`, in the largest type that keeps them on one page.
pub fn pages(
    mut top: Block,
    scrambles: &[ScrambleRow],
    bank: &[Item],
    setter: &Typesetter,
    frame: Frame,
) -> Result<Vec<Block>> {
    top.height += GAP / 2.0;
    let mut blocks = Vec::new();
    let mut gap = GAP;
    for &size in setter.sizes.scramble {
        let columns = Columns::new(scrambles, setter, size, frame.width)?;
        blocks = (1..).zip(scrambles).map(|(number, row)| columns.row(number, row)).collect::<Result<_>>()?;
        blocks.extend(word_bank(bank, setter, frame)?);
        let spare = frame.height - top.height - blocks.iter().map(|block| block.height).sum::<f32>() - 1.0;
        let even = spare / blocks.len() as f32;
        gap = if even < MIN_ROW_GAP { GAP } else { even.min(MAX_ROW_GAP) };
        if columns.answer_left.is_some() && even >= size * 0.75 {
            break;
        }
    }
    Ok(paginate(top, blocks, gap, frame.height)?)
}

/// Where the parts of every row go, so that they line up.
struct Columns<'a> {
    setter: &'a Typesetter,
    plain: TextStyle<'a>,
    width: f32,
    number_right: f32,
    letters_left: f32,
    /// With none, answers go below the letters, since not all of them fit beside.
    answer_left: Option<f32>,
}

impl<'a> Columns<'a> {
    fn new(rows: &[ScrambleRow], setter: &'a Typesetter, size: f32, width: f32) -> Result<Self> {
        let plain = setter.regular(size);
        let number_right = plain.width(&format!("{}.", rows.len()))?;
        let letters_left = number_right + size * 0.8;
        let mut widest_letters = 0.0_f32;
        let mut widest_answer = 0.0_f32;
        for row in rows {
            widest_letters = widest_letters.max(setter.bold(size).width(&row.spaced_letters())?);
            widest_answer = widest_answer.max(match &row.answer {
                ScrambleAnswer::Blanks { word_lengths, .. } => Blanks(plain).width(word_lengths),
                ScrambleAnswer::Given(_) => width / 3.0,
            });
        }
        let nearest = letters_left + widest_letters + 1.5 * size;
        let farthest = width - widest_answer;
        let answer_left = (nearest <= farthest).then(|| (width / 2.0).min(farthest).max(nearest));
        Ok(Self { setter, plain, width, number_right, letters_left, answer_left })
    }

    fn row(&self, number: usize, row: &ScrambleRow) -> Result<Block> {
        let Self { setter, plain, width, letters_left: left, .. } = *self;
        let mut block = plain.line(&format!("{number}."), self.number_right, Align::Right)?;
        let letters = setter.bold(plain.size).paragraph(&row.spaced_letters(), width - left, Align::Left)?;
        block.put(letters, left, 0.0);
        let (x, y) = match self.answer_left {
            Some(beside) => (beside, 0.0),
            None => (left, block.height + plain.size * 0.5),
        };
        block.put(answer(&row.answer, plain, width - x)?, x, y);
        if let Some(clue) = row.clue {
            block.put(setter.note().paragraph(clue, width - left, Align::Left)?, left, block.height);
        }
        Ok(block)
    }
}

fn answer(answer: &ScrambleAnswer, style: TextStyle, width: f32) -> Result<Block> {
    match answer {
        ScrambleAnswer::Given(text) => style.paragraph(text, width, Align::Left),
        ScrambleAnswer::Blanks { word_lengths, first_letter } => {
            let mut block = Blanks(style).draw(word_lengths, width);
            if let Some(letter) = first_letter {
                let on_first_blank = Blanks(style).first_letter_at();
                block.marks.push(style.mark(&letter.to_string(), on_first_blank, Align::Centre)?);
            }
            Ok(block)
        }
    }
}

/// The words in a box, which sets them apart from the last row's clue.
fn word_bank(words: &[Item], setter: &Typesetter, frame: Frame) -> Result<Vec<Block>> {
    const ABOVE: f32 = GAP / 4.0;
    const PADDING: f32 = GAP / 2.0;
    let inside = Frame { width: frame.width - 2.0 * PADDING, height: frame.height - ABOVE - 2.0 * PADDING };
    let boxed = |words: Block| {
        let bottom = ABOVE + words.height + 1.6 * PADDING;
        let path =
            outline::rounded_box(Bounds { left: 0.0, top: ABOVE, right: frame.width, bottom }, PADDING);
        let mut block = Block { height: bottom, marks: Vec::new() };
        block.stroke(path, HAIRLINE);
        block.put(words, PADDING, ABOVE + PADDING);
        block
    };
    Ok(list::columns(words, setter.body(), inside)?.into_iter().map(boxed).collect())
}
