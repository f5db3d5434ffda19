//! The name that the user gave an output, and the names of the files that it stands for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::OutputError;
use crate::diagnostic::Result;
use crate::print::{Placeholder, PlaceholderValues, Template};

/// File systems allow 255 bytes in a name, which leaves room for a pupil, a theme and more.
const MAX_VALUE_BYTES: usize = 90;
/// What Windows forbids in a name, which includes all that Unix does.
const FORBIDDEN: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

pub enum FileName {
    One(PathBuf),
    Pattern(PathPattern),
}

/// A path whose last part has placeholders.
pub struct PathPattern {
    pub path: PathBuf,
    pub template: Template,
    /// The names given so far, with their case folded, and how often each was asked for.
    given: HashMap<String, u64>,
}

impl FileName {
    /// A folder's name is taken as it stands, since the user may not have chosen it.
    pub fn parse(path: &Path) -> Result<Self> {
        let folder = path.parent().unwrap_or(path).to_string_lossy();
        if let Some(misplaced) = Placeholder::ALL.into_iter().find(|it| folder.contains(&it.to_string())) {
            return Err(OutputError::PlaceholderInFolder(misplaced).into());
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let template: Template = name.parse()?;
        Ok(match template.fixed() {
            Ok(fixed) if fixed == name => Self::One(path.to_owned()),
            Ok(fixed) => Self::One(path.with_file_name(fixed)),
            Err(_) => Self::Pattern(PathPattern { path: path.to_owned(), template, given: HashMap::new() }),
        })
    }

    pub fn has(&self, placeholder: Placeholder) -> bool {
        matches!(self, Self::Pattern(pattern) if pattern.template.has(placeholder))
    }

    /// Whether it gives a file for each puzzle, or for each page of puzzles.
    pub fn has_file_per_puzzle(&self) -> bool {
        [Placeholder::Number, Placeholder::Id, Placeholder::Date, Placeholder::Name]
            .into_iter()
            .any(|it| self.has(it))
    }
}

impl PathPattern {
    /// The path of one more file, whose number is padded to `digits`. If an earlier file has its name, in
    /// any case, it ends in -2, -3 and so on.
    pub fn next_path(&mut self, values: &PlaceholderValues, digits: usize) -> PathBuf {
        let wanted = not_a_device(self.template.fill(|placeholder| match placeholder {
            Placeholder::Number => format!("{:0digits$}", values.number),
            Placeholder::Id | Placeholder::Theme | Placeholder::Date | Placeholder::Name => {
                safe(&values.text(placeholder))
            }
        }));
        let ending = self.path.extension().map(|it| format!(".{}", it.to_string_lossy())).unwrap_or_default();
        let (stem, ending) = wanted.strip_suffix(&ending).map_or((&*wanted, ""), |stem| (stem, &ending));
        let mut name = wanted.clone();
        while self.given.contains_key(&folded(&name)) {
            let times = self.given.entry(folded(&wanted)).or_default();
            *times += 1;
            name = format!("{stem}-{times}{ending}");
        }
        self.given.insert(folded(&name), 1);
        self.path.with_file_name(name)
    }
}

/// Windows and macOS take names that differ only in case for the same file.
fn folded(name: &str) -> String {
    name.to_uppercase().to_lowercase()
}

/// A text as part of a file's name on any system. It cannot make the file hidden, or look like an option.
fn safe(text: &str) -> String {
    let text = text[..text.floor_char_boundary(MAX_VALUE_BYTES)].replace(FORBIDDEN, "_");
    let text = text.trim_start_matches(['.', ' ', '-']).trim_end_matches(['.', ' ']);
    if text.is_empty() { "_".into() } else { text.into() }
}

/// Windows takes `Con.pdf` for the console, whatever follows the first dot.
fn not_a_device(mut name: String) -> String {
    let stem = name.split('.').next().unwrap_or_default().trim_end();
    let capitals = stem.to_ascii_uppercase();
    let port = capitals.strip_prefix("COM").or(capitals.strip_prefix("LPT"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && number.contains(char::is_numeric));
    if is_port || ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&capitals.as_str()) {
        name.insert(stem.len(), '_');
    }
    name
}
