use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::ReadingOptions;
use crate::cli::Stop;
use crate::cli::context::Context;
use crate::dictionary::{Home, Theme, built_in};
use crate::import::{ListFile, Reading};
use crate::search::{Difficulty, numbers};
use crate::words::text::count;
use crate::words::{Deal, Entry, Language, Repeats, Source, Word};

#[derive(clap::Args)]
#[command(next_help_heading = "Words")]
pub struct SourceOptions {
    /// Use the words in a file; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["theme", "numbers"])]
    pub words_file: Option<PathBuf>,
    /// Draw from a built-in or imported theme [default: the seed chooses one]
    #[arg(long, value_name = "NAME", conflicts_with = "numbers")]
    pub theme: Option<String>,
    /// Use numbers instead of words
    #[arg(long)]
    pub numbers: bool,
    /// Draw this many words for each puzzle
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub pick: Option<u32>,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

/// The words for a request, and what their source has to say about it.
pub struct Words {
    pub entries: Vec<Entry>,
    pub origin: Origin,
    pub title: Option<String>,
    pub language: Language,
    pub sayings: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Given,
    BuiltInTheme,
    ImportedTheme,
    Numbers,
}

impl Words {
    pub fn given(entries: Vec<Entry>, language: Language) -> Self {
        Self { entries, origin: Origin::Given, title: None, language, sayings: built_in::sayings() }
    }

    pub fn from_theme(theme: Theme, language: Language) -> Self {
        let origin = if theme.home == Home::BuiltIn { Origin::BuiltInTheme } else { Origin::ImportedTheme };
        let language = if language.is_named() { language } else { theme.language };
        Self { entries: theme.entries, origin, title: Some(theme.title), language, sayings: theme.sayings }
    }

    /// Reads a list file. With a language, a word that it cannot spell is an error that gives its line.
    pub fn read(
        context: &Context,
        path: &Path,
        reading: &Reading,
        must_spell: Option<Language>,
    ) -> Result<Vec<Entry>> {
        let (file, mut entries) = (ListFile::open(path, reading)?, Vec::new());
        let remarks = file.visit(|row| {
            if let Some(language) = must_spell {
                Word::new(&row.entry(), language).with_context(|| format!("line {}", row.line))?;
            }
            entries.push(row.entry());
            Ok(())
        })?;
        context.notices(remarks);
        ensure!(!entries.is_empty(), "{} has no words; put one on each line", file.name);
        Ok(entries)
    }
}

impl SourceOptions {
    pub fn is_given(&self) -> bool {
        self.words_file.is_some() || self.theme.is_some() || self.numbers
    }

    pub fn is_untouched(&self) -> bool {
        !self.is_given() && self.pick.is_none()
    }

    pub fn load(
        &self,
        context: &Context,
        typed: &[String],
        seed: &str,
        language: Language,
        difficulty: Difficulty,
    ) -> Result<Words> {
        let both = || Stop::Usage("give words or choose --theme or --numbers, but not both".into());
        ensure!(typed.is_empty() || self.theme.is_none() && !self.numbers, both());
        if self.numbers {
            let title = Some("Number Search".into());
            return Ok(Words {
                origin: Origin::Numbers,
                title,
                ..Words::given(numbers(seed, difficulty, self.pick), language)
            });
        } else if let Some(name) = &self.theme {
            return Ok(Words::from_theme(context.theme(name)?, language));
        } else if typed.is_empty() && self.words_file.is_none() {
            return Ok(Words::from_theme(
                built_in::theme_for_seed(seed).context("no theme is built in")?,
                language,
            ));
        }
        if let Some(file) =
            typed.iter().find(|word| Path::new(word).extension().is_some() && Path::new(word).is_file())
        {
            return Err(Stop::Usage(format!(
                "{file} is a file; to use the words in it, write --words-file {file}"
            ))
            .into());
        }
        // People paste lists with their commas.
        let pieces =
            typed.iter().flat_map(|words| words.split(',')).map(str::trim).filter(|word| !word.is_empty());
        let mut entries: Vec<Entry> = pieces.map(Entry::new).collect();
        if let Some(path) = &self.words_file {
            entries.extend(Words::read(
                context,
                path,
                &self.reading.reading(),
                self.pick.is_none().then_some(language),
            )?);
        }
        Ok(Words::given(entries, language))
    }

    /// How puzzles take their words. With `needs_clues`, a pool offers only the words that have one.
    pub fn source(
        &self,
        context: &Context,
        words: &mut Words,
        repeats: Repeats,
        needs_clues: bool,
    ) -> Result<Source> {
        let mut entries = std::mem::take(&mut words.entries);
        if words.origin == Origin::Given && self.pick.is_none() {
            let each_has_all = || {
                Stop::Usage("every puzzle uses all of the words given, so --no-repeats needs --pick".into())
            };
            ensure!(repeats == Repeats::Allowed, each_has_all());
            return Ok(Source { entries, deal: Deal::All });
        }
        if needs_clues {
            let offered = entries.len();
            entries.retain(|entry| !entry.clues.is_empty());
            ensure!(
                !entries.is_empty(),
                "these words have no clues; use a list that has them, or do not ask for clues"
            );
            if entries.len() < offered {
                context
                    .notice(format!("Leaving out {} with no clue.", count(offered - entries.len(), "word")));
            }
        }
        Ok(Source { entries, deal: Deal::Draw { pick: self.pick.map(|pick| pick as usize), repeats } })
    }
}
