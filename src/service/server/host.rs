//! Referees the server's games. It alone writes their moves, one at a time.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use governor::Quota;
use serde_json::Value;

use super::allowance::Allowance;
use super::dealing::{self, Dealing};
use super::door::{self, Door};
use super::guesses::Guesses;
use super::limits::{Limits, Meter};
use super::live::{LiveGame, TurnText};
use super::refusal::Refusal;
use crate::diagnostic::Diagnostic;
use crate::scores::{Policy, Setup, Venue};
use crate::service::protocol::{NewGame, NumberedMove};
use crate::store::{DAMAGED_GAME, PlayerId, Store, StoredGame};

const OPEN_GAME_WINDOW: Duration = Duration::from_secs(3600);
const MAX_MOVE_BYTES: usize = 2048;
// Estimates of what a game with its score, a wheel's words, and a move without its text, add to the database.
const GAME_BYTES: usize = 1000;
const WHEEL_BYTES: usize = 1500;
const MOVE_BYTES: usize = 30;
// A game that is not kept is replayed when it is next asked for, so these limits affect only memory.
const MAX_KEPT_GAMES: usize = 2000;
const MAX_KEPT_IDLE: Duration = Duration::from_secs(600);

/// Who sent a request, and when.
pub struct Caller {
    pub player: PlayerId,
    pub address: IpAddr,
    /// Since the Unix epoch. It is read before any wait for the host, so that a queue costs no player time.
    pub now: Duration,
}

pub struct Host {
    store: Store,
    limits: Limits,
    players: Meter<PlayerId>,
    allowance: Allowance,
    guesses: Guesses,
    dealing: Dealing,
    /// The games in play, by their IDs. This is a cache, which saves replaying them from the store.
    kept: HashMap<i64, KeptGame>,
}

struct KeptGame {
    game: Box<dyn LiveGame>,
    last_used: Instant,
}

impl Host {
    pub fn new(store: Store, limits: Limits) -> Self {
        Self {
            store,
            players: Meter::new(Quota::per_second(limits.player_rate), "you are sending moves too fast"),
            allowance: Allowance::new(limits.player_bytes),
            guesses: Guesses::default(),
            dealing: Dealing::default(),
            kept: HashMap::new(),
            limits,
        }
    }

    /// Forgets the players and games that have gone quiet.
    pub fn sweep(&mut self) {
        self.players.sweep();
        self.guesses.sweep(Instant::now());
        self.kept.retain(|_, kept| kept.last_used.elapsed() < MAX_KEPT_IDLE);
    }

    pub fn check_writable(&self) -> Result<(), Refusal> {
        self.store.check_writable().map_err(|_| Refusal::CannotWrite)
    }

    pub fn door(&mut self) -> Door<'_> {
        Door { store: &self.store, guesses: &mut self.guesses }
    }

    pub fn authenticate(&self, token: &str) -> Result<PlayerId, Refusal> {
        let player = door::token_holder(&self.store, token)?;
        self.players.take(&player)?;
        Ok(player)
    }

    /// Starts a game, or resumes the player's open one of the same puzzle or board.
    pub fn start(&mut self, caller: &Caller, game: NewGame) -> Result<TurnText, Refusal> {
        let restart = game.restarts();
        let setup = self.dealing.set_up(&self.store, game, caller.now)?;
        let open = self.store.open_game_id(Venue::Server, caller.player, &setup.board())?;
        let stored = match open.map_or(Ok(None), |id| self.stored_game(id))? {
            // A restart that is sent twice must not use up a first attempt.
            Some(open) if !restart || self.store.move_count(&open)? == 0 => {
                let resumed = dealing::resumed(&self.store, &open.setup, &setup)?;
                self.store.change_setup(Venue::Server, open, resumed)?
            }
            Some(open) => {
                self.kept.remove(&open.id);
                self.begin(caller, &setup)?
            }
            None => {
                self.check_open_games(caller)?;
                self.begin(caller, &setup)?
            }
        };
        self.look(caller, stored.id)
    }

    fn begin(&mut self, caller: &Caller, setup: &Setup) -> Result<StoredGame, Refusal> {
        self.allowance.check(caller.player, caller.address, caller.now)?;
        let words = match setup {
            Setup::Wheel(_) => WHEEL_BYTES,
            Setup::Search(_) | Setup::Scramble(_) => 0,
        };
        self.allowance.spend(caller.player, caller.address, GAME_BYTES + words);
        Ok(self.store.begin_game(Venue::Server, caller.player, setup, caller.now)?)
    }

    fn check_open_games(&self, caller: &Caller) -> Result<(), Refusal> {
        let started =
            self.store.open_games_since(caller.player, caller.now.saturating_sub(OPEN_GAME_WINDOW))?;
        let allowed = self.limits.max_open_games.get() as usize;
        // There is room for another once the oldest of the newest `allowed` has left the window.
        let Some(&oldest) = started.iter().rev().nth(allowed - 1) else { return Ok(()) };
        let wait = (oldest + OPEN_GAME_WINDOW).saturating_sub(caller.now);
        Err(Refusal::Busy { why: "you have too many unfinished games", wait })
    }

    pub fn look(&mut self, caller: &Caller, id: i64) -> Result<TurnText, Refusal> {
        let game = self.take_game(caller.player, id)?;
        let turn = game.look(caller.now);
        self.keep(game);
        turn
    }

    pub fn play(&mut self, caller: &Caller, id: i64, sent: NumberedMove<Value>) -> Result<TurnText, Refusal> {
        let bytes = sent.action.to_string().len();
        if bytes > MAX_MOVE_BYTES {
            return Err(Refusal::MoveTooLarge(MAX_MOVE_BYTES));
        }
        self.allowance.check(caller.player, caller.address, caller.now)?;
        let mut game = self.take_game(caller.player, id)?;
        let moves_before = game.move_count();
        let turn = game.submit(&self.store, sent, caller.now);
        if game.move_count() > moves_before {
            self.allowance.spend(caller.player, caller.address, MOVE_BYTES + bytes);
        }
        self.keep(game);
        turn
    }

    fn take_game(&mut self, player: PlayerId, id: i64) -> Result<Box<dyn LiveGame>, Refusal> {
        let stored = self.stored_game(id)?.filter(|game| game.player == player).ok_or(Refusal::NoGame(id))?;
        // A finished game with no moves is an old one whose log was not kept.
        if stored.standing.is_some() && self.store.move_count(&stored)? == 0 {
            return Err(Refusal::NoGame(id));
        }
        // The two differ after a write that failed, and after a change by anyone else.
        if let Some(KeptGame { game, .. }) = self.kept.remove(&id)
            && *game.stored() == stored
            && game.move_count() == self.store.last_move_number(&stored)?
        {
            return Ok(game);
        }
        match self.dealing.replay(&self.store, stored, Policy::Server { floor: self.limits.floor }) {
            Err(Refusal::Internal(error)) => Err(self.close_if_damaged(id, error)),
            replayed => replayed,
        }
    }

    fn stored_game(&self, id: i64) -> Result<Option<StoredGame>, Refusal> {
        self.store.game(id).map_err(|error| self.close_if_damaged(id, error))
    }

    /// A game that cannot be replayed would otherwise keep its player from that board for good.
    fn close_if_damaged(&self, id: i64, error: Diagnostic) -> Refusal {
        if !error.is(DAMAGED_GAME) {
            return error.into();
        }
        tracing::error!("closing a game: {error}");
        self.store.abandon_game(id).map_or_else(Refusal::Internal, |()| Refusal::DamagedGame(id))
    }

    fn keep(&mut self, game: Box<dyn LiveGame>) {
        if !game.stored().is_open {
            return;
        }
        if self.kept.len() >= MAX_KEPT_GAMES
            && let Some((&idlest, _)) = self.kept.iter().min_by_key(|(_, kept)| kept.last_used)
        {
            self.kept.remove(&idlest);
        }
        self.kept.insert(game.stored().id, KeptGame { game, last_used: Instant::now() });
    }
}
