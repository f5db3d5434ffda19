//! The lock file, which keeps a book's puzzles so that no later release changes them.
//!
//! It is JSON Lines: a header, and then a puzzle on each line, in the order of their keys. A puzzle that has
//! left the book stays in the file, so that undoing a change brings back the one that was proofed.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::changes::{Changes, LockedChapter};
use super::covers::{BookSize, Covers};
use super::limits::MAX_LOCK_MEGABYTES;
use super::plan::{Owner, PlannedChapter};
use super::recipe::Recipe;
use super::themes::ThemeRecord;
use super::{BookError, Caution, LockSpec};
use crate::diagnostic::{AddContext, Code, Result};
use crate::id::PuzzleId;
use crate::jobs::input;
use crate::print::AnyPuzzle;
use crate::words::escapes::to_json;
use crate::words::text::count;

const FORMAT: u32 = 1;
const KIND: &str = "lock";
const GENERATOR_OF_0_2: u32 = 2;

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it has format {0}, from a newer release of wordyard")]
    Newer(u32),
    #[error("it is not the lock file of a book")]
    Foreign,
}

pub const DAMAGED_LOCK: Code = "damaged_lock";

diagnose! { LockError,
    Self::Damaged(_) =>
        failure!(DAMAGED_LOCK; "put back a good copy, or add ", Update, " to make every puzzle anew"),
    Self::Newer(_) => failure!("newer_lock"; "upgrade to read it"),
    Self::Foreign => failure!("not_a_lock"; "move it away, or give the book file another name"),
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct LockHeader {
    format: u32,
    kind: String,
    /// The one that was chosen for a book that has none.
    seed: Option<String>,
    /// The book's puzzles that come from files. Release 0.2.0 did not list them.
    finished: Option<Vec<PuzzleId>>,
    /// A hash of the clues of each of those, which are no part of its ID.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    finished_clues: BTreeMap<PuzzleId, String>,
    #[serde(default)]
    chapters: Vec<LockedChapter>,
    #[serde(default, skip_serializing_if = "Covers::is_empty")]
    covers: Covers,
    /// The themes that were chosen for each `all-themes` chapter, by the hash of its settings.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    themes: BTreeMap<String, Vec<String>>,
}

#[derive(Serialize, Deserialize)]
struct LockedPuzzle {
    key: String,
    in_book: bool,
    /// Release 0.2.0 named none.
    #[serde(skip_serializing_if = "Option::is_none")]
    owner: Option<Owner>,
    puzzle: Box<RawValue>,
    #[serde(skip)]
    was_in_book: bool,
    #[serde(skip)]
    line: usize,
}

#[derive(Default)]
pub struct Lock {
    pub path: PathBuf,
    pub changes: Changes,
    /// Whether every puzzle is made anew. The records then only say which list has which numbers.
    is_update: bool,
    /// The file as it was, if there was one.
    old_text: Option<String>,
    /// As it is to be written.
    header: LockHeader,
    records: BTreeMap<String, LockedPuzzle>,
    former_clues: BTreeMap<PuzzleId, String>,
    /// Whether the file says which finished puzzles the last build had.
    knows_finished: bool,
    /// The puzzles of the last build that this one has not had so far.
    unmet: HashSet<PuzzleId>,
}

impl Lock {
    pub fn open(spec: &LockSpec) -> Result<Self> {
        let mut lock =
            Self { path: spec.path.clone(), is_update: spec.update, knows_finished: true, ..Self::default() };
        if !spec.path.exists() {
            return Ok(lock);
        }
        let text = String::from_utf8_lossy(&input::read_bytes(&spec.path)?).replace('\r', "");
        let outcome = lock.read(text.trim_start_matches('\u{FEFF}'));
        lock.old_text = Some(text);
        if let Err(fault) = outcome {
            // Updating is the way out of damage, but must not replace a file that is something else.
            if !(spec.update && fault.is(DAMAGED_LOCK)) {
                return Err(fault);
            }
        }
        if spec.update {
            lock.records.retain(|_, record| record.was_in_book);
            lock.header.themes.clear();
        }
        Ok(lock)
    }

    fn read(&mut self, text: &str) -> Result<()> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, json)| !json.trim().is_empty());
        let (line, json) = lines.next().unwrap_or((1, ""));
        self.header = read_header(json).with_context(|| place(&self.path, line))?;
        self.former_clues = std::mem::take(&mut self.header.finished_clues);
        self.knows_finished = self.header.finished.is_some();
        self.unmet.extend(self.header.finished.take().into_iter().flatten());
        for (line, json) in lines {
            let (record, id) = read_record(json).with_context(|| place(&self.path, line))?;
            if record.in_book {
                self.unmet.insert(id);
            }
            let record = LockedPuzzle { in_book: false, was_in_book: record.in_book, line, ..record };
            self.records.insert(record.key.clone(), record);
        }
        Ok(())
    }

    /// Whether there is no file yet.
    pub fn is_new(&self) -> bool {
        self.old_text.is_none()
    }

    pub fn seed(&self) -> Option<&str> {
        self.header.seed.as_deref()
    }

    /// The seed that was chosen before, or else this one, which is then kept.
    pub fn seed_or(&mut self, fresh: String) -> String {
        self.header.seed.get_or_insert(fresh).clone()
    }

    pub fn puzzle(&self, key: &str) -> Result<Option<AnyPuzzle>> {
        let Some(record) = self.records.get(key).filter(|_| !self.is_update) else { return Ok(None) };
        let puzzle =
            AnyPuzzle::from_json(record.puzzle.get()).map_err(|fault| LockError::Damaged(fault.to_string()));
        puzzle.map(Some).with_context(|| place(&self.path, record.line))
    }

    /// The records of a recipe, with their numbers.
    fn records_of(&self, recipe: &Recipe) -> impl Iterator<Item = (u64, &LockedPuzzle)> {
        let prefix = recipe.key_prefix();
        let records = self.records.range(prefix.clone()..);
        let numbered = records.map_while(move |(key, record)| Some((key.strip_prefix(&prefix)?, record)));
        numbered.filter_map(|(nth, record)| Some((nth.parse().ok()?, record)))
    }

    pub fn has_any(&self, recipe: &Recipe) -> bool {
        !self.is_update && self.records_of(recipe).next().is_some()
    }

    /// Whether the last build had the puzzle. Ask before any puzzle of this build is noted.
    pub fn had(&self, id: PuzzleId) -> bool {
        self.unmet.contains(&id)
    }

    /// For each puzzle of a recipe that has an owner: its number, that owner, and whether the last build had it.
    pub fn owners(&self, recipe: &Recipe) -> impl Iterator<Item = (u64, &Owner, bool)> {
        self.records_of(recipe)
            .filter_map(|(nth, record)| Some((nth, record.owner.as_ref()?, record.was_in_book)))
    }

    pub fn was_in_book(&self, key: &str) -> bool {
        self.records.get(key).is_some_and(|record| record.was_in_book)
    }

    pub fn set_owner(&mut self, key: &str, owner: &Owner) {
        if let Some(record) = self.records.get_mut(key) {
            record.owner = Some(owner.clone());
        }
    }

    /// Stores a puzzle that has just been made.
    pub fn put(&mut self, key: &str, puzzle: &AnyPuzzle) -> Result<()> {
        let puzzle = serde_json::from_slice(&puzzle.json()?)?;
        let record = LockedPuzzle {
            key: key.to_owned(),
            in_book: false,
            owner: None,
            puzzle,
            was_in_book: false,
            line: 0,
        };
        self.records.insert(key.to_owned(), record);
        Ok(())
    }

    /// Stores a puzzle again, with its new clues.
    pub fn put_reworded(&mut self, key: &str, puzzle: &AnyPuzzle) -> Result<()> {
        self.changes.reworded.push((puzzle.number(), puzzle.name()));
        self.put(key, puzzle)
    }

    /// Notes that the book has the puzzle that is stored under the key.
    pub fn keep(&mut self, key: &str, puzzle: &AnyPuzzle, owner: &Owner) {
        if let Some(record) = self.records.get_mut(key) {
            record.in_book = true;
            record.owner = Some(owner.clone());
        }
        self.meet(puzzle);
    }

    /// Notes that the book has a puzzle from a file, which need not be stored. `clues` is a hash of them.
    pub fn note_finished(&mut self, puzzle: &AnyPuzzle, clues: String) {
        self.header.finished.get_or_insert_default().push(puzzle.id());
        if self.former_clues.get(&puzzle.id()).is_some_and(|former| *former != clues) {
            self.changes.reworded.push((puzzle.number(), puzzle.name()));
        }
        self.header.finished_clues.insert(puzzle.id(), clues);
        if self.knows_finished {
            self.meet(puzzle);
        }
    }

    pub fn note_chapters(&mut self, chapters: &[PlannedChapter]) {
        self.header.chapters = self.changes.note_moves(&self.header.chapters, chapters);
    }

    pub fn note_cover(&mut self, made: Option<(&Path, &str)>, size: BookSize) -> Vec<Caution> {
        self.header.covers.update(&self.path, made, size)
    }

    fn meet(&mut self, puzzle: &AnyPuzzle) {
        if !self.unmet.remove(&puzzle.id()) {
            self.changes.changed.push((puzzle.number(), puzzle.name()));
        }
    }

    /// What the file should hold, unless it does so already.
    pub fn new_text(&self) -> Result<Option<String>> {
        let finished = Some(self.header.finished.clone().unwrap_or_default());
        let header = LockHeader { format: FORMAT, kind: KIND.to_owned(), finished, ..self.header.clone() };
        let mut text = to_json(&header)? + "\n";
        for record in self.records.values().filter(|record| record.in_book || !self.is_update) {
            text += &to_json(record)?;
            text.push('\n');
        }
        ensure!(text.len() <= MAX_LOCK_MEGABYTES << 20, BookError::LockTooLarge);
        Ok(if self.old_text.as_ref() == Some(&text) { None } else { Some(text) })
    }

    /// How the book differs from its last build, in a few sentences.
    pub fn report(&self) -> Vec<String> {
        let changed = self.changes.changed.len();
        if self.is_new() {
            let (path, puzzles) = (self.path.display(), count(changed, "new puzzle"));
            let sentence = format!("There was no lock file, so {path} starts with {puzzles}.");
            return if changed > 0 { vec![sentence] } else { Vec::new() };
        }
        let mut sentences = vec![self.changes.summary()];
        if !self.knows_finished && !self.header.finished_clues.is_empty() {
            sentences
                .push("The lock file did not list the finished puzzles, so they were not compared.".into());
        }
        sentences.extend(self.changes.details());
        if self.unmet.len() > changed {
            sentences.push(format!("The book has {} fewer.", count(self.unmet.len() - changed, "puzzle")));
        }
        if self.header.covers.has_new_grid() {
            sentences.push("The cover's grid is new.".into());
        }
        sentences
    }
}

impl ThemeRecord for Lock {
    fn has_any_from_0_2(&self, recipe: &Recipe) -> bool {
        #[derive(Deserialize)]
        struct Made {
            generator: u32,
        }
        let is_old = |(_, record): (u64, &LockedPuzzle)| {
            serde_json::from_str(record.puzzle.get())
                .is_ok_and(|Made { generator }| generator <= GENERATOR_OF_0_2)
        };
        !self.is_update && self.records_of(recipe).any(is_old)
    }

    fn titles_outside(&self, chapter: Option<&str>) -> HashSet<&str> {
        let kept = self.records.values().filter(|record| record.was_in_book && !self.is_update);
        let owners = kept.filter_map(|record| record.owner.as_ref());
        owners.filter(|owner| owner.chapter.as_deref() != chapter).map(|owner| owner.list.as_str()).collect()
    }

    fn themes(&self, request: &Recipe) -> Option<&Vec<String>> {
        self.header.themes.get(request.as_seed())
    }

    fn keep_themes(&mut self, request: &Recipe, names: Vec<String>) {
        self.header.themes.insert(request.as_seed().to_owned(), names);
    }
}

fn place(path: &Path, line: usize) -> String {
    format!("{} line {line}", path.display())
}

/// serde counts lines within the one line that it is given, so its own position would mislead.
fn damaged(fault: serde_json::Error) -> LockError {
    LockError::Damaged(
        if fault.is_eof() { "the line is cut short" } else { "the line has been altered" }.to_owned(),
    )
}

fn read_header(json: &str) -> Result<LockHeader> {
    // Another program's lock file, such as Cargo's or Yarn's, does not start as JSON or a merge conflict does.
    ensure!(json.is_empty() || json.starts_with(['{', '<', '\0']), LockError::Foreign);
    let header: LockHeader = serde_json::from_str(json).map_err(damaged)?;
    ensure!(header.kind == KIND, LockError::Foreign);
    ensure!(header.format <= FORMAT, LockError::Newer(header.format));
    Ok(header)
}

fn read_record(json: &str) -> Result<(LockedPuzzle, PuzzleId), LockError> {
    #[derive(Deserialize)]
    struct Identified {
        id: PuzzleId,
    }
    let record: LockedPuzzle = serde_json::from_str(json).map_err(damaged)?;
    let Identified { id } = serde_json::from_str(record.puzzle.get()).map_err(damaged)?;
    Ok((record, id))
}
