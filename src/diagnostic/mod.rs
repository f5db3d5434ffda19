//! What the user is told of an error or a warning: a stable code, the facts, and the way out.
//!
//! An error type states the facts in its `Display`, and the rest in a [`diagnose!`] table beside its definition.
//! Only then does `?` turn it into a [`Diagnostic`].

#[macro_use]
mod macros;
mod way_out;

use std::fmt::Display;

pub use way_out::{CommandName, Fragment, OptionName, Suggestion, WayOut, did_you_mean};

pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// Names one kind of error, in snake case. Programs depend on it, so a released one never changes.
pub type Code = &'static str;

pub trait Diagnose {
    fn diagnosis(&self) -> Diagnosis;
}

/// All that is known of an error besides its message.
#[derive(Clone, Debug)]
pub struct Diagnosis {
    pub code: Code,
    pub category: Category,
    /// Empty if there is nothing to suggest.
    pub way_out: WayOut,
    /// The errors that this one sums up, such as the faults of a book.
    pub details: Vec<Diagnostic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Failure,
    /// The input is sound, but does not fit the grid or the page.
    NoRoom,
    /// The options make no sense together.
    Misuse,
    /// The user pressed Ctrl-C.
    Interruption,
    /// Nothing is wrong.
    Notice,
    Warning,
    /// A warning that even a quiet run shows, since entries were left out or something would be lost.
    Omission,
}

impl Diagnosis {
    pub fn new(category: Category, code: Code, way_out: WayOut) -> Self {
        Self { code, category, way_out, details: Vec::new() }
    }

    /// It is a misuse if any of them is.
    pub fn summing_up(code: Code, details: Vec<Diagnostic>) -> Self {
        let has_misuse = details.iter().any(|detail| detail.diagnosis.category == Category::Misuse);
        let category = if has_misuse { Category::Misuse } else { Category::Failure };
        Self { code, category, way_out: WayOut::default(), details }
    }
}

/// Any error or warning. It displays as the facts alone, since each front end words the way out.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Diagnostic {
    pub message: String,
    pub diagnosis: Diagnosis,
}

impl<E: Diagnose + Display> From<E> for Diagnostic {
    fn from(error: E) -> Self {
        Self { message: error.to_string(), diagnosis: error.diagnosis() }
    }
}

impl Diagnostic {
    pub fn is(&self, code: Code) -> bool {
        self.diagnosis.code == code
    }

    /// Puts where it happened, or what was being done, before the message.
    pub fn context(self, context: impl Display) -> Self {
        Self { message: format!("{context}: {}", self.message), ..self }
    }
}

pub const INTERNAL: Code = "internal_error";

/// For what no input should cause.
pub fn internal(cause: impl Display) -> Diagnostic {
    failure!(INTERNAL, "{cause}")
}

diagnose!(serde_json::Error, _ => failure!("bad_json"));
diagnose!(std::num::TryFromIntError, _ => failure!(INTERNAL));
diagnose!(std::array::TryFromSliceError, _ => failure!(INTERNAL));

/// [`Diagnostic::context`] for the error in a result.
pub trait AddContext<T>: Sized {
    fn with_context<C: Display>(self, context: impl FnOnce() -> C) -> Result<T>;

    fn context(self, context: impl Display) -> Result<T> {
        self.with_context(|| context)
    }
}

impl<T, E: Into<Diagnostic>> AddContext<T> for Result<T, E> {
    fn with_context<C: Display>(self, context: impl FnOnce() -> C) -> Result<T> {
        self.map_err(|error| error.into().context(context()))
    }
}
