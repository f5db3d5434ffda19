//! The words by which titles and headings are recognised, from `data/list-vocabulary.txt`.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::words::text::{skeleton, tokens, without_accents};

/// No heading is longer than this many bytes, so longer text need not be looked up.
pub const MAX_HEADING_BYTES: usize = 80;

/// A section of the vocabulary. The file says what each is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    SureWord,
    Word,
    Clue,
    Theme,
    Language,
    Division,
    Group,
    Subject,
    Article,
    Plural,
    Other,
    ListName,
    FunctionWord,
    PartOfSpeech,
    Question,
    Choice,
    Key,
    Picture,
}

/// The words of a vocabulary file by section, each with its position. `[sure-word]` begins the section `SureWord`.
pub struct Vocabulary<Section>(HashMap<Section, HashMap<String, usize>>);

static TERMS: LazyLock<Vocabulary<Term>> =
    LazyLock::new(|| Vocabulary::parse(include_str!("../../data/list-vocabulary.txt")));

impl<Section: Copy + Eq + Hash + DeserializeOwned> Vocabulary<Section> {
    pub fn parse(file: &str) -> Self {
        let mut sections: HashMap<Section, HashMap<String, usize>> = HashMap::new();
        let mut section = None;
        for line in file.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with('[') {
                section = serde_json::from_value(line.trim_matches(['[', ']']).into()).ok();
            } else if let Some(words) = section.map(|section| sections.entry(section).or_default()) {
                for word in line.split_whitespace() {
                    let position = words.len();
                    words.entry(plain(word)).or_insert(position);
                }
            }
        }
        Self(sections)
    }

    /// Whether this very word is in the section.
    pub fn has(&self, section: Section, word: &str) -> bool {
        word.len() <= MAX_HEADING_BYTES && self.position(section, &plain(word)).is_some()
    }

    pub fn words(&self, section: Section) -> impl Iterator<Item = &String> {
        self.0.get(&section).into_iter().flat_map(HashMap::keys)
    }

    fn position(&self, section: Section, plain_word: &str) -> Option<usize> {
        self.0.get(&section)?.get(plain_word).copied()
    }
}

pub fn plain(text: &str) -> String {
    if text.is_ascii() { skeleton(text) } else { without_accents(&skeleton(text)) }
}

/// A heading without its number, which is what "Week 1" and "Week 2" share.
pub fn stem(heading: &str) -> String {
    plain(heading).replace(char::is_numeric, "")
}

impl Term {
    /// The kinds that can head a column.
    pub const HEADINGS: [Self; 10] = [
        Self::SureWord,
        Self::Word,
        Self::Clue,
        Self::Theme,
        Self::Language,
        Self::Division,
        Self::Subject,
        Self::Article,
        Self::Plural,
        Self::Other,
    ];

    pub fn has(self, word: &str) -> bool {
        TERMS.has(self, word)
    }

    /// How early in the section a heading comes. "Clues" and "Clue 1" count as "clue".
    fn rank(self, heading: &str) -> Option<usize> {
        if heading.len() > MAX_HEADING_BYTES {
            return None;
        }
        let stem = stem(heading);
        TERMS.position(self, &stem).or_else(|| TERMS.position(self, stem.strip_suffix('s')?))
    }

    /// The kind of heading that a cell is, if it is one.
    pub fn of(heading: &str) -> Option<Self> {
        Self::HEADINGS.into_iter().find(|kind| kind.rank(heading).is_some())
    }

    /// The first column under the surest heading of this kind.
    pub fn column_in(self, header: &[impl AsRef<str>]) -> Option<usize> {
        let ranked =
            header.iter().enumerate().filter_map(|(column, cell)| Some((self.rank(cell.as_ref())?, column)));
        ranked.min().map(|(_, column)| column)
    }

    /// Whether a short phrase begins or ends with a heading of this kind, as "English word" does.
    pub fn is_named_in(self, phrase: &str) -> bool {
        let words: Vec<&str> = tokens(phrase).take(5).collect();
        let mut ends = words.first().into_iter().chain(words.last());
        words.len() < 5 && ends.any(|word| self.rank(word).is_some())
    }
}

/// Whether a text begins like "Week 3", "Unit 2b" or "List #4".
pub fn is_numbered_division(text: &str) -> bool {
    match text.find(|character: char| character.is_ascii_digit()) {
        Some(digit) => digit > 0 && Term::Division.has(&text[..digit]),
        None => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_has_its_section() {
        let others = [
            Term::Group,
            Term::ListName,
            Term::FunctionWord,
            Term::PartOfSpeech,
            Term::Question,
            Term::Choice,
            Term::Key,
            Term::Picture,
        ];
        assert!(Term::HEADINGS.iter().chain(&others).all(|kind| TERMS.words(*kind).next().is_some()));
        assert_eq!(
            include_str!("../../data/list-vocabulary.txt").matches("\n[").count(),
            Term::HEADINGS.len() + others.len()
        );
    }

    #[test]
    fn a_heading_may_differ_in_case_accents_and_number() {
        assert_eq!(Term::of(" DEFINICION 2"), Some(Term::Clue));
        assert_eq!(Term::of("ΟΡΙΣΜΟΣ"), Some(Term::Clue));
        assert_eq!(Term::Word.column_in(&["Name", "Terms"]), Some(1));
        assert!(is_numbered_division("week#12: silent letters") && !is_numbered_division("Apollo 11"));
    }
}
