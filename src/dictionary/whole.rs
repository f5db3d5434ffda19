//! A theme with all that can be stored of it, which is what `dict add` and `dict edit` change.

use super::importer::stored_word;
use crate::diagnostic::Result;
use crate::store::{Store, ThemeDetails, ThemeInfo};
use crate::words::{Entry, Language, Word, WordError, built_in};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WholeTheme {
    pub title: String,
    /// Its graphemes are among the details.
    pub language: Language,
    pub details: ThemeDetails,
    pub entries: Vec<Entry>,
}

impl WholeTheme {
    /// The user's theme of that name, or else a copy of the built-in one.
    pub fn find(store: &Store, name: &str) -> Result<Option<Self>> {
        let Some(stored) = store.theme(name)? else { return Ok(Self::copy_of(name)) };
        let (details, entries) = (store.theme_details(&stored)?, store.entries(&stored)?);
        Ok(Some(Self { title: stored.title, language: stored.language, details, entries }))
    }

    pub(super) fn copy_of(name: &str) -> Option<Self> {
        let mut list = built_in::theme(name)?;
        list.add_built_in_pictures();
        let details = ThemeDetails {
            original: Some(name.to_owned()),
            graphemes: list.language.graphemes(),
            sayings: list.sayings,
        };
        let language = list.language.without_graphemes();
        Some(Self { title: list.title?, language, details, entries: list.entries.to_vec() })
    }

    /// Stores it in place of any theme of that name. To be used inside one [`Store::write`].
    pub fn save(&self, store: &Store, name: &str) -> Result<ThemeInfo> {
        if let Some(stored) = store.theme(name)? {
            store.remove_theme(&stored)?;
        }
        let theme = store.create_theme(name, &self.title, self.language)?;
        store.set_theme_details(&theme, &self.details)?;
        for entry in &self.entries {
            store.add_entry(&theme, &self.word_of(entry)?, entry)?;
        }
        Ok(theme)
    }

    /// The word under which an entry is stored. Its article is stored beside it.
    pub fn word_of(&self, entry: &Entry) -> Result<Word, WordError> {
        stored_word(Entry::with_clues(&entry.text, entry.clues.clone()), self.language)
    }

    /// The entry that a typed word stands for, with or without its article.
    pub fn entry_for(&self, typed: &str) -> Option<&Entry> {
        let language = self.language;
        let spelled = language.spelled(typed);
        let is_same =
            |text: &str| language.spelled(text) == spelled && !language.differ_by_accents(text, typed);
        self.entries
            .iter()
            .find(|entry| is_same(&entry.text) || (entry.article.is_some() && is_same(&entry.listed())))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_store_holds_all_of_every_built_in_theme() {
        let store = Store::in_memory().unwrap();
        for name in built_in::all_theme_names() {
            let copy = WholeTheme::copy_of(&name).unwrap();
            store.write(|| copy.save(&store, "copy")).unwrap();
            assert_eq!(WholeTheme::find(&store, "copy").unwrap(), Some(copy), "{name}");
        }
    }
}
