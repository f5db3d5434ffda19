//! The library's one error type.

use std::fmt;

use crate::search::{Cause, GenerateError, Size};

/// Why something could not be done. Its message names the cause.
///
/// ```
/// use wordyard::{ErrorKind, WordSearch};
///
/// let request = WordSearch::from_words(["hippopotamus"]).seed("1");
/// let error = request.clone().size(5, 5).generate().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::DoesNotFit);
/// let (width, height) = error.working_size().unwrap();
/// assert!(request.size(width, height).generate().is_ok());
///
/// assert_eq!(WordSearch::from_words(["a"]).generate().unwrap_err().kind(), ErrorKind::BadInput);
/// ```
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    working_size: Option<Size>,
}

/// What sort of failure an [`Error`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A word, name, size or file cannot be used as it is.
    BadInput,
    /// The input is sound, but does not fit the grid or the page. More room or fewer words would do.
    DoesNotFit,
    /// The fault is not the caller's, as when the system has no random numbers to give.
    Other,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, cause: impl fmt::Display) -> Self {
        Self { kind, message: format!("{cause:#}"), working_size: None }
    }

    pub(super) fn bad_input(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::BadInput, cause)
    }

    pub(super) fn other(cause: impl fmt::Display) -> Self {
        Self::new(ErrorKind::Other, cause)
    }

    pub(super) fn from_generator(error: GenerateError) -> Self {
        let kind = if error.cause.size().is_some() || error.cause == Cause::NoSize {
            ErrorKind::DoesNotFit
        } else {
            ErrorKind::BadInput
        };
        Self { working_size: error.working_size, ..Self::new(kind, error) }
    }

    /// What sort of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// A width and height at which the puzzle that did not fit has been made, if one was found.
    pub fn working_size(&self) -> Option<(usize, usize)> {
        self.working_size.map(|size| (size.width(), size.height()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.working_size {
            Some(size) => write!(formatter, "{}; a size of {size} works", self.message),
            None => formatter.write_str(&self.message),
        }
    }
}

impl std::error::Error for Error {}
