//! Printable sheets of scrambled words.

mod columns;
mod maker;
mod record;
mod riddle;
mod row_order;
#[cfg(test)]
mod tests;

pub use maker::SheetMaker;
pub use riddle::Riddle;
use riddle::RiddleError;

use super::shuffle::Unscramblable;
use super::{Scramble, SheetDifficulty};
use crate::date::Date;
use crate::id::PuzzleId;
use crate::words::text::one_line;
use crate::words::{Answers, Language, ListOrder, SupplyError, WordSpec, spell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub id: PuzzleId,
    pub title: String,
    pub language: Language,
    pub seed: String,
    pub number: u64,
    /// The day that it is for.
    pub date: Option<Date>,
    pub generator: u32,
    pub difficulty: SheetDifficulty,
    /// The ID, the circles and what the columns spell all depend on it, so it cannot be changed.
    pub order: ListOrder,
    pub scrambles: Vec<Scramble>,
    /// What makes the sheet a riddle scramble.
    pub riddle: Option<Riddle>,
}

/// What the maker of scramble sheets is asked for.
#[derive(Clone, Debug)]
pub struct SheetSpec {
    pub words: WordSpec,
    pub seed: String,
    /// Without one, the list's own title is used.
    pub title: Option<String>,
    pub difficulty: SheetDifficulty,
    pub ending: Ending,
}

/// What the circled letters of a sheet spell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Ending {
    /// No letter is circled.
    #[default]
    None,
    /// This message, which may be the answer to a riddle.
    Message { text: String, riddle: Option<String> },
    /// The answer to a built-in riddle or, in another language than English, one of the list's sayings.
    Finale,
}

#[derive(Debug, thiserror::Error)]
pub enum SheetError {
    #[error(transparent)]
    Supply(#[from] SupplyError),
    #[error(transparent)]
    Unscramblable(#[from] Unscramblable),
    #[error(transparent)]
    Riddle(#[from] RiddleError),
}

diagnose! { SheetError,
    Self::Supply(error) => error.diagnosis(),
    Self::Unscramblable(error) => error.diagnosis(),
    Self::Riddle(error) => error.diagnosis(),
}

impl SheetSpec {
    const DEFAULT_TITLE: &str = "Word Scramble";

    pub fn new(words: WordSpec, seed: &str) -> Self {
        Self {
            words,
            seed: seed.to_owned(),
            title: None,
            difficulty: SheetDifficulty::default(),
            ending: Ending::None,
        }
    }

    pub fn title(&self) -> &str {
        self.title.as_deref().or(self.words.list.title.as_deref()).unwrap_or(Self::DEFAULT_TITLE)
    }
}

impl Sheet {
    pub fn retitled(mut self, title: &str) -> Self {
        self.title = one_line(title);
        self
    }

    /// What blanks the answers in the sheet's clues.
    pub fn answers_to_blank(&self) -> Answers {
        Answers::new(self.scrambles.iter().map(|scramble| &scramble.word), self.language, self.generator)
    }

    /// The same sheet, under the same ID, for printing in lower case.
    pub fn lowercased(&self) -> Self {
        let language = self.language;
        let lower = |scramble: &Scramble| Scramble {
            word: scramble.word.lowercased(language),
            letters: scramble.letters.iter().map(|&letter| language.lowercase_letter(letter)).collect(),
            also: scramble.also.iter().map(|answer| language.lowercase(answer)).collect(),
        };
        let mut sheet = Self { scrambles: self.scrambles.iter().map(lower).collect(), ..self.clone() };
        if let Some(riddle) = &mut sheet.riddle {
            riddle.answer = riddle.answer.lowercased(language);
        }
        sheet
    }
}

/// Hashes the scrambles, their answers and any circles. The manual states this recipe, and it must never change.
fn identify(scrambles: &[Scramble], riddle: Option<&Riddle>) -> PuzzleId {
    let mut content = String::new();
    for scramble in scrambles {
        content += &format!("{},{}\n", spell(&scramble.letters), scramble.word.answer);
    }
    if let Some(riddle) = riddle {
        for circled in &riddle.circled {
            content.extend(circled.iter().map(|index| format!("{},", index + 1)));
            content.push('\n');
        }
        content += &riddle.answer.answer;
    }
    PuzzleId::of(content)
}
