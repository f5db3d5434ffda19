//! Advice on the fixed text of pages.

use super::{Advice, Exit, Finder, find};
use crate::print::PhraseError;
use crate::words::Language;

pub const FINDERS: &[Finder] = &[find::<PhraseError>];

impl Advice for PhraseError {
    fn advice(&self) -> Option<String> {
        const SEE_ENGLISH: &str = "`wordyard wording` prints a file to start from";
        Some(match self {
            Self::UnknownLanguage(_) => {
                format!("choose from {}, or give your own with --wording; {SEE_ENGLISH}", Language::tags())
            }
            Self::Syntax(_) => {
                format!("write each phrase as name = text, and close every brace; {SEE_ENGLISH}")
            }
            Self::UnknownPhrase { closest: Some(id), .. } => format!("did you mean \"{id}\"?"),
            Self::NotText => "save it as plain text in UTF-8".into(),
            Self::Repeated(_) => "remove one of the two".into(),
            Self::UnknownPlaceholder { known, .. } if known.is_empty() => "remove it".into(),
            Self::UnknownPlaceholder { known, .. } => format!("it may use ${}", known.join(", $")),
            Self::Unsupported(_) => "write a placeholder as { $name }".into(),
            Self::TooLarge | Self::Empty | Self::UnknownPhrase { closest: None, .. } => SEE_ENGLISH.into(),
        })
    }

    fn exit(&self) -> Exit {
        if matches!(self, Self::UnknownLanguage(_)) { Exit::Misuse } else { Exit::Failure }
    }
}
