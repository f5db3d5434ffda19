//! What to write, where, and how it should look.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{FontChoices, OutputError};
use crate::jobs::Context;
use crate::print::layout::{TypeSizes, Typesetter};
use crate::print::{BuiltInFont, Content, Format, Paper};

#[derive(Clone, Debug)]
pub struct OutputSpec {
    /// Without one, or with `-`, the output goes to standard output.
    pub path: Option<PathBuf>,
    /// Without one, each file's name decides.
    pub format: Option<Format>,
    /// The format when neither `format` nor a name decides.
    pub default_format: Format,
    /// Whether the keys follow the puzzles.
    pub with_keys: bool,
    /// A file for the keys alone.
    pub key_path: Option<PathBuf>,
    pub content: Content,
    pub lowercase: bool,
    /// Without one, the paper is the usual one of the user's locale.
    pub paper: Option<Paper>,
    pub type_sizes: TypeSizes,
    pub fonts: FontChoices,
}

impl Default for OutputSpec {
    fn default() -> Self {
        Self {
            path: None,
            format: None,
            default_format: Format::Text,
            with_keys: false,
            key_path: None,
            content: Content::default(),
            lowercase: false,
            paper: None,
            type_sizes: TypeSizes::REGULAR,
            fonts: FontChoices::default(),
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
        let fonts = self.fonts.load(BuiltInFont::default(), context)?;
        let paper = self.paper.unwrap_or_else(|| Paper::for_locale(&paper_locale()));
        Ok(Typesetter { fonts, paper, sizes: self.type_sizes })
    }
}

fn paper_locale() -> String {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let named = ["LC_ALL", "LC_PAPER", "LANG"].into_iter().find_map(variable);
    named.or_else(sys_locale::get_locale).unwrap_or_default()
}
