//! Remembers the chapter of each puzzle, so that a rebuild can say which have gone to another.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::plan::PlannedChapter;
use crate::id::PuzzleId;
use crate::words::text::one_line;

/// A chapter as a reader sees it, with the untitled ones that go on from it.
#[derive(Clone, Serialize, Deserialize)]
pub struct LockedChapter {
    title: Option<String>,
    puzzles: Vec<PuzzleId>,
}

/// Puzzles that the last build had under another chapter's title.
pub struct ChapterMove {
    pub from: Option<String>,
    pub to: Option<String>,
    /// Their numbers and names.
    pub puzzles: Vec<(u64, String)>,
}

/// The chapters as the lock file is to have them, and how they differ from the `former` ones.
pub fn follow(
    former: &[LockedChapter],
    planned: &[PlannedChapter],
) -> (Vec<LockedChapter>, Vec<ChapterMove>) {
    let former_titles: HashMap<_, _> =
        former.iter().flat_map(|chapter| chapter.puzzles.iter().map(|id| (id, &chapter.title))).collect();
    let mut chapters: Vec<LockedChapter> = Vec::new();
    let mut moves: Vec<ChapterMove> = Vec::new();
    for part in planned {
        let title = part.title.as_deref().map(one_line).filter(|title| !title.is_empty());
        if title.is_some() || chapters.is_empty() {
            chapters.push(LockedChapter { title, puzzles: Vec::new() });
        }
        let Some(LockedChapter { title: to, puzzles: ids }) = chapters.last_mut() else { continue };
        for puzzle in part.entries.iter().map(|entry| &entry.puzzle) {
            ids.push(puzzle.id());
            let Some(&from) = former_titles.get(&puzzle.id()).filter(|from| **from != to) else { continue };
            let named = (puzzle.number(), puzzle.name());
            match moves.last_mut().filter(|last| last.from == *from && last.to == *to) {
                Some(last) => last.puzzles.push(named),
                None => moves.push(ChapterMove { from: from.clone(), to: to.clone(), puzzles: vec![named] }),
            }
        }
    }
    (chapters, moves)
}
