//! The user's own phrases. They are checked against the English ones when they are read, so that a mistake is an
//! error with a line number, and not a placeholder on a printed page.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::catalogue::{Catalogue, PageLanguage, parse_built_in};
use crate::diagnostic::{CommandName, OptionName, WayOut, did_you_mean};
use crate::words::Language;
use crate::words::text::closest;

/// Braces and parentheses together: several times what a whole catalogue has.
const MAX_BRACKETS: usize = 1000;
/// Fluent's parser calls itself for each bracket within another, and at that limit would overflow a usual stack.
const PARSER_STACK_BYTES: usize = 64 << 20;
const MAX_KILOBYTES: usize = 256;

pub(super) static ENGLISH: LazyLock<Arc<FluentResource>> =
    LazyLock::new(|| parse_built_in(PageLanguage::from(Language::ENGLISH).source().unwrap_or_default()));

/// A clone is cheap.
#[derive(Clone)]
pub struct OwnPhrases(Arc<FluentResource>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PhraseError {
    #[error("no wording is built in for the language \"{0}\"")]
    UnknownLanguage(String),
    #[error("it is past the limit of {MAX_KILOBYTES} KB or {MAX_BRACKETS} brackets")]
    TooLarge,
    #[error("it is not UTF-8 text")]
    NotText,
    #[error("it has no phrases")]
    Empty,
    #[error("line {0} cannot be read")]
    Syntax(usize),
    #[error("there is no phrase called \"{id}\"")]
    UnknownPhrase { id: String, closest: Option<String> },
    #[error("\"{0}\" is given twice")]
    Repeated(String),
    #[error("\"{id}\" has no placeholder ${name}")]
    UnknownPlaceholder { id: String, name: String, known: Vec<String> },
    #[error("\"{0}\" has something other than text, placeholders and choices")]
    Unsupported(String),
}

diagnose! { PhraseError,
    Self::UnknownLanguage(_) => {
        let tags = Language::tags();
        let own = way_out!["give your own with ", OptionName::Wording, "; ", see_english()];
        misuse!("no_wording_for_language"; "choose from ", tags, ", or ", own)
    },
    Self::TooLarge => failure!("wording_too_large"; see_english()),
    Self::NotText => failure!("wording_not_text"; "save it as plain text in UTF-8"),
    Self::Empty => failure!("wording_empty"; see_english()),
    Self::Syntax(_) => failure!("wording_syntax";
        "write each phrase as name = text, and close every brace; ", see_english()),
    Self::UnknownPhrase { closest, .. } =>
        failure!("unknown_phrase"; did_you_mean(closest).unwrap_or_else(see_english)),
    Self::Repeated(_) => failure!("phrase_twice"; "remove one of the two"),
    Self::UnknownPlaceholder { known, .. } if known.is_empty() =>
        failure!("needless_placeholder"; "remove it"),
    Self::UnknownPlaceholder { known, .. } =>
        failure!("unknown_phrase_placeholder"; "it may use $", known.join(", $")),
    Self::Unsupported(_) => failure!("unsupported_phrase"; "write a placeholder as { $name }"),
}

fn see_english() -> WayOut {
    way_out![command!(CommandName::Wording), " prints a file to start from"]
}

/// The names of each phrase's placeholders.
pub(super) type Placeholders<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

impl OwnPhrases {
    pub const MAX_BYTES: usize = MAX_KILOBYTES << 10;

    /// Reads a Fluent file that has some or all of the phrases.
    pub fn parse(source: &str) -> Result<Self, PhraseError> {
        if source.len() > Self::MAX_BYTES || source.matches(['{', '(']).count() > MAX_BRACKETS {
            return Err(PhraseError::TooLarge);
        }
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(PARSER_STACK_BYTES);
            let parsing = thread.spawn_scoped(scope, || Self::parse_and_check(source));
            parsing.ok().and_then(|parsing| parsing.join().ok()).unwrap_or(Err(PhraseError::TooLarge))
        })
    }

    fn parse_and_check(source: &str) -> Result<Self, PhraseError> {
        // Fluent knows only spaces as indentation and around an equals sign.
        let source = source.replace('\t', " ");
        let resource = FluentResource::try_new(source.clone()).map_err(|(_, errors)| {
            let start = errors.first().map_or(0, |error| error.slice.as_ref().unwrap_or(&error.pos).start);
            PhraseError::Syntax(1 + source.bytes().take(start).filter(|&byte| byte == b'\n').count())
        })?;
        check_against(&placeholders(&resource)?, &placeholders(&ENGLISH)?)?;
        Ok(Self(Arc::new(resource)))
    }

    pub(super) fn catalogue(&self, language: &PageLanguage) -> Arc<Catalogue> {
        Arc::new(Catalogue::new(language.clone(), Arc::clone(&self.0)))
    }
}

/// A phrase may leave a placeholder out, but may not make one up.
fn check_against(own: &Placeholders, english: &Placeholders) -> Result<(), PhraseError> {
    if own.is_empty() {
        return Err(PhraseError::Empty);
    }
    for (&id, names) in own {
        let Some(known) = english.get(id) else {
            let closest = closest(id, english.keys().copied()).map(str::to_owned);
            return Err(PhraseError::UnknownPhrase { id: id.to_owned(), closest });
        };
        if let Some(&name) = names.difference(known).next() {
            let known = known.iter().map(|&known| known.to_owned()).collect();
            return Err(PhraseError::UnknownPlaceholder { id: id.to_owned(), name: name.to_owned(), known });
        }
    }
    Ok(())
}

pub(super) fn placeholders(resource: &FluentResource) -> Result<Placeholders<'_>, PhraseError> {
    let mut phrases = Placeholders::new();
    for entry in resource.entries() {
        let message = match entry {
            Entry::Message(message) => message,
            Entry::Term(term) => return Err(PhraseError::Unsupported(format!("-{}", term.id.name))),
            _comment => continue,
        };
        let id = message.id.name;
        let mut names = BTreeSet::new();
        let pattern = message.value.as_ref().filter(|_| message.attributes.is_empty());
        if pattern.and_then(|pattern| add_names(pattern, &mut names)).is_none() {
            return Err(PhraseError::Unsupported(id.to_owned()));
        }
        if phrases.insert(id, names).is_some() {
            return Err(PhraseError::Repeated(id.to_owned()));
        }
    }
    Ok(phrases)
}

/// Gives `None` if the pattern calls a function or refers to another phrase.
fn add_names<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) -> Option<()> {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (value, choices) = match expression {
            Expression::Inline(value) => (value, &[][..]),
            Expression::Select { selector, variants } => (selector, variants.as_slice()),
        };
        match value {
            InlineExpression::VariableReference { id } => _ = names.insert(id.name),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => return None,
        }
        for choice in choices {
            add_names(&choice.value, names)?;
        }
    }
    Some(())
}
