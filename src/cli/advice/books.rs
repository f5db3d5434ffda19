//! Advice on books.

use super::{Advice, Exit, Finder, find};
use crate::jobs::book::BookError;

pub const FINDERS: &[Finder] = &[find::<BookError>];

impl Advice for BookError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::Numbered => "leave {n} out of its name",
            Self::RepeatsAcrossLists => "leave out --no-repeats",
            Self::TooLong(_) => "lower --count, or use fewer lists",
            Self::MessageWithSecretWord => "leave out the message or --secret-word",
        };
        Some(advice.into())
    }

    fn exit(&self) -> Exit {
        match self {
            Self::Numbered | Self::RepeatsAcrossLists => Exit::Misuse,
            Self::TooLong(_) | Self::MessageWithSecretWord => Exit::Failure,
        }
    }
}
