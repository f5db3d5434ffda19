//! Groups of letters, such as SH, that share a cell because they make one sound.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Language;
use crate::words::text::one_line;
use crate::words::{Letter, spell};

const MAX_GROUPS: usize = 100;
/// Enough for OUGH and EIGH.
const MAX_LETTERS: usize = 4;
/// A word that can be divided in more ways than this is too long for filler to spell by chance.
const MAX_DIVISIONS: usize = 256;

/// A set of such groups. It is interned as one text, as a long letter is, so that a [`Language`] stays cheap to copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Graphemes(Option<Letter>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGraphemes {
    #[error("\"{0}\" is not a group of 2 to {MAX_LETTERS} letters side by side, such as sh")]
    NotAGroup(String),
    #[error("there are more groups of letters than the limit of {MAX_GROUPS}")]
    TooMany,
}

diagnose!(BadGraphemes, _ => failure!("bad_graphemes"));

impl Graphemes {
    fn new<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Self, BadGraphemes> {
        let mut groups = Vec::new();
        for text in texts.map(one_line).filter(|text| !text.is_empty()) {
            let letters = Language::default().cell_texts(&text);
            let is_group =
                (2..=MAX_LETTERS).contains(&letters.len()) && text.chars().all(char::is_alphabetic);
            if !is_group {
                return Err(BadGraphemes::NotAGroup(text.chars().take(20).collect()));
            }
            groups.push(letters.concat());
        }
        groups.sort_unstable();
        groups.dedup();
        if groups.len() > MAX_GROUPS {
            return Err(BadGraphemes::TooMany);
        }
        let interned = (!groups.is_empty()).then(|| Letter::from_untrusted(&groups.join(",")));
        interned.transpose().map(Self).map_err(|_| BadGraphemes::TooMany)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// In capitals, and in alphabetical order.
    pub fn groups(self) -> Vec<String> {
        let split = |all: Letter| all.with_text(|all| all.split(',').map(str::to_owned).collect());
        self.0.map(split).unwrap_or_default()
    }

    pub fn contains(self, cell: &str) -> bool {
        self.0.is_some_and(|all| all.with_text(|all| all.split(',').any(|group| group == cell)))
    }

    /// The length in bytes of the longest group with which a text in capitals starts.
    pub(super) fn longest_at_start(self, capitals: &str) -> Option<usize> {
        self.0?
            .with_text(|all| all.split(',').filter(|group| capitals.starts_with(group)).map(str::len).max())
    }
}

/// Takes `sh,ch,ai`, or `none`.
impl FromStr for Graphemes {
    type Err = BadGraphemes;

    fn from_str(text: &str) -> Result<Self, BadGraphemes> {
        if text.trim().eq_ignore_ascii_case("none") {
            Ok(Self::default())
        } else {
            Self::new(text.split([',', ' ']))
        }
    }
}

impl Serialize for Graphemes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.groups().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Graphemes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let groups = Vec::<String>::deserialize(deserializer)?;
        Self::new(groups.iter().map(String::as_str)).map_err(serde::de::Error::custom)
    }
}

/// How much of the first and last cell a word must fill.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ends {
    Whole,
    /// A reader also sees a word that begins or ends within a cell.
    MayBeParts,
}

/// Finds the runs of cells that spell a word, where a grid may hold its letters apart or in groups.
pub struct Divider {
    plain: Language,
    /// Each group as one cell, and as its letters.
    groups: Vec<(Letter, Vec<Letter>)>,
}

impl Divider {
    /// There is none for a language without groups.
    pub fn new(language: Language) -> Option<Self> {
        let plain = language.without_graphemes();
        let group = |text: String| (Letter::new(&text), plain.letters(&text));
        let groups = Vec::from_iter(language.graphemes().groups().into_iter().map(group));
        (!groups.is_empty()).then_some(Self { plain, groups })
    }

    /// Every run of two cells or more, with the word's own among them.
    pub fn divisions(&self, word: &[Letter], ends: Ends) -> Vec<Vec<Letter>> {
        let letters = self.plain.letters(&spell(word));
        let mut runs = vec![word.to_vec()];
        // Each has the cells so far, and how many of the letters they hold.
        let mut unfinished = vec![(Vec::new(), 0)];
        if ends == Ends::MayBeParts {
            for (cell, group) in &self.groups {
                let shared =
                    (1..group.len()).filter(|&count| letters.starts_with(&group[group.len() - count..]));
                unfinished.extend(shared.map(|count| (vec![*cell], count)));
            }
        }
        while runs.len() < MAX_DIVISIONS
            && let Some((cells, done)) = unfinished.pop()
        {
            let rest = &letters[done..];
            let Some(&next) = rest.first() else {
                if cells.len() > 1 && !runs.contains(&cells) {
                    runs.push(cells);
                }
                continue;
            };
            let with = |cell: Letter| [&cells[..], &[cell]].concat();
            unfinished.push((with(next), done + 1));
            for (cell, group) in &self.groups {
                if rest.starts_with(group) || (ends == Ends::MayBeParts && group.starts_with(rest)) {
                    unfinished.push((with(*cell), letters.len().min(done + group.len())));
                }
            }
        }
        runs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn language(groups: &str) -> Language {
        Language::default().with_graphemes(groups.parse().ok())
    }

    fn cells(letters: &[Letter]) -> String {
        Vec::from_iter(letters.iter().map(Letter::to_string)).join(" ")
    }

    #[test]
    fn the_longest_group_takes_a_cell_unless_a_hyphen_or_a_space_parts_it() {
        let spelt = |text| cells(&language("sh, ai,air,igh").letters(text));
        assert_eq!(spelt("Ship"), "SH I P");
        assert_eq!(spelt("hairy rain"), "H AIR Y R AI N");
        assert_eq!(spelt("mis-hap is here"), "M I S H A P I S H E R E");
    }

    #[test]
    fn only_groups_of_letters_are_taken() {
        assert!(["s", "a-e", "sh,4x", "ought"].iter().all(|text| text.parse::<Graphemes>().is_err()));
        assert_eq!("none".parse(), Ok(Graphemes::default()));
        assert_eq!("SH,ch,sh".parse::<Graphemes>().unwrap().groups(), ["CH", "SH"]);
    }

    #[test]
    fn a_word_is_divided_in_every_way_and_may_end_within_a_cell() {
        let language = language("sh,ph");
        let divided = |text, ends| {
            let runs = Divider::new(language).unwrap().divisions(&language.letters(text), ends);
            let mut runs = Vec::from_iter(runs.iter().map(|run| cells(run)));
            runs.sort();
            runs
        };
        assert_eq!(divided("ship", Ends::Whole), ["S H I P", "SH I P"]);
        assert_eq!(
            divided("hop", Ends::MayBeParts),
            ["H O P", "H O PH", "PH O P", "PH O PH", "SH O P", "SH O PH"]
        );
    }
}
