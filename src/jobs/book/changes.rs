//! How a book differs from its last build.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use super::plan::{Owner, PlannedChapter};
use crate::id::PuzzleId;
use crate::words::text::{count, one_line};

/// More changed puzzles than this are told by their numbers alone.
const MAX_NAMED: usize = 12;

#[derive(Default)]
pub struct Changes {
    /// The numbers and names of the puzzles that the last build did not have.
    pub changed: Vec<(u64, String)>,
    /// Likewise for the puzzles whose clues are not those that it had.
    pub reworded: Vec<(u64, String)>,
    pub guesses: BTreeSet<Guess>,
    moves: Vec<ChapterMove>,
}

/// A chapter as a reader sees it, with the untitled ones that go on from it.
#[derive(Clone, Serialize, Deserialize)]
pub struct LockedChapter {
    title: Option<String>,
    puzzles: Vec<PuzzleId>,
}

/// Puzzles that the last build had under another chapter's title.
struct ChapterMove {
    from: Option<String>,
    to: Option<String>,
    /// Their numbers and names.
    puzzles: Vec<(u64, String)>,
}

/// A retitled list that only its order matched to a former one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Guess {
    title: String,
    former_title: String,
}

impl Guess {
    /// With the titles of the chapters or, if those do not differ, of the lists.
    pub fn of(former: &Owner, owner: &Owner) -> Option<Self> {
        let titles = |owner: &Owner| {
            [owner.chapter.as_ref().unwrap_or(&owner.list), &owner.list].map(|title| one_line(title))
        };
        let (title, former_title) =
            titles(owner).into_iter().zip(titles(former)).find(|(new, old)| new != old)?;
        Some(Self { title, former_title })
    }
}

impl Changes {
    /// Gives the chapters as the lock file is to have them, and notes how they differ from the `former` ones.
    pub fn note_moves(&mut self, former: &[LockedChapter], planned: &[PlannedChapter]) -> Vec<LockedChapter> {
        let former_titles: HashMap<_, _> =
            former.iter().flat_map(|chapter| chapter.puzzles.iter().map(|id| (id, &chapter.title))).collect();
        let mut chapters: Vec<LockedChapter> = Vec::new();
        let moves = &mut self.moves;
        for part in planned {
            let title = part.title.as_deref().map(one_line).filter(|title| !title.is_empty());
            if title.is_some() || chapters.is_empty() {
                chapters.push(LockedChapter { title, puzzles: Vec::new() });
            }
            let Some(LockedChapter { title: to, puzzles: ids }) = chapters.last_mut() else { continue };
            for puzzle in part.entries.iter().map(|entry| &entry.puzzle) {
                ids.push(puzzle.id());
                let Some(&from) = former_titles.get(&puzzle.id()).filter(|from| **from != to) else {
                    continue;
                };
                let named = (puzzle.number(), puzzle.name());
                match moves.last_mut().filter(|last| last.from == *from && last.to == *to) {
                    Some(last) => last.puzzles.push(named),
                    None => {
                        moves.push(ChapterMove { from: from.clone(), to: to.clone(), puzzles: vec![named] })
                    }
                }
            }
        }
        chapters
    }

    pub fn summary(&self) -> String {
        match self.changed.len() {
            0 if self.moves.is_empty() && self.guesses.is_empty() => "No puzzle has changed.".to_owned(),
            0 => "No puzzle is new.".to_owned(),
            1 => format!("1 puzzle is new or changed: {}.", names(&self.changed)),
            many => format!("{} are new or changed: {}.", count(many, "puzzle"), names(&self.changed)),
        }
    }

    pub fn details(&self) -> Vec<String> {
        let mut sentences = tell_moves(&self.moves);
        sentences.extend(tell_guesses(&self.guesses));
        if !self.reworded.is_empty() {
            let puzzles = count(self.reworded.len(), "puzzle");
            sentences.push(format!("There are new clues in {puzzles}: {}.", names(&self.reworded)));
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
