//! Printable sheets of scrambled words.

mod columns;
mod maker;
mod record;
mod riddle;
#[cfg(test)]
mod tests;

pub use maker::{Ending, SheetError, SheetMaker, SheetSpec};
pub use record::SheetRecordError;
pub use riddle::Riddle;

use super::{Scramble, SheetDifficulty};
use crate::id::PuzzleId;
use crate::words::text::one_line;
use crate::words::{Answers, Language, spell};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub id: PuzzleId,
    pub title: String,
    pub language: Language,
    pub seed: String,
    pub number: u64,
    pub generator: u32,
    pub difficulty: SheetDifficulty,
    pub scrambles: Vec<Scramble>,
    /// What makes the sheet a riddle scramble.
    pub riddle: Option<Riddle>,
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
