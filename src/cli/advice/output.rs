//! Advice on where output goes.

use super::lists::quoted;
use super::{Advice, Exit, Finder, find};
use crate::jobs::output::{OutputError, SharedNames};
use crate::jobs::reprint::NotSaved;
use crate::print::docx::DocxError;
use crate::print::png::TooManyPixels;
use crate::print::{FileTooLong, Format, UnknownPlaceholder, WordingError};

pub const FINDERS: &[Finder] = &[
    find::<OutputError>,
    find::<UnknownPlaceholder>,
    find::<SharedNames>,
    find::<FileTooLong>,
    find::<TooManyPixels>,
    find::<DocxError>,
    find::<NotSaved>,
    find::<WordingError>,
];

impl Advice for OutputError {
    fn advice(&self) -> Option<String> {
        match self {
            Self::UnknownExtension(_) => {
                let endings: Vec<String> =
                    Format::all().map(|format| format!(".{}", format.extensions()[0])).collect();
                Some(format!("end the name in one of {}, or add --format", endings.join(", ")))
            }
            Self::NotForTerminal(_) => Some("name a file with -o".into()),
            Self::SameFile => Some("give --key-file another name, or use --key to put both in one".into()),
            Self::OverwritesInput(_) => Some("write to another name".into()),
            Self::NamesDoNotMatch { .. } => {
                Some("give one name for each puzzle; when generating, leave out --count".into())
            }
            Self::GridOnlyNeedsPages => {
                Some("write a .png, .svg or .pdf file, or leave out --grid-only".into())
            }
            Self::ClosedEarly => Some("write it to a file with -o".into()),
            Self::NameWithoutClass => Some("give one with --names, or write {{ for a brace".into()),
            Self::TooManyThemes => Some("write fewer at a time, or put {id} in the name too".into()),
            Self::PlaceholderInFolder(_) => None,
        }
    }

    fn exit(&self) -> Exit {
        match self {
            Self::UnknownExtension(_)
            | Self::NotForTerminal(_)
            | Self::PlaceholderInFolder(_)
            | Self::NameWithoutClass
            | Self::SameFile
            | Self::NamesDoNotMatch { .. }
            | Self::GridOnlyNeedsPages
            | Self::OverwritesInput(_) => Exit::Misuse,
            Self::ClosedEarly | Self::TooManyThemes => Exit::Failure,
        }
    }
}

impl Advice for UnknownPlaceholder {
    fn advice(&self) -> Option<String> {
        None
    }

    fn exit(&self) -> Exit {
        Exit::Misuse
    }
}

impl Advice for SharedNames {
    fn advice(&self) -> Option<String> {
        Some(format!("for a file for each pupil, use -o {}", quoted(&self.apart.to_string_lossy())))
    }
}

impl Advice for FileTooLong {
    fn advice(&self) -> Option<String> {
        Some("put {n} in the name, to write a file for each puzzle".into())
    }
}

impl Advice for WordingError {
    fn advice(&self) -> Option<String> {
        match self {
            Self::NoClueToList(error) => error.advice(),
            Self::NoClueForHint(_) => Some("give the list a clue column, or choose another --hint".into()),
            Self::NoVowels | Self::ScrambledNumbers => Some("choose another --show".into()),
            Self::TooMuchText => Some("shorten them".into()),
            Self::Unscramblable(_) => Some("remove it, or choose another --show".into()),
        }
    }
}

impl Advice for TooManyPixels {
    fn advice(&self) -> Option<String> {
        Some("lower --dpi".into())
    }
}

impl Advice for DocxError {
    fn advice(&self) -> Option<String> {
        match self {
            Self::TooManyColumns(_) => Some("write a PDF instead, on large enough --paper".into()),
            Self::LettersTooSmall(_) => Some("use larger --paper, or a smaller --size".into()),
        }
    }
}

impl Advice for NotSaved {
    fn advice(&self) -> Option<String> {
        Some("`wordyard search list` shows those that are".into())
    }
}
