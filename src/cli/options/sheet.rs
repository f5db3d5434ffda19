use super::declared::{Declare, Scope};
use crate::print::{Hint, Listing};
use crate::scramble::{Ending, SheetDifficulty, SheetSpec};
use crate::words::WordSpec;

/// How a scramble sheet is made.
#[derive(clap::Args)]
#[command(next_help_heading = "Sheet")]
pub struct ScrambleOptions {
    /// How long the words are, and how well mixed; several, with commas, take turns [default: medium; easy in the infant style]
    #[arg(long, ignore_case = true, value_delimiter = ',', action = clap::ArgAction::Set, scope = Scope::NewPuzzle)]
    pub difficulty: Vec<SheetDifficulty>,
    /// Circle letters of the answers that unscramble to this
    #[arg(long, value_name = "TEXT", conflicts_with = "finale", scope = Scope::NewPuzzle)]
    message: Option<String>,
    /// The question that the message answers
    #[arg(
        long, value_name = "TEXT", requires = "message", conflicts_with = "finale",
        scope = Scope::NewPuzzle
    )]
    riddle: Option<String>,
    /// Circle letters that unscramble to the answer of a built-in riddle
    #[arg(long, scope = Scope::NewPuzzle)]
    finale: bool,
}

/// What a printed scramble sheet gives away.
#[derive(clap::Args)]
#[command(next_help_heading = "Sheet")]
pub struct SheetOptions {
    /// What to give beside each word
    #[arg(long, ignore_case = true, scope = Scope::Page)]
    hint: Option<Hint>,
}

impl ScrambleOptions {
    pub fn spec(&self, words: WordSpec, seed: &str) -> SheetSpec {
        let ending = match &self.message {
            Some(text) => Ending::Message { text: text.clone(), riddle: self.riddle.clone() },
            None if self.finale => Ending::Finale,
            None => Ending::None,
        };
        SheetSpec {
            difficulty: self.difficulty.first().copied().unwrap_or_default(),
            ending,
            ..SheetSpec::new(words, seed)
        }
    }
}

impl SheetOptions {
    pub fn hint(&self, show: Option<Listing>) -> Hint {
        self.hint.unwrap_or(if show.is_some_and(Listing::needs_clues) { Hint::Clue } else { Hint::None })
    }
}
