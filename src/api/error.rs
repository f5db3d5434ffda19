//! The library's one error type.

use std::fmt;

use crate::diagnostic::{Category, Code, Diagnostic, INTERNAL, internal};
use crate::entropy::NO_ENTROPY;
use crate::search::{GenerateError, Size};

/// Why something could not be done. Its message names the cause.
///
/// ```
/// use wordyard::{ErrorKind, WordSearch};
///
/// let request = WordSearch::from_words(["hippopotamus"]).seed("1");
/// let error = request.clone().size(5, 5).generate().unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::DoesNotFit);
/// assert_eq!(error.code(), "too_long_for_grid");
/// let (width, height) = error.working_size().unwrap();
/// assert!(request.size(width, height).generate().is_ok());
///
/// assert_eq!(WordSearch::from_words(["a"]).generate().unwrap_err().kind(), ErrorKind::BadInput);
/// ```
#[derive(Debug)]
pub struct Error {
    kind: ErrorKind,
    code: Code,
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
    pub(super) fn new(cause: impl Into<Diagnostic>) -> Self {
        let Diagnostic { message, diagnosis } = cause.into();
        let kind = match (diagnosis.category, diagnosis.code) {
            (Category::NoRoom, _) => ErrorKind::DoesNotFit,
            (_, INTERNAL | NO_ENTROPY) => ErrorKind::Other,
            _ => ErrorKind::BadInput,
        };
        Self { kind, code: diagnosis.code, message, working_size: None }
    }

    pub(super) fn internal(cause: impl fmt::Display) -> Self {
        Self::new(internal(cause))
    }

    pub(super) fn from_generator(error: GenerateError) -> Self {
        Self { working_size: error.working_size, ..Self::new(error) }
    }

    /// Names the error for a program, in snake case. It is the same in later releases, as the message may not be.
    pub fn code(&self) -> &'static str {
        self.code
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
