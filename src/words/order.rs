//! The order in which a page or a game lists its words and questions.

use serde::{Deserialize, Serialize};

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
