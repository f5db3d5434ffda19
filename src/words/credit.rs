//! Whom a licence asks to have named wherever a clue is shown.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::text::one_line;

/// A source of clues, with its licence. Many clues share one, so it is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Credit(Arc<str>);

impl Credit {
    /// `None` if the text is blank.
    pub fn new(text: &str) -> Option<Self> {
        if text.is_empty() {
            return None;
        }
        let text = one_line(text);
        (!text.is_empty()).then(|| Self(text.into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Each credit once, or `None` if there are none. They are sorted, so that their order is no hint.
    pub fn line_for<'a>(credits: impl Iterator<Item = &'a Option<Self>>) -> Option<String> {
        let credits = BTreeSet::from_iter(credits.flatten().map(Self::as_str));
        (!credits.is_empty()).then(|| Vec::from_iter(credits).join("; "))
    }
}

impl fmt::Display for Credit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
