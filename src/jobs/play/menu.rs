//! Fills the menu, and turns what is chosen there into a spec.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Player;
use super::search::{PuzzleChoice, SearchGameSpec};
use crate::entropy::fresh_seed;
use crate::jobs::Context;
use crate::jobs::words::{WordChoice, WordSource};
use crate::play::menu::{Choice, Contents, Menu, Settings};
use crate::scores::Venue;
use crate::search::{PuzzleSpec, Show};
use crate::words::built_in;

pub fn open(context: &Context, player: &Player, settings: Settings) -> Result<Menu> {
    if let Some(client) = &player.server {
        return Ok(Menu { settings, themes: None, puzzles: client.puzzles()? });
    }
    let store = context.store_to_read()?;
    let mut themes: BTreeSet<String> = store.themes()?.into_iter().map(|theme| theme.name).collect();
    themes.extend(built_in::all_theme_names());
    Ok(Menu { settings, themes: Some(Vec::from_iter(themes)), puzzles: store.listings(Venue::Local)? })
}

pub fn game_spec(
    context: &Context,
    choice: Choice,
    settings: &Settings,
    show: Option<Show>,
) -> Result<SearchGameSpec> {
    let puzzle = match choice {
        Choice::Daily => PuzzleChoice::Daily,
        Choice::Saved(id) => PuzzleChoice::Saved(id.to_string()),
        Choice::New => new_puzzle(context, settings, show.unwrap_or_default())?,
    };
    Ok(SearchGameSpec { puzzle, show, finale: settings.finale, restart: false })
}

fn new_puzzle(context: &Context, settings: &Settings, show: Show) -> Result<PuzzleChoice> {
    let source = match (settings.contents, &settings.theme) {
        (Contents::Numbers, _) => WordSource::Numbers(settings.difficulty),
        (Contents::Words, Some(name)) => WordSource::Theme(name.clone()),
        (Contents::Words, None) => WordSource::AnyTheme,
    };
    let seed = fresh_seed()?;
    let words = WordChoice { source, needs_clues: show == Show::Clues, ..WordChoice::default() };
    let mut spec = PuzzleSpec::new(words.load(context, &seed)?, &seed);
    spec.difficulty = settings.difficulty;
    Ok(match settings.contents {
        Contents::Words => PuzzleChoice::NewWithFinale(spec),
        Contents::Numbers => PuzzleChoice::New(spec),
    })
}
