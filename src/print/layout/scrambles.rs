//! The numbered rows of a scramble sheet.

use anyhow::Result;

use super::Typesetter;
use super::block::{Block, Style};
use crate::print::page::Align;
use crate::print::wording::{ScrambleAnswer, ScrambleRow};

pub fn rows(rows: &[ScrambleRow], setter: &Typesetter, width: f32) -> Result<Vec<Block>> {
    let clue_style = setter.regular(setter.sizes.body[setter.sizes.body.len() / 2]);
    let style = setter.regular(setter.body().size.max(13.0));
    let indent = style.width(&format!("{}.", rows.len()))? + style.size * 0.8;
    let spaced = |row: &ScrambleRow| Vec::from_iter(row.letters.iter().map(ToString::to_string)).join(" ");
    let widest =
        rows.iter().try_fold(0.0, |widest, row| style.width(&spaced(row)).map(|width| width.max(widest)))?;
    let answer_width = |row: &ScrambleRow| match &row.answer {
        ScrambleAnswer::Blanks { word_lengths, .. } => style.blanks_width(word_lengths),
        ScrambleAnswer::Given(_) => width / 3.0,
    };
    let widest_answer = rows.iter().map(answer_width).fold(0.0, f32::max);
    // Answers go beside the letters if they all fit there, and otherwise below.
    let beside = Some((indent + widest + 2.0 * style.size).max((width / 2.0).min(width - widest_answer)));
    let beside = beside.filter(|left| left + widest_answer <= width + 0.01);

    let mut blocks = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let mut block = style.line(&format!("{number}."), indent - style.size * 0.8, Align::Right)?;
        block.put(style.paragraph(&spaced(row), width - indent, Align::Left)?, (indent, 0.0));
        let at = beside.map_or((indent, block.height + style.size * 0.5), |left| (left, 0.0));
        block.put(answer(&row.answer, style, width - at.0)?, at);
        if let Some(clue) = row.clue {
            let top = block.height;
            block.put(clue_style.paragraph(clue, width - indent, Align::Left)?, (indent, top));
        }
        blocks.push(block);
    }
    Ok(blocks)
}

fn answer(answer: &ScrambleAnswer, style: Style, width: f32) -> Result<Block> {
    match answer {
        ScrambleAnswer::Given(text) => style.paragraph(text, width, Align::Left),
        ScrambleAnswer::Blanks { word_lengths, first_letter } => {
            let mut block = style.blanks(word_lengths, width);
            if let Some(letter) = first_letter {
                block.marks.push(style.mark(
                    &letter.to_string(),
                    (style.blank_pitch() * 0.4, style.baseline()),
                    Align::Centre,
                )?);
            }
            Ok(block)
        }
    }
}
