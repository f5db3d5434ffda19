//! How each language is written in a grid.

mod alphabets;
mod articles;
mod forms;
mod graphemes;
mod listing;
mod spelling;
mod tables;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

pub use articles::Articles;
pub use graphemes::{Divider, Ends, Graphemes};
pub use listing::{Respelling, capitals};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use tables::{LanguageTable, Named};

use super::Letter;
use super::text::{one_line, without_accents};

/// The conventions that turn typed words into grid letters. The default names no language and keeps accents.
///
/// It is serialised as its tag alone. [`tag_and_accents`] writes the whole of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Language {
    named: Option<Named>,
    /// The user's choice, if they made one.
    accents: Option<Accents>,
    /// The user's choice or a theme's, if there is one. A choice of none overrules a theme.
    graphemes: Option<Graphemes>,
}

/// What a grid does with an accent on a letter that is not in the language's alphabet. Spanish Ñ and Polish Ż
/// are letters of their own, and stay either way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Accents {
    /// É and Ä have cells of their own.
    Keep,
    /// É is E, and in German Ä is AE.
    Drop,
}

#[derive(Debug, thiserror::Error)]
#[error("unknown language \"{0}\"; choose from {tags}, or name none to keep letters as typed", tags = Language::tags())]
pub struct UnknownLanguage(String);

diagnose!(UnknownLanguage, _ => failure!("unknown_language"));

impl Language {
    pub const ENGLISH: Self = Self::new(Named::English);
    /// The languages that stand for their scripts when none is named.
    pub const FOR_SCRIPTS: [Self; 5] = [
        Self::ENGLISH,
        Self::new(Named::Greek),
        Self::new(Named::Russian),
        Self::new(Named::Hebrew),
        Self::new(Named::Arabic),
    ];

    const fn new(named: Named) -> Self {
        Self { named: Some(named), accents: None, graphemes: None }
    }

    /// Every language that can be named.
    pub fn all() -> impl Iterator<Item = Self> {
        Named::ALL.into_iter().map(Self::new)
    }

    /// With `None`, a named language drops accents, and otherwise they are kept.
    pub fn with_accents(self, accents: Option<Accents>) -> Self {
        Self { accents, ..self }
    }

    pub fn accents(self) -> Accents {
        self.accents.unwrap_or(if self.is_named() { Accents::Drop } else { Accents::Keep })
    }

    pub fn with_graphemes(self, graphemes: Option<Graphemes>) -> Self {
        Self { graphemes, ..self }
    }

    pub fn without_graphemes(self) -> Self {
        self.with_graphemes(None)
    }

    pub fn graphemes(self) -> Graphemes {
        self.graphemes.unwrap_or_default()
    }

    /// What the user chose, with the rest taken from the language of a theme or a file.
    pub fn or(self, stored: Self) -> Self {
        Self {
            named: self.named.or(stored.named),
            accents: self.accents.or(stored.accents),
            graphemes: self.graphemes.or(stored.graphemes),
        }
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

    /// What a finale may spell, whatever the list is about.
    pub fn sayings(self) -> Vec<String> {
        self.named.unwrap_or(Named::English).file("sayings").lines().map(str::to_owned).collect()
    }

    fn table(self) -> Option<&'static LanguageTable> {
        self.named.map(Named::table)
    }

    /// The built-in block list, one word a line. It is empty when no language is named.
    pub(super) fn blocked_words(self) -> String {
        match self.named {
            Some(named) => tables::decoded(named.file("blocked")),
            None => String::new(),
        }
    }

    /// The same for the words that are only kept from appearing by accident.
    pub(super) fn avoided_words(self) -> String {
        match self.named {
            Some(named) => tables::decoded(named.file("avoided")),
            None => String::new(),
        }
    }

    pub(super) fn avoided_numbers() -> String {
        tables::decoded(tables::file("numbers.avoided"))
    }

    /// Each Latin capital, and the letters and digits that can pass for it, with spaces between them.
    pub(super) fn look_alikes() -> impl Iterator<Item = (&'static str, &'static str)> {
        tables::file("look-alikes.txt").lines().filter_map(|line| line.split_once('\t'))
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
}

/// Languages that spell alike are equal, whether their accents were chosen or are the default.
impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.named == other.named
            && self.accents() == other.accents()
            && self.graphemes() == other.graphemes()
    }
}

impl Eq for Language {}

impl Hash for Language {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.named, self.accents(), self.graphemes()).hash(state);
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

/// For `#[serde(flatten, with = …)]`: a language as the fields `language`, `accents` and, if it has any, `graphemes`.
pub mod tag_and_accents {
    use super::{Accents, Deserialize, Deserializer, Graphemes, Language, Serialize, Serializer};

    #[derive(Serialize, Deserialize)]
    struct Fields {
        language: Language,
        /// Release 0.1.0 did not write it.
        accents: Option<Accents>,
        #[serde(default, skip_serializing_if = "Graphemes::is_empty")]
        graphemes: Graphemes,
    }

    pub fn serialize<S: Serializer>(language: &Language, serializer: S) -> Result<S::Ok, S::Error> {
        Fields { language: *language, accents: Some(language.accents()), graphemes: language.graphemes() }
            .serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Language, D::Error> {
        let Fields { language, accents, graphemes } = Fields::deserialize(deserializer)?;
        Ok(language.with_accents(accents).with_graphemes(Some(graphemes)))
    }
}
