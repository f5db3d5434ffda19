//! The fault of a puzzle that cannot be shown by its pictures.

use super::Word;
use super::text::join_some;

/// The words that have none.
#[derive(Debug, thiserror::Error)]
#[error("there is no picture for {}", join_some(.0.iter().map(|word| format!("\"{word}\""))))]
pub struct MissingPictures(Vec<String>);

diagnose! { MissingPictures,
    _ => failure!("missing_picture";
        "make the puzzle with ", Show.set_to("pictures"), ", or use ", Show.set_to("words"))
}

impl MissingPictures {
    pub fn check<'a>(words: impl IntoIterator<Item = &'a Word>) -> Result<(), Self> {
        let bare = words.into_iter().filter(|word| word.picture.is_none());
        let bare = Vec::from_iter(bare.map(|word| word.text.clone()));
        if bare.is_empty() { Ok(()) } else { Err(Self(bare)) }
    }
}
