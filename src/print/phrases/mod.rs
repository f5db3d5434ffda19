//! The fixed text of pages, which comes from the Fluent catalogues in `data/phrases` and from the user's own.

mod catalogue;
mod own;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
#[cfg(feature = "print")]
use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use catalogue::Catalogue;
pub use catalogue::PageLanguage;
use fluent_bundle::{FluentArgs, FluentValue};
pub use own::{OwnPhrases, PhraseError};

use crate::words::escapes::without_escapes;
use crate::words::text::is_unprintable;
use crate::words::text_direction::{is_direction_control, isolated};
use crate::words::{Language, TextDirection};

/// Every phrase that a page may need. The default is English until a puzzle's language says otherwise. A clone
/// is cheap.
#[derive(Clone)]
pub struct Phrases {
    /// A phrase comes from the first that has it: the user's, the language's, and English.
    catalogues: Arc<[Arc<Catalogue>]>,
    direction: TextDirection,
    own: Option<OwnPhrases>,
    /// Whether the language was left for each puzzle to decide.
    follows_puzzle: bool,
}

/// What fills a placeholder in a phrase.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    /// A quantity, which chooses among plural forms.
    Count(usize),
    /// Such as a title. It keeps its own direction, whatever that of the phrase.
    Text(&'a str),
}

impl Phrases {
    /// With no page language, each puzzle's own language decides.
    pub fn new(language: Option<&PageLanguage>, own: Option<OwnPhrases>) -> Result<Self, PhraseError> {
        match language {
            Some(language) if own.is_none() && language.built_in().is_none() => {
                Err(PhraseError::UnknownLanguage(language.to_string()))
            }
            Some(language) => Ok(Self::in_language(language, own)),
            None => Ok(Self { follows_puzzle: true, ..Self::in_language(&Language::ENGLISH.into(), own) }),
        }
    }

    /// The built-in phrases of a language, or the English ones if none is named.
    pub fn of(language: Language) -> Self {
        Self::in_language(&language.into(), None)
    }

    fn in_language(language: &PageLanguage, own: Option<OwnPhrases>) -> Self {
        let mut catalogues = Vec::new();
        catalogues.extend(own.as_ref().map(|own| own.catalogue(language)));
        catalogues.extend(language.built_in().and_then(Catalogue::built_in));
        catalogues.extend(Catalogue::built_in(Language::ENGLISH));
        let direction = TextDirection::default();
        let mut phrases = Self { catalogues: catalogues.into(), direction, own, follows_puzzle: false };
        // Going by a phrase, not by a table of languages, serves the user's own languages too.
        phrases.direction = TextDirection::of(&phrases.get("answers")).unwrap_or_default();
        phrases
    }

    /// The phrases for a puzzle in this language.
    pub fn for_language(&self, language: Language) -> Cow<'_, Self> {
        if self.follows_puzzle && !language.may_be_english() {
            Cow::Owned(Self::in_language(&language.into(), self.own.clone()))
        } else {
            Cow::Borrowed(self)
        }
    }

    /// Such as `de`.
    pub fn tag(&self) -> String {
        self.catalogues.first().map(|catalogue| catalogue.language().to_string()).unwrap_or_default()
    }

    /// The way that the page is read.
    pub fn direction(&self) -> TextDirection {
        self.direction
    }

    /// A phrase that has no placeholders.
    pub fn get(&self, id: &'static str) -> String {
        self.with(id, &[])
    }

    /// A phrase with its placeholders filled: `phrases.with("key-title", &[("title", title.into())])`.
    pub fn with(&self, id: &'static str, values: &[(&'static str, Value)]) -> String {
        let mut arguments = FluentArgs::with_capacity(values.len());
        for &(name, value) in values {
            match value {
                Value::Count(count) => arguments.set(name, FluentValue::from(count)),
                Value::Text(text) if self.would_reorder(text) => arguments.set(name, isolated(text)),
                Value::Text(text) => arguments.set(name, text),
            }
        }
        let text = self.catalogues.iter().find_map(|catalogue| catalogue.format(id, &arguments));
        debug_assert!(text.is_some(), "the phrase {id} is not in en.ftl");
        let mut text = text.unwrap_or_else(|| id.to_owned());
        // A long phrase may take several lines of its catalogue, and the user's own may hold anything.
        text = without_escapes(&text).replace('\n', " ");
        text.retain(|character| !is_unprintable(character) || is_direction_control(character));
        text
    }

    /// Some phrases for a script to fill in, each with its placeholders as their names in braces.
    #[cfg(feature = "print")]
    pub fn unfilled(&self, is_wanted: impl Fn(&str) -> bool) -> BTreeMap<&'static str, String> {
        let mut texts = BTreeMap::new();
        for (id, names) in own::placeholders(&own::ENGLISH).unwrap_or_default() {
            if is_wanted(id) {
                let braced = Vec::from_iter(names.into_iter().map(|name| (name, format!("{{{name}}}"))));
                let values = Vec::from_iter(braced.iter().map(|(name, text)| (*name, text.into())));
                texts.insert(id, self.with(id, &values));
            }
        }
        texts
    }

    /// Whether the text and a phrase around it could disturb each other's order.
    fn would_reorder(&self, text: &str) -> bool {
        let runs_the_other_way = |it| TextDirection::of_char(it).is_some_and(|way| way != self.direction);
        // Among Arabic words, the groups of digits in an ID would be read from the right.
        let has_groups = self.direction.is_right_to_left() && text.contains('-');
        has_groups || text.contains(runs_the_other_way)
    }

    /// "a, b, c".
    pub fn list(&self, items: &[impl AsRef<str>]) -> String {
        let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
        items.join(&self.get("list-separator"))
    }

    /// "a, b and c".
    pub fn list_with_and(&self, items: &[impl AsRef<str>]) -> String {
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                let rest = self.list(rest);
                self.with("list-and", &[("first", (&rest).into()), ("last", last.as_ref().into())])
            }
            _ => self.list(items),
        }
    }
}

impl Default for Phrases {
    fn default() -> Self {
        Self { follows_puzzle: true, ..Self::of(Language::ENGLISH) }
    }
}

impl fmt::Debug for Phrases {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Phrases").field(&self.tag()).finish()
    }
}

impl From<usize> for Value<'_> {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl<'a> From<&'a str> for Value<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text)
    }
}

impl<'a> From<&'a String> for Value<'a> {
    fn from(text: &'a String) -> Self {
        Self::Text(text)
    }
}
