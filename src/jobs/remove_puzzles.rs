//! Removes saved puzzles.

use super::{Context, reprint};
use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::words::text::count;

/// What becomes of a puzzle that somebody has begun and could go on with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfUnfinished {
    Refuse,
    Abandon,
}

pub struct Removed {
    pub id: PuzzleId,
    pub title: String,
    pub abandoned_games: usize,
}

/// Removes all of them, or none.
pub fn run(context: &Context, ids: &[PuzzleId], if_unfinished: IfUnfinished) -> Result<Vec<Removed>> {
    let store = context.store_or_empty()?;
    store.write(|| {
        let mut removed: Vec<Removed> = Vec::new();
        for &id in ids {
            if removed.iter().any(|earlier| earlier.id == id) {
                continue;
            }
            let puzzle = store.puzzle_use(id)?.ok_or_else(|| reprint::not_saved(id))?;
            let refusal = format!("nothing was removed, because {id} ({})", puzzle.title);
            let way_out = if ids.len() > 1 { "leave it out" } else { "such a puzzle is always kept" };
            ensure!(
                !puzzle.is_published,
                failure!("puzzle_is_published", "{refusal} is published, and a server's players may need it"; way_out)
            );
            ensure!(
                puzzle.scores == 0,
                failure!("puzzle_has_scores", "{refusal} has {}", count(puzzle.scores, "score"); way_out)
            );
            ensure!(
                puzzle.unfinished_games == 0 || if_unfinished == IfUnfinished::Abandon,
                failure!("puzzle_is_in_play", "{refusal} has {}", count(puzzle.unfinished_games, "unfinished game");
                    "to remove it all the same, add ", Abandon)
            );
            store.remove_puzzle(id)?;
            removed.push(Removed { id, title: puzzle.title, abandoned_games: puzzle.unfinished_games });
        }
        Ok(removed)
    })
}
