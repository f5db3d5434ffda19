//! Arranges a title as rows of letter tiles.

use unicode_segmentation::UnicodeSegmentation;

use crate::print::layout::book::block_check::BlockCheck;
use crate::print::layout::book::parts::Book;
use crate::print::layout::frame::Frame;
use crate::words::text::without_accents;
use crate::words::{Language, Letter, TextDirection, capitals};

/// More tiles across would be too small for a title.
const MAX_COLUMNS: usize = 13;
const MIN_COLUMNS: usize = 5;

pub struct TitleTiles {
    /// All of one length, from the left. A gap has no letter.
    pub rows: Vec<Vec<Option<Letter>>>,
    /// The size of a tile with the room around it.
    pub cell: f32,
}

impl TitleTiles {
    /// The arrangement with the largest tiles that spells no blocked word in any direction. There is none for a
    /// long title, or for a script whose letters cannot stand apart.
    pub fn of(book: &Book, frame: Frame) -> Option<Self> {
        let title = &book.matter.title;
        let is_from_right = TextDirection::of(title).is_some_and(TextDirection::is_right_to_left);
        // Digits and Latin letters would be reversed among Hebrew ones.
        let stands_apart = |it: char| match it {
            ' ' | '!' | '\'' | '-' => true,
            'א'..='ת' => is_from_right,
            _ => !is_from_right && (it < '\u{530}' || it == '’'),
        };
        if !title.chars().all(stands_apart) {
            return None;
        }
        let of_page = book.phrases().tag().parse::<Language>().unwrap_or_default();
        let capitals = capitals(title, of_page);
        // Greek capitals are written without their accents.
        let capitals = if capitals.contains(|it| ('Α'..='Ω').contains(&it)) {
            without_accents(&capitals)
        } else {
            capitals
        };
        let words =
            capitals.split_whitespace().map(|word| Vec::from_iter(word.graphemes(true).map(Letter::new)));
        let words = Vec::from_iter(words);
        let longest = words.iter().map(Vec::len).max()?;
        let of_puzzles = book.puzzles().next()?.language();
        let screens =
            [of_page, of_puzzles].map(|it| BlockCheck::new(book, it, words.iter().flatten().copied()));

        let arrange = |columns: usize| {
            let mut rows = wrap(&words, columns);
            if is_from_right {
                rows.iter_mut().for_each(|row| row.reverse());
            }
            Self { cell: (frame.width / columns as f32).min(frame.height / rows.len() as f32), rows }
        };
        let legible = |tiles: &Self| tiles.cell >= frame.width / (MAX_COLUMNS + 1) as f32;
        let clean = |tiles: &Self| screens.iter().all(|screen| screen.passes(&tiles.rows));
        // Of those that are equal the last wins, so the narrowest goes last.
        let arrangements = (longest.max(MIN_COLUMNS)..=MAX_COLUMNS).rev().map(arrange);
        arrangements.filter(legible).filter(clean).max_by(|one, other| one.cell.total_cmp(&other.cell))
    }
}

/// No word is longer than a row.
fn wrap(words: &[Vec<Letter>], columns: usize) -> Vec<Vec<Option<Letter>>> {
    let mut rows: Vec<Vec<Option<Letter>>> = Vec::new();
    for word in words {
        let letters = word.iter().copied().map(Some);
        match rows.last_mut() {
            Some(row) if row.len() + 1 + word.len() <= columns => {
                row.extend([None].into_iter().chain(letters))
            }
            _ => rows.push(letters.collect()),
        }
    }
    rows.iter_mut().for_each(|row| row.resize(columns, None));
    rows
}
