//! Finds the puzzle that an ID or a file stands for.

use std::path::Path;

use super::Player;
use crate::diagnostic::Result;
use crate::id::PuzzleId;
use crate::jobs::{Context, input, reprint};
use crate::scores::{SearchKind, Venue};
use crate::search::Puzzle;
use crate::wheel::Wheel;

/// What a file may hold to be played.
pub trait Playable: Sized {
    fn read(json: &str) -> Result<Self>;
    fn id(&self) -> PuzzleId;
}

impl Playable for Puzzle {
    fn read(json: &str) -> Result<Self> {
        Ok(Self::from_json(json)?)
    }

    fn id(&self) -> PuzzleId {
        Puzzle::id(self)
    }
}

impl Playable for Wheel {
    fn read(json: &str) -> Result<Self> {
        Ok(Self::from_json(json)?)
    }

    fn id(&self) -> PuzzleId {
        Wheel::id(self)
    }
}

pub fn puzzle(context: &Context, player: &Player, name: &str) -> Result<Puzzle> {
    match reprint::as_id(name) {
        Some(id) => reprint::saved(context, id),
        None => in_file(context, player, name),
    }
}

/// Of a file with several puzzles, it is the first that the player has not finished. Only that one is kept
/// in memory, and playing it is what saves it.
pub fn in_file<P: Playable>(context: &Context, player: &Player, name: &str) -> Result<P> {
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
pub fn has_more<P: Playable>(context: &Context, player: &Player, name: &str) -> bool {
    // A pipe cannot be read twice.
    name != "-"
        && reprint::as_id(name).is_none()
        && find::<P>(context, player, name).is_ok_and(|found| !found.is_finished)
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

struct PuzzleInFile<P> {
    puzzle: P,
    number: u64,
    /// How many puzzles the file has.
    count: u64,
    is_finished: bool,
}

fn find<P: Playable>(context: &Context, player: &Player, name: &str) -> Result<PuzzleInFile<P>> {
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
        let puzzle = P::read(json)?;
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
