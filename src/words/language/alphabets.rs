//! The letters that belong beside those of some words, when no language is named.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Language, tables};
use crate::words::Letter;

/// A script that no language with a table is written in.
struct Script {
    codes: Vec<RangeInclusive<u32>>,
    everyday_letters: &'static str,
}

static SCRIPTS: LazyLock<Vec<Script>> = LazyLock::new(|| {
    let code = |hex| u32::from_str_radix(hex, 16).ok();
    let range =
        |text: &'static str| text.split_once('-').and_then(|(from, to)| Some(code(from)?..=code(to)?));
    let script = |[_name, codes, everyday_letters]: [&'static str; 3]| Script {
        codes: codes.split(' ').filter_map(range).collect(),
        everyday_letters,
    };
    rows("scripts.txt").map(script).collect()
});

/// The alphabets of languages that have no table, each with the tag of the one that stands for its script.
static KINDRED: LazyLock<Vec<(&str, Vec<Letter>)>> = LazyLock::new(|| {
    let alphabet =
        |[tag, _name, letters]: [&'static str; 3]| (tag, letters.split(' ').map(Letter::new).collect());
    rows("kindred-alphabets.txt").map(alphabet).collect()
});

fn rows(file: &str) -> impl Iterator<Item = [&'static str; 3]> {
    tables::file(file).lines().filter_map(|line| Vec::from_iter(line.split('\t')).try_into().ok())
}

impl Language {
    /// The everyday letters of a script that has no language here, with spaces between them.
    pub fn everyday_letters_beside(letter: Letter) -> Option<&'static str> {
        let code = u32::from(letter.with_text(|text| text.chars().next())?);
        let script = SCRIPTS.iter().find(|script| script.codes.iter().any(|codes| codes.contains(&code)))?;
        Some(script.everyday_letters)
    }

    /// Whether this language has the letter, or another that shares its script does.
    pub fn script_has(self, letter: Letter) -> bool {
        self.writes(letter) || self.kindred_alphabets().any(|alphabet| alphabet.contains(&letter))
    }

    /// The used letters, and those that are common to the languages of this script which have most of them.
    /// There are none if this is the script's only language.
    pub fn letters_sure_to_go_with(self, used: &[Letter]) -> Option<Vec<Letter>> {
        let mut alphabets: Vec<&[Letter]> = self.kindred_alphabets().collect();
        if alphabets.is_empty() {
            return None;
        }
        let own: Vec<Letter> = self.frequencies().map(|(letter, _)| letter).collect();
        alphabets.push(&own);
        let count_in = |alphabet: &[Letter]| used.iter().filter(|letter| alphabet.contains(letter)).count();
        let most = alphabets.iter().map(|alphabet| count_in(alphabet)).max()?;
        alphabets.retain(|alphabet| count_in(alphabet) == most);
        let is_in_all = |letter: &&Letter| alphabets.iter().all(|alphabet| alphabet.contains(letter));
        let others = alphabets.first()?.iter().filter(is_in_all).filter(|letter| !used.contains(letter));
        Some(used.iter().chain(others).copied().collect())
    }

    fn kindred_alphabets<'a>(self) -> impl Iterator<Item = &'a [Letter]> {
        KINDRED.iter().filter(move |(tag, _)| self.tag() == Some(tag)).map(|(_, letters)| letters.as_slice())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_read_and_each_everyday_letter_leads_to_its_own_script() {
        assert_eq!(KINDRED.len(), tables::file("kindred-alphabets.txt").lines().count());
        assert_eq!(SCRIPTS.len(), tables::file("scripts.txt").lines().count());
        for &Script { everyday_letters, .. } in SCRIPTS.iter() {
            for text in everyday_letters.split(' ') {
                assert_eq!(Language::default().cell(text), Some(Letter::new(text)));
                assert_eq!(Language::everyday_letters_beside(Letter::new(text)), Some(everyday_letters));
            }
        }
    }
}
