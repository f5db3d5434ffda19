//! The word lists inside the binary. `data/README.md` gives their formats and sources.

use include_dir::{Dir, include_dir};

use super::{Entry, Language, ListKind, WordList};
use crate::random::Random;

static THEMES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/themes");

const SCRAMBLE_WORDS: [&str; 5] = [
    include_str!("../../data/scramble/3.txt"),
    include_str!("../../data/scramble/4.txt"),
    include_str!("../../data/scramble/5.txt"),
    include_str!("../../data/scramble/6.txt"),
    include_str!("../../data/scramble/7.txt"),
];

/// The folders of `data/themes` that hold themes in other languages, which are named like `spanish-animals`.
fn translated_folders() -> impl Iterator<Item = (String, Language, &'static Dir<'static>)> {
    Language::all().filter_map(|language| {
        let folder = THEMES.get_dir(language.tag()?)?;
        Some((format!("{}-", language.to_string().to_lowercase()), language, folder))
    })
}

fn file_stems(folder: &'static Dir) -> Vec<&'static str> {
    let mut stems: Vec<_> = folder.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
    stems.sort_unstable();
    stems
}

/// The English themes. Only these are ever chosen for the user.
pub fn theme_names<'a>() -> Vec<&'a str> {
    file_stems(&THEMES)
}

/// The English themes, and then those in other languages.
pub fn all_theme_names() -> Vec<String> {
    let mut names: Vec<String> = theme_names().into_iter().map(str::to_owned).collect();
    for (prefix, _, folder) in translated_folders() {
        names.extend(file_stems(folder).into_iter().map(|stem| format!("{prefix}{stem}")));
    }
    names
}

/// The English themes.
pub fn themes() -> impl Iterator<Item = WordList> {
    theme_names().into_iter().filter_map(theme)
}

pub fn all_themes() -> impl Iterator<Item = WordList> {
    all_theme_names().into_iter().filter_map(|name| theme(&name))
}

pub fn theme(name: &str) -> Option<WordList> {
    let (path, language) = translated_folders()
        .find_map(|(prefix, language, folder)| {
            Some((folder.path().join(name.strip_prefix(&prefix)?), language))
        })
        .unwrap_or_else(|| (name.into(), Language::default()));
    let (head, body) =
        THEMES.get_file(path.with_added_extension("txt"))?.contents_utf8()?.split_once("\n\n")?;
    let values =
        |label| head.lines().filter_map(move |line: &str| line.strip_prefix(label)).map(str::to_owned);
    Some(WordList {
        kind: ListKind::BuiltInTheme(name.to_owned()),
        title: values("title: ").next(),
        language,
        entries: entries(body).collect(),
        sayings: values("saying: ").collect(),
    })
}

/// The theme that a seed stands for when no words are given.
pub fn theme_for_seed(seed: &str) -> Option<WordList> {
    theme(Random::new(seed, "theme", 0).pick(&theme_names())?)
}

/// Common words of three to seven letters, each with three definitions.
pub fn scramble_words() -> impl Iterator<Item = Entry> {
    SCRAMBLE_WORDS.into_iter().flat_map(entries)
}

fn entries(lines: &str) -> impl Iterator<Item = Entry> {
    let pairs = lines.lines().filter_map(|line| line.split_once(": "));
    pairs.map(|(word, clues)| Entry::with_clues(word, clues.split(" | ").map(str::to_owned).collect()))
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
        assert_eq!(all_theme_names().len() - theme_names().len(), 24);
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
