//! How word wheels are made.

use std::path::PathBuf;

use super::declared::{Declare, FileUse, Scope};
use super::{ReadingOptions, SeedOption};
use crate::diagnostic::Result;
use crate::import::commas;
use crate::jobs::words::{WordChoice, WordSource};
use crate::wheel::{WheelDifficulty, WheelSpec};
use crate::words::{Language, WordSpec};

#[derive(clap::Args)]
#[command(next_help_heading = "Wheel")]
pub struct WheelOptions {
    /// Take the word that uses every letter from a theme; several take turns [default: any everyday word]
    #[arg(long, value_name = "NAME", scope = Scope::Source)]
    theme: Vec<String>,
    /// Take it from the words in a file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "theme", scope = Scope::Source, file = FileUse::Read)]
    pub words_file: Option<PathBuf>,
    /// How many letters and words there are; several, with commas, take turns [default: medium; easy in the infant style]
    #[arg(long, ignore_case = true, value_delimiter = ',', action = clap::ArgAction::Set, scope = Scope::NewPuzzle)]
    pub difficulty: Vec<WheelDifficulty>,
    /// Never use the letters of a word in this list, puzzle file or book's lock file; may be repeated
    #[arg(long, value_name = "FILE", scope = Scope::NewPuzzle, file = FileUse::Read)]
    exclude: Vec<PathBuf>,
    /// Keep out the words in this file, as well as the built-in list; may be repeated
    #[arg(long, value_name = "FILE", scope = Scope::BlockList, file = FileUse::Read)]
    block: Vec<PathBuf>,
    /// Only en: a wheel is in English
    #[arg(long, value_name = "TAG", scope = Scope::NewPuzzle)]
    language: Option<Language>,
    #[command(flatten)]
    pub seed: SeedOption,
    #[command(flatten)]
    reading: ReadingOptions,
}

impl WheelOptions {
    /// The choice that these options make, together with any words that were typed.
    pub fn choice(&self, typed: &[String]) -> Result<WordChoice> {
        ensure!(
            typed.is_empty() || self.theme.is_empty(),
            misuse!("wheel_words_and_theme", "give words or choose --theme, but not both")
        );
        let source = if !self.theme.is_empty() {
            WordSource::Themes(self.theme.clone())
        } else if typed.is_empty() && self.words_file.is_none() {
            WordSource::Everyday
        } else {
            WordSource::Given { typed: commas::split_arguments(typed)?, file: self.words_file.clone() }
        };
        Ok(WordChoice {
            source,
            reading: self.reading.reading(),
            // A wheel draws one word from any list.
            pick: Some(1),
            language: self.language.unwrap_or_default(),
            block_files: self.block.clone(),
            exclude_files: self.exclude.clone(),
            ..WordChoice::default()
        })
    }

    pub fn spec(&self, words: WordSpec, seed: &str) -> WheelSpec {
        WheelSpec {
            words,
            difficulty: self.difficulty.first().copied().unwrap_or_default(),
            ..WheelSpec::new(seed)
        }
    }
}
