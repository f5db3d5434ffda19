//! Advice on choosing words, and on making and checking puzzles.

use super::{Advice, Exit, Finder, find};
use crate::dictionary::UnknownTheme;
use crate::entropy::NoEntropy;
use crate::jobs::check::CheckError;
use crate::jobs::unusable::Skippable;
use crate::jobs::words::NothingExcluded;
use crate::search::{Cause, GenerateError, MissingClue};
use crate::words::{SupplyError, Unusable, WordError};

pub const FINDERS: &[Finder] = &[
    find::<WordError>,
    find::<SupplyError>,
    find::<Skippable>,
    find::<GenerateError>,
    find::<MissingClue>,
    find::<UnknownTheme>,
    find::<NoEntropy>,
    find::<CheckError>,
    find::<NothingExcluded>,
];

impl Advice for WordError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::TooShort(_) => "remove it",
            Self::NotWhole(..) => "change it to a whole number or remove it",
            Self::TooLong(_) => "shorten or remove it",
            Self::WrongAlphabet(..) => "name its own language with --language, or none",
        };
        Some(advice.into())
    }
}

impl Advice for SupplyError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::Word(error) => return error.advice(),
            Self::Words(words) => {
                let is_foreign = |word: &&Unusable| matches!(word.fault, WordError::WrongAlphabet(..));
                match words.iter().find(is_foreign) {
                    Some(word) => return word.fault.advice(),
                    None => "change or remove them",
                }
            }
            Self::Empty => "give some, or choose a --theme",
            Self::NoClues => "use a list that has them, or do not ask for clues",
            Self::TooMany(_) => "use --pick to draw fewer",
            Self::PickTooLarge { .. } => "pick fewer with --pick, or add words",
            Self::ListMustRepeat => "--no-repeats needs --pick",
            Self::RunsOut { puzzles, each, .. } => {
                let needed = u128::from(*puzzles) * *each as u128;
                &format!("--no-repeats needs {needed} words, so lower --count or --pick, or add words")
            }
        };
        Some(advice.into())
    }

    fn exit(&self) -> Exit {
        if *self == Self::ListMustRepeat { Exit::Misuse } else { Exit::Failure }
    }
}

impl Advice for Skippable {
    fn advice(&self) -> Option<String> {
        Some(format!("{}, or add --skip-unusable", self.0.advice()?))
    }
}

impl Advice for GenerateError {
    fn advice(&self) -> Option<String> {
        let advice = match &self.cause {
            Cause::Supply(error) => return error.advice(),
            Cause::BadMessage(error) => return error.advice(),
            Cause::SecretIsNotNumber => return None,
            Cause::NoSayings => "give one with --message",
            Cause::SecretIsListed(_) => "remove one of the two",
            Cause::WordsTooLong { words, .. } if words.len() == 1 => "remove that word",
            Cause::WordsTooLong { .. } => "remove those words",
            Cause::Crowded { .. } | Cause::FewDirections { .. } => "give fewer words",
            Cause::TooAlike { .. } => "remove the words that are inside others",
            Cause::NoSize => "give fewer words or a shorter message",
            Cause::NoRoomForMessage { .. } | Cause::MessageTooLong { .. } => {
                "shorten the message or the list"
            }
            Cause::MessageTooShort { .. } => "lengthen the message or the list",
            Cause::Unfillable { .. } => "remove the shortest words",
        };
        let mut ways_out = Vec::new();
        if self.padding_works {
            ways_out.push("add --pad-message".to_owned());
        }
        if let Some(size) = self.working_size {
            ways_out.push(format!("use --size {size}"));
        }
        if self.works_without_size {
            ways_out.push("leave out --size".to_owned());
        }
        ways_out.push(advice.to_owned());
        Some(ways_out.join(" or "))
    }

    fn exit(&self) -> Exit {
        match &self.cause {
            Cause::Supply(error) => error.exit(),
            Cause::SecretIsNotNumber => Exit::Misuse,
            _ => Exit::Failure,
        }
    }
}

impl Advice for NothingExcluded {
    fn advice(&self) -> Option<String> {
        Some("use --pick to draw from them".into())
    }
}

impl Advice for MissingClue {
    fn advice(&self) -> Option<String> {
        Some("give the list a clue column, or use --show words".into())
    }
}

impl Advice for UnknownTheme {
    fn advice(&self) -> Option<String> {
        let listing = "`wordyard dict list` shows them all";
        match &self.closest {
            Some(name) => Some(format!("did you mean \"{name}\"? {listing}")),
            None => Some(listing.into()),
        }
    }
}

impl Advice for NoEntropy {
    fn advice(&self) -> Option<String> {
        Some("name a seed with --seed".into())
    }
}

impl Advice for CheckError {
    fn advice(&self) -> Option<String> {
        match self {
            Self::BothFromStandardInput => None,
            Self::NoWords => Some("name them with --words-file".into()),
        }
    }

    fn exit(&self) -> Exit {
        Exit::Misuse
    }
}
