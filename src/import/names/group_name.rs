//! Compares the name of a pupil's group with the heading of a list.

use super::words::ClassTerm;
use crate::import::vocabulary::{Term, plain};
use crate::words::text::tokens;

/// A shorter name, such as "1" or "A", is in many headings by chance.
const MIN_LETTERS_IN_HEADING: usize = 3;

pub struct GroupName {
    words: Vec<String>,
    /// Those that tell it from other groups, in the singular: "red" in "The Reds' table".
    own_words: Vec<String>,
}

/// How well a heading names a group, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Agreement {
    /// But for case, accents, spaces and punctuation.
    Same,
    /// As "Red" and "Red group" are.
    Alike,
    /// As "Red" is in "Week 3: Red".
    Within,
}

impl GroupName {
    pub fn new(text: &str) -> Self {
        let mut words = Vec::new();
        for token in tokens(text) {
            let letters = Vec::from_iter(plain(token).chars());
            words.extend(
                letters.chunk_by(|one, next| one.is_numeric() == next.is_numeric()).map(String::from_iter),
            );
        }
        if words.is_empty() {
            // A group may be named by a symbol alone.
            words.push(text.trim().to_owned());
        }
        let is_own = |word: &&String| !Term::Group.has(word) && !ClassTerm::GroupFiller.has(word);
        let singular =
            |word: &String| word.strip_suffix('s').filter(|it| it.len() > 2).unwrap_or(word).to_owned();
        let own_words = Vec::from_iter(words.iter().filter(is_own).map(singular));
        Self { own_words: if own_words.is_empty() { words.clone() } else { own_words }, words }
    }

    /// What the ways of typing one group's name have in common.
    pub fn essence(&self) -> String {
        self.own_words.concat()
    }

    /// Whether it is like "4B" or "Year 3".
    pub fn is_like_a_form(&self) -> bool {
        let essence = self.essence();
        essence.contains(char::is_numeric) && essence.contains(char::is_alphabetic)
    }

    /// Whether it has a word such as "group" or "list" beside its own.
    pub fn is_like_a_heading(&self) -> bool {
        self.own_words.len() < self.words.len()
    }

    pub fn agreement(&self, heading: &Self) -> Option<Agreement> {
        let own = self.own_words.as_slice();
        let is_distinct =
            own.concat().chars().filter(|it| it.is_alphabetic()).count() >= MIN_LETTERS_IN_HEADING;
        let follows_group = |words: &[String]| Term::Group.has(&words[0]) && words[1..] == *own;
        if self.words.concat() == heading.words.concat() {
            Some(Agreement::Same)
        } else if self.essence() == heading.essence() {
            Some(Agreement::Alike)
        } else {
            let is_within = is_distinct && heading.own_words.windows(own.len()).any(|words| words == own)
                || heading.words.windows(own.len() + 1).any(follows_group);
            is_within.then_some(Agreement::Within)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Agreement::{Alike, Same, Within};
    use super::*;

    #[test]
    fn a_group_is_found_however_it_is_typed_but_not_by_chance() {
        for (group, heading, expected) in [
            (" RED ", "Red:", Some(Same)),
            ("Group1", "group 1", Some(Same)),
            ("Éléphants", "elephants", Some(Same)),
            ("★", "★", Some(Same)),
            ("Red", "Red group", Some(Alike)),
            ("Red Group", "The reds' spellings", Some(Alike)),
            ("2", "Gruppe 2", Some(Alike)),
            ("A", "List A", Some(Alike)),
            ("Red", "Week 3: Red", Some(Within)),
            ("1", "Week 3, group 1", Some(Within)),
            ("1", "Week 1", None),
            ("3", "Week 3, group 1", None),
            ("1", "Group 10", None),
            ("A", "A day out", None),
            ("Dark red", "Red", None),
            ("Red", "Hundred", None),
            ("★", "★★", None),
        ] {
            assert_eq!(
                GroupName::new(group).agreement(&GroupName::new(heading)),
                expected,
                "{group} in {heading}"
            );
        }
    }
}
