//! Deals and referees the server's games. It keeps none in memory: each request replays one from the store.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use governor::Quota;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::Limits;
use super::limits::Meter;
use super::refusal::Refusal;
use crate::dictionary;
use crate::game::Game;
use crate::id::PuzzleId;
use crate::referee::{Session, today};
use crate::scores::{BoardName, PlayerName, Policy, Venue};
use crate::scramble::game::ScrambleGame;
use crate::scramble::{Deck, Level, WordStock};
use crate::search::Puzzle;
use crate::search::game::SearchGame;
use crate::service::protocol::{Join, Membership, NewGame, NumberedMove, new_secret};
use crate::store::{PlayerId, Setup, Store, StoredGame};
use crate::words::{BlockList, Language};
use crate::words::{built_in, theme_name};

/// Every request replays a game's moves, so their number and size have to be bounded.
const MOST_MOVES: u32 = 1000;
const LARGEST_MOVE: usize = 2048;
const SHORTEST_TOKEN: usize = 32;
const OPEN_GAME_WINDOW: Duration = Duration::from_secs(3600);

pub struct Host {
    store: Store,
    limits: Limits,
    invite: Option<String>,
    pub players: Meter<PlayerId>,
    /// By theme.
    stocks: HashMap<Option<String>, Arc<WordStock>>,
}

impl Host {
    pub fn new(store: Store, limits: Limits, invite: Option<String>) -> Self {
        let players = Meter::new(Quota::per_second(limits.player_rate), "you are sending moves too fast");
        Self { store, limits, invite, players, stocks: HashMap::new() }
    }

    pub fn join(&self, Join { name, invite, token }: Join) -> Result<Membership, Refusal> {
        // Hashes are compared, so that the time taken says nothing about the code.
        if self.invite.as_ref().is_some_and(|code| invite.map(Sha256::digest) != Some(Sha256::digest(code))) {
            return Err(Refusal::Forbidden(
                "this server needs the right invitation code; join with `wordyard scores join URL --invite CODE`",
            ));
        }
        let name: PlayerName = name.parse().map_err(Refusal::invalid)?;
        if BlockList::new(Language::ENGLISH).forbids(&name.to_string()) {
            return Err(Refusal::invalid("that name is not allowed here; choose another with --player"));
        }
        let token = token.map_or_else(new_secret, Ok)?;
        if token.len() < SHORTEST_TOKEN {
            return Err(Refusal::Invalid(format!("a token is at least {SHORTEST_TOKEN} random characters")));
        }
        match self.store.register(&name, &Sha256::digest(&token))? {
            true => Ok(Membership { name: name.to_string(), token }),
            false => Err(Refusal::Conflict(format!(
                "the name \"{name}\" or one like it is taken; choose another with --player"
            ))),
        }
    }

    pub fn authenticate(&self, token: &str) -> Result<PlayerId, Refusal> {
        match self.store.token_holder(&Sha256::digest(token))?.ok_or(Refusal::NoToken)? {
            (_, true) => Err(Refusal::Forbidden("you are banned from this server")),
            (player, false) => self.players.take(&player).map(|()| player),
        }
    }

    /// Today's puzzle, which is made and published the first time it is asked for.
    pub fn daily(&self) -> anyhow::Result<PuzzleId> {
        let date = today();
        let id = self.store.setting(&format!("daily {date}"), || {
            let puzzle = dictionary::daily_puzzle(&date, &self.store.setting("secret", new_secret)?)?;
            self.store.publish(&puzzle).map(|()| puzzle.id().to_string())
        })?;
        Ok(id.parse()?)
    }

    fn puzzle(&self, id: PuzzleId) -> Result<Puzzle, Refusal> {
        self.store
            .puzzle_at(Venue::Server, id)?
            .ok_or_else(|| Refusal::NotFound(format!("there is no puzzle {id} here; the menu lists them")))
    }

    pub fn start(&mut self, player: PlayerId, game: NewGame, now: Duration) -> Result<Value, Refusal> {
        let (board, setup, restart) = match game {
            NewGame::Search { puzzle, show, finale, restart } => {
                let puzzle = self.puzzle(puzzle.map_or_else(|| self.daily(), Ok)?)?;
                // The usual message names the word, which is part of the key.
                puzzle
                    .check_can_show(show)
                    .map_err(|_| Refusal::invalid("this puzzle lacks clues; leave out --show clues"))?;
                (BoardName::of_puzzle(&puzzle), Setup::search(&puzzle, show, finale), restart)
            }
            NewGame::Scramble { theme, level } => {
                let (theme, level) = (theme.as_deref().map(theme_name), level.unwrap_or(Level::FIRST));
                self.stock(&theme)?;
                let board =
                    BoardName::of_scramble(theme.as_deref().unwrap_or(dictionary::COMMON_WORDS), level);
                (board, Setup::Scramble { theme, level, seconds: None, seed: new_secret()? }, false)
            }
        };
        let stored = match self.store.open_game(Venue::Server, player, &board)? {
            // A restart that is sent twice must not use up a first attempt.
            Some(open) if !restart || !self.store.has_moves(&open)? => open,
            Some(_) => self.store.begin_game(Venue::Server, player, &board, &setup, now)?,
            None => {
                let open = self.store.open_games_since(player, now.saturating_sub(OPEN_GAME_WINDOW))?;
                if let Some(oldest) = open.iter().rev().nth(self.limits.max_open_games.get() as usize - 1) {
                    return Err(Refusal::Busy(
                        "you have too many unfinished games",
                        (*oldest + OPEN_GAME_WINDOW).saturating_sub(now),
                    ));
                }
                self.store.begin_game(Venue::Server, player, &board, &setup, now)?
            }
        };
        self.referee(stored, None, now)
    }

    /// Makes a move in the player's game or, with none, only looks at it.
    pub fn play(
        &mut self,
        player: PlayerId,
        id: i64,
        action: Option<NumberedMove<Value>>,
        now: Duration,
    ) -> Result<Value, Refusal> {
        match self.store.game(id)? {
            Some(game) if game.player == player => self.referee(game, action, now),
            _ => Err(Refusal::NotFound(format!("you have no game {id}"))),
        }
    }

    fn referee(
        &mut self,
        stored: StoredGame,
        action: Option<NumberedMove<Value>>,
        now: Duration,
    ) -> Result<Value, Refusal> {
        match &stored.setup {
            &Setup::Search { puzzle, show, finale } => {
                self.replay(SearchGame::new(self.puzzle(puzzle)?, show, finale), stored, action, now)
            }
            Setup::Scramble { theme, level, seconds, seed } => {
                let game = ScrambleGame::new(Box::new(Deck::new(self.stock(theme)?, seed)), *level, *seconds);
                self.replay(game, stored, action, now)
            }
        }
    }

    fn replay<G: Game>(
        &self,
        game: G,
        stored: StoredGame,
        action: Option<NumberedMove<Value>>,
        now: Duration,
    ) -> Result<Value, Refusal> {
        let (played, policy) = (
            now.saturating_sub(stored.started),
            Policy::Server(Duration::from_millis(self.limits.floor_ms.into())),
        );
        let mut session = Session::replay(&self.store, stored, game, policy)?;
        let turn = match action {
            None => session.turn(played),
            Some(NumberedMove { action, .. }) if action.to_string().len() > LARGEST_MOVE => {
                return Err(Refusal::TooLarge(LARGEST_MOVE));
            }
            Some(NumberedMove { number, .. })
                if number > MOST_MOVES && session.move_count() == MOST_MOVES =>
            {
                let Some(resignation) = G::resignation() else {
                    self.store.abandon_game(&session.stored)?;
                    return Err(Refusal::Conflict(format!(
                        "this game has reached the limit of {MOST_MOVES} moves; start another"
                    )));
                };
                session.play(&self.store, number, resignation, played)?
            }
            Some(NumberedMove { number, action }) => session.play(
                &self.store,
                number,
                serde_json::from_value(action).map_err(Refusal::invalid)?,
                played,
            )?,
        };
        Ok(serde_json::to_value(turn).context("cannot write a turn")?)
    }

    fn stock(&mut self, theme: &Option<String>) -> Result<Arc<WordStock>, Refusal> {
        if let Some(stock) = self.stocks.get(theme) {
            return Ok(Arc::clone(stock));
        }
        let unknown = || {
            Refusal::NotFound(
                "a server plays only the built-in themes; `wordyard dict list` shows them".into(),
            )
        };
        let words = theme.as_deref().map(|name| built_in::theme(name).ok_or_else(unknown)).transpose()?;
        Ok(Arc::clone(
            self.stocks.entry(theme.clone()).or_insert(Arc::new(dictionary::scramble_stock(words))),
        ))
    }
}
