//! Adds puzzles to the score server that uses the database.

use std::path::Path;

use super::batch::Queue;
use super::{Context, operate};
use crate::diagnostic::{AddContext, Result};
use crate::id::PuzzleId;
use crate::jobs::input;
use crate::print::html::PagePicture;
use crate::scores::title_suffix;
use crate::search::{Listing, Puzzle, Show};

// A server sends the whole puzzle after every move, so it takes only those of a size that people play.
const MAX_WORDS: usize = 200;
const MAX_CELLS: usize = 60 * 60;
const MAX_MESSAGE_BYTES: usize = 1000;

#[derive(Debug)]
pub struct Published {
    pub id: PuzzleId,
    pub title: String,
}

/// Publishes all of the puzzles in a file, or none. With no `show`, each is played as it was made.
pub fn run(context: &Context, file: &Path, show: Option<Show>) -> Result<Vec<Published>> {
    // A server's moves wait while the database is written, so the whole file is read and checked first.
    let mut queue = Queue::new();
    let mut shown_instead = None;
    input::visit_puzzles(context.input(file), |json| {
        let mut puzzle = Puzzle::from_json(json)?;
        if let Some(show) = show {
            puzzle = puzzle.listed_as(show.into());
        }
        if matches!(puzzle.origin().listing, Listing::NoVowels | Listing::Scrambled) {
            shown_instead = Some(puzzle.usual_show());
        }
        check(&puzzle)?;
        queue.push(puzzle.to_json()?)
    })?;
    if let Some(show) = shown_instead {
        let how = title_suffix(show).trim_start_matches(',');
        context
            .notice(format!("A server cannot list words with gaps or scrambled, so they are played{how}."));
    }
    operate::make_database_if_missing(context)?;
    let store = context.store()?;
    let ids = store.write(|| {
        let mut ids = Vec::new();
        for (_, json) in queue.into_lines()? {
            let puzzle = Puzzle::from_json(&json?)?;
            store.publish(&puzzle)?;
            ids.push(puzzle.id());
        }
        Result::<_>::Ok(ids)
    })?;
    ids.into_iter()
        .map(|id| Ok(Published { id, title: store.server_title(id)?.unwrap_or_default() }))
        .collect()
}

fn check(puzzle: &Puzzle) -> Result<()> {
    let id = puzzle.id();
    let is_too_large = puzzle.answers().count() > MAX_WORDS
        || puzzle.grid().size().area() > MAX_CELLS
        || puzzle.message().is_some_and(|message| message.text.len() > MAX_MESSAGE_BYTES);
    if is_too_large {
        bail!(failure!("too_large_to_publish",
            "puzzle {id} is past a server's limit of {MAX_WORDS} words, {MAX_CELLS} cells and \
             {MAX_MESSAGE_BYTES} bytes of message"; "make a smaller one"));
    }
    if !puzzle.blocked_words().is_ok_and(|found| found.is_empty()) {
        bail!(failure!("blocked_word_in_grid", "the grid of puzzle {id} spells a blocked word";
            "see it with ", SearchCheck, ", and make the puzzle again"));
    }
    if puzzle.usual_show() == Show::Pictures {
        puzzle.check_can_show(Show::Pictures).with_context(|| format!("cannot publish puzzle {id}"))?;
    }
    // A player may ask for the pictures of any puzzle that has them.
    PagePicture::of_search(puzzle, puzzle.origin().order)
        .with_context(|| format!("cannot publish puzzle {id}"))?;
    puzzle.check_can_show(puzzle.usual_show()).map_err(|missing| {
        failure!("no_clues_to_publish", "puzzle {id} cannot be played by its clues, since {missing}";
            "give the list a clue column, or publish it with ", Show.set_to("words"))
    })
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
        assert!(run(&scratch.context, &both, None).unwrap_err().is("too_large_to_publish"));
        assert_eq!(published(), 0);
        run(&scratch.context, &scratch.write("one.json", largest), None).unwrap();
        assert_eq!(published(), 1);
    }
}
