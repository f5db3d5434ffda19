//! Finds the words of every theme that match a pattern.

use unicode_segmentation::UnicodeSegmentation;

use crate::diagnostic::Result;
use crate::import::drop_note;
use crate::store::Store;
use crate::words::text::one_line;
use crate::words::{Entry, Language, ListKind, built_in};

/// `*` stands for any characters and `?` for one. All else is plain text, in either case.
pub struct Pattern(Vec<String>);

impl Pattern {
    pub fn new(typed: &str) -> Self {
        Self(one_line(typed).graphemes(true).map(folded).collect())
    }

    fn matches(&self, text: &str) -> bool {
        let text = Vec::from_iter(text.graphemes(true));
        let (mut in_pattern, mut in_text) = (0, 0);
        // Where to go on from, if the latest star must take one more character.
        let mut retry = None;
        while let Some(character) = text.get(in_text) {
            match (self.0.get(in_pattern).map(String::as_str), retry) {
                (Some("*"), _) => {
                    in_pattern += 1;
                    retry = Some((in_pattern, in_text + 1));
                }
                (Some(wanted), _) if wanted == "?" || wanted == folded(character) => {
                    (in_pattern, in_text) = (in_pattern + 1, in_text + 1);
                }
                (_, Some(place)) => {
                    (in_pattern, in_text) = place;
                    retry = Some((in_pattern, in_text + 1));
                }
                (_, None) => return false,
            }
        }
        self.0[in_pattern..].iter().all(|rest| rest == "*")
    }

    /// A word is found with its article, plural and note, and without them.
    fn finds(&self, entry: &Entry, language: Language) -> bool {
        let mut bare = Entry::new(&entry.text);
        drop_note(&mut bare);
        let (listed, word) = (entry.listed(), language.noun(&bare.text).word);
        self.matches(&listed) || (word != listed && self.matches(word))
    }
}

fn folded(character: &str) -> String {
    if character == "ς" { "σ".into() } else { character.to_lowercase() }
}

/// Each theme that is in use with its matching words: the built-in ones, and then the user's.
pub fn search(store: &Store, pattern: &Pattern) -> Result<Vec<(ListKind, Vec<Entry>)>> {
    let stored = store.themes()?;
    let matching = |entries: Vec<Entry>, language| {
        Vec::from_iter(entries.into_iter().filter(|entry| pattern.finds(entry, language)))
    };
    let mut found = Vec::new();
    for theme in built_in::catalogue() {
        if stored.iter().all(|own| own.name != theme.name) {
            let entries = matching(theme.entries_where(|_| true), theme.language());
            found.push((ListKind::BuiltInTheme(theme.name), entries));
        }
    }
    for theme in stored {
        let entries = matching(store.entries(&theme)?, theme.language);
        found.push((ListKind::ImportedTheme(theme.name), entries));
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_star_and_a_question_mark_are_special() {
        let matching =
            [("c?t", "Cat"), ("*", "a"), ("*a*a", "banana"), ("ÉT?", "été"), ("?त", "कित"), ("a**", "a")];
        for (pattern, text) in matching {
            assert!(Pattern::new(pattern).matches(text), "{pattern}");
        }
        for pattern in ["c_t", "c%", "[c]at", "c.t", "ca", "cat?", "*b*", ""] {
            assert!(!Pattern::new(pattern).matches("cat"), "{pattern}");
        }
    }
}
