use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result};
use clap::ValueEnum;

use crate::cli::Stop;
use crate::import;
use crate::print::layout::{TypeSizes, Typesetter};
use crate::print::{Content, Fonts, Format, Paper};
use crate::search::Show;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// Write to a file; {n} in its name makes one file for each puzzle
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// The format [default: by the file's extension; else text, or PDF for a book]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// The heading [default: the theme's name]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// Add the answers after the puzzles
    #[arg(long)]
    pub key: bool,
    /// Write the answers to a file of their own
    #[arg(long, value_name = "FILE")]
    pub key_file: Option<PathBuf>,
    /// What to list [default: words]
    #[arg(long, ignore_case = true)]
    pub show: Option<Show>,
    /// Print in lower case
    #[arg(long)]
    pub lowercase: bool,
    /// a4, letter, a5, a3, legal, or a size such as 6x9in or 148x210mm [default: as your locale uses]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// Set the grid and list in 18 pt or more
    #[arg(long)]
    large_print: bool,
    /// A TrueType or OpenType font, for scripts other than Latin, Greek and Cyrillic
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl OutputOptions {
    pub fn content(&self) -> Content {
        Content { show: self.show.unwrap_or_default(), ..Content::default() }
    }

    /// The same options, with the keys after the puzzles unless they go to a file of their own.
    pub fn with_key(self) -> Self {
        Self { key: self.key || self.key_file.is_none(), ..self }
    }

    /// Refuses to write over the list that the words come from.
    pub fn check_spares(&self, list: Option<&PathBuf>) -> Result<()> {
        let list = list.and_then(|path| path.canonicalize().ok()).filter(|path| path.is_file());
        for path in [&self.output, &self.key_file].into_iter().flatten() {
            let fault = || Stop::Usage(format!("{} is the word list; write to another name", path.display()));
            anyhow::ensure!(list.is_none() || path.canonicalize().ok() != list, fault());
        }
        Ok(())
    }

    pub fn key_path(&self) -> Result<Option<&Path>> {
        let absolute = |path: &Option<PathBuf>| std::path::absolute(path.as_ref()?).ok();
        let is_same = self.key_file.is_some() && absolute(&self.key_file) == absolute(&self.output);
        anyhow::ensure!(
            !is_same,
            Stop::Usage("-o and --key-file name the same file; use --key to put both in one".into())
        );
        Ok(self.key_file.as_deref())
    }

    pub fn format_for(&self, path: Option<&Path>, usual: Format) -> Result<Format> {
        let extension =
            path.and_then(Path::extension).map(|extension| extension.to_string_lossy().to_lowercase());
        Ok(match (self.format, extension.as_deref()) {
            (Some(format), _) => format,
            (None, None) => usual,
            (None, Some("txt")) => Format::Text,
            (None, Some("jsonl" | "ndjson")) => Format::Json,
            (None, Some(other)) => Format::from_str(other, true).map_err(|_| {
                Stop::Usage(format!("\".{other}\" is not a format; end the name in .txt, .json, .csv, .pdf or .svg, or add --format"))
            })?,
        })
    }

    pub fn typesetter(&self) -> Result<Typesetter> {
        let custom = |path: &PathBuf| {
            Fonts::custom(import::read_bytes(path)?).with_context(|| format!("cannot use {}", path.display()))
        };
        Ok(Typesetter {
            fonts: self.font.as_ref().map_or_else(Fonts::built_in, custom)?,
            paper: self.paper.unwrap_or_else(|| Paper::for_locale(&paper_locale())),
            sizes: if self.large_print { TypeSizes::LARGE } else { TypeSizes::REGULAR },
        })
    }
}

fn paper_locale() -> String {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    ["LC_ALL", "LC_PAPER", "LANG"]
        .into_iter()
        .find_map(set)
        .or_else(sys_locale::get_locale)
        .unwrap_or_default()
}
