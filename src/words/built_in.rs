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

pub fn theme_names<'a>() -> Vec<&'a str> {
    let mut names: Vec<_> = THEMES.files().filter_map(|file| file.path().file_stem()?.to_str()).collect();
    names.sort_unstable();
    names
}

pub fn themes() -> impl Iterator<Item = WordList> {
    theme_names().into_iter().filter_map(theme)
}

pub fn theme(name: &str) -> Option<WordList> {
    let (head, body) = THEMES.get_file(format!("{name}.txt"))?.contents_utf8()?.split_once("\n\n")?;
    let values =
        |label| head.lines().filter_map(move |line: &str| line.strip_prefix(label)).map(str::to_owned);
    Some(WordList {
        kind: ListKind::BuiltInTheme(name.to_owned()),
        title: values("title: ").next(),
        language: Language::default(),
        entries: entries(body).collect(),
        sayings: values("saying: ").collect(),
    })
}

/// The theme that a seed stands for when no words are given.
pub fn theme_for_seed(seed: &str) -> Option<WordList> {
    theme(Random::new(seed, "theme", 0).pick(&theme_names())?)
}

/// Sayings that suit any list.
pub fn sayings() -> Vec<String> {
    include_str!("../../data/sayings.txt").lines().map(str::to_owned).collect()
}

/// Common words of three to seven letters, each with three definitions.
pub fn scramble_words() -> impl Iterator<Item = Entry> {
    SCRAMBLE_WORDS.into_iter().flat_map(entries)
}

fn entries(lines: &str) -> impl Iterator<Item = Entry> {
    let pairs = lines.lines().filter_map(|line| line.split_once(": "));
    pairs.map(|(word, clues)| Entry {
        text: word.to_owned(),
        clues: clues.split(" | ").map(str::to_owned).collect(),
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::words::text::gives_away;
    use crate::words::{BlockList, Word};

    fn assert_fit(list: &str, entries: &[Entry], fewest_clues: usize) {
        let (blocked, mut seen) = (BlockList::new(Language::ENGLISH), HashSet::new());
        for entry @ Entry { text, clues } in entries {
            assert!(
                seen.insert(Word::new(entry, Language::default()).unwrap().answer),
                "{list} repeats {text}"
            );
            assert!(!blocked.forbids(text), "{list} has a blocked word");
            assert!(HashSet::<_>::from_iter(clues).len() >= fewest_clues, "{list}: {text} lacks clues");
            for clue in clues {
                assert!((1..=60).contains(&clue.len()) && !blocked.forbids(clue), "{list}: {clue}");
                assert!(!gives_away(clue, text), "{list}: {clue} gives away {text}");
            }
        }
    }

    #[test]
    fn themes_are_full_clued_and_clean() {
        assert_eq!(themes().count(), theme_names().len());
        assert!(theme_names().len() >= 50);
        let blocked = BlockList::new(Language::ENGLISH);
        for theme in themes() {
            let name = theme.name().unwrap();
            assert!(theme.title.is_some() && theme.entries.len() >= 60 && theme.sayings.len() >= 4, "{name}");
            assert_fit(name, &theme.entries, 1);
            assert!(!theme.sayings.iter().chain(&sayings()).any(|saying| blocked.forbids(saying)));
        }
    }

    #[test]
    fn scramble_words_are_plenty_defined_and_clean() {
        let words: Vec<_> = scramble_words().collect();
        assert_fit("the scramble list", &words, 3);
        for length in 3..=7 {
            assert!(words.iter().filter(|entry| entry.text.len() == length).count() >= 200);
        }
    }
}
