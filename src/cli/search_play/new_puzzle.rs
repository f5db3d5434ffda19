//! Makes a puzzle to play, with a finale where one is expected and can be had.

use anyhow::Result;

use super::Args;
use crate::jobs::{self, Context};
use crate::search::{Crossing, Leftover, Puzzle, PuzzleSpec, Show};
use crate::words::ListKind;

/// Which puzzles get a finale without `--finale`.
#[derive(Clone, Copy)]
pub enum Finales {
    OfBuiltInThemes,
    /// The menu shows the finale as a setting, so there it holds for every theme.
    OfAnyWords,
}

pub fn generate(args: &Args, context: &Context, finales: Finales) -> Result<Puzzle> {
    let Args { source, puzzle, .. } = args;
    let seed = puzzle.seed.get()?;
    let mut words = source.choice(&[], &puzzle.spelling, puzzle.difficulty())?;
    words.needs_clues = args.show == Show::Clues;
    let spec = puzzle.spec(context, words.load(context, &seed)?, &seed)?;
    let make = |spec| -> Result<Puzzle> { Ok(jobs::generate::generator(context, spec, 1)?.puzzle(1)?) };
    let is_expected = match finales {
        Finales::OfBuiltInThemes => matches!(spec.words.list.kind, ListKind::BuiltInTheme(_)),
        Finales::OfAnyWords => spec.words.list.kind != ListKind::Numbers,
    };
    if !is_expected || args.no_finale || !leaves_room_for_finale(&spec) {
        return make(spec);
    }
    // A size that no saying suits rules the finale out, but not the game.
    make(PuzzleSpec { leftover: Leftover::Finale, ..spec.clone() }).or_else(|_| make(spec))
}

fn leaves_room_for_finale(spec: &PuzzleSpec) -> bool {
    let has_only_filler =
        matches!(&spec.leftover, Leftover::Filler { secret_words } if secret_words.is_empty());
    let is_pinned = spec.size.is_some() && spec.words.pick.is_some();
    has_only_filler && !is_pinned && spec.crossing == Crossing::Allowed
}
