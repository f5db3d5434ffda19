//! What a book's table says about each list besides its words.

use anyhow::{Result, anyhow, bail, ensure};
use clap::ValueEnum;

use crate::cli::options::shape_named;
use crate::import::Row;
use crate::search::{Difficulty, Leftover, Request, Shape, Size};

/// These overrule the options.
#[derive(Default)]
pub struct Settings {
    difficulty: Setting<Difficulty>,
    size: Setting<Size>,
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
    Difficulty::from_str(text, true)
        .map_err(|_| anyhow!("\"{text}\" is not a difficulty; use easy, medium, hard or expert"))
}

fn size(text: &str) -> Result<Size> {
    text.parse().map_err(|fault| anyhow!("\"{text}\" is not a size: {fault}"))
}

impl Settings {
    /// Takes what the row says, and gives back its faults.
    pub fn take_from(&mut self, row: Row) -> impl Iterator<Item = anyhow::Error> + use<> {
        // Data tools write whole numbers as 15.0 in a column that has gaps.
        let whole_size = row.size.strip_suffix(".0").unwrap_or(row.size);
        let outcomes = [
            self.difficulty.take_from(row.difficulty, difficulty),
            self.size.take_from(whole_size, size),
            self.shape.take_from(row.shape, shape_named),
            self.message.take_from(row.message, |text| Ok(text.to_owned())),
        ];
        outcomes.into_iter().filter_map(Result::err)
    }

    pub fn apply(self, request: Request) -> Result<Request> {
        let has_secrets =
            matches!(&request.leftover, Leftover::Filler { secret_words } if !secret_words.is_empty());
        ensure!(
            self.message.value.is_none() || !has_secrets,
            "a message cannot be combined with --secret-word; leave one of them out"
        );
        Ok(Request {
            difficulty: self.difficulty.value.unwrap_or(request.difficulty),
            size: self.size.value.or(request.size),
            shape: self.shape.value.unwrap_or(request.shape),
            leftover: self.message.value.map_or(request.leftover, Leftover::Message),
            ..request
        })
    }
}
