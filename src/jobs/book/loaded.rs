//! Loads each theme of a book once, however many chapters name it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::untidied::Untidied;
use crate::diagnostic::Result;
use crate::jobs::Context;
use crate::jobs::context::as_puzzles_use;
use crate::words::{ListKind, WordList, theme_name};

/// By the name under which each theme is kept.
#[derive(Default)]
pub struct LoadedThemes(HashMap<String, (WordList, Untidied)>);

impl LoadedThemes {
    /// As [`Context::theme`].
    pub fn theme(&mut self, context: &Context, name: &str) -> Result<WordList> {
        let (theme, _) = match self.0.entry(theme_name(name)) {
            Entry::Occupied(loaded) => loaded.into_mut(),
            Entry::Vacant(place) => {
                let stored = context.theme_as_stored(name)?;
                let untidied = Untidied::of_stored(stored.entries.clone());
                place.insert((as_puzzles_use(stored), untidied))
            }
        };
        Ok(theme.clone())
    }

    /// Nothing, unless the user imported the theme.
    pub fn untidied(&self, theme: &WordList) -> Untidied {
        let ListKind::ImportedTheme(name) = &theme.kind else { return Untidied::default() };
        self.0.get(name).map(|(_, untidied)| untidied.clone()).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Scratch;
    use crate::jobs::import::{self, ImportSpec};

    #[test]
    fn a_theme_is_read_once_under_any_spelling_of_its_name() {
        let scratch = Scratch::new();
        let files = vec![scratch.write("pets.txt", "newt (n.)\nfrog\n")];
        import::run(&scratch.context, &ImportSpec { files, ..ImportSpec::default() }).unwrap();
        let mut loaded = LoadedThemes::default();
        let [first, second] = ["pets", "Pets"].map(|name| loaded.theme(&scratch.context, name).unwrap());
        assert_eq!(first.entries[0].text, "newt");
        assert_eq!(first.entries.as_ptr(), second.entries.as_ptr());
        assert_eq!(scratch.notices().iter().filter(|it| it.contains("hides the built-in")).count(), 1);
    }
}
