//! The order in which a page or a game lists its words and questions.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ListKind, Word, WordSpec};

/// A larger pool is slow to spell, so its order is followed only when that is asked for.
const MAX_POOL_KEPT_IN_ORDER: usize = 1000;

/// The order of a puzzle's list, or of a scramble sheet's rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ListOrder {
    /// Words and clues are sorted, and the rows of a scramble sheet are shuffled.
    #[default]
    Sorted,
    /// As the words were given.
    Typed,
}

impl ListOrder {
    pub(crate) fn is_sorted(&self) -> bool {
        *self == Self::Sorted
    }
}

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

/// Text that sorts as `text` does, except that its numbers go by their value: 9, 10, 10.25, 10.5, 1,000.
pub fn with_sortable_numbers(text: &str) -> String {
    let digits_in = |text: &str| text.find(|it: char| !it.is_numeric()).unwrap_or(text.len());
    let mut key = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(start) = rest.find(char::is_numeric) {
        key += &rest[..start];
        let end = start + digits_in(&rest[start..]);
        let mut whole = rest[start..end].to_owned();
        rest = &rest[end..];
        while let Some(after) = rest.strip_prefix(',').filter(|after| digits_in(after) == 3 && whole != "0") {
            whole += &after[..3];
            rest = &after[3..];
        }
        // A number with more digits is larger, and those of one length sort as text does.
        let whole = whole.trim_start_matches('0');
        key += &format!("{:04}{whole}", whole.chars().count());
        if let Some(fraction) = rest.strip_prefix(['.', ',']) {
            let (decimals, after) = rest.split_at(1 + digits_in(fraction));
            key += decimals;
            rest = after;
        }
    }
    key + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_a_text_sort_by_their_value() {
        for sorted in [
            &["2 x 9", "2 x 10", "10 x 2", "a cat"][..],
            &["0.25 x 4", "0.5 x 4", "1 x 4", "1.5 x 4", "999 + 1", "1,000 + 1", "1001 + 1"],
            &["0,125 m", "0,25 m", "0,5 m", "02 m", "3 m"],
            &["half of 8", "half of 12.", "half of 100"],
            &["٩ × ٢", "١٠ × ٢"],
        ] {
            assert!(sorted.is_sorted_by_key(|text| with_sortable_numbers(text)), "{sorted:?}");
        }
    }
}
