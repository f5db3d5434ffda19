//! The word lists inside the binary. `data/README.md` gives their formats and sources.

use std::ffi::OsStr;

use include_dir::{Dir, File, include_dir};

use super::theme::entry;
use super::{Audience, Entry, Language, Theme, ThemeKind, WordList};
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

/// The English themes that suit an audience, its own first, in an order that the seed chooses. The head of a file is
/// read only when the order comes to it.
pub fn themes_for(audience: Audience, seed: &str) -> impl Iterator<Item = Theme> + use<> {
    let mut files = Vec::from_iter(THEMES.files());
    files.sort_unstable_by_key(|file| file.path().as_os_str());
    Random::new(seed, "theme", 0).shuffle(&mut files);
    let ages = Audience::ALL.into_iter().rev().filter(move |&age| age <= audience);
    ages.flat_map(move |age| {
        let theme = |file| Theme::new(stem(file).to_owned(), Language::default(), file.contents());
        files.clone().into_iter().filter_map(theme).filter(move |theme| theme.audience == Some(age))
    })
}

/// A riddle of the built-in list.
pub struct BuiltInRiddle {
    pub question: &'static str,
    pub answer: &'static str,
    /// The names of the themes that it suits, with commas.
    themes: &'static str,
}

impl BuiltInRiddle {
    pub fn themes(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.themes.split(", ").filter(|name| !name.is_empty())
    }
}

pub fn riddles() -> impl Iterator<Item = BuiltInRiddle> {
    include_str!("../../data/riddles.txt").lines().filter_map(|line| {
        let mut fields = line.split('|').map(str::trim);
        let (question, answer) = (fields.next()?, fields.next()?);
        Some(BuiltInRiddle { question, answer, themes: fields.next().unwrap_or_default() })
    })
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
    fn every_file_is_a_theme_that_is_clued_and_clean() {
        let files: usize = THEMES.files().count() + THEMES.dirs().map(|it| it.files().count()).sum::<usize>();
        assert_eq!(HashSet::<_>::from_iter(all_theme_names()).len(), files);
        for theme in catalogue() {
            let (name, list) = (&theme.name, theme.list());
            let (fewest_words, clues) = match theme.kind {
                ThemeKind::English => (60, 2),
                ThemeKind::Learning { .. } => (10, 1),
                ThemeKind::Translated(_) => (60, 1),
            };
            assert!(list.entries.len() >= fewest_words && list.sayings.len() >= 4, "{name}");
            assert!(list.entries.iter().all(|entry| entry.clues.len() == clues), "{name}");
            assert!(
                list.entries.iter().all(|it| it.audience.is_none() == list.language.is_named()),
                "{name}"
            );
            assert_fit(name, list.language, &list.entries, clues);
            let blocked = BlockList::new(list.language);
            assert!(!list.sayings.iter().any(|saying| blocked.forbids(saying)), "{name}");
        }
    }

    #[test]
    fn the_english_themes_have_words_and_sayings_enough_for_years() {
        let spelled = |text: &str| Language::default().spelled(text);
        let (mut words, mut sayings) = (HashSet::new(), HashSet::new());
        for theme in english_themes() {
            let list = theme.list();
            words.extend(list.entries.iter().map(|entry| spelled(&entry.text)));
            let long = list.sayings.iter().filter(|saying| (30..=50).contains(&spelled(saying).len()));
            assert!(long.count() >= 3, "{} lacks long sayings", theme.name);
            for saying in &list.sayings {
                assert!(sayings.insert(spelled(saying)), "two themes have the saying {saying}");
            }
        }
        assert!(english_themes().count() >= 200 && words.len() >= 10_000 && sayings.len() >= 800);
        assert!(english_themes().filter(|theme| theme.audience == Some(Audience::Adults)).count() >= 70);
        assert_eq!(themes_for(Audience::Adults, "1").count(), theme_names().len());
    }

    #[test]
    fn other_lists_are_found_only_by_name() {
        let order = |theme: Theme| match theme.kind {
            ThemeKind::Learning { order } => Some(order),
            ThemeKind::English | ThemeKind::Translated(_) => None,
        };
        let orders = Vec::from_iter(catalogue().into_iter().filter_map(order));
        assert!(orders.len() >= 50 && orders.is_sorted_by(|one, next| one < next));
        assert!(find("phonics-sh").and_then(order).is_some());
        assert_eq!(all_themes().filter(|theme| theme.language.is_named()).count(), 24);
        assert!(themes_for(Audience::Adults, "1").all(|theme| theme.kind == ThemeKind::English));

        let german = theme("german-animals").unwrap();
        let dog = german.entries.iter().find(|entry| entry.text == "Hund").unwrap();
        assert_eq!((german.language.tag(), dog.article.as_deref()), (Some("de"), Some("der")));
    }

    #[test]
    fn a_riddle_names_only_themes_that_exist() {
        let names = theme_names();
        for riddle in riddles() {
            assert!(riddle.themes().all(|theme| names.contains(&theme)), "{}", riddle.question);
        }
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
