//! The words of a scramble.

use crate::scramble::{WordStock, real_words};
use crate::words::{Entry, Language, ListKind, WordList, built_in};

/// What the scramble's own word list is called on its boards.
pub const COMMON_WORDS: &str = "common words";

/// The words of a scramble: the theme's, if there is one, and then the common ones if it is in English.
pub fn scramble_stock(theme: Option<WordList>) -> WordStock {
    let common = || built_in::scramble_words().collect();
    match theme {
        Some(theme) if is_english(&theme) => WordStock::new(theme.entries, common(), theme.language),
        Some(theme) => WordStock::new(theme.entries, Vec::new(), theme.language),
        None => WordStock::new(Vec::new(), common(), Language::default()),
    }
}

/// A user's list that names no language is judged by its words.
fn is_english(list: &WordList) -> bool {
    /// Enough to tell, in a list that may have millions.
    const SAMPLE: usize = 100;
    /// Fewer words that no dictionary has may just be names.
    const FEWEST_TO_JUDGE: usize = 5;
    if list.language.is_named() || matches!(list.kind, ListKind::BuiltInTheme(_)) {
        return list.language.may_be_english();
    }
    let sample = &list.entries[..list.entries.len().min(SAMPLE)];
    let is_real = |entry: &&Entry| entry.text.split([' ', '-']).all(real_words::contains);
    let is_too_short = sample.len() < FEWEST_TO_JUDGE && sample.iter().all(|entry| entry.text.is_ascii());
    is_too_short || 2 * sample.iter().filter(is_real).count() >= sample.len()
}
