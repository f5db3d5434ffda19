//! The words of a scramble.

use crate::scramble::WordStock;
use crate::words::{Language, WordList, built_in};

/// What the scramble's own word list is called on its boards.
pub const COMMON_WORDS: &str = "common words";

/// The words of a scramble: the theme's, if there is one, and then the common ones.
pub fn scramble_stock(theme: Option<WordList>) -> WordStock {
    let common = built_in::scramble_words().collect();
    match theme {
        Some(theme) => WordStock::new(theme.entries, common, theme.language),
        None => WordStock::new(Vec::new(), common, Language::default()),
    }
}
