//! Puts words back in the order of the user's list.

use std::collections::HashMap;
use std::sync::Arc;

use super::{ListKind, ListOrder, Word, WordSpec};

/// A larger pool is slow to spell, so its order is followed only when that is asked for.
const MAX_POOL_KEPT_IN_ORDER: usize = 1000;

/// Where each answer stands in the user's own list.
#[derive(Clone)]
pub struct TypedPlaces(Arc<HashMap<String, usize>>);

impl TypedPlaces {
    /// A built-in theme has none: nobody typed it, and its alphabetical order would hint at the answers.
    pub fn of(spec: &WordSpec) -> Option<Self> {
        let (list, language) = (&spec.list, spec.language());
        let is_own = matches!(list.kind, ListKind::Given | ListKind::ImportedTheme(_));
        let is_wanted = spec.order == ListOrder::Typed || list.entries.len() <= MAX_POOL_KEPT_IN_ORDER;
        (is_own && is_wanted).then(|| {
            list.entries.derived(language, |entries| {
                // Backwards, so that a word which is listed twice has its first place.
                let places = entries.iter().enumerate().rev();
                let places =
                    places.filter_map(|(at, entry)| Some((Word::new(entry, language).ok()?.answer, at)));
                Self(Arc::new(places.collect()))
            })
        })
    }

    pub fn place(&self, word: &Word) -> usize {
        self.0.get(&word.answer).copied().unwrap_or(usize::MAX)
    }
}
