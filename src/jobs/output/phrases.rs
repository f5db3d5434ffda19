//! Reads the user's own wording.

use std::path::Path;

use anyhow::{Context as _, Result};

use super::is_larger;
use crate::import::FileError;
use crate::jobs::{Context, input};
use crate::print::{OwnPhrases, PageLanguage, PhraseError, Phrases};

/// The phrases of a language, or of each puzzle's own, with those of the user's file in their place.
pub fn load_phrases(
    context: &Context,
    language: Option<&PageLanguage>,
    file: Option<&Path>,
) -> Result<Phrases> {
    let own = match file {
        Some(path) => Some(read(context.input(path))?),
        None => None,
    };
    Ok(Phrases::new(language, own)?)
}

fn read(path: &Path) -> Result<OwnPhrases> {
    let cannot_use = || format!("cannot use {}", path.display());
    if is_larger(path, OwnPhrases::MAX_BYTES) {
        return Err(PhraseError::TooLarge).with_context(cannot_use);
    }
    let phrases = match input::read_text(path) {
        Ok(source) => OwnPhrases::parse(&source),
        // The way out for a word list, which is to name its encoding, does not apply here.
        Err(error) if matches!(error.downcast_ref(), Some(FileError::NotText { .. })) => {
            Err(PhraseError::NotText)
        }
        Err(error) => return Err(error),
    };
    phrases.with_context(cannot_use)
}
