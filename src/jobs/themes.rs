//! Adds a word to a theme, and renames and removes the user's themes.

use super::Context;
use crate::diagnostic::Result;
use crate::dictionary::{self, WholeTheme, title_for};
use crate::store::{Added, Store, ThemeInfo};
use crate::words::text::{one_line, printable};
use crate::words::{Entry, built_in, theme_name};

pub struct Addition {
    pub theme: String,
    /// As the theme lists it.
    pub word: String,
    pub added: Added,
    /// Whether the user had no theme of that name before.
    pub is_new_theme: bool,
}

/// The name under which a new theme would be kept.
pub fn new_name(typed: &str) -> Result<String> {
    let name = theme_name(typed);
    ensure!(
        !name.is_empty(),
        misuse!("bad_new_theme_name", "\"{typed}\" cannot name a theme"; "use letters")
    );
    Ok(name)
}

/// A built-in theme is copied first, and a theme that does not exist is made.
pub fn add(context: &Context, theme: &str, word: &str, clue: Option<&str>) -> Result<Addition> {
    let clue = printable(clue.unwrap_or_default().trim());
    let entry = Entry::with_clues(one_line(word), Vec::from_iter((!clue.is_empty()).then_some(clue)));
    // Trying it on an empty database first keeps a mistake from leaving one behind.
    if !context.database_path()?.exists() {
        let trial = add_to(&Store::in_memory()?, theme, &entry)?;
        if trial.added == Added::Nothing {
            return Ok(trial);
        }
    }
    let store = context.store()?;
    store.write(|| add_to(&store, theme, &entry))
}

fn add_to(store: &Store, typed: &str, entry: &Entry) -> Result<Addition> {
    let name = new_name(typed)?;
    let empty = || WholeTheme { title: title_for(typed), ..WholeTheme::default() };
    let mut whole = WholeTheme::find(store, &name)?.unwrap_or_else(empty);
    let known = whole.entry_for(&entry.text);
    let listed = known.unwrap_or(entry).listed();
    if known.is_some_and(|known| entry.clues.iter().all(|clue| known.clues.contains(clue))) {
        return Ok(Addition { theme: name, word: listed, added: Added::Nothing, is_new_theme: false });
    }
    let text = known.unwrap_or(entry).text.clone();
    let word = whole.word_of(&Entry { text: text.clone(), ..entry.clone() })?;
    let stored = store.theme(&name)?;
    let is_new_theme = stored.is_none();
    // In a copy, the last clue is for hard puzzles alone, so the user's own goes first.
    if whole.details.original.is_some()
        && let Some(known) = whole.entries.iter_mut().find(|known| known.text == text)
        && let Some(clue) = entry.clues.first()
    {
        known.put_clue_first(clue.clone());
        whole.save(store, &name)?;
        return Ok(Addition { theme: name, word: listed, added: Added::Clue, is_new_theme });
    }
    let theme = stored.map_or_else(|| whole.save(store, &name), Ok)?;
    let added = store.add_word(&theme, &word, entry.clues.first().map_or("", String::as_str), None)?;
    Ok(Addition { theme: name, word: listed, added, is_new_theme })
}

/// Gives the old name and the new, as they are kept.
pub fn rename(context: &Context, old: &str, new: &str) -> Result<(String, String)> {
    let name = new_name(new)?;
    let store = context.store_or_empty()?;
    store.write(|| {
        let theme = own_theme(&store, old, "renamed")?;
        // A copy may go back to standing in for its original.
        let is_original = store.theme_details(&theme)?.original.as_ref() == Some(&name);
        ensure!(
            store.theme(&name)?.is_none() && (is_original || built_in::find(&name).is_none()),
            failure!("theme_exists", "there is a theme \"{name}\" already"; "choose another name")
        );
        let title = if theme_name(&theme.title) == theme.name { title_for(new) } else { theme.title.clone() };
        store.rename_theme(&theme, &name, &title)?;
        Ok((theme.name, name))
    })
}

/// Gives the name as it was kept.
pub fn remove(context: &Context, name: &str) -> Result<String> {
    let store = context.store_or_empty()?;
    let theme = own_theme(&store, name, "removed")?;
    store.remove_theme(&theme)?;
    Ok(theme.name)
}

fn own_theme(store: &Store, typed: &str, done: &str) -> Result<ThemeInfo> {
    let name = theme_name(typed);
    store.theme(&name)?.ok_or_else(|| match built_in::find(&name) {
        Some(_) => failure!("theme_is_built_in", "\"{typed}\" is built in"; format!("only imported themes can be {done}")),
        None => dictionary::unknown_theme(store, typed),
    })
}
