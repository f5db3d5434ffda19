//! The word lists inside the binary. `data/README.md` gives their formats and sources.

use std::ffi::OsStr;

use include_dir::{Dir, File, include_dir};

use super::theme::entry;
use super::{Entry, Language, Theme, ThemeKind, WordList};
use crate::random::Random;

static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/themes");

const SCRAMBLE_WORDS: [&str; 5] = [
    include_str!("../../data/scramble/3.txt"),
    include_str!("../../data/scramble/4.txt"),
    include_str!("../../data/scramble/5.txt"),
    include_str!("../../data/scramble/6.txt"),
    include_str!("../../data/scramble/7.txt"),
];

/// Each folder of `data/themes`, with its language and what the names of its themes start with, as `spanish-animals`
/// does.
fn folders() -> impl Iterator<Item = (&'static Dir<'static>, Language, String)> {
    let english = [Some(&THEMES), THEMES.get_dir("learning")].into_iter().flatten();
    let translated = Language::all().filter_map(|language| {
        let folder = THEMES.dirs().find(|folder| folder.path().to_str() == language.tag())?;
        Some((folder, language, format!("{}-", language.to_string().to_lowercase())))
    });
    english.map(|folder| (folder, Language::default(), String::new())).chain(translated)
}

fn stem(file: &'static File) -> &'static str {
    file.path().file_stem().and_then(OsStr::to_str).unwrap_or_default()
}

/// Every theme: the English ones by name, the lists for learning to read in teaching order, and then those in other
/// languages. Only the heads of their files are read.
pub fn catalogue() -> Vec<Theme> {
    let mut all = Vec::new();
    for (folder, language, prefix) in folders() {
        let theme = |file| Theme::new(format!("{prefix}{}", stem(file)), language, file.contents());
        let mut themes = Vec::from_iter(folder.files().filter_map(theme));
        themes.sort_by_cached_key(|theme| match theme.kind {
            ThemeKind::Learning { order } => (order, theme.name.clone()),
            ThemeKind::English | ThemeKind::Translated(_) => (0, theme.name.clone()),
        });
        all.extend(themes);
    }
    all
}

/// The English themes, by name. Only these are ever chosen for the user.
pub fn english_themes() -> impl Iterator<Item = Theme> {
    catalogue().into_iter().filter(|theme| theme.kind == ThemeKind::English)
}

/// The names of the English themes.
pub fn theme_names<'a>() -> Vec<&'a str> {
    let mut names = Vec::from_iter(THEMES.files().map(stem));
    names.sort_unstable();
    names
}

pub fn all_theme_names() -> Vec<String> {
    catalogue().into_iter().map(|theme| theme.name).collect()
}

/// The words of the English themes.
pub fn themes() -> impl Iterator<Item = WordList> {
    english_themes().map(|theme| theme.list())
}

#[cfg(test)]
pub fn all_themes() -> impl Iterator<Item = WordList> {
    catalogue().into_iter().map(|theme| theme.list())
}

/// The catalogue's theme of that name.
pub fn find(name: &str) -> Option<Theme> {
    folders().find_map(|(folder, language, prefix)| {
        let wanted = name.strip_prefix(&prefix)?;
        let file = folder.files().find(|&file| stem(file) == wanted)?;
        Theme::new(name.to_owned(), language, file.contents())
    })
}

pub fn theme(name: &str) -> Option<WordList> {
    Some(find(name)?.list())
}

/// The theme that a seed stands for when no words are given.
pub fn theme_for_seed(seed: &str) -> Option<WordList> {
    theme(Random::new(seed, "theme", 0).pick(&theme_names())?)
}

/// Common words of three to seven letters, each with three definitions.
pub fn scramble_words() -> impl Iterator<Item = Entry> {
    SCRAMBLE_WORDS.into_iter().flat_map(str::lines).filter_map(|line| entry(line, |_| true))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::words::text::gives_away;
    use crate::words::{BlockList, Word};

    fn assert_fit(list: &str, language: Language, entries: &[Entry], fewest_clues: usize) {
        let blocked = BlockList::new(Language::ENGLISH);
        let mut seen = HashSet::new();
        for entry @ Entry { text, clues, .. } in entries {
            assert!(seen.insert(Word::new(entry, language).unwrap().answer), "{list} repeats {text}");
            assert!(!BlockList::new(language).forbids(text), "{list} has a blocked word");
            assert!(HashSet::<_>::from_iter(clues).len() >= fewest_clues, "{list}: {text} lacks clues");
            for clue in clues {
                assert!((1..=60).contains(&clue.len()) && !blocked.forbids(clue), "{list}: {clue}");
                assert!(!gives_away(clue, text), "{list}: {clue} gives away {text}");
            }
        }
    }

    #[test]
    fn themes_are_full_clued_and_clean() {
        assert_eq!(all_themes().count(), all_theme_names().len());
        assert!(theme_names().len() >= 50);
        for theme in all_themes() {
            let name = theme.name().unwrap();
            assert!(theme.title.is_some() && theme.entries.len() >= 60 && theme.sayings.len() >= 4, "{name}");
            assert_fit(name, theme.language, &theme.entries, 1);
            let blocked = BlockList::new(theme.language);
            assert!(!theme.sayings.iter().any(|saying| blocked.forbids(saying)), "{name}");
        }
    }

    #[test]
    fn themes_in_other_languages_are_found_only_by_name() {
        assert_eq!(all_themes().filter(|theme| theme.language.is_named()).count(), 24);
        assert_eq!(theme("spanish-animals").unwrap().language.tag(), Some("es"));
        assert!(themes().all(|theme| !theme.language.is_named()));
    }

    #[test]
    fn the_sayings_of_every_language_are_in_its_alphabet_and_clean() {
        for language in Language::all() {
            for saying in language.sayings() {
                let letters = language.letters(&saying);
                assert!(letters.iter().all(|&letter| language.writes(letter)), "{saying}");
                assert!(!BlockList::new(language).forbids(&saying), "{saying}");
            }
        }
    }

    #[test]
    fn scramble_words_are_plenty_defined_and_clean() {
        let words: Vec<_> = scramble_words().collect();
        assert_fit("the scramble list", Language::default(), &words, 3);
        for length in 3..=7 {
            assert!(words.iter().filter(|entry| entry.text.len() == length).count() >= 600);
        }
    }
}
