//! What a book's table says about each list besides its words.

use std::path::Path;

use super::BookError;
use crate::diagnostic::{Diagnostic, Result};
use crate::import::ListRow;
use crate::jobs::maker::PuzzleTemplate;
use crate::jobs::{Context, shapes};
use crate::scramble::{Ending, SheetSpec};
use crate::search::{Difficulty, Direction, Leftover, PuzzleSpec, Shape, SizeChoice};
use crate::words::text::printable;

/// These overrule what the chapter says for all of its lists.
#[derive(Clone, Default)]
pub struct ListSettings {
    difficulty: ColumnValue<Difficulty>,
    size: ColumnValue<SizeChoice>,
    shape: ColumnValue<Shape>,
    directions: ColumnValue<Vec<Direction>>,
    message: ColumnValue<String>,
    note: ColumnValue<String>,
}

#[derive(Clone)]
struct ColumnValue<T> {
    /// Kept even if it could not be read, so that a fault repeated on every row is reported once.
    text: Option<String>,
    value: Option<T>,
}

impl<T> Default for ColumnValue<T> {
    fn default() -> Self {
        Self { text: None, value: None }
    }
}

impl<T> ColumnValue<T> {
    /// A setting may be on any of a list's rows, or repeated on them all.
    fn take_from(&mut self, cell: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<()> {
        match &self.text {
            _ if cell.is_empty() => {}
            Some(earlier) if earlier.to_lowercase() == cell.to_lowercase() => {}
            Some(earlier) => {
                bail!(failure!("rows_disagree",
                        "it says \"{cell}\", but an earlier row of its theme says \"{earlier}\"";
                        "keep one"))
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
    named.ok_or_else(|| {
        failure!("bad_difficulty_in_table", "\"{text}\" is not a difficulty";
            "use easy, medium, hard or expert")
    })
}

fn size(text: &str) -> Result<SizeChoice> {
    text.parse().map_err(|fault| failure!("bad_size_in_table", "\"{text}\" is not a size: {fault}"))
}

/// A cell may separate them with spaces, which need no quotes in CSV.
fn directions(text: &str) -> Result<Vec<Direction>> {
    let names = text.split([',', ';', ' ', '/']).filter(|name| !name.is_empty());
    names
        .map(|name| {
            name.parse()
                .map_err(|fault| failure!("bad_direction_in_table", "\"{name}\" is not a direction: {fault}"))
        })
        .collect()
}

/// A shape's file is looked for beside the table first.
fn shape(context: &Context, name: &str, folder: &Path) -> Result<Shape> {
    let beside = folder.join(name);
    if Shape::named(name).is_none() && beside.is_file() {
        return shapes::load(context, &beside.to_string_lossy());
    }
    shapes::load(context, name)
}

impl ListSettings {
    /// Takes what the row of a table in `folder` says, and gives back its faults.
    pub fn take_from(&mut self, context: &Context, row: ListRow, folder: &Path) -> Vec<Diagnostic> {
        // Data tools write whole numbers as 15.0 in a column that has gaps.
        let whole_size = row.size.strip_suffix(".0").unwrap_or(row.size);
        let outcomes = [
            self.difficulty.take_from(row.difficulty, difficulty),
            self.size.take_from(whole_size, size),
            self.shape.take_from(row.shape, |name| shape(context, name, folder)),
            self.directions.take_from(row.directions, directions),
            self.message.take_from(row.message, |text| Ok(text.to_owned())),
            self.note.take_from(row.note, |text| Ok(printable(text))),
        ];
        outcomes.into_iter().filter_map(Result::err).collect()
    }

    pub fn note(&self) -> Option<String> {
        self.note.value.clone()
    }

    pub fn apply(self, template: PuzzleTemplate) -> Result<PuzzleTemplate> {
        let difficulty = self.difficulty.value.unwrap_or(template.difficulty());
        Ok(match template.at(difficulty) {
            PuzzleTemplate::Search(spec) => PuzzleTemplate::Search(self.apply_to_search(spec)?),
            PuzzleTemplate::Scramble(spec) => PuzzleTemplate::Scramble(self.apply_to_scramble(spec)),
            wheel @ PuzzleTemplate::Wheel(_) => wheel,
        })
    }

    fn apply_to_search(self, spec: PuzzleSpec) -> Result<PuzzleSpec> {
        ensure!(
            self.message.value.is_none() || spec.secret_words().is_empty(),
            BookError::MessageWithSecretWord
        );
        Ok(PuzzleSpec {
            size: self.size.value.or(spec.size),
            shape: self.shape.value.unwrap_or(spec.shape),
            directions: self.directions.value.unwrap_or(spec.directions),
            leftover: self.message.value.map_or(spec.leftover, Leftover::Message),
            ..spec
        })
    }

    /// The columns that describe a grid are passed over, so that one table can serve every kind.
    fn apply_to_scramble(self, spec: SheetSpec) -> SheetSpec {
        let ending = match self.message.value {
            Some(text) => Ending::Message { text, riddle: None },
            None => spec.ending,
        };
        SheetSpec { ending, ..spec }
    }
}
