//! Why output could not be written.

use std::path::PathBuf;

use crate::diagnostic::Diagnostic;
use crate::print::io_error::{CLOSED_PIPE, IO_FAILED, NOT_FOUND};
use crate::print::{Format, Placeholder};

/// A theme's file stays open until the last puzzle, and systems limit how many files may be.
pub const MAX_OPEN_FILES: usize = 400;

#[derive(Debug, thiserror::Error)]
pub enum OutputError {
    #[error("\".{0}\" is not a format")]
    UnknownExtension(String),
    #[error("a {0} cannot be shown in a terminal")]
    NotForTerminal(String),
    #[error("{0} belongs in the file's name, not its folder's")]
    PlaceholderInFolder(Placeholder),
    #[error("{{name}} stands for a pupil's name, and there is no class list")]
    NameWithoutClass,
    #[error("{{date}} stands for a puzzle's date, and it has none")]
    NoDate,
    #[error("there are more than the limit of {MAX_OPEN_FILES} themes to write a file for")]
    TooManyThemes,
    #[error("the puzzles and their keys would go to the same file")]
    SameFile,
    #[error("{0} is a file that this command reads")]
    OverwritesInput(PathBuf),
    #[error("there are {names} names, but the number of puzzles is {puzzles}")]
    NamesDoNotMatch { names: usize, puzzles: u64 },
    #[error("only a format with pages can hold a grid by itself")]
    GridOnlyNeedsPages,
    #[error("the output was closed early, so nothing was saved")]
    ClosedEarly,
}

diagnose! { OutputError,
    Self::UnknownExtension(_) => {
        let endings = Vec::from_iter(Format::all().map(|format| format!(".{}", format.extensions()[0])));
        misuse!("unknown_extension"; "end the name in one of ", endings.join(", "), ", or add ", Format)
    },
    Self::NotForTerminal(_) => misuse!("not_for_terminal"; "name a file with ", Output),
    Self::PlaceholderInFolder(_) => misuse!("placeholder_in_folder"),
    Self::NameWithoutClass =>
        misuse!("name_without_class"; "give one with ", Names, ", or write {{ for a brace"),
    Self::NoDate => misuse!("puzzle_without_date"; "make it with ", From, " or ", Daily, ", or write {{ for a brace"),
    Self::TooManyThemes => failure!("too_many_themes"; "write fewer at a time, or put {id} in the name too"),
    Self::SameFile =>
        misuse!("same_file"; "give ", KeyFile, " another name, or use ", Key, " to put both in one"),
    Self::OverwritesInput(_) => misuse!("overwrites_input"; "write to another name"),
    Self::NamesDoNotMatch { .. } =>
        misuse!("names_do_not_match"; "give one name for each puzzle; when generating, leave out ", Count),
    Self::GridOnlyNeedsPages =>
        misuse!("grid_only_needs_pages"; "write a .png, .svg or .pdf file, or leave out ", GridOnly),
    Self::ClosedEarly => failure!("closed_early"; "write it to a file with ", Output),
}

/// A closed pipe usually ends a job quietly. This makes it a failure, for a job that had more to keep.
pub fn closed_pipe_as_failure(error: Diagnostic) -> Diagnostic {
    if error.is(CLOSED_PIPE) { OutputError::ClosedEarly.into() } else { error }
}

/// Says what to do about a failure to write.
pub fn cannot_write(name: &str, error: Diagnostic) -> Diagnostic {
    match error.diagnosis.code {
        NOT_FOUND => {
            failure!("no_output_folder", "cannot write {name}: its folder does not exist"; "create it first")
        }
        IO_FAILED => failure!("cannot_write", "cannot write {name}: {error}";
            "make room for it, or write somewhere else"),
        _ => error,
    }
}
