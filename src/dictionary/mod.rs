//! Finds themes and definitions in the built-in lists, the user's lists and the online services.

mod daily;
mod dealer;
mod importer;
mod lookup;
mod stock;

use anyhow::Result;
pub use daily::{daily_puzzle, daily_scramble, describe_daily};
pub use dealer::{DictionaryDealer, Fetch};
pub use importer::{Existing, Importer, Tally, ThemeError, title_for};
pub use lookup::{Online, local_definitions};
pub use stock::{COMMON_WORDS, scramble_stock};

use crate::diagnostic::did_you_mean;
use crate::store::Store;
use crate::words::text::closest;
use crate::words::{ListKind, WordList, built_in, theme_name};

#[derive(Debug, thiserror::Error)]
#[error("there is no theme \"{typed}\"")]
pub struct UnknownTheme {
    pub typed: String,
    /// The name that was most likely meant.
    pub closest: Option<String>,
}

diagnose! { UnknownTheme,
    Self { closest, .. } => {
        let guess = did_you_mean(closest).map(|guess| guess.then(" ")).unwrap_or_default();
        failure!("unknown_theme"; guess, command!(DictList), " shows them all")
    },
}

/// The user's theme of that name, or else the built-in one.
pub fn theme(store: &Store, typed: &str) -> Result<WordList> {
    let name = theme_name(typed);
    let built_in = built_in::theme(&name);
    let Some(stored) = store.theme(&name)? else {
        return built_in.ok_or_else(|| unknown_theme(store, typed));
    };
    let sayings = match built_in {
        Some(mut hidden) => {
            hidden.choose_language(stored.language);
            hidden.sayings
        }
        None => stored.language.sayings(),
    };
    Ok(WordList {
        kind: ListKind::ImportedTheme(name),
        entries: store.entries(&stored)?,
        title: Some(stored.title),
        language: stored.language,
        sayings,
    })
}

pub fn unknown_theme(store: &Store, typed: &str) -> anyhow::Error {
    let stored = store.themes().unwrap_or_default();
    let built_in = built_in::all_theme_names();
    let names = stored.iter().map(|theme| &theme.name).chain(&built_in).map(String::as_str);
    UnknownTheme { typed: typed.to_owned(), closest: closest(typed, names).map(str::to_owned) }.into()
}
