use std::path::{Path, PathBuf};

use super::declared::{Declare, FileUse, Scope};
use crate::diagnostic::Result;
use crate::entropy::fresh_seed;
use crate::jobs::variations::Variations;
use crate::jobs::{Context, shapes};
use crate::search::{
    Crossing, Difficulty, Direction, Layout, Leftover, Padding, PuzzleSpec, Shape, SizeChoice,
};
use crate::words::{Accents, Articles, Graphemes, Language, WordSpec};

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleOptions {
    /// The grid's width and height; several, with commas, take turns [default: to suit the words]
    #[arg(long, value_name = "N|WxH|smallest", value_delimiter = ',', action = clap::ArgAction::Set, scope = Scope::NewPuzzle)]
    size: Vec<SizeChoice>,
    /// Which ways words run; several, with commas, take turns [default: medium; easy in the infant style]
    #[arg(long, ignore_case = true, value_delimiter = ',', action = clap::ArgAction::Set, scope = Scope::NewPuzzle)]
    pub difficulty: Vec<Difficulty>,
    /// The directions to use instead, from E, S, W, N, SE, SW, NW and NE
    #[arg(long, value_name = "E,S,SE", value_delimiter = ',', scope = Scope::NewPuzzle)]
    directions: Vec<Direction>,
    /// How words are arranged [default: woven]
    #[arg(long, ignore_case = true, scope = Scope::NewPuzzle)]
    pub layout: Option<Layout>,
    /// On a winding board, the word that touches two opposite sides [default: the longest]
    #[arg(long, value_name = "WORD", scope = Scope::NewPuzzle)]
    span: Option<String>,
    /// Let no two words share a cell
    #[arg(long, scope = Scope::NewPuzzle)]
    no_crossing: bool,
    #[arg(
        long, value_name = "NAME|FILE", help = format!("A PNG silhouette, a text file drawn with # and spaces, or one of: {}. Several, with commas, take turns", Shape::names().join(", ")),
        scope = Scope::NewPuzzle, file = FileUse::ReadIfFound
    )]
    shape: Option<String>,
    /// Make the leftover letters spell this
    #[arg(
        long, value_name = "TEXT", conflicts_with_all = ["finale", "secret_word", "numbers"],
        scope = Scope::NewPuzzle
    )]
    message: Option<String>,
    /// Make the leftover letters spell a saying that suits the theme
    #[arg(long, conflicts_with_all = ["secret_word", "numbers"], scope = Scope::NewPuzzle)]
    pub finale: bool,
    /// Spread the message among filler, so that it suits any list and size
    #[arg(long, scope = Scope::NewPuzzle)]
    pad_message: bool,
    /// Hide this word too, but do not list it; may be repeated
    #[arg(long, value_name = "WORD", scope = Scope::NewPuzzle)]
    secret_word: Vec<String>,
    #[command(flatten)]
    pub spelling: SpellingOptions,
    #[command(flatten)]
    pub seed: SeedOption,
}

#[derive(clap::Args)]
pub struct SpellingOptions {
    /// Follow a language's alphabet, conventions and block list: en, es, fr, de, it, pt, nl, pl, tr, el, ru, he or ar
    #[arg(long, value_name = "TAG", scope = Scope::NewPuzzle)]
    language: Option<Language>,
    /// Whether É and Ä keep their accents in the grid [default: drop with a --language, else keep]
    #[arg(long, ignore_case = true, scope = Scope::NewPuzzle)]
    accents: Option<Accents>,
    /// Give each of these groups of letters one cell or tile, as in sh,ch,ai; none overrules a phonics list's own
    #[arg(long, value_name = "LIST", scope = Scope::NewPuzzle)]
    graphemes: Option<Graphemes>,
    /// Whether the article in "der Hund" is hidden with its noun, in a language other than English [default: drop]
    #[arg(long, ignore_case = true, scope = Scope::NewPuzzle)]
    pub articles: Option<Articles>,
    /// Keep out the words in this file, as well as the built-in list; may be repeated
    #[arg(long, value_name = "FILE", scope = Scope::BlockList, file = FileUse::Read)]
    pub block: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub struct SeedOption {
    /// Any text; the same seed and options give the same result [default: a new one]
    #[arg(long, value_name = "TEXT", scope = Scope::NewPuzzle)]
    pub seed: Option<String>,
}

impl SeedOption {
    /// The seed given, or a new one.
    pub fn get(&self) -> Result<String> {
        match &self.seed {
            Some(seed) => Ok(seed.clone()),
            None => Ok(fresh_seed()?),
        }
    }

    /// The arguments to add, so that the same command uses this seed again.
    pub fn to_repeat(&self, seed: &str) -> Vec<String> {
        if self.seed.is_none() { vec!["--seed".into(), seed.into()] } else { Vec::new() }
    }

    /// The seed given, or a new one, which is shown.
    pub fn announced(&self, context: &Context) -> Result<String> {
        let seed = self.get()?;
        if self.seed.is_none() {
            context.announce_seed(&seed);
        }
        Ok(seed)
    }
}

impl SpellingOptions {
    pub fn language(&self) -> Language {
        self.language.unwrap_or_default().with_accents(self.accents).with_graphemes(self.graphemes)
    }
}

impl PuzzleOptions {
    /// That of the first puzzle.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty.first().copied().unwrap_or_default()
    }

    /// A file's own name may have a comma.
    fn shape_names(&self) -> Vec<&str> {
        match self.shape.as_deref() {
            Some(name) if Path::new(name).exists() => vec![name],
            names => names.into_iter().flat_map(|names| names.split(',')).map(str::trim).collect(),
        }
    }

    pub fn variations(&self, context: &Context) -> Result<Variations> {
        // One shape is in the spec already, and if it comes from a pipe it can be read only once.
        let names = Some(self.shape_names()).filter(|names| names.len() > 1).unwrap_or_default();
        let shapes = names.into_iter().map(|name| shapes::load(context, name)).collect::<Result<_>>()?;
        Ok(Variations { difficulties: self.difficulty.clone(), sizes: self.size.clone(), shapes })
    }

    pub fn spec(&self, context: &Context, words: WordSpec, seed: &str) -> Result<PuzzleSpec> {
        let leftover = match &self.message {
            Some(text) => Leftover::Message(text.clone()),
            None if self.finale => Leftover::Finale,
            None => Leftover::Filler { secret_words: self.secret_word.clone() },
        };
        let shape = match self.shape_names().first() {
            Some(name) => shapes::load(context, name)?,
            None => Shape::Rectangle,
        };
        Ok(PuzzleSpec {
            size: self.size.first().copied(),
            shape,
            difficulty: self.difficulty(),
            directions: self.directions.clone(),
            crossing: if self.no_crossing { Crossing::Forbidden } else { Crossing::Allowed },
            layout: self.layout.unwrap_or_default(),
            span: self.span.clone(),
            leftover,
            padding: if self.pad_message { Padding::Padded } else { Padding::Exact },
            ..PuzzleSpec::new(words, seed)
        })
    }
}
