//! The referee for games on this machine. Its clock stops while the player is away, and while the database is
//! written, which may mean a wait for another program.

use std::time::{Duration, Instant};

use super::{MoveError, Referee, Session, Turn, unix_time};
use crate::diagnostic::{Diagnostic, Result};
use crate::game::Game;
use crate::scores::{Policy, Setup, Venue};
use crate::store::{DAMAGED_GAME, PlayerId, Store, StoredGame};

fn if_damaged(error: Diagnostic) -> Diagnostic {
    if error.is(DAMAGED_GAME) {
        failure!("cannot_resume", "cannot resume this game: {error}"; "add ", Restart, " to begin it again")
    } else {
        error
    }
}

/// The player's unfinished game that has the same answers as one with this setup.
pub fn unfinished_game(store: &Store, player: PlayerId, setup: &Setup) -> Result<Option<StoredGame>> {
    store.open_game(Venue::Local, player, &setup.board()).map_err(if_damaged)
}

pub struct LocalReferee<G: Game> {
    store: Store,
    session: Session<G>,
    turn: Turn<G>,
    played_before: Duration,
    resumed_at: Instant,
}

impl<G: Game> LocalReferee<G> {
    /// Goes on with the `unfinished` game under this setup, or with none begins a new one.
    pub fn new(
        store: Store,
        player: PlayerId,
        setup: Setup,
        unfinished: Option<StoredGame>,
        game: G,
    ) -> Result<Self> {
        let stored = match unfinished {
            Some(stored) => store.change_setup(Venue::Local, stored, setup)?,
            None => store.begin_game(Venue::Local, player, &setup, unix_time())?,
        };
        let session = Session::replay(&store, stored, game, Policy::Local).map_err(if_damaged)?;
        let played_before = session.stored.played.max(session.last_move_time());
        Ok(Self {
            turn: session.turn(played_before),
            store,
            session,
            played_before,
            resumed_at: Instant::now(),
        })
    }

    fn time_with_breaks(&self) -> Duration {
        self.played_before + self.resumed_at.elapsed()
    }

    /// Does `work` with the clock stopped at the time that it is given.
    fn with_clock_stopped<T>(&mut self, work: impl FnOnce(&mut Self, Duration) -> T) -> T {
        self.played_before = self.time_with_breaks();
        let outcome = work(self, self.played_before);
        self.resumed_at = Instant::now();
        outcome
    }
}

impl<G: Game> Referee<G> for LocalReferee<G> {
    fn turn(&self) -> &Turn<G> {
        &self.turn
    }

    fn submit(&mut self, action: G::Move) -> Result<()> {
        let played = self.with_clock_stopped(|this, now| {
            this.session.play(&this.store, this.turn.number + 1, action, now)
        });
        self.turn = match played {
            // Passed on as it is, so that callers can still tell its type.
            Err(MoveError::Store(error)) => return Err(error),
            played => played?,
        };
        Ok(())
    }

    fn time_played(&self) -> Duration {
        self.session.time_played(self.time_with_breaks())
    }

    fn can_stop_clock(&self) -> bool {
        true
    }

    fn discount(&mut self, away: Duration) {
        self.resumed_at += away.min(self.resumed_at.elapsed());
    }

    fn leave(&mut self) -> Result<()> {
        self.with_clock_stopped(|this, now| this.store.set_time_played(&this.session.stored, now))
    }
}
