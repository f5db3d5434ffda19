//! Makes a puzzle to play, with a finale where one is expected and can be had.

use anyhow::Result;

use super::Args;
use crate::cli::context::Context;
use crate::cli::options::Origin;
use crate::search::{Crossing, Generator, Leftover, Puzzle, Request, Show};
use crate::words::{Deal, Repeats};

/// Which puzzles get a finale without `--finale`.
#[derive(Clone, Copy)]
pub enum Finales {
    OfBuiltInThemes,
    /// The menu shows the finale as a setting, so there it holds for every theme.
    OfAnyWords,
}

pub fn generate(args: &Args, context: &Context, finales: Finales) -> Result<Puzzle> {
    let Args { source, puzzle, .. } = args;
    let (seed, language) = (puzzle.seed.get()?, puzzle.spelling.language());
    let mut words = source.load(context, &[], &seed, language, puzzle.difficulty.unwrap_or_default())?;
    let source = source.source(context, &mut words, Repeats::Allowed, args.show == Show::Clues)?;
    let request = puzzle.request(source, &words, &seed)?;
    let make = |request| -> Result<Puzzle> {
        let generator = Generator::new(request, 1)?;
        context.notices(generator.notices());
        Ok(generator.puzzle(1)?)
    };
    let is_expected = match finales {
        Finales::OfBuiltInThemes => words.origin == Origin::BuiltInTheme,
        Finales::OfAnyWords => words.origin != Origin::Numbers,
    };
    if !is_expected || args.no_finale || !leaves_room_for_finale(&request) {
        return make(request);
    }
    let with_finale = Request { leftover: Leftover::Finale { sayings: words.sayings }, ..request.clone() };
    // A size that no saying suits rules the finale out, but not the game.
    make(with_finale).or_else(|_| make(request))
}

fn leaves_room_for_finale(request: &Request) -> bool {
    let has_only_filler =
        matches!(&request.leftover, Leftover::Filler { secret_words } if secret_words.is_empty());
    let is_pinned = request.size.is_some() && matches!(request.source.deal, Deal::Draw { pick: Some(_), .. });
    has_only_filler && !is_pinned && request.crossing == Crossing::Allowed
}
