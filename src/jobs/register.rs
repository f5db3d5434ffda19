//! Who has started a puzzle, how far they are, and who has finished.

use std::collections::HashSet;

use serde::Serialize;

use super::Context;
use super::operate::NotOnServer;
use crate::calendar;
use crate::diagnostic::Result;
use crate::game::{Game, GameKind, Score, Unranked};
use crate::id::PuzzleId;
use crate::referee::Breaks;
use crate::scores::{Date, SearchKind, Setup, Standing, Venue};
use crate::search::game::SearchGame;
use crate::search::{Puzzle, Show};
use crate::store::{Attempt, DAMAGED_GAME, Store, StoredGame};
use crate::wheel::Wheel;
use crate::wheel::game::WheelGame;

pub struct Register {
    pub id: PuzzleId,
    pub game: GameKind,
    pub title: String,
    /// How many there are to find.
    pub words: usize,
    /// In the order of the names.
    pub entries: Vec<RegisterEntry>,
    /// The other players of the server.
    pub not_started: Vec<String>,
}

/// One player's first solved game of the puzzle, or else the first that they gave up, or else their latest.
/// Of a wheel it is their first game, which is the one that counts.
pub struct RegisterEntry {
    pub player: String,
    pub state: Stage,
    /// Unknown only for a wheel whose moves were not kept.
    pub found: Option<usize>,
    /// Unknown only for an unranked game whose moves release 0.2.0 dropped.
    pub hints: Option<u32>,
    pub show: Option<Show>,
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

enum Subject {
    Search(Box<Puzzle>),
    Wheel(Box<Wheel>),
}

fn subject(store: &Store, id: PuzzleId) -> Result<(Venue, Subject)> {
    if let Some(puzzle) = store.puzzle_at(Venue::Server, id)? {
        return Ok((Venue::Server, Subject::Search(Box::new(puzzle))));
    }
    for venue in [Venue::Server, Venue::Local] {
        if let Some(setup) = store.played_wheel(venue, id)? {
            return Ok((venue, Subject::Wheel(Box::new(setup.wheel))));
        }
    }
    Ok((Venue::Local, Subject::Search(Box::new(store.puzzle(id)?.ok_or(NotOnServer::Puzzle(id))?))))
}

/// The register of a server's puzzle or wheel is of the server's players, and that of any other is of the local ones.
pub fn run(context: &Context, id: PuzzleId) -> Result<Register> {
    let store = context.store_or_empty()?;
    let (venue, subject) = subject(&store, id)?;
    let all_attempts = store.attempts(venue, id)?;
    let started: HashSet<&String> = all_attempts.iter().map(|attempt| &attempt.player).collect();
    let mut not_started = if venue == Venue::Server { store.server_players()? } else { Vec::new() };
    not_started.retain(|name| !started.contains(name));
    let mut entries = Vec::new();
    for attempts in all_attempts.chunk_by(|one, next| one.game.player == next.game.player) {
        let first = |stage| attempts.iter().find(|attempt| ending(&attempt.game) == Some(stage));
        let attempt = match subject {
            Subject::Search(_) => first(Stage::Finished).or(first(Stage::GaveUp)).or(attempts.last()),
            Subject::Wheel(_) => attempts.first(),
        };
        if let Some(attempt) = attempt {
            let entry = match &subject {
                Subject::Search(puzzle) => search_entry(&store, puzzle, attempt, attempts.len()),
                Subject::Wheel(_) => wheel_entry(&store, attempt, attempts.len()),
            };
            match entry {
                Err(error) if error.is(DAMAGED_GAME) => {
                    context.omission(format!("{} is left out: {error}.", attempt.player))
                }
                entry => entries.extend(entry?),
            }
        }
    }
    let (game, title, words) = match &subject {
        Subject::Search(puzzle) => {
            (SearchKind::of(puzzle).game(), &puzzle.origin().title, puzzle.answers().count())
        }
        Subject::Wheel(wheel) => (GameKind::Wheel, &wheel.title, wheel.words().len()),
    };
    Ok(Register { id, game, title: title.clone(), words, entries, not_started })
}

/// How a game ended, if it has.
fn ending(game: &StoredGame) -> Option<Stage> {
    game.standing.as_ref().map(|standing| match standing {
        Standing::Unranked { reason: Unranked::GaveUp | Unranked::NothingSolved, .. } => Stage::GaveUp,
        Standing::Ranked { .. } | Standing::Unranked { .. } => Stage::Finished,
    })
}

fn search_entry(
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
        found: Some(found),
        hints,
        show: Some(setup.show),
        score,
        rank: attempt.rank,
        attempts,
        started: calendar::day_at(stored.started),
    }))
}

fn wheel_entry(store: &Store, attempt: &Attempt, attempts: usize) -> Result<Option<RegisterEntry>> {
    let stored = &attempt.game;
    let Setup::Wheel(setup) = &stored.setup else { return Ok(None) };
    let mut game = WheelGame::new(setup.wheel.clone());
    let log = store.moves::<WheelGame>(stored)?;
    for logged in &log {
        game.apply(&logged.action, None, logged.at);
    }
    let view = game.view(stored.played);
    let state = match &view.recap {
        Some(recap) if recap.missed.is_empty() => Stage::Finished,
        Some(_) => Stage::GaveUp,
        // The moves of a game that ended long ago may not have been kept.
        None => ending(stored).unwrap_or(Stage::Playing),
    };
    let is_known = stored.is_open || !log.is_empty();
    let so_far = is_known.then_some(Score::Points(view.points.into()));
    Ok(Some(RegisterEntry {
        player: attempt.player.clone(),
        state,
        found: is_known.then(|| view.word_count - view.remaining_count()),
        hints: Some(0),
        show: None,
        score: stored.standing.as_ref().map(Standing::score).or(so_far),
        rank: attempt.rank,
        attempts,
        started: calendar::day_at(stored.started),
    }))
}
