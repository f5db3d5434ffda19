//! Reads the pictures and the wording that pages are made from.

use std::path::Path;
use std::sync::Arc;

use crate::diagnostic::{AddContext, Result};
use crate::import::NOT_TEXT;
use crate::jobs::{Context, input};
use crate::print::{OwnPhrases, PageLanguage, PhraseError, Phrases, Picture, PictureError};

/// Lets a file be refused before it is read. The size of a pipe is not known until then.
pub fn is_larger(path: &Path, max_bytes: usize) -> bool {
    path.metadata().is_ok_and(|file| file.len() > max_bytes as u64)
}

pub fn read_picture(context: &Context, path: &Path) -> Result<Arc<Picture>> {
    let picture = if is_larger(path, Picture::MAX_BYTES) {
        Err(PictureError::FileTooLarge)
    } else {
        Picture::new(input::read_bytes(context.input(path))?)
    };
    picture.map(Arc::new).with_context(|| format!("cannot use {}", path.display()))
}

/// The phrases of a language, or of each puzzle's own, with those of the user's file in their place.
pub fn load_phrases(
    context: &Context,
    language: Option<&PageLanguage>,
    file: Option<&Path>,
) -> Result<Phrases> {
    let own = match file {
        Some(path) => Some(read_phrases(context.input(path))?),
        None => None,
    };
    Ok(Phrases::new(language, own)?)
}

fn read_phrases(path: &Path) -> Result<OwnPhrases> {
    let cannot_use = || format!("cannot use {}", path.display());
    if is_larger(path, OwnPhrases::MAX_BYTES) {
        return Err(PhraseError::TooLarge).with_context(cannot_use);
    }
    let phrases = match input::read_text(path) {
        Ok(source) => OwnPhrases::parse(&source),
        // The way out for a word list, which is to name its encoding, does not apply here.
        Err(error) if error.is(NOT_TEXT) => Err(PhraseError::NotText),
        Err(error) => return Err(error),
    };
    phrases.with_context(cannot_use)
}
