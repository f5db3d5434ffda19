//! Finds clues among the built-in words, for a list that lacks them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::words::{Audience, Challenge, Entry, Language, Prose, Supply, ThemeKind, built_in};

/// A built-in word that is spelt as one of the list's.
struct Sense {
    text: String,
    clue: String,
    audience: Audience,
    /// How many of the list's words its theme has. Among animals, "bat" is not the one for cricket.
    shared_words: usize,
}

/// The built-in clue for each of the words, where there is one.
pub fn built_in_clues(
    words: &[&str],
    language: Language,
    challenge: Challenge,
    audience: Audience,
) -> Vec<Option<String>> {
    let senses = senses_of(&words.iter().map(|word| folded(word)).collect(), language, challenge);
    // A longer list is a pool, whose draws keep apart the words that give each other away.
    let answers = if words.len() <= Supply::MAX_WORDS { words } else { &[] };
    let answers = Vec::from_iter(answers.iter().map(|word| Prose::new(word, language)));
    let best_for = |word: &&str| {
        let best = senses.get(&folded(word))?.iter().min_by_key(|sense| {
            let clue = Prose::new(&sense.clue, language);
            // "Turkey" is no clue to "turkey".
            let is_name = sense.text.starts_with(char::is_uppercase) && word.starts_with(char::is_lowercase);
            let gives_away = answers.iter().any(|answer| clue.gives_away(answer));
            (is_name, sense.audience > audience, gives_away, Reverse(sense.shared_words), sense.audience)
        });
        best.map(|sense| sense.clue.clone())
    };
    words.iter().map(best_for).collect()
}

fn senses_of(
    wanted: &HashSet<String>,
    language: Language,
    challenge: Challenge,
) -> HashMap<String, Vec<Sense>> {
    let is_wanted = |text: &str| wanted.contains(&folded(text));
    let mut senses: HashMap<String, Vec<Sense>> = HashMap::new();
    // Each entry has its clues from plain to oblique.
    let mut add = |entry: Entry, shared_words| {
        let clue = if challenge == Challenge::Hard { entry.clues.last() } else { entry.clues.first() };
        let audience = entry.audience.unwrap_or(Audience::Children);
        let sense =
            clue.cloned().map(|clue| Sense { text: entry.text.clone(), clue, audience, shared_words });
        senses.entry(folded(&entry.text)).or_default().extend(sense);
    };
    for theme in built_in::catalogue() {
        let is_in_language = match theme.kind {
            ThemeKind::Translated(own) => own.tag() == language.tag(),
            ThemeKind::English | ThemeKind::Learning { .. } => language.may_be_english(),
        };
        let entries = if is_in_language { theme.entries_where(is_wanted) } else { Vec::new() };
        let shared_words = entries.len();
        entries.into_iter().for_each(|entry| add(entry, shared_words));
    }
    if language.may_be_english() {
        for mut entry in built_in::scramble_words().filter(|entry| is_wanted(&entry.text)) {
            entry.clues.reverse();
            add(entry, 0);
        }
    }
    senses
}

/// An apostrophe counts, since "we're" is not "were".
fn folded(text: &str) -> String {
    text.to_lowercase().replace('’', "'").replace('-', " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clue_in(theme: &str, word: &str, position: usize) -> Option<String> {
        let entries = built_in::find(theme).unwrap().entries_where(|text| text == word);
        Some(entries[0].clues[position].clone())
    }

    #[test]
    fn the_clue_is_plain_unless_the_puzzle_is_hard_and_is_in_the_sense_of_the_list() {
        let animals = built_in::theme("animals").unwrap();
        let words = Vec::from_iter(animals.entries.iter().map(|entry| entry.text.as_str()));
        for (challenge, position) in [(Challenge::Gentle, 0), (Challenge::Hard, 1)] {
            let clues = built_in_clues(&words, Language::default(), challenge, Audience::Adults);
            assert!(clues.iter().all(Option::is_some));
            let own =
                words.iter().zip(&clues).filter(|(word, clue)| **clue == clue_in("animals", word, position));
            assert!(own.count() * 2 > words.len(), "{clues:?}");
        }
    }

    #[test]
    fn only_the_words_of_the_language_are_used() {
        let clues = |language| {
            built_in_clues(&["HUND", "zebra crossing sign"], language, Challenge::Gentle, Audience::Children)
        };
        assert_eq!(clues("de".parse().unwrap()), [clue_in("german-animals", "Hund", 0), None]);
        assert_eq!(clues(Language::default()), [None, None]);
    }
}
