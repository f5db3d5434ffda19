//! Fills the menu, remembers its settings, and turns what is chosen there into a spec.

use super::drill::{self, DrillTheme};
use super::scramble::ScrambleGameSpec;
use super::search::{NewPuzzle, PuzzleChoice, SearchGameSpec};
use super::wheel::{NewWheel, WheelChoice, WheelGameSpec};
use super::{GameSpec, Player};
use crate::calendar::Day;
use crate::diagnostic::Result;
use crate::dictionary::GroupedThemes;
use crate::entropy::fresh_seed;
use crate::game::GameKind;
use crate::jobs::Context;
use crate::jobs::words::{WordChoice, WordSource};
use crate::play::menu::{Choice, Menu, MenuContents, MenuSettings, UnfinishedGame};
use crate::scores::{Board, BoardFilter, Date, SearchKind, Setup, Venue};
use crate::search::game::Finale;
use crate::search::{Layout, PuzzleSpec, Show};
use crate::store::{PlayerId, Store, StoredGame};
use crate::words::built_in;

/// The name under which a player's settings are stored.
const PREFERENCE: &str = "menu";
/// With more than these, the menu or its page of scores would not fit 24 rows.
const MAX_UNFINISHED: usize = 3;
const MAX_BOARDS: u32 = 3;
const ROWS_A_BOARD: u32 = 3;
/// How far back unfinished games are looked for. Some may be damaged.
const OPEN_GAMES_READ: u32 = 50;

pub fn load_settings(context: &Context, player: &Player) -> Result<MenuSettings> {
    let store = context.store_or_empty()?;
    let Some(id) = player.known_in(&store)? else { return Ok(MenuSettings::default()) };
    let stored = store.preference(id, PREFERENCE)?;
    // Settings that a later release wrote may be unreadable, and are not worth refusing to play for.
    Ok(stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
}

pub fn save_settings(context: &Context, player: &Player, settings: &MenuSettings) -> Result<()> {
    let store = context.store()?;
    store.set_preference(
        store.local_player(&player.local_name()?)?,
        PREFERENCE,
        &serde_json::to_string(settings)?,
    )
}

pub fn open(context: &Context, player: &Player) -> Result<Menu> {
    let stats = player.stats(context)?;
    let catalogue = built_in::catalogue();
    let mut menu = Menu {
        stats,
        server: player.server.as_ref().map(|client| client.url().to_string()),
        unfinished: Vec::new(),
        puzzles: Vec::new(),
        drilled: Vec::new(),
        themes: GroupedThemes::new(&catalogue, &[]),
    };
    if let Some(client) = player.reader(context) {
        menu.puzzles = client.puzzles()?;
        return Ok(menu);
    }
    let store = context.store_or_empty()?;
    let imported = Vec::from_iter(store.themes()?.into_iter().map(|theme| theme.name));
    menu.themes = GroupedThemes::new(&catalogue, &imported);
    menu.puzzles = store.listings(Venue::Local)?;
    menu.drilled = drill::drilled_themes(context, player, menu.stats.today)?;
    if let Some(id) = player.known_in(&store)? {
        menu.unfinished = unfinished(&store, id, menu.stats.today)?;
    }
    Ok(menu)
}

fn unfinished(store: &Store, player: PlayerId, today: Date) -> Result<Vec<UnfinishedGame>> {
    let offer = |game: StoredGame| match game.setup {
        Setup::Search(setup) => Some(UnfinishedGame {
            puzzle: setup.puzzle,
            game: setup.kind.game(),
            title: store.puzzle(setup.puzzle).ok()??.origin().title.clone(),
            played: game.played,
        }),
        Setup::Wheel(setup) => Some(UnfinishedGame {
            puzzle: setup.wheel.id(),
            game: GameKind::Wheel,
            title: setup.wheel.title,
            played: game.played,
        }),
        Setup::Scramble(_) => None,
    };
    let games = store.unfinished_games(player, today, OPEN_GAMES_READ)?;
    Ok(games.into_iter().filter_map(offer).take(MAX_UNFINISHED).collect())
}

/// The tops of the newest boards.
pub fn boards(context: &Context, player: &Player) -> Result<Vec<Board>> {
    let filter = BoardFilter { limit: Some(ROWS_A_BOARD), ..BoardFilter::default() };
    let mut boards = match player.reader(context) {
        Some(client) => client.boards(&filter)?,
        None => context.store_or_empty()?.boards(Venue::Local, &filter, MAX_BOARDS)?,
    };
    boards.truncate(MAX_BOARDS as usize);
    Ok(boards)
}

/// The game that a choice stands for, if it stands for one.
pub fn game_spec(context: &Context, choice: Choice, settings: &MenuSettings) -> Result<Option<GameSpec>> {
    // The settings shape new puzzles. One that exists is played whole, so that it is ranked with the others.
    let as_it_is = |puzzle| SearchGameSpec { puzzle, show: None, finale: Finale::Play, restart: false };
    let daily = |kind, day| GameSpec::Search(as_it_is(PuzzleChoice::Daily(kind, day)));
    let wheel = |wheel| GameSpec::Wheel(WheelGameSpec { wheel, restart: false });
    Ok(Some(match choice {
        Choice::NewSearch(kind) => GameSpec::Search(new_search(context, kind, settings)?),
        Choice::DailySearch(kind) => daily(kind, Day::Today),
        Choice::Saved(id) => GameSpec::Search(as_it_is(PuzzleChoice::Saved(id.to_string()))),
        Choice::NewScramble => GameSpec::Scramble(ScrambleGameSpec {
            level: settings.level,
            theme: settings.theme.clone(),
            ..ScrambleGameSpec::default()
        }),
        Choice::DailyScramble => {
            GameSpec::Scramble(ScrambleGameSpec { daily: Some(Day::Today), ..ScrambleGameSpec::default() })
        }
        Choice::DailyOf(GameKind::Search, date) => daily(SearchKind::Straight, Day::On(date)),
        Choice::DailyOf(GameKind::Winding, date) => daily(SearchKind::Winding, Day::On(date)),
        Choice::DailyOf(GameKind::Scramble, date) => {
            GameSpec::Scramble(ScrambleGameSpec { daily: Some(Day::On(date)), ..ScrambleGameSpec::default() })
        }
        Choice::NewWheel(difficulty) => wheel(WheelChoice::New(NewWheel::of_any_word(difficulty))),
        Choice::DailyWheel => wheel(WheelChoice::Daily(Day::Today)),
        Choice::DailyOf(GameKind::Wheel, date) => wheel(WheelChoice::Daily(Day::On(date))),
        Choice::SavedWheel(id) => wheel(WheelChoice::Saved(id.to_string())),
        Choice::Drill => GameSpec::Drill(DrillTheme::Ask),
        Choice::Scores => return Ok(None),
    }))
}

fn new_search(context: &Context, kind: SearchKind, settings: &MenuSettings) -> Result<SearchGameSpec> {
    let has_words = settings.contents_of(kind) == MenuContents::Words;
    let source = match &settings.theme {
        _ if !has_words => WordSource::Numbers(settings.difficulty),
        Some(name) => WordSource::Theme(name.clone()),
        None => WordSource::AnyTheme,
    };
    // Numbers have no clues.
    let show = if settings.show == Show::Clues && !has_words { Show::Words } else { settings.show };
    let seed = fresh_seed()?;
    let challenge = settings.difficulty.challenge();
    let words = WordChoice { source, challenge, needs_clues: show == Show::Clues, ..WordChoice::default() };
    let mut spec = PuzzleSpec::new(words.load(context, &seed)?, &seed);
    spec.difficulty = settings.difficulty;
    if kind == SearchKind::Winding {
        spec.layout = Layout::Winding;
    }
    // With clues off, the words are shown as is usual for the kind, and a winding board lists none.
    let show = (show != Show::Words).then_some(show);
    let puzzle = PuzzleChoice::New(Box::new(NewPuzzle { spec, words, adds_finale: has_words }));
    Ok(SearchGameSpec { puzzle, show, finale: settings.finale, restart: false })
}
