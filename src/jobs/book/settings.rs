//! What a book's table says about each list besides its words.

use anyhow::{Result, anyhow, bail, ensure};

use super::BookError;
use crate::import::Row;
use crate::jobs::{Context, shapes};
use crate::search::{Difficulty, Leftover, PuzzleSpec, Shape, SizeChoice};

/// These overrule what the book says for all of its lists.
#[derive(Default)]
pub struct Settings {
    difficulty: Setting<Difficulty>,
    size: Setting<SizeChoice>,
    shape: Setting<Shape>,
    message: Setting<String>,
}

struct Setting<T> {
    /// Kept even if it could not be read, so that a fault repeated on every row is reported once.
    text: Option<String>,
    value: Option<T>,
}

impl<T> Default for Setting<T> {
    fn default() -> Self {
        Self { text: None, value: None }
    }
}

impl<T> Setting<T> {
    /// A setting may be on any of a list's rows, or repeated on them all.
    fn take_from(&mut self, cell: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<()> {
        match &self.text {
            _ if cell.is_empty() => {}
            Some(earlier) if earlier.to_lowercase() == cell.to_lowercase() => {}
            Some(earlier) => {
                bail!("it says \"{cell}\", but an earlier row of its theme says \"{earlier}\"; keep one")
            }
            None => {
                self.text = Some(cell.to_owned());
                self.value = Some(parse(cell)?);
            }
        }
        Ok(())
    }
}

fn difficulty(text: &str) -> Result<Difficulty> {
    let named = Difficulty::ALL.into_iter().find(|difficulty| difficulty.name().eq_ignore_ascii_case(text));
    named.ok_or_else(|| anyhow!("\"{text}\" is not a difficulty; use easy, medium, hard or expert"))
}

fn size(text: &str) -> Result<SizeChoice> {
    text.parse().map_err(|fault| anyhow!("\"{text}\" is not a size: {fault}"))
}

impl Settings {
    /// Takes what the row says, and gives back its faults.
    pub fn take_from(&mut self, context: &Context, row: Row) -> Vec<anyhow::Error> {
        // Data tools write whole numbers as 15.0 in a column that has gaps.
        let whole_size = row.size.strip_suffix(".0").unwrap_or(row.size);
        let outcomes = [
            self.difficulty.take_from(row.difficulty, difficulty),
            self.size.take_from(whole_size, size),
            self.shape.take_from(row.shape, |name| shapes::load(context, name)),
            self.message.take_from(row.message, |text| Ok(text.to_owned())),
        ];
        outcomes.into_iter().filter_map(Result::err).collect()
    }

    pub fn apply(self, spec: PuzzleSpec) -> Result<PuzzleSpec> {
        ensure!(
            self.message.value.is_none() || spec.secret_words().is_empty(),
            BookError::MessageWithSecretWord
        );
        Ok(PuzzleSpec {
            difficulty: self.difficulty.value.unwrap_or(spec.difficulty),
            size: self.size.value.or(spec.size),
            shape: self.shape.value.unwrap_or(spec.shape),
            leftover: self.message.value.map_or(spec.leftover, Leftover::Message),
            ..spec
        })
    }
}
