//! Reads the words that are to be kept out of a pool, from lists, from puzzles that were made before, and from books'
//! lock files.

use std::collections::HashSet;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::{Context, input};
use crate::diagnostic::Result;
use crate::import::puzzles::{self, Holds};
use crate::import::{AMBIGUOUS_LIST, ListFile, ListInput, Reading, without_reading_advice};
use crate::search::record::RecordError;
use crate::words::Theme;

/// Fewer words than this may all be in a theme by chance.
const WORDS_TO_TELL_A_THEME: usize = 5;

/// What is needed of a puzzle of any kind.
#[derive(Deserialize)]
struct StoredPuzzle {
    #[serde(default)]
    title: String,
    /// Only a wheel has them.
    #[serde(default)]
    letters: Vec<String>,
    words: Vec<StoredWord>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum StoredWord {
    Placed { text: String },
    OfWheel(String),
}

/// What is needed of a line of a lock file. Its header has no puzzle.
#[derive(Deserialize)]
struct LockLine {
    kind: Option<String>,
    #[serde(default)]
    in_book: bool,
    puzzle: Option<StoredPuzzle>,
}

/// What the user's files rule out.
#[derive(Default)]
pub struct Excluded {
    pub words: Vec<String>,
    /// The title of each puzzle, and which of the words it has.
    puzzles: Vec<(String, Range<usize>)>,
}

impl Excluded {
    pub fn read(context: &Context, paths: &[PathBuf]) -> Result<Self> {
        let mut excluded = Self::default();
        for path in paths {
            read_file(context, context.input(path), &mut excluded).map_err(without_reading_advice)?;
        }
        Ok(excluded)
    }

    /// Whether a puzzle has the theme's title or, since it may have been given another, only the theme's words.
    pub fn has_used(&self, theme: &Theme) -> bool {
        if self.puzzles.is_empty() {
            return false;
        }
        let own: HashSet<String> = theme.list().entries.iter().map(|it| it.text.to_lowercase()).collect();
        self.puzzles.iter().any(|(title, words)| {
            let is_own = |word: &String| own.contains(&word.to_lowercase());
            title.eq_ignore_ascii_case(theme.title)
                || (words.len() >= WORDS_TO_TELL_A_THEME && self.words[words.clone()].iter().all(is_own))
        })
    }

    fn add(&mut self, puzzle: StoredPuzzle) {
        let start = self.words.len();
        // A wheel's short words are in most other wheels too, so only those that use every letter count.
        self.words.extend(puzzle.words.into_iter().filter_map(|word| match word {
            StoredWord::Placed { text } => Some(text),
            StoredWord::OfWheel(text) => (text.len() == puzzle.letters.len()).then_some(text),
        }));
        self.puzzles.push((puzzle.title, start..self.words.len()));
    }
}

fn read_file(context: &Context, path: &Path, excluded: &mut Excluded) -> Result<()> {
    let (name, reading) = (input::name_of(path), Reading::default());
    let file = match input::list_input(path, &reading)? {
        ListInput::File(bytes) if is_lock(&bytes) => {
            return puzzles::visit(&name, &bytes[..], |json| {
                let line: LockLine = serde_json::from_str(json).map_err(RecordError::from)?;
                // A lock file also keeps the puzzles that have left its book.
                line.puzzle.filter(|_| line.in_book).into_iter().for_each(|puzzle| excluded.add(puzzle));
                Ok(())
            });
        }
        ListInput::File(bytes) if puzzles::holds(&bytes[..]) == Holds::Puzzles => {
            return puzzles::visit(&name, &bytes[..], |json| {
                excluded.add(serde_json::from_str(json).map_err(RecordError::from)?);
                Ok(())
            });
        }
        list => ListFile::new(name, list, &reading)?,
    };
    excluded.words.extend(match words_of_list(context, &file) {
        // Where there are several sheets or columns to choose from, all of them are meant.
        Err(fault) if fault.is(AMBIGUOUS_LIST) => words_of_list(context, &file.with_every_list())?,
        outcome => outcome?,
    });
    Ok(())
}

fn is_lock(bytes: &[u8]) -> bool {
    let json = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    let header = serde_json::Deserializer::from_slice(json).into_iter::<LockLine>().next();
    matches!(header, Some(Ok(LockLine { kind: Some(kind), .. })) if kind == "lock")
}

fn words_of_list(context: &Context, file: &ListFile) -> Result<Vec<String>> {
    let mut words = Vec::new();
    let remarks = file.visit(|row| {
        words.push(row.word.to_owned());
        Ok(())
    })?;
    context.remarks_without_advice(remarks);
    Ok(words)
}
