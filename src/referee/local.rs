//! The referee for games on this machine. Its clock stops while the player is away.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::{Referee, Session, Turn, unix_time};
use crate::game::Game;
use crate::scores::{PlayerName, Policy, ScrambleSetup, SearchSetup, Setup, ShowChoice, Venue};
use crate::scramble::game::ScrambleGame;
use crate::search::Puzzle;
use crate::search::game::{Finale, SearchGame};
use crate::store::{Store, StoredGame};

pub struct LocalReferee<G: Game> {
    store: Store,
    session: Session<G>,
    turn: Turn<G>,
    played_before: Duration,
    resumed_at: Instant,
}

impl<G: Game> LocalReferee<G> {
    fn new(store: Store, stored: StoredGame, game: G) -> Result<Self> {
        let session = Session::replay(&store, stored, game, Policy::Local)?;
        let played_before = session.stored.played.max(session.last_move_time());
        Ok(Self {
            turn: session.turn(played_before),
            store,
            session,
            played_before,
            resumed_at: Instant::now(),
        })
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
        let open = store.open_game(Venue::Local, player, &Setup::Search(setup.clone()).board())?;
        let stored = match open {
            Some(open) if !restart => {
                if let Setup::Search(begun) = &open.setup {
                    setup = begun.resumed(&puzzle, show, finale);
                }
                store.change_setup(Venue::Local, open, Setup::Search(setup.clone()))?
            }
            _ => store.begin_game(Venue::Local, player, &Setup::Search(setup.clone()), unix_time())?,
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
        self.turn = self.session.play(&self.store, self.turn.number + 1, action, self.time_played())?;
        Ok(())
    }

    fn time_played(&self) -> Duration {
        self.played_before + self.resumed_at.elapsed()
    }

    fn leave(&mut self) -> Result<()> {
        self.store.set_time_played(&self.session.stored, self.time_played())
    }
}
