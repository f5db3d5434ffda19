//! Why a puzzle could not be made.

use crate::diagnostic::{Diagnose, Diagnosis};
use crate::search::Size;
use crate::search::winding::WindingError;
use crate::words::text::{count, join_with_and};
use crate::words::{SupplyError, WordError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Supply(#[from] SupplyError),
    #[error(transparent)]
    Winding(#[from] WindingError),
    #[error("only a winding board has a spanning word")]
    SpanNeedsWinding,
    #[error("the message cannot be used: {0}")]
    BadMessage(WordError),
    #[error("there are no sayings in this list's language")]
    NoSayings,
    #[error("\"{0}\" is both listed and secret")]
    SecretIsListed(String),
    #[error("the secret word of a number search must be a number")]
    SecretIsNotNumber,
    /// `cells` is the length of the longest.
    #[error("{} {cells} cells in a line, {}", need(words), limit.describe(*size))]
    WordsTooLong { words: Vec<String>, cells: usize, size: Size, limit: LineLimit },
    #[error("the words do not fit: they have {letters} letters, and {} has {cells} cells", grid_or_shape(*size, *cells))]
    Crowded { size: Size, letters: usize, cells: usize },
    #[error("the words do not all find room in {} with only {} allowed", grid_or_shape(*size, *cells), count(*directions, "direction"))]
    FewDirections { size: Size, cells: usize, directions: usize },
    #[error("the words are too alike to be placed in a {size} grid without one of them occurring twice")]
    TooAlike { size: Size },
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

diagnose! { Cause,
    Self::Supply(error) => error.diagnosis(),
    Self::Winding(error) => error.diagnosis(),
    Self::SpanNeedsWinding => misuse!("span_needs_winding"; "add ", Layout.set_to("winding"), ", or leave out ", Span),
    Self::BadMessage(error) => error.diagnosis(),
    Self::NoSayings => failure!("no_sayings"; "give one with ", Message),
    Self::SecretIsListed(_) => failure!("secret_is_listed"; "remove one of the two"),
    Self::SecretIsNotNumber => misuse!("secret_is_not_number"),
    Self::WordsTooLong { words, .. } => no_room!("too_long_for_grid";
        if words.len() == 1 { "remove that word" } else { "remove those words" }),
    Self::Crowded { .. } | Self::FewDirections { .. } => no_room!("words_do_not_fit"; "give fewer words"),
    Self::TooAlike { .. } => no_room!("words_too_alike"; "remove the words that are inside others"),
    Self::NoRoomForMessage { .. } | Self::MessageTooLong { .. } =>
        no_room!("message_too_long"; "shorten the message or the list"),
    Self::MessageTooShort { .. } => no_room!("message_too_short"; "lengthen the message or the list"),
    Self::Unfillable { .. } => no_room!("unfillable_grid"; "remove the shortest words"),
    Self::NoSize => no_room!("no_size_fits"; "give fewer words or a shorter message"),
}

/// What keeps the lines of a grid too short for a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineLimit {
    /// Not even the whole rectangle has such a line.
    Size,
    /// No line of the shape is longer than this, in any direction.
    Shape(usize),
    /// Other directions have such a line, but those that are allowed have none longer than this.
    Directions(usize),
    /// The same, where the whole rectangle would have one in the allowed directions.
    ShapeAndDirections(usize),
}

impl LineLimit {
    fn describe(self, size: Size) -> String {
        match self {
            Self::Size => format!("which a {size} grid does not have"),
            Self::Shape(most) => format!("but at {size} the shape has at most {most}"),
            Self::Directions(most) => {
                format!("but in the allowed directions a {size} grid has at most {most}")
            }
            Self::ShapeAndDirections(most) => {
                format!("but in the allowed directions the shape has at most {most} at {size}")
            }
        }
    }
}

/// So many words are named in an error, and the rest are counted.
const MAX_WORDS_NAMED: usize = 10;

fn grid_or_shape(size: Size, cells: usize) -> String {
    if cells < size.area() { format!("the shape at {size}") } else { format!("a {size} grid") }
}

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
            | Self::FewDirections { size, .. }
            | Self::TooAlike { size }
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
    /// A size at which this very puzzle was made, and every other of its batch.
    pub working_size: Option<Size>,
    /// Whether it was made at the size that was given, with its message padded.
    pub padding_works: bool,
    /// Set when no size is named, but the generator can choose one for each puzzle.
    pub works_without_size: bool,
}

impl Diagnose for GenerateError {
    /// What is known to work comes before the cause's own way out.
    fn diagnosis(&self) -> Diagnosis {
        let mut diagnosis = self.cause.diagnosis();
        if self.works_without_size {
            diagnosis.way_out = way_out!["leave out ", Size, " or ", diagnosis.way_out];
        }
        if let Some(size) = self.working_size {
            diagnosis.way_out = way_out!["use ", Size.set_to(size), " or ", diagnosis.way_out];
        }
        if self.padding_works {
            diagnosis.way_out = way_out!["add ", PadMessage, " or ", diagnosis.way_out];
        }
        diagnosis
    }
}

impl<T: Into<Cause>> From<T> for GenerateError {
    fn from(cause: T) -> Self {
        Self { cause: cause.into(), working_size: None, padding_works: false, works_without_size: false }
    }
}
