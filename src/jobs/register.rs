//! Who has started a puzzle, how far they are, and who has finished.

use std::collections::HashSet;

use serde::Serialize;

use super::Context;
use super::operate::NotOnServer;
use crate::calendar;
use crate::diagnostic::Result;
use crate::game::{Game, Score, Unranked};
use crate::id::PuzzleId;
use crate::referee::Breaks;
use crate::scores::{Date, Setup, Standing, Venue};
use crate::search::game::SearchGame;
use crate::search::{Puzzle, Show};
use crate::store::{Attempt, DAMAGED_GAME, Store, StoredGame};

pub struct Register {
    pub puzzle: Puzzle,
    /// In the order of the names.
    pub entries: Vec<RegisterEntry>,
    /// The other players of the server.
    pub not_started: Vec<String>,
}

/// One player's first solved game of the puzzle, or else the first that they gave up, or else their latest.
pub struct RegisterEntry {
    pub player: String,
    pub state: Stage,
    pub found: usize,
    /// Unknown only for an unranked game whose moves release 0.2.0 dropped.
    pub hints: Option<u32>,
    pub show: Show,
    pub score: Option<Score>,
    pub rank: Option<u32>,
    pub attempts: usize,
    pub started: Date,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Playing,
    /// Every word is found, and the message is not.
    Finale,
    Finished,
    GaveUp,
}

/// The register of a published puzzle is of the server's players, and that of any other is of the local ones.
pub fn run(context: &Context, id: PuzzleId) -> Result<Register> {
    let store = context.store_or_empty()?;
    let (venue, puzzle) = match store.puzzle_at(Venue::Server, id)? {
        Some(puzzle) => (Venue::Server, puzzle),
        None => (Venue::Local, store.puzzle(id)?.ok_or(NotOnServer::Puzzle(id))?),
    };
    let all_attempts = store.attempts(venue, id)?;
    let started: HashSet<&String> = all_attempts.iter().map(|attempt| &attempt.player).collect();
    let mut not_started = if venue == Venue::Server { store.server_players()? } else { Vec::new() };
    not_started.retain(|name| !started.contains(name));
    let mut entries = Vec::new();
    for attempts in all_attempts.chunk_by(|one, next| one.game.player == next.game.player) {
        let first = |stage| attempts.iter().find(|attempt| ending(&attempt.game) == Some(stage));
        if let Some(attempt) = first(Stage::Finished).or(first(Stage::GaveUp)).or(attempts.last()) {
            match entry(&store, &puzzle, attempt, attempts.len()) {
                Err(error) if error.is(DAMAGED_GAME) => {
                    context.omission(format!("{} is left out: {error}.", attempt.player))
                }
                entry => entries.extend(entry?),
            }
        }
    }
    Ok(Register { puzzle, entries, not_started })
}

/// How a game ended, if it has.
fn ending(game: &StoredGame) -> Option<Stage> {
    game.standing.as_ref().map(|standing| match standing {
        Standing::Unranked { reason: Unranked::GaveUp | Unranked::NothingSolved, .. } => Stage::GaveUp,
        Standing::Ranked { .. } | Standing::Unranked { .. } => Stage::Finished,
    })
}

fn entry(
    store: &Store,
    puzzle: &Puzzle,
    attempt: &Attempt,
    attempts: usize,
) -> Result<Option<RegisterEntry>> {
    let stored = &attempt.game;
    let Setup::Search(setup) = &stored.setup else { return Ok(None) };
    let mut game = SearchGame::new(puzzle.clone(), setup.show, setup.finale);
    let mut breaks = Breaks::new(&stored.setup);
    for logged in store.moves::<SearchGame>(stored)? {
        game.apply(&logged.action, logged.ruling.as_ref(), breaks.note_move(logged.at));
    }
    let view = game.view(stored.played);
    let state = ending(stored).unwrap_or(if view.finale.is_some() { Stage::Finale } else { Stage::Playing });
    // The moves of a game that ended long ago may not have been kept.
    let (found, hints, score) = match (&stored.standing, game.outcome()) {
        (Some(standing), None) => (view.words.len(), attempt.hints, Some(standing.score())),
        (_, outcome) => (view.found_count(), Some(view.hints), outcome.map(|outcome| outcome.merit.score)),
    };
    Ok(Some(RegisterEntry {
        player: attempt.player.clone(),
        state,
        found,
        hints,
        show: setup.show,
        score,
        rank: attempt.rank,
        attempts,
        started: calendar::day_at(stored.started),
    }))
}
