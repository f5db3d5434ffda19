//! The lock file, which keeps a book's puzzles so that no later release changes them.
//!
//! It is JSON Lines: a header, and then a puzzle on each line, in the order of their keys. A puzzle that has
//! left the book stays in the file, so that undoing a change brings back the one that was proofed.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::covers::Covers;
use super::limits::MAX_LOCK_MEGABYTES;
use super::moves::{self, ChapterMove, LockedChapter};
use super::plan::PlannedChapter;
use super::recipe::Recipe;
use super::twins::{Guess, Owner};
use super::{BookError, LockSpec};
use crate::id::PuzzleId;
use crate::jobs::input;
use crate::print::AnyPuzzle;
use crate::words::escapes::to_json;
use crate::words::text::{count, one_line};

const FORMAT: u32 = 1;
const KIND: &str = "lock";
/// More changed puzzles than this are told by their numbers alone.
const MAX_NAMED: usize = 12;

#[derive(Debug, thiserror::Error)]
pub enum LockError {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it has format {0}, from a newer release of wordyard")]
    Newer(u32),
    #[error("it is not the lock file of a book")]
    Foreign,
}

diagnose! { LockError,
    Self::Damaged(_) =>
        failure!("damaged_lock"; "put back a good copy, or add ", Update, " to make every puzzle anew"),
    Self::Newer(_) => failure!("newer_lock"; "upgrade to read it"),
    Self::Foreign => failure!("not_a_lock"; "move it away, or give the book file another name"),
}

#[derive(Serialize, Deserialize)]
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

pub struct Lock {
    pub path: PathBuf,
    pub covers: Covers,
    pub guesses: BTreeSet<Guess>,
    /// Whether every puzzle is made anew. The records then only say which list has which numbers.
    is_update: bool,
    /// The file as it was, if there was one.
    old_text: Option<String>,
    seed: Option<String>,
    records: BTreeMap<String, LockedPuzzle>,
    finished: Vec<PuzzleId>,
    finished_clues: BTreeMap<PuzzleId, String>,
    former_clues: BTreeMap<PuzzleId, String>,
    chapters: Vec<LockedChapter>,
    moves: Vec<ChapterMove>,
    /// Whether the file says which finished puzzles the last build had.
    knows_finished: bool,
    /// The puzzles of the last build that this one has not had so far.
    unmet: HashSet<PuzzleId>,
    /// The numbers and names of the puzzles that the last build did not have.
    changed: Vec<(u64, String)>,
    /// Likewise for the puzzles whose clues are not those that the file had.
    reworded: Vec<(u64, String)>,
}

impl Lock {
    pub fn open(spec: &LockSpec) -> Result<Self> {
        let mut lock = Self {
            path: spec.path.clone(),
            covers: Covers::default(),
            guesses: BTreeSet::new(),
            is_update: spec.update,
            old_text: None,
            seed: None,
            records: BTreeMap::new(),
            finished: Vec::new(),
            finished_clues: BTreeMap::new(),
            former_clues: BTreeMap::new(),
            chapters: Vec::new(),
            moves: Vec::new(),
            knows_finished: true,
            unmet: HashSet::new(),
            changed: Vec::new(),
            reworded: Vec::new(),
        };
        if !spec.path.exists() {
            return Ok(lock);
        }
        let text = String::from_utf8_lossy(&input::read_bytes(&spec.path)?).replace('\r', "");
        let outcome = lock.read(text.trim_start_matches('\u{FEFF}'));
        lock.old_text = Some(text);
        if let Err(fault) = outcome {
            // Updating is the way out of damage, but must not replace a file that is something else.
            let is_damaged = matches!(fault.downcast_ref(), Some(LockError::Damaged(_)));
            if !(spec.update && is_damaged) {
                return Err(fault);
            }
        }
        if spec.update {
            lock.records.retain(|_, record| record.was_in_book);
        }
        Ok(lock)
    }

    fn read(&mut self, text: &str) -> Result<()> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, json)| !json.trim().is_empty());
        let (line, json) = lines.next().unwrap_or((1, ""));
        let header = read_header(json).with_context(|| place(&self.path, line))?;
        self.seed = header.seed;
        self.covers = header.covers;
        self.chapters = header.chapters;
        self.former_clues = header.finished_clues;
        self.knows_finished = header.finished.is_some();
        self.unmet.extend(header.finished.into_iter().flatten());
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
        self.seed.as_deref()
    }

    /// The seed that was chosen before, or else this one, which is then kept.
    pub fn seed_or(&mut self, fresh: String) -> String {
        self.seed.get_or_insert(fresh).clone()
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

    /// Whether the last build had the puzzle. It is to be asked before this one has met any.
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
        self.reworded.push((puzzle.number(), puzzle.name()));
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
        self.finished.push(puzzle.id());
        if self.former_clues.get(&puzzle.id()).is_some_and(|former| *former != clues) {
            self.reworded.push((puzzle.number(), puzzle.name()));
        }
        self.finished_clues.insert(puzzle.id(), clues);
        if self.knows_finished {
            self.meet(puzzle);
        }
    }

    pub fn note_chapters(&mut self, chapters: &[PlannedChapter]) {
        (self.chapters, self.moves) = moves::follow(&self.chapters, chapters);
    }

    fn meet(&mut self, puzzle: &AnyPuzzle) {
        if !self.unmet.remove(&puzzle.id()) {
            self.changed.push((puzzle.number(), puzzle.name()));
        }
    }

    /// What the file should hold, unless it does so already.
    pub fn new_text(&self) -> Result<Option<String>> {
        let header = LockHeader {
            format: FORMAT,
            kind: KIND.to_owned(),
            seed: self.seed.clone(),
            finished: Some(self.finished.clone()),
            finished_clues: self.finished_clues.clone(),
            chapters: self.chapters.clone(),
            covers: self.covers.clone(),
        };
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
        let changed = self.changed.len();
        let puzzles = count(changed, "puzzle");
        let mut sentences = Vec::new();
        if self.is_new() {
            if changed > 0 {
                let puzzles = count(changed, "new puzzle");
                sentences.push(format!(
                    "There was no lock file, so {} starts with {puzzles}.",
                    self.path.display()
                ));
            }
            return sentences;
        }
        sentences.push(match changed {
            0 if self.moves.is_empty() && self.guesses.is_empty() => "No puzzle has changed.".to_owned(),
            0 => "No puzzle is new.".to_owned(),
            1 => format!("1 puzzle is new or changed: {}.", names(&self.changed)),
            _ => format!("{puzzles} are new or changed: {}.", names(&self.changed)),
        });
        if !self.knows_finished && !self.finished.is_empty() {
            sentences
                .push("The lock file did not list the finished puzzles, so they were not compared.".into());
        }
        sentences.extend(tell_moves(&self.moves));
        sentences.extend(tell_guesses(&self.guesses));
        if !self.reworded.is_empty() {
            let puzzles = count(self.reworded.len(), "puzzle");
            sentences.push(format!("There are new clues in {puzzles}: {}.", names(&self.reworded)));
        }
        if self.unmet.len() > changed {
            sentences.push(format!("The book has {} fewer.", count(self.unmet.len() - changed, "puzzle")));
        }
        if self.covers.has_new_grid() {
            sentences.push("The cover's grid is new.".into());
        }
        sentences
    }
}

fn tell_moves(moves: &[ChapterMove]) -> Vec<String> {
    if moves.len() > MAX_NAMED {
        let puzzles = Vec::from_iter(moves.iter().flat_map(|moved| &moved.puzzles).cloned());
        return vec![format!("{} puzzles are in other chapters: {}.", puzzles.len(), names(&puzzles))];
    }
    let chapter = |title: &Option<String>| match title {
        Some(title) => format!("\"{}\"", one_line(title)),
        None => "the untitled chapter".to_owned(),
    };
    let tell = |ChapterMove { from, to, puzzles }: &ChapterMove| {
        let how_many = count(puzzles.len(), "puzzle");
        format!("{how_many} went from {} to {}: {}.", chapter(from), chapter(to), names(puzzles))
    };
    moves.iter().map(tell).collect()
}

fn tell_guesses(guesses: &BTreeSet<Guess>) -> Option<String> {
    let tell =
        |Guess { title, former_title }: &Guess| format!("\"{title}\" was taken for \"{former_title}\"");
    let mut told = Vec::from_iter(guesses.iter().take(MAX_NAMED).map(tell));
    if guesses.len() > MAX_NAMED {
        told.push(format!("and {} more", guesses.len() - MAX_NAMED));
    }
    let told = told.join("; ");
    (!guesses.is_empty())
        .then(|| format!("Alike chapters were matched by their order, since their titles are new: {told}."))
}

fn names(puzzles: &[(u64, String)]) -> String {
    if puzzles.len() <= MAX_NAMED {
        return Vec::from_iter(puzzles.iter().map(|(_, name)| name.as_str())).join("; ");
    }
    let runs = puzzles.chunk_by(|one, next| one.0 + 1 == next.0).map(|run| match run {
        [(first, _), .., (last, _)] => format!("{first} to {last}"),
        _ => run[0].0.to_string(),
    });
    Vec::from_iter(runs).join(", ")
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
