//! The referee for games on this machine. Its clock stops while the player is away, and while the database is
//! written, which may mean a wait for another program.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{MoveError, Referee, Session, Turn, unix_time};
use crate::game::Game;
use crate::scores::{PlayerName, Policy, ScrambleSetup, SearchSetup, Setup, ShowChoice, Venue};
use crate::scramble::game::ScrambleGame;
use crate::search::Puzzle;
use crate::search::game::{Finale, SearchGame};
use crate::store::{DatabaseError, Store, StoredGame};

/// The context of a failure that beginning the game again would avoid.
#[derive(Debug, thiserror::Error)]
#[error("cannot resume this game")]
pub struct CannotResume;

fn if_damaged(error: anyhow::Error) -> anyhow::Error {
    if DatabaseError::damaged_game(&error).is_some() { error.context(CannotResume) } else { error }
}

pub struct LocalReferee<G: Game> {
    store: Store,
    session: Session<G>,
    turn: Turn<G>,
    played_before: Duration,
    resumed_at: Instant,
}

impl<G: Game> LocalReferee<G> {
    fn new(store: Store, stored: StoredGame, game: G) -> Result<Self> {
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

impl LocalReferee<SearchGame> {
    /// Saves the puzzle, and resumes the player's unfinished game of it unless told to restart.
    pub fn search(
        store: Store,
        player: &PlayerName,
        puzzle: Puzzle,
        show: ShowChoice,
        finale: Finale,
        restart: bool,
    ) -> Result<Self> {
        puzzle.check_can_show(show.for_new_game())?;
        store.save_puzzle(&puzzle)?;
        let player = store.local_player(player)?;
        let mut setup = SearchSetup::new(&puzzle, show.for_new_game(), finale);
        let board = Setup::Search(setup.clone()).board();
        let open =
            if restart { None } else { store.open_game(Venue::Local, player, &board).map_err(if_damaged)? };
        let stored = match open {
            Some(open) => {
                if let Setup::Search(begun) = &open.setup {
                    setup = begun.resumed(&puzzle, show, finale);
                }
                store.change_setup(Venue::Local, open, Setup::Search(setup.clone()))?
            }
            None => store.begin_game(Venue::Local, player, &Setup::Search(setup.clone()), unix_time())?,
        };
        Self::new(store, stored, SearchGame::new(puzzle, setup.show, setup.finale))
    }
}

impl LocalReferee<ScrambleGame> {
    pub fn scramble(
        store: Store,
        player: &PlayerName,
        setup: ScrambleSetup,
        game: ScrambleGame,
    ) -> Result<Self> {
        let player = store.local_player(player)?;
        let stored = store.begin_game(Venue::Local, player, &Setup::Scramble(setup), unix_time())?;
        Self::new(store, stored, game)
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
            // Wrapped, it would not be found by its type.
            Err(MoveError::Store(error)) => return Err(error),
            played => played?,
        };
        Ok(())
    }

    fn time_played(&self) -> Duration {
        self.session.time_played(self.time_with_breaks())
    }

    fn discount(&mut self, away: Duration) {
        self.resumed_at += away.min(self.resumed_at.elapsed());
    }

    fn leave(&mut self) -> Result<()> {
        self.with_clock_stopped(|this, now| this.store.set_time_played(&this.session.stored, now))
    }
}
