//! Sets up a word wheel.

use super::{Player, saved};
use crate::calendar::{Day, today};
use crate::diagnostic::Result;
use crate::dictionary;
use crate::entropy::fresh_seed;
use crate::jobs::words::{WordChoice, WordSource};
use crate::jobs::{Context, reprint};
use crate::referee::{LocalReferee, Referee, unfinished_game};
use crate::scores::{Date, Setup, Venue, WheelOrigin, WheelSetup};
use crate::service::{NewGame, RemoteReferee};
use crate::store::StoredGame;
use crate::wheel::game::WheelGame;
use crate::wheel::{Wheel, WheelDifficulty, WheelMaker, WheelSpec};

/// How far back an unfinished wheel is looked for, among the unfinished word searches.
const OPEN_GAMES_READ: u32 = 200;

pub struct WheelGameSpec {
    pub wheel: WheelChoice,
    /// Whether an unfinished game of the wheel is begun again, instead of being resumed.
    pub restart: bool,
}

pub enum WheelChoice {
    Daily(Day),
    /// The ID of a wheel that has been played on this machine, or the path of a file.
    Saved(String),
    /// On a server, an unfinished wheel of its difficulty is resumed instead.
    New(Box<NewWheel>),
    /// The player's latest unfinished wheel, unless it is another day's daily. With none, this new one.
    LatestOr(Box<NewWheel>),
}

/// Of these, a server is told only the difficulty.
pub struct NewWheel {
    pub words: WordChoice,
    pub difficulty: WheelDifficulty,
    /// With none, a new one is drawn.
    pub seed: Option<String>,
}

impl NewWheel {
    pub fn of_any_word(difficulty: WheelDifficulty) -> Box<Self> {
        let words = WordChoice { source: WordSource::Everyday, pick: Some(1), ..WordChoice::default() };
        Box::new(Self { words, difficulty, seed: None })
    }

    fn make(&self, context: &Context) -> Result<Wheel> {
        let seed = self.seed.clone().map_or_else(fresh_seed, Ok)?;
        let words = self.words.load(context, &seed)?;
        let spec = WheelSpec { words, difficulty: self.difficulty, ..WheelSpec::new(&seed) };
        Ok(WheelMaker::new(spec, 1)?.wheel(1)?)
    }
}

impl WheelGameSpec {
    /// The file's next wheel, or a new one like this.
    pub(super) fn again(self, context: &Context, player: &Player) -> Self {
        let wheel = match self.wheel {
            WheelChoice::Saved(name) if saved::has_more::<Wheel>(context, player, &name) => {
                WheelChoice::Saved(name)
            }
            WheelChoice::Saved(_) | WheelChoice::Daily(_) => {
                WheelChoice::New(NewWheel::of_any_word(WheelDifficulty::default()))
            }
            WheelChoice::New(new) | WheelChoice::LatestOr(new) => WheelChoice::New(match &new.words.source {
                // A pipe cannot be read twice.
                WordSource::Given { file: Some(file), .. } if file == "-" => {
                    NewWheel::of_any_word(new.difficulty)
                }
                _ => Box::new(NewWheel { seed: None, ..*new }),
            }),
        };
        Self { wheel, restart: false }
    }
}

/// Begins the game, or resumes the player's unfinished one.
pub fn start(
    context: &Context,
    player: &Player,
    spec: &WheelGameSpec,
) -> Result<Box<dyn Referee<WheelGame>>> {
    let Some(client) = &player.server else { return Ok(Box::new(start_local(context, player, spec)?)) };
    let (daily, date, difficulty) = match &spec.wheel {
        WheelChoice::Daily(day) => (true, day.named(), None),
        WheelChoice::New(new) | WheelChoice::LatestOr(new) => (false, None, Some(new.difficulty)),
        WheelChoice::Saved(_) => {
            bail!(misuse!("server_plays_own_wheels", "a server plays only its own wheels";
            "leave out ", Server, ", and unset WORDYARD_SERVER"))
        }
    };
    let game = NewGame::Wheel { daily, date, difficulty, restart: spec.restart };
    Ok(Box::new(RemoteReferee::start(player.enter(context, client)?, &game)?))
}

fn start_local(context: &Context, player: &Player, spec: &WheelGameSpec) -> Result<LocalReferee<WheelGame>> {
    let today = today();
    let (wheel, origin) = chosen_wheel(context, player, &spec.wheel, today)?;
    let mut setup = WheelSetup::new(wheel, origin, today);
    let name = player.local_name()?;
    let store = context.store()?;
    let player = store.local_player(&name)?;
    let unfinished =
        if spec.restart { None } else { unfinished_game(&store, player, &Setup::Wheel(setup.clone()))? };
    if let Some(StoredGame { setup: Setup::Wheel(begun), .. }) = &unfinished {
        setup = begun.clone();
    }
    let (id, practice_for) = (setup.wheel.id(), setup.practice_for);
    let game = WheelGame::new(setup.wheel.clone());
    let referee = LocalReferee::new(store, player, Setup::Wheel(setup), unfinished, game)?;
    let why_unranked = match practice_for {
        Some(date) => Some(dictionary::practice_notice(date)),
        None => (context.store()?.history(player, &id.to_string())?.has_attempted)
            .then(|| "You have played this wheel before, so this game is not ranked.".to_owned()),
    };
    if let Some(notice) = why_unranked.filter(|_| !context.is_quiet()) {
        context.notice(notice);
        context.wait_for_reader();
    }
    Ok(referee)
}

fn chosen_wheel(
    context: &Context,
    player: &Player,
    choice: &WheelChoice,
    today: Date,
) -> Result<(Wheel, WheelOrigin)> {
    match choice {
        WheelChoice::Daily(day) => {
            let date = day.named().unwrap_or(today);
            ensure!(
                date <= today,
                failure!("wheel_still_to_come", "the wheel of {date} cannot be played yet"; "choose an earlier ", Date)
            );
            Ok((dictionary::daily_wheel(date, "")?, WheelOrigin::Daily(date)))
        }
        WheelChoice::Saved(name) => match reprint::as_id(name) {
            Some(id) => {
                let played = context.store_or_empty()?.played_wheel(Venue::Local, id)?;
                let setup = played.ok_or_else(|| {
                    failure!("no_such_wheel", "no wheel with the ID {id} has been played here"; "give its file")
                })?;
                Ok((setup.wheel, setup.origin))
            }
            None => {
                let wheel = saved::in_file(context, player, name)?;
                let origin =
                    dictionary::date_of_daily_wheel(&wheel).map_or(WheelOrigin::Chosen, WheelOrigin::Daily);
                Ok((wheel, origin))
            }
        },
        WheelChoice::LatestOr(_) if let Some(setup) = latest_unfinished(context, player, today)? => {
            Ok((setup.wheel, setup.origin))
        }
        WheelChoice::New(new) | WheelChoice::LatestOr(new) => Ok((new.make(context)?, WheelOrigin::Chosen)),
    }
}

fn latest_unfinished(context: &Context, player: &Player, today: Date) -> Result<Option<WheelSetup>> {
    let store = context.store_or_empty()?;
    let Some(player) = player.known_in(&store)? else { return Ok(None) };
    Ok(store.unfinished_games(player, today, OPEN_GAMES_READ)?.into_iter().find_map(|game| {
        match game.setup {
            Setup::Wheel(setup) => Some(setup),
            Setup::Search(_) | Setup::Scramble(_) => None,
        }
    }))
}
