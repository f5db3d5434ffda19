//! Finds themes and definitions in the built-in lists, the user's lists and the online services.

mod clues;
mod daily;
mod dealer;
pub mod form;
mod groups;
mod importer;
mod lookup;
mod prefetch;
mod schedule;
mod search;
mod whole;

pub use clues::built_in_clues;
pub use daily::{
    daily_puzzle, daily_scramble, daily_sheet, daily_style, daily_theme, daily_wheel, date_of_daily,
    date_of_daily_wheel, describe_daily, practice_notice,
};
pub use dealer::DictionaryDealer;
pub use groups::GroupedThemes;
pub use importer::{Existing, Importer, Tally, title_for};
pub use lookup::{FALLBACK_FAILED, Online, english_definitions, local_definitions};
pub use prefetch::Fetch;
pub use schedule::festival_of;
pub use search::{Pattern, search};
pub use whole::WholeTheme;

use crate::diagnostic::{Diagnostic, Result, did_you_mean};
use crate::scramble::WordStock;
use crate::store::{Store, ThemeDetails};
use crate::words::text::closest;
use crate::words::{Entries, Entry, Language, ListKind, WordList, built_in, real_words, theme_name};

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
    let ThemeDetails { original, graphemes, sayings } = store.theme_details(&stored)?;
    let sayings = match built_in.filter(|_| original.is_none()) {
        _ if !sayings.is_empty() => sayings,
        Some(mut hidden) => {
            hidden.choose_language(stored.language);
            hidden.sayings
        }
        None => stored.language.sayings(),
    };
    Ok(WordList {
        kind: match original {
            Some(original) => ListKind::CopiedTheme { name, original },
            None => ListKind::ImportedTheme(name),
        },
        entries: store.entries(&stored)?.into(),
        title: Some(stored.title),
        language: stored.language.with_graphemes(Some(graphemes).filter(|it| !it.is_empty())),
        sayings,
    })
}

pub fn unknown_theme(store: &Store, typed: &str) -> Diagnostic {
    let stored = store.themes().unwrap_or_default();
    let built_in = built_in::all_theme_names();
    let names = stored.iter().map(|theme| &theme.name).chain(&built_in).map(String::as_str);
    // Many names have several words, as in `french-cooking`, and any one of them may be typed.
    let name = theme_name(typed);
    let with_that_word = names.clone().find(|other| other.split('-').any(|word| word == name));
    let closest = with_that_word.or_else(|| closest(typed, names)).map(str::to_owned);
    UnknownTheme { typed: typed.to_owned(), closest }.into()
}

/// What the scramble's own word list is called on its boards.
pub const COMMON_WORDS: &str = "common words";

/// The words of a scramble: the theme's, if there is one, and then the common ones if it is in English.
pub fn scramble_stock(mut theme: Option<WordList>) -> WordStock {
    // The first hint should leave something to work out.
    theme.iter_mut().for_each(WordList::put_oblique_clues_first);
    let common = || built_in::scramble_words().collect();
    match theme.map(WordList::for_tiles) {
        Some(theme) if is_english(&theme) => WordStock::new(theme.entries, common(), theme.language),
        Some(theme) => WordStock::new(theme.entries, Vec::new(), theme.language),
        None => WordStock::new(Entries::default(), common(), Language::default()),
    }
}

/// A user's list that names no language is judged by its words.
pub fn is_english(list: &WordList) -> bool {
    /// Enough to tell, in a list that may have millions.
    const SAMPLE: usize = 100;
    /// A shorter list may be English although no dictionary has its words, since they may be names.
    const FEWEST_TO_JUDGE: usize = 5;
    if list.language.is_named() || list.kind.original().is_some() {
        return list.language.may_be_english();
    }
    let sample = &list.entries[..list.entries.len().min(SAMPLE)];
    let is_real = |entry: &&Entry| entry.text.split([' ', '-']).all(real_words::contains);
    let is_too_short = sample.len() < FEWEST_TO_JUDGE && sample.iter().all(|entry| entry.text.is_ascii());
    is_too_short || 2 * sample.iter().filter(is_real).count() >= sample.len()
}
