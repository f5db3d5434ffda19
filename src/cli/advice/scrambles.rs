//! Advice on scramble sheets.

use super::{Advice, Exit, Finder, find};
use crate::id::{HeaderError, PuzzleKind};
use crate::scramble::{RiddleError, SheetError, SheetRecordError};

pub const FINDERS: &[Finder] = &[find::<SheetError>, find::<SheetRecordError>];

impl Advice for SheetError {
    fn advice(&self) -> Option<String> {
        match self {
            Self::Supply(error) => error.advice(),
            Self::Unscramblable(_) => Some("remove it".into()),
            Self::Riddle(error) => error.advice(),
        }
    }

    fn exit(&self) -> Exit {
        match self {
            Self::Supply(error) => error.exit(),
            Self::Unscramblable(_) | Self::Riddle(_) => Exit::Failure,
        }
    }
}

impl Advice for RiddleError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::BadMessage(_) => "give another --message",
            Self::MessageTooLong(_) => "shorten it",
            Self::MissingLetters(_) => {
                "add words that have those letters and no anagram, or change the --message"
            }
            Self::TwoSolutions(..) => "replace it, or add --pick to draw only words with one solution",
            Self::TooManyWords { .. } => "lower --pick, or leave it out",
            Self::TooFewWords(_) => "add words, or change --pick",
            Self::RudeCircles => "add words, or give another --message",
            Self::NoFinale => "add words, or give a --message",
            Self::RunsOut(_) => "lower --count, or leave out --no-repeats",
        };
        Some(advice.into())
    }
}

impl Advice for SheetRecordError {
    fn advice(&self) -> Option<String> {
        match self {
            Self::Header(HeaderError::OtherKind { found: PuzzleKind::Search, .. }) => {
                Some("use `wordyard search print`".into())
            }
            _ => None,
        }
    }
}
