//! How each language is written in a grid.

mod spelling;
mod tables;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tables::{Named, Table};

use super::Letter;
use super::text::{one_line, without_accents};

/// The conventions that turn typed words into grid letters. The default names no language and keeps accents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language {
    named: Option<Named>,
}

#[derive(Debug, thiserror::Error)]
#[error("unknown language \"{0}\"; choose from {tags}, or name none to keep letters as typed", tags = Language::tags())]
pub struct UnknownLanguage(String);

impl Language {
    pub const ENGLISH: Self = Self::new(Named::English);
    /// The languages that stand for the Latin, Greek and Cyrillic scripts when none is named.
    pub const FOR_SCRIPTS: [Self; 3] = [Self::ENGLISH, Self::new(Named::Greek), Self::new(Named::Russian)];

    const fn new(named: Named) -> Self {
        Self { named: Some(named) }
    }

    /// "en, es, fr, …", for messages.
    pub fn tags() -> String {
        Named::ALL.map(Named::tag).join(", ")
    }

    pub fn tag(self) -> Option<&'static str> {
        self.named.map(Named::tag)
    }

    pub fn is_named(self) -> bool {
        self.named.is_some()
    }

    /// Whether English data (sayings, the list of real words) applies.
    pub fn may_be_english(self) -> bool {
        matches!(self.named, None | Some(Named::English))
    }

    fn table(self) -> Option<&'static Table> {
        self.named.map(Named::table)
    }

    /// The built-in block list, one word a line. It is empty when no language is named.
    pub(super) fn blocked_words(self) -> String {
        match self.named {
            Some(named) => tables::decoded(named.file("blocked")),
            None => String::new(),
        }
    }

    /// The alphabet, with each letter's share of about 10,000.
    pub fn frequencies(self) -> impl Iterator<Item = (Letter, usize)> {
        let shares = self.table().into_iter().flat_map(|table| &table.frequencies);
        shares.map(|(letter, &share)| (Letter::new(letter), share))
    }

    /// Whether the letter, with or without its accents, is in the alphabet.
    pub fn writes(self, letter: Letter) -> bool {
        let Some(table) = self.table() else { return false };
        let alphabet = &table.frequencies;
        letter.with_text(|text| alphabet.contains_key(text) || alphabet.contains_key(&without_accents(text)))
    }

    /// For each script that has no language here, its everyday letters with spaces between them.
    pub fn other_alphabets() -> impl Iterator<Item = &'static str> {
        let rows = tables::file("scripts.txt").lines().filter_map(|line| line.split_once('\t'));
        rows.map(|(_script, letters)| letters)
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Takes a tag in any case, with or without a region: `de`, `pt-BR`.
    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        let without_region = tag.split(['-', '_']).next().unwrap_or(tag);
        match Named::ALL.into_iter().find(|named| named.tag().eq_ignore_ascii_case(without_region)) {
            Some(named) => Ok(Self::new(named)),
            None => Err(UnknownLanguage(one_line(tag))),
        }
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.table().map_or("no language", |table| &table.name))
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tag().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Option::<String>::deserialize(deserializer)? {
            Some(tag) => tag.parse().map_err(serde::de::Error::custom),
            None => Ok(Self::default()),
        }
    }
}
