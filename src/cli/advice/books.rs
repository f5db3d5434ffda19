//! Advice on books.

use super::{Advice, Exit, Finder, find};
use crate::jobs::book::{BookError, Caution, LockError};
use crate::platform;
use crate::print::layout::Remark;

pub const FINDERS: &[Finder] = &[find::<BookError>, find::<LockError>, find::<Caution>, find::<Remark>];

impl Advice for BookError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::PlaceholderInFileName => "leave placeholders such as {n} out of its name",
            Self::PlaceholderInTitle(_) => "leave it out, or write {{ for a brace",
            Self::Names => "leave out --names",
            Self::GridOnly => {
                "leave out --grid-only, or write the book as JSON and give that to search print"
            }
            Self::CoverWithoutPages => "write the book as PDF, or leave out --cover",
            Self::CoverOverBook => "give --cover another name",
            Self::CoverFormat => "end the name of --cover in .pdf",
            Self::RepeatsAcrossLists => "leave out --no-repeats",
            Self::TooLong(_) | Self::TooManyPuzzles => "lower --count, or use fewer lists",
            Self::TooManyCells(_) => "lower --count or --size, or use fewer lists",
            Self::TooManyChapters => "put the lists in a table, or make it two books",
            Self::TooLongForFormat(_) => "lower --count, or write it as PDF if it is not one",
            Self::TooManyPictures => "save smaller copies; 300 pixels to the inch print sharply",
            Self::TextTooLarge(_) => "split it",
            Self::LockTooLarge => "add --update to forget old puzzles, or make it two books",
            Self::NotText(_) => "save it as that",
            Self::MessageWithSecretWord => "leave out the message or --secret-word",
            Self::WordsRunOut => "lower --count, or block fewer words",
            Self::LockLeftBehind { expected, .. } => {
                let expected = expected.display();
                return Some(format!("rename that to {expected} to keep them, or add --update for new ones"));
            }
            Self::Twins { .. } => "leave one out, or give its list more words or a lower --count",
        };
        Some(advice.into())
    }

    fn exit(&self) -> Exit {
        match self {
            Self::PlaceholderInFileName
            | Self::PlaceholderInTitle(_)
            | Self::Names
            | Self::GridOnly
            | Self::CoverWithoutPages
            | Self::CoverOverBook
            | Self::CoverFormat
            | Self::RepeatsAcrossLists => Exit::Misuse,
            Self::TooLong(_)
            | Self::TooManyPuzzles
            | Self::TooManyCells(_)
            | Self::TooManyChapters
            | Self::TooLongForFormat(_)
            | Self::TooManyPictures
            | Self::TextTooLarge(_)
            | Self::LockTooLarge
            | Self::NotText(_)
            | Self::MessageWithSecretWord
            | Self::WordsRunOut
            | Self::LockLeftBehind { .. }
            | Self::Twins { .. } => Exit::Failure,
        }
    }
}

impl Advice for LockError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::Damaged(_) => "put back a good copy, or add --update to make every puzzle anew",
            Self::Newer(_) => "upgrade to read it",
            Self::Foreign => "move it away, or give the book file another name",
        };
        Some(advice.into())
    }
}

impl Advice for Caution {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::PageCount { pages, range, .. } if pages < range.start() => "to print it there, add puzzles",
            Self::PageCount { .. } => "to print it there, make it two books or raise --keys-per-page",
            Self::TrimSize(..) => "to print it there, choose a --paper such as 6x9in or letter",
            Self::CoverForOtherPages { file, .. } | Self::CoverForOtherPaper(file) => {
                let file = platform::quote(&file.to_string_lossy());
                return Some(format!("make it again with --cover {file}"));
            }
            Self::RepeatedList { .. } => "if that is not meant, change one",
            Self::ThemeResumed { .. } => "for two puzzles, give the themes different names",
            Self::SpellsBlockedWord { .. } => {
                "if it is from a file, make that again with --block; if not, add --update"
            }
            Self::Isbn(_) => "check that it was copied rightly",
        };
        Some(advice.into())
    }
}

impl Advice for Remark {
    fn advice(&self) -> Option<String> {
        Some(match self {
            Self::CoarsePicture { pixels_needed, .. } => {
                format!("use a copy that is {pixels_needed} pixels wide")
            }
            Self::SmallKeys(_) => "without --keys-per-page they are 18 pt or more".into(),
            Self::PlainSpine => "more pages or a shorter title would make room".into(),
            Self::ListRunsOn(_) => "give it fewer words or shorter clues, or use larger --paper".into(),
        })
    }
}
