//! Sets up the start menu, and turns what is chosen there into options.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Args;
use crate::jobs::Context;
use crate::play::menu::{Choice, Contents, Menu, Mode, Settings};
use crate::scores::Venue;
use crate::search::Difficulty;
use crate::search::game::Finale;
use crate::service::Client;
use crate::words::built_in;

pub fn open(args: &Args, context: &Context, client: Option<&Client>) -> Result<Menu> {
    let settings = Settings {
        contents: Contents::Words,
        theme: None,
        difficulty: Difficulty::default(),
        finale: args.finale(),
        mode: if args.mouse { Mode::Mouse } else { Mode::Line },
    };
    if let Some(client) = client {
        return Ok(Menu { settings, themes: None, puzzles: client.puzzles()? });
    }
    let store = context.store_to_read()?;
    let mut themes = BTreeSet::from_iter(store.themes()?.into_iter().map(|theme| theme.name));
    themes.extend(built_in::theme_names().into_iter().map(String::from));
    Ok(Menu { settings, themes: Some(Vec::from_iter(themes)), puzzles: store.listings(Venue::Local)? })
}

pub fn apply(settings: Settings, choice: Choice, args: &mut Args) {
    let Settings { contents, theme, difficulty, finale, mode } = settings;
    (args.mouse, args.no_finale) = (mode == Mode::Mouse, finale == Finale::Skip);
    match choice {
        Choice::Daily => args.daily = true,
        Choice::Saved(id) => args.saved = Some(id.to_string()),
        Choice::New => {
            (args.source.numbers, args.source.theme) = (contents == Contents::Numbers, theme);
            args.puzzle.difficulty = Some(difficulty);
        }
    }
}
