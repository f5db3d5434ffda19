//! Finds the puzzle that an ID or a file stands for.

use std::path::Path;

use super::Player;
use crate::diagnostic::Result;
use crate::jobs::{Context, input, reprint};
use crate::scores::{SearchKind, Venue};
use crate::search::Puzzle;

/// Of a file with several puzzles, it is the first that the player has not finished. Only that one is kept
/// in memory, and playing it is what saves it.
pub fn puzzle(context: &Context, player: &Player, name: &str) -> Result<Puzzle> {
    if let Some(id) = reprint::as_id(name) {
        return reprint::saved(context, id);
    }
    let PuzzleInFile { puzzle, number, count, is_finished } = find(context, player, name)?;
    let advice = match player.server {
        Some(_) => "Play the others by their IDs.",
        None if is_finished => "You have finished them all.",
        None => "Once it is finished, play the file again for the next.",
    };
    if count > 1 {
        context.notice(format!("This is puzzle {number} of {count} in {name}. {advice}"));
    }
    Ok(puzzle)
}

/// Whether a name stands for a file with a puzzle that the player has yet to finish.
pub fn has_more(context: &Context, player: &Player, name: &str) -> bool {
    // A pipe cannot be read twice.
    name != "-"
        && reprint::as_id(name).is_none()
        && find(context, player, name).is_ok_and(|found| !found.is_finished)
}

/// The kind of the puzzle that a name stands for, if it can be read again.
pub fn kind(context: &Context, player: &Player, name: &str) -> Option<SearchKind> {
    let puzzle = match reprint::as_id(name) {
        Some(id) => reprint::saved(context, id).ok()?,
        None if name == "-" => return None,
        None => find(context, player, name).ok()?.puzzle,
    };
    Some(SearchKind::of(&puzzle))
}

struct PuzzleInFile {
    puzzle: Puzzle,
    number: u64,
    /// How many puzzles the file has.
    count: u64,
    is_finished: bool,
}

fn find(context: &Context, player: &Player, name: &str) -> Result<PuzzleInFile> {
    let store = context.store_or_empty()?;
    // What was finished on a server is not known here.
    let local_player = match player.server {
        Some(_) => None,
        None => store.player(Venue::Local, &player.local_name()?.key())?,
    };
    let mut count = 0;
    let mut first = None;
    let mut unfinished = None;
    input::visit_puzzles(Path::new(name), |json| {
        count += 1;
        if unfinished.is_some() {
            return Ok(());
        }
        let puzzle = Puzzle::from_json(json)?;
        match local_player {
            Some(id) if store.history(id, &puzzle.id().to_string())?.has_finished => {
                first.get_or_insert((count, puzzle));
            }
            _ => unfinished = Some((count, puzzle)),
        }
        Ok(())
    })?;
    let is_finished = unfinished.is_none();
    let (number, puzzle) =
        unfinished.or(first).ok_or_else(|| failure!("no_puzzle_to_play", "{name} holds no puzzle"))?;
    Ok(PuzzleInFile { puzzle, number, count, is_finished })
}
