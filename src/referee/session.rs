//! A game joined to its log. Resuming, retrying a request and restarting a server are all one replay.

use std::time::Duration;

use anyhow::Result;

use super::Turn;
use crate::game::{Game, milliseconds};
use crate::scores::{Policy, Standing, Unranked};
use crate::search::game::Finale;
use crate::store::{Setup, Store, StoredGame};

pub struct Session<G: Game> {
    pub stored: StoredGame,
    game: G,
    policy: Policy,
    moves: u32,
    last: Option<LastMove<G>>,
}

struct LastMove<G: Game> {
    action: G::Move,
    at: Duration,
    events: Vec<G::Event>,
}

#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error("move {0} is out of turn; the next is move {1}")]
    OutOfTurn(u32, u32),
    #[error("this game is over; start another")]
    Over,
    #[error(transparent)]
    Store(#[from] anyhow::Error),
}

impl<G: Game> Session<G> {
    /// Brings a new `game` up to where the stored one is.
    pub fn replay(store: &Store, stored: StoredGame, game: G, policy: Policy) -> Result<Self> {
        let moves = store.moves(&stored)?;
        let mut session = Self { stored, game, policy, moves: 0, last: None };
        moves.into_iter().for_each(|(at, action)| session.apply(action, at));
        Ok(session)
    }

    fn apply(&mut self, action: G::Move, at: Duration) {
        self.moves += 1;
        self.last = Some(LastMove { events: self.game.play(&action, at), action, at });
    }

    pub fn move_count(&self) -> u32 {
        self.moves
    }

    pub fn last_move_time(&self) -> Duration {
        self.last.as_ref().map_or(Duration::ZERO, |last| last.at)
    }

    pub fn turn(&self, now: Duration) -> Turn<G> {
        let now = if self.stored.is_open { now.max(self.last_move_time()) } else { self.last_move_time() };
        Turn {
            game: self.stored.id,
            number: self.moves,
            played_ms: milliseconds(now),
            events: self.last.as_ref().map(|last| last.events.clone()).unwrap_or_default(),
            view: self.game.view(now),
            standing: self.stored.standing.clone(),
        }
    }

    /// Makes and stores move `number`. Sending the last move again changes nothing, so a retry is harmless.
    pub fn play(
        &mut self,
        store: &Store,
        number: u32,
        action: G::Move,
        now: Duration,
    ) -> Result<Turn<G>, MoveError> {
        if number == self.moves && self.last.as_ref().is_some_and(|last| last.action == action) {
            return Ok(self.turn(now));
        } else if !self.stored.is_open {
            return Err(MoveError::Over);
        } else if number != self.moves + 1 {
            return Err(MoveError::OutOfTurn(number, self.moves + 1));
        }
        // To the millisecond, as the log has it, and never backwards, whatever the system's clock does.
        let now = Duration::from_millis(milliseconds(now)).max(self.last_move_time());
        self.apply(action.clone(), now);
        self.stored.standing = store.write(|| {
            store.add_move(&self.stored, number, now, &action)?;
            self.settle(store)
        })?;
        self.stored.is_open = self.stored.standing.is_none();
        Ok(self.turn(now))
    }

    /// Ranks the game if it is over.
    fn settle(&self, store: &Store) -> Result<Option<Standing>> {
        let Some(outcome) = self.game.outcome() else { return Ok(None) };
        let verdict = match self.stored.setup {
            Setup::Search { finale: Finale::Skip, .. } | Setup::Scramble { seconds: Some(_), .. } => {
                Err(Unranked::Practice)
            }
            _ => self.policy.judge(&outcome, store.history(&self.stored)?),
        };
        let standing = match verdict {
            Ok(()) => store.add_score(&self.stored, &outcome)?,
            Err(reason) => Standing::Unranked { score: outcome.score, reason },
        };
        store.finish_game(&self.stored, &standing)?;
        Ok(Some(standing))
    }
}
