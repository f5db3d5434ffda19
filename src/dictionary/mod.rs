//! One door to words: the built-in lists, the user's lists and the online services.

pub mod built_in;
mod dealer;
mod importer;
mod lookup;
mod ready_made;

use anyhow::{Result, anyhow};
pub use dealer::{DictionaryDealer, Fetch};
pub use importer::{Importer, Tally, title_for};
pub use lookup::{Online, local_definitions};
pub use ready_made::{COMMON_WORDS, daily_puzzle, scramble_stock};

use crate::store::Store;
use crate::words::text::{closest, one_line, tokens};
use crate::words::{Entry, Language};

#[derive(Clone, Debug)]
pub struct Theme {
    pub name: String,
    pub title: String,
    pub language: Language,
    pub entries: Vec<Entry>,
    pub sayings: Vec<String>,
    pub home: Home,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    BuiltIn,
    Imported,
    /// Imported under the name of a built-in theme.
    HidingBuiltIn,
}

/// The name under which a theme is kept: "Human Body" and "human_body" are both `human-body`.
pub fn theme_name(typed: &str) -> String {
    tokens(&one_line(typed).to_lowercase()).collect::<Vec<_>>().join("-")
}

/// The user's theme of that name, or else the built-in one.
pub fn theme(store: &Store, typed: &str) -> Result<Theme> {
    let name = theme_name(typed);
    let built_in = built_in::theme(&name);
    let Some(stored) = store.theme(&name)? else {
        return built_in.ok_or_else(|| unknown_theme(store, typed));
    };
    let home = if built_in.is_some() { Home::HidingBuiltIn } else { Home::Imported };
    let (entries, sayings) =
        (store.entries(&stored)?, built_in.map_or_else(built_in::sayings, |theme| theme.sayings));
    Ok(Theme { name, title: stored.title, language: stored.language, entries, sayings, home })
}

pub fn unknown_theme(store: &Store, typed: &str) -> anyhow::Error {
    let stored = store.themes().unwrap_or_default();
    let names = stored.iter().map(|theme| theme.name.as_str()).chain(built_in::theme_names());
    let suggestion =
        closest(typed, names).map(|name| format!("did you mean \"{name}\"? ")).unwrap_or_default();
    anyhow!("there is no theme \"{typed}\"; {suggestion}`wordyard dict list` shows them all")
}
