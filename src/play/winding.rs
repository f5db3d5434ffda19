//! What both word-search front ends show of a winding board.

use crate::search::game::{EXTRAS_FOR_A_HINT, View, WindingView};
use crate::search::{Cell, CellPath, Direction, PuzzleSpec, Show};

/// Why a letter or a path is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Found,
    /// The spanning word, once it is found.
    Span,
    Hinted,
    Missed,
}

/// The paths that the player has been shown.
pub fn paths(view: &View) -> impl Iterator<Item = (&CellPath, Mark)> {
    view.words.iter().filter_map(|word| match (&word.found, &word.missed) {
        (Some(path), _) => Some((path, if word.span { Mark::Span } else { Mark::Found })),
        (None, Some(path)) => Some((path, Mark::Missed)),
        (None, None) => Some((word.hinted_path.as_ref()?, Mark::Hinted)),
    })
}

/// The cells that hints have marked, of the words that are still to be found.
pub fn hinted_cells(view: &View) -> impl Iterator<Item = Cell> {
    let unfound = view.words.iter().filter(|word| word.found.is_none() && word.missed.is_none());
    unfound.flat_map(|word| word.hinted_cells.iter().copied())
}

/// Each cell of a path but the last, with an arrow to the next. It stands in for a link where rows have no gaps.
pub fn arrows(path: &CellPath) -> impl Iterator<Item = (Cell, char)> {
    let arrow = |direction| match direction {
        Direction::N => '↑',
        Direction::NE => '↗',
        Direction::E => '→',
        Direction::SE => '↘',
        Direction::S => '↓',
        Direction::SW => '↙',
        Direction::W => '←',
        Direction::NW => '↖',
    };
    path.steps().map(move |step| (step.start(), arrow(step.direction)))
}

/// The rules, in a line of 80 columns.
pub fn rules(view: &View) -> &'static str {
    match view.show {
        Show::Count if view.title != PuzzleSpec::WINDING_TITLE => {
            "The title is the clue. Words wind through touching letters, and use each once."
        }
        Show::Count | Show::Words | Show::Clues | Show::Pictures => {
            "Words wind through touching letters, and use each once."
        }
    }
}

/// How hints are earned, where they can be.
pub fn rule_of_extras(view: &View) -> Option<String> {
    view.winding.as_ref().filter(|it| it.knows_words)?;
    Some(format!("Any {EXTRAS_FOR_A_HINT} extra words of 4 letters or more earn a hint."))
}

/// How many more extra words will earn a hint.
pub fn extras_needed(winding: &WindingView) -> usize {
    EXTRAS_FOR_A_HINT - winding.extra_words.len() % EXTRAS_FOR_A_HINT
}

/// How near the next free hint is, in short lines. There are none where no hint can be earned.
pub fn progress(view: &View) -> Vec<String> {
    let Some(winding) = view.winding.as_ref().filter(|it| it.knows_words) else { return Vec::new() };
    let needed = extras_needed(winding);
    let meter = "●".repeat(EXTRAS_FOR_A_HINT - needed) + &"○".repeat(needed);
    vec![
        format!("Extra words: {} {meter}", winding.extra_words.len()),
        format!("Free hints: {}", winding.free_hints),
    ]
}
