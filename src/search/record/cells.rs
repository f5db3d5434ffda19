//! The cells of a stored grid, as text.

use std::borrow::Cow;
use std::ops::Deref;

use serde::Deserialize;

use super::RecordError;
use crate::search::grid::NotARectangle;
use crate::search::{Cell, Grid, Size};
use crate::words::stored::{capitals, is_one_letter};
use crate::words::text::one_line;
use crate::words::{Language, Letter};

/// Text that is borrowed from the file unless it has escapes. Serde would copy a bare `Cow` inside an `Option`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Text<'a>(#[serde(borrow)] pub Cow<'a, str>);

type StoredRow<'a> = Vec<Option<Text<'a>>>;

#[derive(Deserialize)]
#[serde(try_from = "Vec<StoredRow<'a>>", bound = "'de: 'a")]
pub struct Cells<'a> {
    size: Size,
    rows: Vec<StoredRow<'a>>,
}

impl Deref for Text<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<'a> TryFrom<Vec<StoredRow<'a>>> for Cells<'a> {
    type Error = NotARectangle;

    fn try_from(rows: Vec<StoredRow<'a>>) -> Result<Self, NotARectangle> {
        Ok(Self { size: Size::of_rows(&rows).ok_or(NotARectangle)?, rows })
    }
}

impl Cells<'_> {
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<&str>>> {
        self.rows.iter().map(|row| row.iter().map(Option::as_deref))
    }

    pub fn get(&self, cell: Cell) -> Option<&str> {
        self.rows.get(cell.row.checked_sub(1)?)?.get(cell.col.checked_sub(1)?)?.as_deref()
    }

    /// The cells run together, unless one is outside the grid or the shape.
    pub fn read(&self, cells: impl Iterator<Item = Cell>) -> Option<String> {
        let mut text = String::with_capacity(cells.size_hint().0.min(Size::MAX_SIDE));
        for cell in cells {
            text.push_str(self.get(cell)?);
        }
        Some(text)
    }

    /// Puts each cell in capitals, since a file may be written in lower case, and checks that it is a letter.
    pub fn capitalise(&mut self, language: Language) -> Result<(), RecordError> {
        for cell in self.rows.iter_mut().flatten().flatten() {
            if matches!(cell.as_bytes(), [b'A'..=b'Z']) {
                continue;
            }
            let capital = capitals(cell, language);
            if !is_one_letter(&capital, language) {
                return Err(RecordError::NotALetter(one_line(cell)));
            }
            *cell = Text(capital.into());
        }
        Ok(())
    }

    pub fn to_grid(&self) -> Result<Grid, RecordError> {
        let mut grid = Grid::empty(self.size);
        for cell in self.size.cells() {
            grid.slots[self.size.slot(cell)] = self.get(cell).map(letter).transpose()?;
        }
        Ok(grid)
    }
}

pub fn letter(cell: &str) -> Result<Letter, RecordError> {
    Ok(Letter::from_untrusted(cell)?)
}
