//! The pictures that stand for words, as tables.

use super::model::{DocxCell, DocxTable, InlinePicture, Paragraph, RowHeight, TableRow};
use crate::print::layout::Typesetter;
use crate::print::wording::{Item, typed_blanks};
use crate::words::{TextDirection, WordPicture};

/// A cell that holds a picture, which a screen reader calls by its number.
pub fn cell(picture: &WordPicture, number: usize, side: f32) -> DocxCell {
    let picture = InlinePicture { picture: picture.clone(), side, number };
    DocxCell { picture: Some(Box::new(picture)), ..DocxCell::empty() }
}

/// Leaves room for the line that a picture stands on.
pub fn row_height(side: f32) -> f32 {
    side + 5.0
}

/// Rows of pictures, each over its number and a blank for each cell of its word.
pub fn list(
    items: &[Item],
    setter: &Typesetter,
    size: f32,
    width: f32,
    direction: TextDirection,
) -> DocxTable {
    let side = setter.picture_side(4.8 * size);
    let blank = if setter.has_long_blanks() { "__" } else { "_" };
    let caption = |item: &Item| {
        let blanks = typed_blanks(&item.word_lengths).join("   ").replace('_', blank);
        let text = format!("{}. {blanks}", item.number.unwrap_or_default());
        Paragraph { direction, ..Paragraph::new(text, size * 0.8) }
    };
    // Much of each caption is spaces, which are narrow.
    let widest = items.iter().map(|item| caption(item).width() * 0.8).fold(side, f32::max) + size;
    let row_count = items.len().div_ceil(((width / widest) as usize).clamp(1, super::MAX_COLUMNS));
    let columns = items.len().div_ceil(row_count);
    let column_width = width / columns as f32;
    let mut rows = Vec::new();
    for across in items.chunks(columns) {
        let row = |height: f32, cell_of: &dyn Fn(&Item) -> Option<DocxCell>| {
            let cells =
                (0..columns).map(|at| across.get(at).and_then(cell_of).unwrap_or_else(DocxCell::empty));
            TableRow { height: RowHeight::AtLeast(height), cells: cells.collect() }
        };
        rows.push(row(row_height(side), &|item| Some(cell(item.picture()?, item.number?, side))));
        let tallest = across.iter().map(|item| caption(item).height(column_width * 1.25)).fold(0.0, f32::max);
        rows.push(row(tallest + size, &|item| Some(DocxCell::new(caption(item)))));
    }
    DocxTable { widths: vec![column_width; columns], rows }.facing(direction)
}
