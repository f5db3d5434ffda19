//! Reads the lists of a book from a table or a folder, and gathers all of their faults.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow, bail, ensure};
use clap::ValueEnum;

use super::context::Context;
use super::options::{SourceOptions, Words, shape_named};
use crate::dictionary::{theme_name, title_for};
use crate::import::{ListFile, Row};
use crate::search::{Difficulty, Leftover, Request, Shape, Size};
use crate::words::{Language, Word};

/// One list of a book.
pub struct Chapter {
    pub words: Words,
    pub settings: Settings,
}

/// What a table says about one list. It overrules the options.
#[derive(Default)]
pub struct Settings {
    difficulty: Setting<Difficulty>,
    size: Setting<Size>,
    shape: Setting<Shape>,
    message: Setting<String>,
}

/// A value, with the text that gave it.
struct Setting<T>(Option<(String, Option<T>)>);

impl<T> Default for Setting<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Setting<T> {
    /// A setting may be on any of a list's rows, or repeated on them all.
    fn take_from(&mut self, cell: &str, parse: impl FnOnce(&str) -> Result<T>) -> Result<()> {
        match &self.0 {
            _ if cell.is_empty() => {}
            Some((earlier, _)) if earlier.to_lowercase() == cell.to_lowercase() => {}
            Some((earlier, _)) => {
                bail!("it says \"{cell}\", but an earlier row of its theme says \"{earlier}\"; keep one")
            }
            None => self.0.insert((cell.to_owned(), None)).1 = Some(parse(cell)?),
        }
        Ok(())
    }

    fn value(self) -> Option<T> {
        self.0?.1
    }
}

impl Settings {
    fn take_from(&mut self, row: Row) -> [Result<()>; 4] {
        let unknown =
            |text: &str| anyhow!("\"{text}\" is not a difficulty; use easy, medium, hard or expert");
        [
            self.difficulty.take_from(row.difficulty, |text| {
                Difficulty::from_str(text, true).map_err(|_| unknown(text))
            }),
            self.size.take_from(row.size, |text| Ok(text.parse()?)),
            self.shape.take_from(row.shape, shape_named),
            self.message.take_from(row.message, |text| Ok(text.to_owned())),
        ]
    }

    pub fn apply(self, request: Request) -> Request {
        Request {
            difficulty: self.difficulty.value().unwrap_or(request.difficulty),
            size: self.size.value().or(request.size),
            shape: self.shape.value().unwrap_or(request.shape),
            leftover: self.message.value().map_or(request.leftover, Leftover::Message),
            ..request
        }
    }
}

impl Chapter {
    pub fn new(words: Words) -> Self {
        Self { words, settings: Settings::default() }
    }
}

pub fn read(
    context: &Context,
    path: &Path,
    source: &SourceOptions,
    language: Language,
    faults: &mut Vec<anyhow::Error>,
) -> Result<Vec<Chapter>> {
    let (mut chapters, mut positions) = (Vec::<Chapter>::new(), HashMap::new());
    for file in files_at(path)? {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        // A number that only puts the files in order is not part of the title.
        let unnumbered = name
            .trim_start_matches(|c: char| c.is_ascii_digit())
            .strip_prefix(['-', '_', ' ', '.'])
            .unwrap_or(&name);
        let mut title = title_for(if file == Path::new("-") { Request::DEFAULT_TITLE } else { unnumbered });
        let mut rows = 0;
        let read = ListFile::open(&file, &source.reading.reading()).and_then(|list| {
            list.visit(|row| {
                rows += 1;
                // A theme may be named on its first row only, as with merged cells.
                if !row.theme.is_empty() {
                    title = row.theme.to_owned();
                }
                let position = *positions.entry((file.clone(), theme_name(&title))).or_insert_with(|| {
                    chapters.push(Chapter::new(Words {
                        title: Some(title.clone()),
                        ..Words::given(Vec::new(), language)
                    }));
                    chapters.len() - 1
                });
                let word = Word::new(&row.entry(), language)
                    .map(|_| chapters[position].words.entries.push(row.entry()));
                let word = if source.pick.is_some() { Ok(()) } else { word.map_err(Into::into) };
                let row_faults = chapters[position]
                    .settings
                    .take_from(row)
                    .into_iter()
                    .chain([word])
                    .filter_map(Result::err);
                faults.extend(
                    row_faults.map(|fault| fault.context(format!("{} line {}", list.name, row.line))),
                );
                Ok(())
            })
        });
        match read {
            Ok(_) if rows == 0 => {
                faults.push(anyhow!("{} has no words; add some or remove it", file.display()))
            }
            Ok(remarks) => remarks.into_iter().for_each(|remark| context.notice(remark)),
            Err(fault) => faults.push(fault),
        }
    }
    Ok(chapters)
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
