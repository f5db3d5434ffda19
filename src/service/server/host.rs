//! Deals and referees the server's games. It keeps none in memory: each request replays one from the store.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use governor::Quota;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::Limits;
use super::limits::Meter;
use super::live::LiveGame;
use super::refusal::Refusal;
use crate::dictionary;
use crate::id::PuzzleId;
use crate::referee::{Session, today};
use crate::scores::{PlayerName, Policy, ScrambleSetup, SearchSetup, Setup, Venue};
use crate::scramble::{Deck, Level, WordStock};
use crate::search::Puzzle;
use crate::search::game::SearchGame;
use crate::service::protocol::{Join, Membership, NewGame, NumberedMove, new_secret};
use crate::store::{PlayerId, Store, StoredGame};
use crate::words::{BlockList, Language, built_in, theme_name};

const MIN_TOKEN_LENGTH: usize = 32;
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
            return Err(Refusal::WrongInvitation);
        }
        let name: PlayerName = name.parse().map_err(Refusal::invalid)?;
        if BlockList::new(Language::ENGLISH).forbids(&name.to_string()) {
            return Err(Refusal::NameNotAllowed);
        }
        let token = token.map_or_else(new_secret, Ok)?;
        if token.len() < MIN_TOKEN_LENGTH {
            return Err(Refusal::Invalid(format!(
                "a token is at least {MIN_TOKEN_LENGTH} random characters"
            )));
        }
        if !self.store.register(&name, &Sha256::digest(&token))? {
            return Err(Refusal::NameTaken(name));
        }
        Ok(Membership { name: name.to_string(), token })
    }

    pub fn authenticate(&self, token: &str) -> Result<PlayerId, Refusal> {
        let holder = self.store.token_holder(&Sha256::digest(token))?.ok_or(Refusal::NoToken)?;
        if holder.is_banned {
            return Err(Refusal::Banned);
        }
        self.players.take(&holder.player)?;
        Ok(holder.player)
    }

    /// Today's puzzle, which is made and published the first time it is asked for.
    pub fn daily(&self) -> anyhow::Result<PuzzleId> {
        let date = today();
        let id = self.store.setting(&format!("daily {date}"), || {
            let puzzle = dictionary::daily_puzzle(&date, &self.store.setting("secret", new_secret)?)?;
            self.store.publish(&puzzle)?;
            Ok(puzzle.id().to_string())
        })?;
        Ok(id.parse()?)
    }

    fn puzzle(&self, id: PuzzleId) -> Result<Puzzle, Refusal> {
        self.store.puzzle_at(Venue::Server, id)?.ok_or(Refusal::NoPuzzle(id))
    }

    /// Starts a game, or resumes the player's open one on the same board.
    pub fn start(&mut self, player: PlayerId, game: NewGame, now: Duration) -> Result<Value, Refusal> {
        let restart = matches!(game, NewGame::Search { restart: true, .. });
        let setup = self.set_up(game)?;
        let stored = match self.store.open_game(Venue::Server, player, &setup.board())? {
            // A restart that is sent twice must not use up a first attempt.
            Some(open) if !restart || !self.store.has_moves(&open)? => open,
            Some(_) => self.store.begin_game(Venue::Server, player, &setup, now)?,
            None => {
                self.check_open_games(player, now)?;
                self.store.begin_game(Venue::Server, player, &setup, now)?
            }
        };
        self.replay(stored)?.look(now)
    }

    fn set_up(&mut self, game: NewGame) -> Result<Setup, Refusal> {
        match game {
            NewGame::Search { puzzle, show, finale, .. } => {
                let puzzle = self.puzzle(puzzle.map_or_else(|| self.daily(), Ok)?)?;
                // The usual message names the word, which is part of the key.
                puzzle.check_can_show(show).map_err(|_| Refusal::NoClues)?;
                Ok(Setup::Search(SearchSetup::new(&puzzle, show, finale)))
            }
            NewGame::Scramble { theme, level } => {
                let theme = theme.as_deref().map(theme_name);
                self.stock(&theme)?;
                Ok(Setup::Scramble(ScrambleSetup {
                    list: theme.as_deref().unwrap_or(dictionary::COMMON_WORDS).to_owned(),
                    theme,
                    level: level.unwrap_or(Level::FIRST),
                    seconds: None,
                    seed: new_secret()?,
                }))
            }
        }
    }

    fn check_open_games(&self, player: PlayerId, now: Duration) -> Result<(), Refusal> {
        let started = self.store.open_games_since(player, now.saturating_sub(OPEN_GAME_WINDOW))?;
        let allowed = self.limits.max_open_games.get() as usize;
        // There is room for another once the oldest of the newest `allowed` has left the window.
        let Some(&oldest) = started.iter().rev().nth(allowed - 1) else { return Ok(()) };
        let wait = (oldest + OPEN_GAME_WINDOW).saturating_sub(now);
        Err(Refusal::Busy { why: "you have too many unfinished games", wait })
    }

    pub fn look(&mut self, player: PlayerId, id: i64, now: Duration) -> Result<Value, Refusal> {
        self.game_of(player, id)?.look(now)
    }

    pub fn play(
        &mut self,
        player: PlayerId,
        id: i64,
        sent: NumberedMove<Value>,
        now: Duration,
    ) -> Result<Value, Refusal> {
        self.game_of(player, id)?.submit(&self.store, sent, now)
    }

    fn game_of(&mut self, player: PlayerId, id: i64) -> Result<Box<dyn LiveGame>, Refusal> {
        match self.store.game(id)? {
            Some(game) if game.player == player => self.replay(game),
            _ => Err(Refusal::NoGame(id)),
        }
    }

    fn replay(&mut self, stored: StoredGame) -> Result<Box<dyn LiveGame>, Refusal> {
        let policy = Policy::Server { floor: self.limits.floor };
        match &stored.setup {
            Setup::Search(setup) => {
                let game = SearchGame::new(self.puzzle(setup.puzzle)?, setup.show, setup.finale);
                Ok(Box::new(Session::replay(&self.store, stored, game, policy)?))
            }
            Setup::Scramble(setup) => {
                let deck = Deck::new(self.stock(&setup.theme)?, &setup.seed);
                let game = setup.game(Box::new(deck));
                Ok(Box::new(Session::replay(&self.store, stored, game, policy)?))
            }
        }
    }

    fn stock(&mut self, theme: &Option<String>) -> Result<Arc<WordStock>, Refusal> {
        if let Some(stock) = self.stocks.get(theme) {
            return Ok(Arc::clone(stock));
        }
        let words = match theme {
            Some(name) => Some(built_in::theme(name).ok_or(Refusal::NoTheme)?),
            None => None,
        };
        let stock = Arc::new(dictionary::scramble_stock(words));
        self.stocks.insert(theme.clone(), Arc::clone(&stock));
        Ok(stock)
    }
}
