//! The fixed text of pages, which comes from the Fluent catalogues in `data/phrases`.

use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

const ENGLISH: &str = include_str!("../../data/phrases/en.ftl");

/// Every phrase that a page may need. A clone is cheap.
#[derive(Clone)]
pub struct Phrases(Arc<FluentBundle<FluentResource>>);

/// What fills a placeholder in a phrase.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    /// A quantity, which chooses among plural forms.
    Count(usize),
    Text(&'a str),
}

impl Phrases {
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
                Value::Text(text) => arguments.set(name, FluentValue::from(text)),
            }
        }
        let pattern = self.0.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "the phrase {id} is not in en.ftl");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "the phrase {id} lacks a value: {errors:?}");
        // A long phrase may take several lines of its catalogue.
        text.replace('\n', " ")
    }

    /// "a, b, c".
    pub fn list(&self, items: &[impl AsRef<str>]) -> String {
        let mut items = items.iter().map(AsRef::as_ref);
        let mut list = items.next().unwrap_or_default().to_owned();
        for item in items {
            list = self.with("list-comma", &[("first", (&list).into()), ("second", item.into())]);
        }
        list
    }

    /// "a, b and c".
    pub fn list_with_and(&self, items: &[impl AsRef<str>]) -> String {
        match items.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                let rest = self.list(rest);
                self.with("list-and", &[("first", (&rest).into()), ("second", last.as_ref().into())])
            }
            _ => self.list(items),
        }
    }
}

impl Default for Phrases {
    /// English.
    fn default() -> Self {
        static PARSED: LazyLock<Phrases> = LazyLock::new(parse_english);
        PARSED.clone()
    }
}

#[expect(clippy::expect_used, reason = "the catalogue is compiled in, and every test of a page parses it")]
fn parse_english() -> Phrases {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("en is a language tag")]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("en.ftl is valid Fluent");
    bundle.add_resource(resource).expect("en.ftl defines each phrase once");
    Phrases(Arc::new(bundle))
}

impl fmt::Debug for Phrases {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Phrases").field(&self.0.locales).finish()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_chooses_its_plural() {
        let find = |count: usize| Phrases::default().with("find-listed-words", &[("count", count.into())]);
        assert_eq!(find(1), "Find the 1 word below.");
        assert_eq!(find(1200), "Find the 1200 words below.");
    }

    #[test]
    fn only_the_last_item_of_a_list_follows_an_and() {
        let phrases = Phrases::default();
        assert_eq!(phrases.list_with_and(&["a"]), "a");
        assert_eq!(phrases.list_with_and(&["a", "b", "c"]), "a, b and c");
    }
}
