//! What the book job is asked for. The command line and a book file both come to this.

use std::path::{Path, PathBuf};

use super::BookError;
use crate::diagnostic::Result;
use crate::jobs::maker::PuzzleTemplate;
use crate::jobs::output::{FileName, OutputSpec};
use crate::jobs::variations::Variations;
use crate::jobs::words::WordChoice;
use crate::print::PageSpec;
use crate::print::layout::{Contents, CoverColour, CoverDesign, Stock};
use crate::search::Difficulty;

pub struct BookSpec {
    pub chapters: Vec<ChapterSpec>,
    pub matter: MatterSpec,
    pub cover: Option<CoverSpec>,
    /// The paper inside the book, which decides its spine and how many pages it may have.
    pub stock: Stock,
    /// For the pages that belong to no chapter.
    pub page: PageSpec,
    pub output: OutputSpec,
    pub first_number: u64,
    pub threads: usize,
    /// A book file has one.
    pub lock: Option<LockSpec>,
}

pub struct ChapterSpec {
    /// Where a book file describes it, for messages.
    pub place: Option<String>,
    pub title: Option<String>,
    pub subtitle: Option<String>,
    /// For its title page, or those of the chapters that its table names.
    pub picture: Option<PathBuf>,
    /// Its other keys in a book file, as any text. With its title, they tell it from a chapter that is alike.
    pub settings: String,
    pub source: Source,
    pub page: PageSpec,
}

pub enum Source {
    /// A file of finished puzzles.
    Finished(PathBuf),
    ToMake(Box<Order>),
}

/// Puzzles to be made.
pub struct Order {
    /// A table, a folder of lists or a puzzle file. Without one, `words` names the themes.
    pub lists: Option<PathBuf>,
    pub words: WordChoice,
    /// Each list brings its own words, and may overrule the settings.
    pub template: PuzzleTemplate,
    /// They take turns through the chapter.
    pub variations: Variations,
    /// Without one, the job chooses one.
    pub seed: Option<String>,
    /// For each list. Themes that take turns share it.
    pub count: u64,
    /// Whether it is the infant style that makes the puzzles easy and their words those for infants.
    pub has_infant_defaults: bool,
}

impl Order {
    /// What a template would be in another style, if that differs.
    pub fn without_style(&self, template: &PuzzleTemplate) -> Option<PuzzleTemplate> {
        let mut template = self.has_infant_defaults.then(|| template.clone())?;
        template.words_mut().audience = None;
        Some(template.at(Difficulty::default()))
    }
}

#[derive(Default)]
pub struct MatterSpec {
    pub title: Option<String>,
    pub subtitle: Option<String>,
    pub author: Option<String>,
    pub series: Option<String>,
    pub volume: Option<u16>,
    pub copyright: Option<String>,
    pub isbn: Option<String>,
    /// Markdown files.
    pub front: Vec<PathBuf>,
    pub back: Vec<PathBuf>,
    pub contents: Contents,
    pub has_how_to_play: bool,
    pub unstated: Unstated,
}

/// What becomes of a subtitle, a copyright notice and an introduction that the author has not given.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Unstated {
    /// The book has the usual ones.
    #[default]
    Supplied,
    LeftOut,
}

pub struct CoverSpec {
    pub path: PathBuf,
    pub picture: Option<PathBuf>,
    /// Whether the picture is the finished front, with its own lettering.
    pub is_picture_whole: bool,
    /// A Markdown file.
    pub blurb: Option<PathBuf>,
    pub design: CoverDesign,
    /// Without one, the design has its own.
    pub colour: Option<CoverColour>,
}

pub struct LockSpec {
    pub path: PathBuf,
    /// Whether every puzzle is made anew, instead of being taken from the file.
    pub update: bool,
}

impl BookSpec {
    /// The book of a book file. Its lock file goes beside that, and so does its PDF if no output was chosen.
    pub fn beside(mut self, book_file: &Path, update: bool) -> Self {
        if self.output.path.is_none() && self.output.format.is_none() {
            self.output.path = Some(book_file.with_extension("pdf"));
        }
        Self { lock: Some(LockSpec { path: book_file.with_extension("lock"), update }), ..self }
    }
}

/// The file that a name stands for, which in a book cannot be several.
pub fn one_file(path: Option<PathBuf>) -> Result<Option<PathBuf>> {
    match path.as_deref().map(FileName::parse).transpose()? {
        None => Ok(None),
        Some(FileName::One(path)) => Ok(Some(path)),
        Some(FileName::Pattern(_)) => Err(BookError::PlaceholderInFileName.into()),
    }
}
