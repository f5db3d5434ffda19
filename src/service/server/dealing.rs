//! Turns a request into a setup, and a setup into a game. Only this part of the server tells the games apart.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use sha2::{Digest, Sha256};

use super::live::LiveGame;
use super::refusal::Refusal;
use crate::calendar;
use crate::diagnostic::{AddContext, Result};
use crate::dictionary;
use crate::game::GameKind;
use crate::id::PuzzleId;
use crate::print::html::PagePicture;
use crate::referee::Session;
use crate::scores::{
    Date, FIRST_DAILY, Policy, ScrambleSetup, SearchKind, SearchSetup, Setup, Venue, WheelOrigin, WheelSetup,
};
use crate::scramble::{Deck, Level, WordStock};
use crate::search::game::SearchGame;
use crate::search::{Layout, Puzzle, Show};
use crate::service::protocol::{NewGame, new_secret};
use crate::store::{Store, StoredGame};
use crate::wheel::game::WheelGame;
use crate::wheel::{Wheel, WheelDifficulty, WheelMaker, WheelSpec};
use crate::words::{built_in, theme_name};

const SALT_BYTES: usize = 12;

/// The date of the daily that a player asks for.
fn daily_date(asked: Option<Date>, today: Date) -> Result<Date, Refusal> {
    let first = FIRST_DAILY.into();
    match asked {
        Some(date) if !(first..=today).contains(&date) => Err(Refusal::NoDaily { first, today }),
        _ => Ok(asked.unwrap_or(today)),
    }
}

/// The kind of daily puzzle that a player asks for.
fn daily_kind(layout: Option<Layout>) -> Result<SearchKind, Refusal> {
    match layout {
        None => Ok(SearchKind::Straight),
        Some(Layout::Winding) => Ok(SearchKind::Winding),
        Some(_) => Err(Refusal::invalid("the only layout that has a daily of its own is winding")),
    }
}

/// What one daily game is made from, so that nobody can make it at home. A puzzle's footer prints its seed, so this is
/// a hash, which tells nothing of the server's secret, of another day, or of the day's other games.
fn daily_salt(store: &Store, game: GameKind, date: Date) -> Result<String> {
    salt(store, &format!("{} {date}", game.name()))
}

fn salt(store: &Store, purpose: &str) -> Result<String> {
    let secret = store.setting("secret", new_secret)?;
    let hash = Sha256::digest(format!("{secret} {purpose}"));
    Ok(format!("-{}", BASE64_URL_SAFE_NO_PAD.encode(&hash[..SALT_BYTES])))
}

/// A day's scramble keeps the seed with which it was first dealt, even if the secret has been replaced since.
fn daily_scramble(store: &Store, date: Date) -> Result<ScrambleSetup> {
    let mut setup = dictionary::daily_scramble(date, &daily_salt(store, GameKind::Scramble, date)?);
    if let Some(seed) = store.first_seed(&Setup::Scramble(setup.clone()).board())? {
        setup.seed = seed;
    }
    Ok(setup)
}

/// A day's wheel is kept when it is first dealt, so that neither a new secret nor a new word list changes it.
fn daily_wheel(store: &Store, date: Date) -> Result<Wheel> {
    // One salt serves every day, so that no wheel comes twice.
    let salt = salt(store, GameKind::Wheel.name())?;
    let deal = || Ok(serde_json::to_string(&dictionary::daily_wheel(date, &salt)?)?);
    Wheel::from_json(&store.setting(&format!("wheel {date}"), deal)?).context("cannot read the day's wheel")
}

fn new_wheel(difficulty: WheelDifficulty) -> Result<Wheel> {
    Ok(WheelMaker::new(WheelSpec { difficulty, ..WheelSpec::new(&new_secret()?) }, 1)?.wheel(1)?)
}

/// The puzzle of a day, which is made and published the first time it is asked for.
pub fn daily_puzzle(store: &Store, kind: SearchKind, date: Date) -> Result<PuzzleId> {
    if let Some(id) = store.daily(kind, date)? {
        return Ok(id);
    }
    let puzzle = dictionary::daily_puzzle(kind, date, &daily_salt(store, kind.game(), date)?)?;
    store.publish_daily(&puzzle, date)?;
    Ok(puzzle.id())
}

fn published(store: &Store, id: PuzzleId) -> Result<Puzzle, Refusal> {
    store.puzzle_at(Venue::Server, id)?.ok_or(Refusal::NoPuzzle(id))
}

/// The pictures that a game shows, if it shows any.
pub fn pictures(store: &Store, setup: &Setup) -> Result<Vec<PagePicture>, Refusal> {
    match setup {
        Setup::Search(setup) if setup.show == Show::Pictures => {
            let puzzle = published(store, setup.puzzle)?;
            Ok(PagePicture::of_search(&puzzle, puzzle.origin().order)?)
        }
        Setup::Search(_) | Setup::Scramble(_) | Setup::Wheel(_) => Ok(Vec::new()),
    }
}

/// The setup with which an open game goes on, when a new one was `asked` for. It keeps its way of showing the
/// words, and so stays on its board.
pub fn resumed(store: &Store, open: &Setup, asked: &Setup) -> Result<Setup, Refusal> {
    match (open, asked) {
        (Setup::Search(open), Setup::Search(asked)) if open.finale != asked.finale => {
            let puzzle = published(store, open.puzzle)?;
            Ok(Setup::Search(open.resumed(&puzzle, None, asked.finale)))
        }
        _ => Ok(open.clone()),
    }
}

#[derive(Default)]
pub struct Dealing {
    /// By theme.
    stocks: HashMap<Option<String>, Arc<WordStock>>,
}

impl Dealing {
    pub fn set_up(&mut self, store: &Store, game: NewGame, now: Duration) -> Result<Setup, Refusal> {
        let today = calendar::day_at(now);
        match game {
            NewGame::Search { puzzle: Some(_), date: Some(_), .. }
            | NewGame::Scramble { daily: false, date: Some(_), .. }
            | NewGame::Wheel { daily: false, date: Some(_), .. } => {
                Err(Refusal::invalid("a date goes only with a daily"))
            }
            NewGame::Search { puzzle: Some(_), layout: Some(_), .. } => {
                Err(Refusal::invalid("a layout goes only with a daily"))
            }
            NewGame::Search { puzzle, date, layout, show, finale, .. } => {
                let id = match puzzle {
                    Some(id) => id,
                    None => daily_puzzle(store, daily_kind(layout)?, daily_date(date, today)?)?,
                };
                let practice_for = store.date_of_daily(id)?.filter(|&date| date != today);
                if practice_for.is_some_and(|date| date > today) {
                    return Err(Refusal::NoPuzzle(id));
                }
                let puzzle = published(store, id)?;
                let show = show.unwrap_or(puzzle.usual_show());
                if show.tells_more_than(puzzle.usual_show()) {
                    return Err(Refusal::ShowsTooMuch(puzzle.usual_show()));
                }
                // The usual message names the word, which would give an answer away.
                puzzle.check_can_show(show).map_err(|_| Refusal::NoClues)?;
                Ok(Setup::Search(SearchSetup { practice_for, ..SearchSetup::new(&puzzle, show, finale) }))
            }
            NewGame::Scramble { daily: true, date, .. } => {
                Ok(Setup::Scramble(daily_scramble(store, daily_date(date, today)?)?.begun_on(today)))
            }
            NewGame::Scramble { theme, level, audience, daily: false, .. } => {
                let theme = theme.as_deref().map(theme_name);
                self.stock(&theme)?;
                Ok(Setup::Scramble(ScrambleSetup {
                    list: theme.as_deref().unwrap_or(dictionary::COMMON_WORDS).to_owned(),
                    audience: audience.filter(|_| theme.is_some()),
                    theme,
                    level: level.unwrap_or(Level::FIRST),
                    seconds: None,
                    seed: new_secret()?,
                    daily: None,
                    practice_for: None,
                }))
            }
            NewGame::Wheel { daily: true, difficulty: Some(_), .. } => {
                Err(Refusal::invalid("a difficulty goes only with a wheel that is not the daily"))
            }
            NewGame::Wheel { daily: true, date, .. } => {
                let date = daily_date(date, today)?;
                Ok(Setup::Wheel(WheelSetup::new(daily_wheel(store, date)?, WheelOrigin::Daily(date), today)))
            }
            NewGame::Wheel { daily: false, difficulty, .. } => {
                let wheel = new_wheel(difficulty.unwrap_or_default())?;
                Ok(Setup::Wheel(WheelSetup::new(wheel, WheelOrigin::Dealt, today)))
            }
        }
    }

    pub fn replay(
        &mut self,
        store: &Store,
        stored: StoredGame,
        policy: Policy,
    ) -> Result<Box<dyn LiveGame>, Refusal> {
        match &stored.setup {
            Setup::Search(setup) => {
                let game = SearchGame::new(published(store, setup.puzzle)?, setup.show, setup.finale);
                Ok(Box::new(Session::replay(store, stored, game, policy)?))
            }
            Setup::Scramble(setup) => {
                // A game that has ended deals no more words, and its theme may be gone.
                let theme = if stored.is_open { &setup.theme } else { &None };
                let mut deck = Deck::new(self.stock(theme)?, &setup.seed).for_audience(setup.audience);
                if stored.is_open && setup.daily.is_none() {
                    deck = deck.avoiding(store.recent_words(stored.player)?);
                }
                let game = setup.game(Box::new(deck));
                Ok(Box::new(Session::replay(store, stored, game, policy)?))
            }
            Setup::Wheel(setup) => {
                let game = WheelGame::new(setup.wheel.clone());
                Ok(Box::new(Session::replay(store, stored, game, policy)?))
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
