//! Reads the lists of a book from a table or a folder, and gathers all of their faults.

mod settings;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
pub use settings::Settings;

use super::context::Context;
use super::options::{SourceOptions, Words};
use crate::dictionary::{theme_name, title_for};
use crate::import::{ListFile, Row};
use crate::print::layout::Faults;
use crate::search::Request;
use crate::words::{Language, Word};

/// One list of a book.
pub struct Chapter {
    pub words: Words,
    pub settings: Settings,
}

impl Chapter {
    pub fn new(words: Words) -> Self {
        Self { words, settings: Settings::default() }
    }

    /// Takes the row's word and settings, and gives back its faults.
    fn take_from(&mut self, row: Row, source: &SourceOptions) -> Vec<anyhow::Error> {
        let (mut faults, entry) = (Vec::from_iter(self.settings.take_from(row)), row.entry());
        match Word::new(&entry, self.words.language) {
            Ok(_) => self.words.entries.push(entry),
            // A pool need not use every word.
            Err(_) if source.pick.is_some() => {}
            Err(fault) => faults.push(fault.into()),
        }
        faults
    }
}

pub fn read(
    context: &Context,
    path: &Path,
    source: &SourceOptions,
    language: Language,
    faults: &mut Faults,
) -> Result<Vec<Chapter>> {
    let mut chapters = Vec::new();
    for file in files_at(path)? {
        let outcome = read_file(context, &file, source, language, faults);
        chapters.extend(faults.note(outcome).unwrap_or_default());
    }
    Ok(chapters)
}

/// A list for each theme that the file names, or else one that is named after the file.
fn read_file(
    context: &Context,
    file: &Path,
    source: &SourceOptions,
    language: Language,
    faults: &mut Faults,
) -> Result<Vec<Chapter>> {
    let list = ListFile::open(file, &source.reading.reading())?;
    let (mut chapters, mut positions, mut title) = (Vec::new(), HashMap::new(), title_of(file));
    let remarks = list.visit(|row| {
        // A theme may be named on its first row only, as with merged cells.
        if !row.theme.is_empty() {
            row.theme.clone_into(&mut title);
        }
        let position = *positions.entry(theme_name(&title)).or_insert_with(|| {
            let words = Words { title: Some(title.clone()), ..Words::given(Vec::new(), language) };
            chapters.push(Chapter::new(words));
            chapters.len() - 1
        });
        for fault in chapters[position].take_from(row, source) {
            faults.push(fault.context(format!("{} line {}", list.name, row.line)));
        }
        Ok(())
    })?;
    context.notices(remarks);
    ensure!(!chapters.is_empty(), "{} has no words; add some or remove it", list.name);
    Ok(chapters)
}

fn title_of(file: &Path) -> String {
    if file == Path::new("-") {
        return Request::DEFAULT_TITLE.to_owned();
    }
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    // A number that only puts the files in order is not part of the title.
    let after_number = name.trim_start_matches(|character: char| character.is_ascii_digit());
    let unnumbered =
        after_number.strip_prefix(['-', '_', ' ', '.']).map(|rest| rest.trim_start_matches(['-', ' ']));
    title_for(unnumbered.filter(|rest| !rest.is_empty()).unwrap_or(&name))
}

/// The file itself, or those in the folder, with 2 before 10.
fn files_at(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let listing = path.read_dir().and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut files: Vec<PathBuf> = listing.with_context(|| format!("cannot read {}", path.display()))?;
    let name = |file: &Path| file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    // Hidden files, and the lock files of open spreadsheets.
    files.retain(|file| file.is_file() && !name(file).starts_with(['.', '~']));
    files.sort_by(|a, b| alphanumeric_sort::compare_str(name(a), name(b)).then(a.cmp(b)));
    ensure!(!files.is_empty(), "{} has no files; put a word list in it for each puzzle", path.display());
    Ok(files)
}
