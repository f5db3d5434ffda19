//! Adds puzzles to the score server that uses the database.

use std::path::Path;

use anyhow::Result;

use super::Context;
use super::queue::Queue;
use crate::id::PuzzleId;
use crate::import;
use crate::search::Puzzle;

// A server sends the whole puzzle after every move, so it takes only those of a size that people play.
const MAX_WORDS: usize = 200;
const MAX_CELLS: usize = 60 * 60;
const MAX_MESSAGE_BYTES: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub enum Unpublishable {
    #[error(
        "puzzle {0} is past a server's limit of {MAX_WORDS} words, {MAX_CELLS} cells and {MAX_MESSAGE_BYTES} bytes \
         of message"
    )]
    TooLarge(PuzzleId),
    #[error("the grid of puzzle {0} spells a blocked word")]
    BlockedWord(PuzzleId),
}

#[derive(Debug)]
pub struct Published {
    pub id: PuzzleId,
    pub title: String,
}

/// Publishes all of the puzzles in a file, or none.
pub fn run(context: &Context, file: &Path) -> Result<Vec<Published>> {
    // A server's moves wait while the database is written, so the whole file is read and checked first.
    let mut queue = Queue::new();
    import::puzzles::visit_file(context.input(file), |json| {
        let puzzle = Puzzle::from_json(json)?;
        check(&puzzle)?;
        queue.push(&puzzle)
    })?;
    let store = context.store()?;
    store.write(|| {
        let mut published = Vec::new();
        for (_, json) in queue.into_lines()? {
            let puzzle = Puzzle::from_json(&json?)?;
            store.publish(&puzzle)?;
            published.push(Published { id: puzzle.id(), title: puzzle.origin().title.clone() });
        }
        Ok(published)
    })
}

fn check(puzzle: &Puzzle) -> Result<(), Unpublishable> {
    let is_too_large = puzzle.answers().count() > MAX_WORDS
        || puzzle.grid().size().area() > MAX_CELLS
        || puzzle.message().is_some_and(|message| message.text.len() > MAX_MESSAGE_BYTES);
    if is_too_large {
        return Err(Unpublishable::TooLarge(puzzle.id()));
    }
    if !puzzle.blocked_words().is_ok_and(|found| found.is_empty()) {
        return Err(Unpublishable::BlockedWord(puzzle.id()));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;
    use crate::scores::Venue;
    use crate::store::testing::puzzle_of_size;

    #[test]
    fn a_file_is_published_whole_or_not_at_all() {
        let scratch = Scratch::new();
        let [largest, too_large] = [60, 61].map(|side| puzzle_of_size(&["otter"], side).to_json().unwrap());
        let published = || scratch.context.store().unwrap().listings(Venue::Server).unwrap().len();

        let both = scratch.write("both.json", [&largest[..], b"\n", &too_large].concat());
        assert!(run(&scratch.context, &both).unwrap_err().is::<Unpublishable>());
        assert_eq!(published(), 0);
        run(&scratch.context, &scratch.write("one.json", largest)).unwrap();
        assert_eq!(published(), 1);
    }
}
