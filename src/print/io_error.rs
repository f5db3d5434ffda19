//! The codes of the system's own errors. They are declared here, in the lowest module that reads or writes.

use std::io::{self, ErrorKind};

use crate::diagnostic::Code;

/// The reader of the output went away, as `head` does when it has read enough.
pub const CLOSED_PIPE: Code = "closed_pipe";
pub const NOT_FOUND: Code = "not_found";
pub const IO_FAILED: Code = "io_failed";

diagnose! { io::Error,
    error if error.kind() == ErrorKind::BrokenPipe => failure!(CLOSED_PIPE),
    error if error.kind() == ErrorKind::NotFound => failure!(NOT_FOUND),
    _ => failure!(IO_FAILED),
}
