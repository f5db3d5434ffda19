//! Reads the lists of a book from a table or a folder, and gathers all of their faults.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::settings::Settings;
use crate::dictionary::title_for;
use crate::import::{ListFile, Row};
use crate::jobs::Context;
use crate::jobs::words::WordChoice;
use crate::print::layout::Faults;
use crate::search::PuzzleSpec;
use crate::words::{Word, WordList, theme_name};

/// One list of a book.
pub struct BookList {
    pub words: WordList,
    pub settings: Settings,
}

impl BookList {
    pub fn new(words: WordList) -> Self {
        Self { words, settings: Settings::default() }
    }

    /// Takes the row's word and settings, and gives back its faults.
    fn take_from(&mut self, context: &Context, row: Row, choice: &WordChoice) -> Vec<anyhow::Error> {
        let mut faults = self.settings.take_from(context, row);
        let entry = row.entry();
        match Word::new(&entry, choice.language) {
            Ok(_) => self.words.entries.push(entry),
            // A pool need not use every word.
            Err(_) if choice.pick.is_some() => {}
            Err(fault) => faults.push(fault.into()),
        }
        faults
    }
}

pub fn read(
    context: &Context,
    path: &Path,
    choice: &WordChoice,
    faults: &mut Faults,
) -> Result<Vec<BookList>> {
    let mut lists = Vec::new();
    for file in files_at(path)? {
        match read_file(context, &file, choice, faults) {
            Ok(found) => lists.extend(found),
            Err(fault) => faults.push(fault),
        }
    }
    Ok(lists)
}

/// A list for each theme that the file names, or else one that is named after the file.
fn read_file(
    context: &Context,
    path: &Path,
    choice: &WordChoice,
    faults: &mut Faults,
) -> Result<Vec<BookList>> {
    let file = ListFile::open(context.input(path), &choice.reading)?;
    let mut lists = Vec::new();
    let mut positions = HashMap::new();
    let mut title = title_of(path);
    let remarks = file.visit(|row| {
        // A theme may be named on its first row only, as with merged cells.
        if !row.theme.is_empty() {
            row.theme.clone_into(&mut title);
        }
        let position = *positions.entry(theme_name(&title)).or_insert(lists.len());
        if position == lists.len() {
            lists.push(BookList::new(WordList { title: Some(title.clone()), ..WordList::given(Vec::new()) }));
        }
        for fault in lists[position].take_from(context, row, choice) {
            faults.push(fault.context(format!("{} line {}", file.name, row.line)));
        }
        Ok(())
    })?;
    context.warnings(remarks);
    ensure!(!lists.is_empty(), "{} has no words; add some or remove it", file.name);
    Ok(lists)
}

fn title_of(file: &Path) -> String {
    if file == Path::new("-") {
        return PuzzleSpec::DEFAULT_TITLE.to_owned();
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
