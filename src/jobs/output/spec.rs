//! Where pages go, and in which formats.

use std::path::{Path, PathBuf};

use super::OutputError;
use crate::print::Format;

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
    pub sharing: Sharing,
}

/// Whether pupils who are alike get one puzzle, and one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    OwnPuzzle,
    SamePuzzle,
}

impl Default for OutputSpec {
    fn default() -> Self {
        Self {
            path: None,
            format: None,
            default_format: Format::Text,
            with_keys: false,
            key_path: None,
            sharing: Sharing::OwnPuzzle,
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

    /// Whether anything is written in a format that is made for paper.
    pub fn is_for_paper(&self) -> Result<bool, OutputError> {
        Ok(self.main_format()?.is_for_paper() || self.key_format()?.is_some_and(Format::is_for_paper))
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
}

/// The format of a file that can only hold laid-out pages, such as a cover. It is PDF if the name has no ending.
pub fn paged_format(path: &Path) -> Option<Format> {
    OutputSpec::default().format_of(Some(path), Format::Pdf).ok().filter(|format| format.has_pages())
}
