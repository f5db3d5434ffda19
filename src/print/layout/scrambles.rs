//! The numbered rows of a scramble sheet, and its word bank.

use super::blanks::Blanks;
use super::block::{Block, paginate};
use super::frame::{GAP, Room};
use super::item::numeral;
use super::list::word_bank;
use super::pictures::picture_block;
use super::typesetter::{TypeSizes, Typesetter};
use crate::diagnostic::Result;
use crate::print::page::Align;
use crate::print::wording::{ScrambleAnswer, ScrambleRow, Wording};

/// In ems: rows spread out to fill a page, but no closer or farther apart than this.
const MIN_ROW_GAP: f32 = 0.3;
const MAX_ROW_GAP: f32 = 2.2;
/// In ems: between two columns, and between the letters and their answer.
const COLUMN_GAP: f32 = 1.8;
const MIN_ANSWER_GAP: f32 = 1.0;
const MAX_ANSWER_GAP: f32 = 4.0;
/// In ems: after the number of a row.
const NUMBER_GAP: f32 = 0.7;
/// In ems: the side of a picture.
const PICTURE: f32 = 2.8;

/// One way to set the rows.
#[derive(Clone, Copy)]
struct Scheme {
    size: f32,
    columns: usize,
    answers: AnswerAt,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerAt {
    Beside,
    Below,
}

impl Scheme {
    /// Larger is better. One column with each answer beside its letters is the easiest to follow, and is
    /// worth somewhat smaller type.
    fn score(self) -> f32 {
        let for_answers = if self.answers == AnswerAt::Beside { 1.0 } else { 0.74 };
        let for_columns = if self.columns == 1 { 1.0 } else { 0.95 };
        self.size * for_answers * for_columns
    }
}

/// The rows and the word bank, by the best scheme that keeps them on one page, and otherwise on several.
pub fn set(rows: &[ScrambleRow], wording: &Wording, setter: &Typesetter, room: Room) -> Result<Vec<Block>> {
    let sheet = Scrambles { rows, wording, setter, sizes: setter.sizes_in(room.sheet), room };
    let mut schemes = Vec::new();
    // Scrambled letters are read one by one, so they stop a step short of the smallest list.
    for size in sheet.sizes.steps().filter(|&size| size > sheet.sizes.min_body) {
        for columns in 1..=rows.len().min(2) {
            schemes.extend([AnswerAt::Beside, AnswerAt::Below].map(|answers| Scheme {
                size,
                columns,
                answers,
            }));
        }
    }
    schemes.sort_by(|one, other| other.score().total_cmp(&one.score()));
    // A page with room between its rows is better than one in larger type with none.
    for min_gap in [2.0 * MIN_ROW_GAP, MIN_ROW_GAP] {
        for &scheme in &schemes {
            if let Some(page) = sheet.on_one_page(scheme, min_gap)? {
                return Ok(vec![page]);
            }
        }
    }
    sheet.on_several_pages()
}

struct Scrambles<'a> {
    rows: &'a [ScrambleRow],
    wording: &'a Wording<'a>,
    setter: &'a Typesetter,
    sizes: TypeSizes,
    room: Room,
}

/// Where the parts of every row go, so that they line up.
struct Stops<'a> {
    size: f32,
    blanks: Blanks<'a>,
    /// Where the numbers end.
    number_right: f32,
    /// The side of the picture that follows each number, if there are pictures.
    picture: Option<f32>,
    letters_left: f32,
    /// With none, the answers go below the letters.
    answer_left: Option<f32>,
    right: f32,
}

impl<'a> Scrambles<'a> {
    fn on_one_page(&self, scheme: Scheme, min_gap: f32) -> Result<Option<Block>> {
        let frame = self.room.first;
        let per_column = self.rows.len().div_ceil(scheme.columns);
        let column_gap = COLUMN_GAP * scheme.size;
        let width = (frame.width + column_gap) / scheme.columns as f32 - column_gap;
        if per_column as f32 * scheme.size > frame.height {
            return Ok(None);
        }
        let Some(stops) = self.stops(scheme, width)? else { return Ok(None) };
        let blocks = self.blocks(&stops)?;
        let bank = self.bank(scheme.size)?;

        // Rows line up across the columns, so each is as tall as the tallest beside it.
        let mut heights = vec![0.0_f32; per_column];
        for (index, block) in blocks.iter().enumerate() {
            heights[index % per_column] = heights[index % per_column].max(block.height);
        }
        let used = heights.iter().sum::<f32>() + bank.iter().map(|block| block.height).sum::<f32>();
        let gap = (frame.height - used) / (per_column + bank.len()) as f32;
        if gap < min_gap * scheme.size {
            return Ok(None);
        }
        let gap = gap.min(MAX_ROW_GAP * scheme.size);
        let mut page = Block::default();
        let mut y = 0.0;
        for (index, block) in blocks.into_iter().enumerate() {
            let row = index % per_column;
            y = if row == 0 { gap * 0.6 } else { y + heights[row - 1] + gap };
            page.put(block, (index / per_column) as f32 * (width + column_gap), y);
        }
        let mut page = page.centred_in(frame.width).facing(self.wording.letter_direction, frame.width);
        for block in bank {
            page.stack(gap * 1.3, block);
        }
        Ok(Some(page))
    }

    fn on_several_pages(&self) -> Result<Vec<Block>> {
        let width = self.room.first.width;
        let size = self.sizes.body + 2.0;
        let beside = self.stops(Scheme { size, columns: 1, answers: AnswerAt::Beside }, width)?;
        let stops = match beside {
            Some(stops) => stops,
            None => self.wrapping_stops(size, width)?,
        };
        let mirrored = |row: Block| row.facing(self.wording.letter_direction, width);
        let blocks = self.blocks(&stops)?.into_iter().map(mirrored).chain(self.bank(size)?);
        Ok(paginate(Block::default(), blocks, GAP, self.room.first.height)?)
    }

    /// The size of the clues and the bank beside letters of this size.
    fn small_size(&self, size: f32) -> f32 {
        let min_size = if self.sizes.is_large_print() { self.sizes.body } else { self.sizes.min_body };
        (size * 0.68).round().max(min_size)
    }

    fn bank(&self, size: f32) -> Result<Vec<Block>> {
        word_bank(&self.wording.bank, self.setter, self.small_size(size), self.room.first)
    }

    /// Stops that always serve: each answer is below its letters, and either may take several lines.
    fn wrapping_stops(&self, size: f32, right: f32) -> Result<Stops<'a>> {
        let number_right = self.setter.regular(size).width(&format!("{}.", self.rows.len()))?;
        let has_pictures = self.rows.iter().any(|row| row.picture.is_some());
        let picture = has_pictures.then(|| self.setter.picture_side(PICTURE * size));
        let gap = NUMBER_GAP * size;
        let letters_left = number_right + gap + picture.map_or(0.0, |side| side + gap);
        Ok(Stops {
            size,
            blanks: Blanks::new(self.setter, size),
            number_right,
            picture,
            letters_left,
            answer_left: None,
            right,
        })
    }

    /// None if some row's letters or answer would not fit on one line.
    fn stops(&self, Scheme { size, answers, .. }: Scheme, width: f32) -> Result<Option<Stops<'a>>> {
        let mut stops = self.wrapping_stops(size, width)?;
        let mut letters_right = 0.0_f32;
        for row in self.rows {
            letters_right =
                letters_right.max(stops.letters_left + self.setter.bold(size).width(&row.spaced_letters())?);
        }
        let nearest = match answers {
            AnswerAt::Beside => letters_right + MIN_ANSWER_GAP * size,
            AnswerAt::Below => stops.letters_left,
        };
        let usual_blanks = stops.blanks;
        let mut widest_answer = 0.0_f32;
        let mut widest_blanks = 0.0;
        for row in self.rows {
            match &row.answer {
                ScrambleAnswer::Given(text) => {
                    // A key with many other answers wraps them.
                    widest_answer =
                        widest_answer.max(self.setter.regular(size).width(text)?.min(12.0 * size));
                }
                ScrambleAnswer::Blanks(slots) if usual_blanks.width(slots) > widest_blanks => {
                    widest_blanks = usual_blanks.width(slots);
                    let Some(blanks) = usual_blanks.squeezed_into(slots, width - nearest) else {
                        return Ok(None);
                    };
                    stops.blanks = blanks;
                    widest_answer = blanks.width(slots);
                }
                ScrambleAnswer::Blanks(_) => {}
            }
        }
        let spare = width - nearest - widest_answer;
        if letters_right > width || spare < -0.1 {
            return Ok(None);
        }
        if answers == AnswerAt::Beside {
            stops.answer_left = Some(nearest + spare.clamp(0.0, (MAX_ANSWER_GAP - MIN_ANSWER_GAP) * size));
        }
        Ok(Some(stops))
    }

    fn blocks(&self, stops: &Stops) -> Result<Vec<Block>> {
        (1..).zip(self.rows).map(|(number, row)| self.row(number, row, stops)).collect()
    }

    fn row(&self, number: usize, row: &ScrambleRow, stops: &Stops) -> Result<Block> {
        let Stops { size, blanks, letters_left: left, right, .. } = *stops;
        let plain = self.setter.regular(size);
        // Boxes are taller than type, so the letters come down to meet those beside them.
        let has_blanks = matches!(row.answer, ScrambleAnswer::Blanks(_));
        let drop = if has_blanks { blanks.baseline() - plain.baseline() } else { 0.0 };
        let top = if stops.answer_left.is_some() { drop.max(0.0) } else { 0.0 };

        let mut block = Block::default();
        let number = numeral(number, self.wording.letter_direction);
        block.put(plain.line(&number, stops.number_right, Align::Right)?, 0.0, top);
        let letters = self.setter.bold(size).paragraph(&row.spaced_letters(), right - left, Align::Left)?;
        block.put(letters, left, top);
        if let Some(x) = stops.answer_left {
            block.put(self.answer(&row.answer, stops, right - x)?, x, top - drop);
        }
        if let Some(clue) = row.clue.as_deref() {
            let clue =
                self.setter.regular(self.small_size(size)).paragraph(clue, right - left, Align::Left)?;
            block.put(clue, left, block.height + size * 0.1);
        }
        if stops.answer_left.is_none() {
            block.put(self.answer(&row.answer, stops, right - left)?, left, block.height + size * 0.15);
        }
        let Some((picture, side)) = row.picture.as_ref().zip(stops.picture) else { return Ok(block) };
        let mut pictured = Block::default();
        pictured.put(picture_block(picture, side)?, stops.number_right + NUMBER_GAP * size, 0.0);
        let text_top = ((side - block.height) / 2.0).max(0.0);
        pictured.put(block, 0.0, text_top);
        Ok(pictured)
    }

    fn answer(&self, answer: &ScrambleAnswer, stops: &Stops, width: f32) -> Result<Block> {
        let style = self.setter.regular(stops.size);
        match answer {
            ScrambleAnswer::Given(text) => style.paragraph(text, width + 0.1, Align::Left),
            ScrambleAnswer::Blanks(slots) => stops.blanks.draw(slots, width + 0.1),
        }
    }
}
