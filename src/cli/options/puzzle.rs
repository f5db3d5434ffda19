use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};

use super::{Origin, Words};
use crate::cli::Stop;
use crate::cli::context::Context;
use crate::import::{self, InputFormat, ListFile, Reading};
use crate::random::fresh_seed;
use crate::search::{Crossing, Difficulty, Direction, Leftover, Request, Shape, Size};
use crate::words::text::closest;
use crate::words::{Language, Source};

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleOptions {
    /// The grid's width and height [default: to suit the words]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// Which ways words run [default: medium]
    #[arg(long, ignore_case = true)]
    pub difficulty: Option<Difficulty>,
    /// The directions to use instead, from E, S, W, N, SE, SW, NW and NE
    #[arg(long, value_name = "E,S,SE", value_delimiter = ',')]
    directions: Vec<Direction>,
    /// Let no two words share a cell
    #[arg(long)]
    no_crossing: bool,
    #[arg(long, value_name = "NAME|FILE", help = format!("A text file drawn with # and spaces, or one of: {}", Shape::names().join(", ")))]
    shape: Option<String>,
    /// Make the leftover letters spell this
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["finale", "secret_word", "numbers"])]
    message: Option<String>,
    /// Make the leftover letters spell a saying that suits the theme
    #[arg(long, conflicts_with_all = ["secret_word", "numbers"])]
    pub finale: bool,
    /// Hide this word too, but do not list it; may be repeated
    #[arg(long, value_name = "WORD")]
    secret_word: Vec<String>,
    #[command(flatten)]
    pub spelling: SpellingOptions,
    #[command(flatten)]
    pub seed: SeedOption,
}

#[derive(clap::Args)]
pub struct SpellingOptions {
    /// Follow a language's alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el or ru
    #[arg(long, value_name = "TAG")]
    language: Option<Language>,
    /// Keep out the words in this file, as well as the built-in list; may be repeated
    #[arg(long, value_name = "FILE")]
    block: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct SeedOption {
    /// Any text; the same seed and options give the same result [default: a new one]
    #[arg(long, value_name = "TEXT")]
    pub seed: Option<String>,
}

impl SeedOption {
    /// The seed given, or a new one.
    pub fn get(&self) -> Result<String> {
        Ok(self.seed.clone().map_or_else(fresh_seed, Ok)?)
    }

    /// The seed given, or a new one, which is shown.
    pub fn announced(&self, context: &Context) -> Result<String> {
        let seed = self.get()?;
        if self.seed.is_none() {
            context.notice(format!("Seed: {seed}"));
        }
        Ok(seed)
    }
}

impl SpellingOptions {
    pub fn language(&self) -> Language {
        self.language.unwrap_or_default()
    }

    pub fn blocked(&self) -> Result<Vec<String>> {
        let mut words = Vec::new();
        for path in &self.block {
            let is_workbook = path
                .extension()
                .is_some_and(|it| ["xlsx", "ods", "json"].iter().any(|known| it.eq_ignore_ascii_case(known)));
            let reading =
                Reading { format: (!is_workbook).then_some(InputFormat::List), ..Reading::default() };
            ListFile::open(path, &reading)?.visit(|row| {
                ensure!(
                    self.language().letters(row.word).len() > 1,
                    "line {}: a blocked word needs two letters or more",
                    row.line
                );
                words.push(row.word.to_owned());
                Ok(())
            })?;
        }
        Ok(words)
    }
}

/// A built-in shape, or else the mask in a file.
pub fn shape_named(name: &str) -> Result<Shape> {
    if let Some(shape) = Shape::named(name) {
        return Ok(shape);
    } else if !Path::new(name).exists() {
        let names = Shape::names();
        let way_out = closest(name, names.clone())
            .map_or_else(|| format!("choose from {}", names.join(", ")), |it| format!("did you mean {it}?"));
        bail!("\"{name}\" is neither a shape nor a file; {way_out}");
    }
    Shape::from_mask(&import::read_text(Path::new(name), None)?)
        .with_context(|| format!("cannot use {name} as a shape"))
}

impl PuzzleOptions {
    pub fn is_untouched(&self) -> bool {
        let Self {
            size: None,
            difficulty: None,
            no_crossing: false,
            shape: None,
            message: None,
            finale: false,
            ..
        } = self
        else {
            return false;
        };
        let has_lists =
            !self.directions.is_empty() || !self.secret_word.is_empty() || !self.spelling.block.is_empty();
        !has_lists && self.spelling.language.is_none() && self.seed.seed.is_none()
    }

    pub fn request(&self, source: Source, words: &Words, seed: &str) -> Result<Request> {
        let leftover = match &self.message {
            Some(text) => Leftover::Message(text.clone()),
            None if self.finale => Leftover::Finale { sayings: words.sayings.clone() },
            None => Leftover::Filler { secret_words: self.secret_word.clone() },
        };
        let has_letters = |word: &String| word.contains(char::is_alphabetic);
        let letters_among_digits =
            words.origin == Origin::Numbers && self.secret_word.iter().any(has_letters);
        ensure!(
            !letters_among_digits,
            Stop::Usage("the secret word of a number search must be a number".into())
        );
        Ok(Request {
            title: words.title.clone().unwrap_or(Request::DEFAULT_TITLE.into()),
            language: words.language,
            size: self.size,
            shape: self.shape.as_deref().map_or(Ok(Shape::Rectangle), shape_named)?,
            difficulty: self.difficulty.unwrap_or_default(),
            directions: self.directions.clone(),
            crossing: if self.no_crossing { Crossing::Forbidden } else { Crossing::Allowed },
            leftover,
            blocked: self.spelling.blocked()?,
            ..Request::new(source, seed)
        })
    }
}
