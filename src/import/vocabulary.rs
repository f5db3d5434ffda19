//! The words by which titles and headings are recognised, from `data/list-vocabulary.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::words::text::{skeleton, tokens, without_accents};

/// No heading is longer than this many bytes, so longer text need not be looked up.
pub const MAX_HEADING_BYTES: usize = 80;

/// A section of the vocabulary. The file says what each is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    SureWord,
    Word,
    Clue,
    Theme,
    Language,
    Division,
    Subject,
    Other,
    ListName,
    FunctionWord,
    PartOfSpeech,
    Question,
    Choice,
    Key,
}

/// For each section, the position of each of its words.
pub type Sections = HashMap<&'static str, HashMap<String, usize>>;

static SECTIONS: LazyLock<Sections> =
    LazyLock::new(|| sections(include_str!("../../data/list-vocabulary.txt")));

pub fn sections(file: &'static str) -> Sections {
    let mut sections = Sections::new();
    let mut name = "";
    for line in file.lines() {
        if line.starts_with('[') {
            name = line.trim_matches(['[', ']']);
        } else if !line.starts_with('#') {
            for word in line.split_whitespace() {
                let section = sections.entry(name).or_default();
                let position = section.len();
                section.entry(plain(word)).or_insert(position);
            }
        }
    }
    sections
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
    pub const HEADINGS: [Self; 8] = [
        Self::SureWord,
        Self::Word,
        Self::Clue,
        Self::Theme,
        Self::Language,
        Self::Division,
        Self::Subject,
        Self::Other,
    ];

    fn section(self) -> &'static str {
        match self {
            Self::SureWord => "sure-word",
            Self::Word => "word",
            Self::Clue => "clue",
            Self::Theme => "theme",
            Self::Language => "language",
            Self::Division => "division",
            Self::Subject => "subject",
            Self::Other => "other",
            Self::ListName => "list-name",
            Self::FunctionWord => "function-word",
            Self::PartOfSpeech => "part-of-speech",
            Self::Question => "question",
            Self::Choice => "choice",
            Self::Key => "key",
        }
    }

    fn position(self, plain_word: &str) -> Option<usize> {
        SECTIONS.get(self.section())?.get(plain_word).copied()
    }

    /// Whether this very word is in the section.
    pub fn has(self, word: &str) -> bool {
        word.len() <= MAX_HEADING_BYTES && self.position(&plain(word)).is_some()
    }

    /// How early in the section a heading comes. "Clues" and "Clue 1" count as "clue".
    fn rank(self, heading: &str) -> Option<usize> {
        if heading.len() > MAX_HEADING_BYTES {
            return None;
        }
        let stem = stem(heading);
        self.position(&stem).or_else(|| self.position(stem.strip_suffix('s')?))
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
        let others =
            [Term::ListName, Term::FunctionWord, Term::PartOfSpeech, Term::Question, Term::Choice, Term::Key];
        assert!(Term::HEADINGS.iter().chain(&others).all(|kind| SECTIONS.contains_key(kind.section())));
        assert_eq!(SECTIONS.len(), Term::HEADINGS.len() + others.len());
    }

    #[test]
    fn a_heading_may_differ_in_case_accents_and_number() {
        assert_eq!(Term::of(" DEFINICION 2"), Some(Term::Clue));
        assert_eq!(Term::of("ΟΡΙΣΜΟΣ"), Some(Term::Clue));
        assert_eq!(Term::Word.column_in(&["Name", "Terms"]), Some(1));
        assert!(is_numbered_division("week#12: silent letters") && !is_numbered_division("Apollo 11"));
    }
}
