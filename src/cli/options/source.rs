use std::path::{Path, PathBuf};

use super::declared::{Declare, FileUse, Scope};
use super::{ReadingOptions, SpellingOptions};
use crate::diagnostic::Result;
use crate::import::commas;
use crate::jobs::words::{WordChoice, WordSource};
use crate::search::Difficulty;
use crate::words::escapes::without_escapes;
use crate::words::{Audience, Lengths};

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub struct SourceOptions {
    /// Use the words in a file; - is standard input
    #[arg(
        long, value_name = "FILE", conflicts_with_all = ["theme", "all_themes", "numbers"],
        scope = Scope::Source, file = FileUse::Read
    )]
    pub words_file: Option<PathBuf>,
    /// Draw from a built-in or imported theme; several take turns [default: the seed chooses one]
    #[arg(long, value_name = "NAME", conflicts_with = "numbers", scope = Scope::Source)]
    pub theme: Vec<String>,
    /// Let the built-in themes that suit the audience take turns
    #[arg(long, conflicts_with_all = ["theme", "numbers"], scope = Scope::Source)]
    pub all_themes: bool,
    /// Use numbers instead of words
    #[arg(long, scope = Scope::Source)]
    pub numbers: bool,
    /// Draw this many words for each puzzle
    #[arg(
        long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..),
        scope = Scope::NewPuzzle
    )]
    pub pick: Option<u32>,
    /// Who the built-in themes and words are for [default: children; adults at hard and expert]
    #[arg(long, ignore_case = true, scope = Scope::NewPuzzle)]
    pub audience: Option<Audience>,
    /// Draw only words with so many letters, such as 3-6
    #[arg(long, value_name = "MIN-MAX", scope = Scope::NewPuzzle)]
    letters: Option<Lengths>,
    /// Never draw the words of this list, puzzle file or book's lock file; may be repeated
    #[arg(long, value_name = "FILE", scope = Scope::NewPuzzle, file = FileUse::Read)]
    pub exclude: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

impl SourceOptions {
    /// The choice that these options make, together with any words that were typed.
    pub fn choice(
        &self,
        typed: &[String],
        spelling: &SpellingOptions,
        difficulty: Difficulty,
    ) -> Result<WordChoice> {
        Ok(WordChoice {
            source: self
                .source(&Vec::from_iter(typed.iter().map(|it| without_escapes(it).into())), difficulty)?,
            reading: self.reading.reading(),
            pick: self.pick.map(|pick| pick as usize),
            language: spelling.language(),
            articles: spelling.articles.unwrap_or_default(),
            block_files: spelling.block.clone(),
            exclude_files: self.exclude.clone(),
            audience: self.audience,
            challenge: difficulty.challenge(),
            lengths: self.letters,
            ..WordChoice::default()
        })
    }

    fn source(&self, typed: &[String], difficulty: Difficulty) -> Result<WordSource> {
        ensure!(
            typed.is_empty() || (self.theme.is_empty() && !self.all_themes && !self.numbers),
            misuse!("words_and_theme", "give words or choose --theme or --numbers, but not both")
        );
        if self.numbers {
            return Ok(WordSource::Numbers(difficulty));
        }
        if self.all_themes {
            return Ok(WordSource::AllThemes);
        }
        if !self.theme.is_empty() {
            return Ok(WordSource::Themes(self.theme.clone()));
        }
        if typed.is_empty() && self.words_file.is_none() {
            return Ok(WordSource::AnyTheme);
        }
        let names_file = |word: &&String| Path::new(word).extension().is_some() && Path::new(word).is_file();
        if let Some(file) = typed.iter().find(names_file) {
            bail!(misuse!("file_given_as_word", "{file} is a file";
                "to use the words in it, write ", WordsFile, format!(" {file}")));
        }
        let typed = commas::split_arguments(typed)?;
        Ok(WordSource::Given { typed, file: self.words_file.clone() })
    }
}
