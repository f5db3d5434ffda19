//! Why a puzzle could not be made.

use crate::search::Size;
use crate::words::text::{count, join_with_and};
use crate::words::{SupplyError, WordError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Supply(#[from] SupplyError),
    #[error("the message cannot be used: {0}")]
    BadMessage(WordError),
    #[error("there are no sayings in this list's language")]
    NoSayings,
    #[error("\"{0}\" is both listed and secret")]
    SecretIsListed(String),
    #[error("the secret word of a number search must be a number")]
    SecretIsNotNumber,
    /// `cells` is the length of the longest.
    #[error("{} {cells} cells in a line, which a {size} grid does not have", need(words))]
    WordsTooLong { words: Vec<String>, cells: usize, size: Size },
    #[error("the words do not fit: they have {letters} letters, and a {size} grid has {cells} cells")]
    Crowded { size: Size, letters: usize, cells: usize },
    #[error("the words and the message do not fit a {size} grid: they have {} too many", count(*too_many, "letter"))]
    NoRoomForMessage { size: Size, too_many: usize },
    #[error("the message has {} too many for what the words leave of a {size} grid", count(*by, "letter"))]
    MessageTooLong { size: Size, by: usize },
    #[error("the message has {} too few for what the words leave of a {size} grid", count(*by, "letter"))]
    MessageTooShort { size: Size, by: usize },
    #[error("the rest of a {size} grid cannot be filled without repeating a word or spelling a blocked one")]
    Unfillable { size: Size },
    #[error("the words and the message do not fit a grid of any size")]
    NoSize,
}

/// So many words are named in an error, and the rest are counted.
const MAX_WORDS_NAMED: usize = 10;

/// `"cat" needs`, or `"cat" and "dog" need up to`.
fn need(words: &[String]) -> String {
    let mut names: Vec<String> =
        words.iter().take(MAX_WORDS_NAMED).map(|word| format!("\"{word}\"")).collect();
    if words.len() > MAX_WORDS_NAMED {
        names.push(format!("{} more", words.len() - MAX_WORDS_NAMED));
    }
    let verb = if words.len() == 1 { "needs" } else { "need up to" };
    format!("{} {verb}", join_with_and(&names))
}

impl Cause {
    /// The size that failed, if another might do better.
    pub fn size(&self) -> Option<Size> {
        match *self {
            Self::WordsTooLong { size, .. }
            | Self::Crowded { size, .. }
            | Self::NoRoomForMessage { size, .. }
            | Self::MessageTooLong { size, .. }
            | Self::MessageTooShort { size, .. }
            | Self::Unfillable { size } => Some(size),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct GenerateError {
    pub cause: Cause,
    /// A size at which this very puzzle was made.
    pub working_size: Option<Size>,
    /// Whether it was made at the size that was given, with its message padded.
    pub padding_works: bool,
}

impl<T: Into<Cause>> From<T> for GenerateError {
    fn from(cause: T) -> Self {
        Self { cause: cause.into(), working_size: None, padding_works: false }
    }
}
