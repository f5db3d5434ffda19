//! What to write, where, and how it should look.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{FileName, FontChoices, OutputError, Placeholder, Template, read_picture};
use crate::jobs::Context;
use crate::jobs::batch::Batch;
use crate::print::layout::{Arrangement, KeysPerPage, PuzzlesPerPage, TypeSizes, Typesetter};
use crate::print::{Content, FileFormat, FileTooLong, Fonts, Format, KeyStyle, Paper, Side, Style, png};

#[derive(Clone, Debug)]
pub struct OutputSpec {
    /// Without one, or with `-`, the output goes to standard output. Its name may have placeholders, as may `key_path`'s.
    pub path: Option<PathBuf>,
    /// Without one, each file's name decides.
    pub format: Option<Format>,
    /// The format when neither `format` nor a name decides.
    pub default_format: Format,
    /// Whether the keys follow the puzzles.
    pub with_keys: bool,
    /// A file for the keys alone.
    pub key_path: Option<PathBuf>,
    /// Without one, each puzzle keeps its own.
    pub title: Option<Template>,
    pub content: Content,
    pub lowercase: bool,
    /// Without one, the paper is the usual one of the user's locale.
    pub paper: Option<Paper>,
    pub type_sizes: TypeSizes,
    pub fonts: FontChoices,
    /// Without one, the style and the size of each grid decide.
    pub key_style: Option<KeyStyle>,
    pub logo: Option<PathBuf>,
    /// A class, each of whom gets a puzzle of their own.
    pub names: Vec<String>,
    pub per_page: PuzzlesPerPage,
    /// Without one, a page has as many keys as puzzles, unless it is a book's.
    pub keys_per_page: Option<KeysPerPage>,
    pub grid_only: bool,
    pub dpi: u16,
}

impl Default for OutputSpec {
    fn default() -> Self {
        Self {
            path: None,
            format: None,
            default_format: Format::Text,
            with_keys: false,
            key_path: None,
            title: None,
            content: Content::default(),
            lowercase: false,
            paper: None,
            type_sizes: TypeSizes::REGULAR,
            fonts: FontChoices::default(),
            key_style: None,
            logo: None,
            names: Vec::new(),
            per_page: PuzzlesPerPage::One,
            keys_per_page: None,
            grid_only: false,
            dpi: png::DEFAULT_DPI,
        }
    }
}

impl OutputSpec {
    /// The format of the puzzles.
    pub fn main_format(&self) -> Result<Format, OutputError> {
        self.format_of(self.path.as_deref(), self.default_format)
    }

    /// The format of the file of keys, if there is one.
    pub fn key_format(&self) -> Result<Option<Format>, OutputError> {
        let Some(path) = &self.key_path else { return Ok(None) };
        self.format_of(Some(path), self.main_format()?).map(Some)
    }

    /// Whether the answers are written anywhere.
    pub fn writes_keys(&self) -> bool {
        self.with_keys || self.key_path.is_some() || self.main_format().is_ok_and(Format::holds_key)
    }

    pub fn has_name_in_title(&self) -> bool {
        self.title.as_ref().is_some_and(|title| title.has(Placeholder::Name))
    }

    /// The infant style is in lower case wherever it is printed. A puzzle file has no style.
    pub fn is_lower_case_in(&self, format: Format) -> bool {
        self.lowercase || (self.content.style == Style::Infant && format != Format::Json)
    }

    /// The batch with a puzzle for each name, unless it has a count of its own.
    pub fn for_class(&self, batch: Batch) -> Batch {
        if self.names.is_empty() || batch.count > 1 {
            batch
        } else {
            Batch { count: self.names.len() as u64, ..batch }
        }
    }

    /// What of each puzzle goes to the main output.
    pub fn main_sides(&self, format: Format) -> &'static [Side] {
        if self.with_keys && !format.holds_key() { &[Side::Puzzle, Side::Key] } else { &[Side::Puzzle] }
    }

    pub fn per_page_in(&self, format: Format, side: Side) -> usize {
        if format.has_pages() { self.arrangement().per_page(side) } else { 1 }
    }

    /// Refuses a number of puzzles that would give a file too many pages.
    pub fn check_page_count(&self, puzzles: u64) -> Result<()> {
        let check = |path: &Option<PathBuf>, format, sides: &[Side]| -> Result<()> {
            if let Some(FileName::Pattern(_)) = path.as_deref().map(FileName::parse).transpose()? {
                return Ok(());
            }
            let pages = sides.iter().map(|&side| puzzles.div_ceil(self.per_page_in(format, side) as u64));
            Ok(FileTooLong::check_pages(format, pages.sum())?)
        };
        let format = self.main_format()?;
        check(&self.path, format, self.main_sides(format))?;
        if let Some(format) = self.key_format()? {
            check(&self.key_path, format, &[Side::Key])?;
        }
        Ok(())
    }

    pub fn file_format(&self, format: Format) -> FileFormat {
        FileFormat { format, dpi: self.dpi }
    }

    pub fn arrangement(&self) -> Arrangement {
        if self.grid_only {
            Arrangement::GridOnly
        } else {
            Arrangement::sheets(self.per_page, self.keys_per_page)
        }
    }

    fn format_of(&self, path: Option<&Path>, default: Format) -> Result<Format, OutputError> {
        if let Some(format) = self.format {
            return Ok(format);
        }
        let Some(extension) = path.and_then(Path::extension) else { return Ok(default) };
        let extension = extension.to_string_lossy().to_lowercase();
        let format = Format::all().find(|format| format.extensions().contains(&extension.as_str()));
        format.ok_or(OutputError::UnknownExtension(extension))
    }

    pub fn typesetter(&self, context: &Context) -> Result<Typesetter> {
        self.typesetter_with(self.fonts.load(self.content.style.font(), context)?, context)
    }

    /// As [`Self::typesetter`], when the fonts have been loaded already.
    pub fn typesetter_with(&self, fonts: Fonts, context: &Context) -> Result<Typesetter> {
        let paper = self.paper.unwrap_or_else(|| Paper::for_locale(&paper_locale()));
        let logo = match &self.logo {
            Some(path) => Some(read_picture(context, path)?),
            None => None,
        };
        Ok(Typesetter {
            fonts,
            paper,
            sizes: self.type_sizes,
            style: self.content.style,
            key_style: self.key_style,
            logo,
            arrangement: self.arrangement(),
        })
    }
}

fn paper_locale() -> String {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let named = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(variable);
    named.or_else(sys_locale::get_locale).unwrap_or_default()
}
