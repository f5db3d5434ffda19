//! The phrases of one file, with the plural rules of their language.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;
use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::resolver::ResolverError;
use fluent_bundle::{FluentArgs, FluentError, FluentResource};
use include_dir::{Dir, include_dir};
use unic_langid::LanguageIdentifier;

use crate::words::Language;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/phrases");

/// The language of a page's fixed text. It need not be built in, since the user can supply the phrases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageLanguage(LanguageIdentifier);

#[derive(Debug, thiserror::Error)]
#[error("a language is named by a tag, such as one of {}", Language::tags())]
pub struct BadTag;

diagnose!(BadTag, _ => failure!("bad_language_tag"));

pub struct Catalogue {
    language: PageLanguage,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl PageLanguage {
    pub(super) fn built_in(&self) -> Option<Language> {
        self.0.language.as_str().parse().ok()
    }

    /// The text of the built-in catalogue.
    pub fn source(&self) -> Option<&'static str> {
        FILES.get_file(format!("{}.ftl", self.built_in()?.tag()?))?.contents_utf8()
    }
}

impl From<Language> for PageLanguage {
    /// English, if no language is named.
    fn from(language: Language) -> Self {
        Self(language.tag().unwrap_or("en").parse().unwrap_or_default())
    }
}

impl FromStr for PageLanguage {
    type Err = BadTag;

    fn from_str(tag: &str) -> Result<Self, BadTag> {
        let identifier: LanguageIdentifier = tag.parse().map_err(|_| BadTag)?;
        // The standard also allows longer tags, but they are nearly always a name, such as "german".
        if identifier.language.as_str().len() > 3 { Err(BadTag) } else { Ok(Self(identifier)) }
    }
}

impl fmt::Display for PageLanguage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl Catalogue {
    pub fn new(language: PageLanguage, phrases: Arc<FluentResource>) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.0.clone()]);
        // `Phrases` isolates only the values that need it, so that most pages have no invisible characters.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(phrases);
        Self { language, bundle }
    }

    /// It is parsed when first needed.
    pub fn built_in(language: Language) -> Option<Arc<Self>> {
        type Slots = HashMap<Option<&'static str>, OnceLock<Arc<Catalogue>>>;
        static PARSED: LazyLock<Slots> =
            LazyLock::new(|| Language::all().map(|language| (language.tag(), OnceLock::new())).collect());
        let slot = PARSED.get(&language.tag())?;
        let language = PageLanguage::from(language);
        let source = language.source()?;
        Some(Arc::clone(slot.get_or_init(|| Arc::new(Self::new(language, parse_built_in(source))))))
    }

    pub fn language(&self) -> &PageLanguage {
        &self.language
    }

    pub fn format(&self, id: &str, arguments: &FluentArgs) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(arguments), &mut errors);
        let is_unfilled =
            |error: &FluentError| matches!(error, FluentError::ResolverError(ResolverError::Reference(_)));
        debug_assert!(!errors.iter().any(is_unfilled), "the phrase {id} lacks a value: {errors:?}");
        Some(text.into_owned())
    }
}

#[expect(clippy::expect_used, reason = "the catalogues are compiled in, and a test parses every one")]
pub fn parse_built_in(source: &str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(source.to_owned()).expect("a built-in catalogue is valid Fluent"))
}
