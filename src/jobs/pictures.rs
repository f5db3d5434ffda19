//! Gives the words of a list their pictures: those that its picture column names, or built-in ones.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::Context;
use super::unusable::{IfUnusable, UsableCheck};
use crate::diagnostic::Result;
use crate::import::{ListRow, is_picture_name};
use crate::print::{Drawing, Picture, PictureError};
use crate::words::text::{count, one_line};
use crate::words::{Entry, ListKind, SupplyError, Unusable, WordError, WordPicture, WordSpec};

const MAX_FILES: usize = 1000;
/// A built-in theme with fewer pictures than this makes a thin puzzle.
const FEW_PICTURES: usize = 6;
const MAX_NAMED: usize = 30;
const MAX_QUOTED_CHARACTERS: usize = 200;

/// What a job does with the pictures of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureUse {
    /// A word cannot be used without its picture.
    Shown,
    /// They go into the puzzle's file or the database, to be shown another time.
    Kept,
    Ignored,
}

/// Reads the picture column of one list.
pub struct PictureColumn<'a> {
    context: &'a Context,
    /// What its paths are relative to.
    folder: PathBuf,
    picture_use: PictureUse,
    /// What each cell gave, or why it gave nothing.
    known: HashMap<String, Result<WordPicture, String>>,
    files: usize,
    /// Those of pictures that are not shown, which only get a warning.
    faults: Vec<Unusable>,
    /// The rows whose cell is empty, each as its line and its word.
    bare: Vec<(usize, String)>,
}

impl<'a> PictureColumn<'a> {
    pub fn new(context: &'a Context, list: &Path, picture_use: PictureUse) -> Self {
        let folder = list.parent().unwrap_or(Path::new("")).to_owned();
        Self {
            context,
            folder,
            picture_use,
            known: HashMap::new(),
            files: 0,
            faults: Vec::new(),
            bare: Vec::new(),
        }
    }

    /// The entry with the picture that a cell names, unless `check` leaves it out or is told of a fault.
    pub fn checked(
        &mut self,
        entry: Entry,
        line: usize,
        cell: &str,
        check: &mut UsableCheck,
    ) -> Option<Entry> {
        if !check.keeps(&entry, Some(line)) {
            return None;
        }
        let picture = self.read(&ListRow { line, word: &entry.text, picture: cell, ..ListRow::default() });
        let picture = picture.map_err(|fault| check.add(Unusable { line: Some(line), fault })).ok()?;
        Some(Entry { picture, ..entry })
    }

    /// The row's picture. It fails only if pictures are shown.
    pub fn read(&mut self, row: &ListRow) -> Result<Option<WordPicture>, WordError> {
        let cell = row.picture.trim();
        if cell.is_empty() || self.picture_use == PictureUse::Ignored {
            if self.picture_use == PictureUse::Shown {
                self.bare.push((row.line, row.word.to_owned()));
            }
            return Ok(None);
        }
        let outcome = self.known.get(cell).cloned().unwrap_or_else(|| self.load(cell));
        self.known.insert(cell.to_owned(), outcome.clone());
        let fault = match outcome {
            Ok(picture) => return Ok(Some(picture)),
            Err(reason) => WordError::BadPicture(one_line(row.word), reason),
        };
        if self.picture_use == PictureUse::Shown {
            return Err(fault);
        }
        self.faults.push(Unusable { line: Some(row.line), fault });
        Ok(None)
    }

    fn load(&mut self, cell: &str) -> Result<WordPicture, String> {
        if let Some(emoji) = WordPicture::of_emoji(cell) {
            return Drawing::of(&emoji)
                .map(|_| emoji)
                .map_err(|_| format!("the built-in font has no {cell}"));
        }
        let quoted = String::from_iter(one_line(cell).chars().take(MAX_QUOTED_CHARACTERS));
        // A list that was typed on Windows has backslashes.
        let path = cell.replace('\\', "/");
        // Windows would offer the user's sign-in to any computer that a list named.
        if path.starts_with("//") {
            return Err(format!("{quoted} is on another computer"));
        }
        let path = self.folder.join(path);
        // Reading a pipe or a device might never end.
        let Some(file) = path.metadata().ok().filter(|file| file.is_file()) else {
            let fault =
                if is_picture_name(cell) { "was not found" } else { "is neither one emoji nor a file" };
            return Err(format!("{quoted} {fault}"));
        };
        self.files += 1;
        if self.files > MAX_FILES {
            return Err(format!("{quoted} is past a list's limit of {MAX_FILES} picture files"));
        }
        let picture = if file.len() > Picture::MAX_BYTES as u64 {
            Err(PictureError::FileTooLarge)
        } else {
            Picture::new(
                std::fs::read(self.context.input(&path)).map_err(|error| format!("{quoted}: {error}"))?,
            )
        };
        picture.and_then(|picture| picture.for_word()).map_err(|error| format!("{quoted}: {error}"))
    }

    /// Hands `check` the words that lack a picture to show, in a list where others have one, and takes them out.
    pub fn finish(mut self, list: &str, entries: &mut Vec<Entry>, check: &mut UsableCheck) {
        self.warn(list);
        if self.picture_use != PictureUse::Shown || self.known.is_empty() {
            return;
        }
        let pictured = share_among_repeats(entries);
        for (line, word) in self.bare.iter().filter(|(_, word)| !pictured.contains_key(word)) {
            check.add(Unusable { line: Some(*line), fault: WordError::NoPicture(one_line(word)) });
        }
        entries.retain(|entry| entry.picture.is_some());
    }

    /// Names the pictures that were not needed, and could not be read.
    pub fn warn(&mut self, list: &str) {
        let faults = std::mem::take(&mut self.faults);
        let Some(Unusable { line, fault }) = faults.first() else { return };
        let (pictures, line) = (count(faults.len(), "picture"), line.unwrap_or_default());
        self.context.omission(format!("{list}: leaving out {pictures}, as on line {line}: {fault}"));
    }
}

/// A word may have a row for each of its clues, and its picture on only one. Gives each word's picture.
fn share_among_repeats(entries: &mut [Entry]) -> HashMap<String, WordPicture> {
    let pictured =
        entries.iter().rev().filter_map(|entry| Some((entry.text.clone(), entry.picture.clone()?)));
    let pictured = HashMap::from_iter(pictured);
    for entry in entries {
        entry.picture = pictured.get(&entry.text).cloned();
    }
    pictured
}

/// Makes sure that every word that a puzzle can take has a picture. `policy` decides for a fixed list.
pub fn require(context: &Context, spec: &mut WordSpec, policy: IfUnusable) -> Result<()> {
    for list in spec.lists_mut() {
        if list.add_built_in_pictures() {
            context.notice(describe_borrowed(&list.entries));
        }
    }
    if !spec.is_pool() {
        let mut check = UsableCheck::new(spec.language(), policy);
        let pictured = share_among_repeats(spec.list.entries.to_mut());
        for entry in spec.list.entries.iter().filter(|entry| entry.picture.is_none()) {
            check.add(Unusable { line: None, fault: WordError::NoPicture(one_line(&entry.text)) });
        }
        check.finish_with_usable(context, None, !pictured.is_empty())?;
        spec.list.keep_pictured();
        ensure!(!spec.list.entries.is_empty(), SupplyError::NoPictures(None));
        return Ok(());
    }
    let dropped = spec.drop_unpictured()?;
    let list = &spec.list;
    match &list.kind {
        ListKind::BuiltInTheme(name) | ListKind::CopiedTheme { name, .. }
            if list.entries.len() < FEW_PICTURES =>
        {
            context
                .notice(format!("The theme \"{name}\" has only {}.", count(list.entries.len(), "picture")));
        }
        ListKind::BuiltInTheme(_) | ListKind::CopiedTheme { .. } => {}
        _ if dropped > 0 => {
            context.omission(format!("Leaving out {} with no picture.", count(dropped, "word")))
        }
        _ => {}
    }
    Ok(())
}

fn describe_borrowed(entries: &[Entry]) -> String {
    let pair =
        |entry: &Entry| Some(format!("{} {}", one_line(&entry.text), entry.picture.as_ref()?.as_str()));
    let pairs = Vec::from_iter(entries.iter().filter_map(pair).take(MAX_NAMED)).join(", ");
    format!(
        "The list has no pictures, so it takes built-in ones. Check that they show what you mean: {pairs}"
    )
}
