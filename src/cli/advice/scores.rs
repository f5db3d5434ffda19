//! Advice on the score service.

use super::{Advice, Exit, Finder, find};
use crate::jobs::operate::NewDatabase;
use crate::jobs::operate::NotOnServer;
use crate::jobs::play::{NewCode, NoServerName};
use crate::jobs::players::PlayersError;
use crate::jobs::publish::Unpublishable;
use crate::platform::quote;
use crate::service::server::CannotListen;
use crate::service::{Interrupted, KeyringError, ProblemCode, Refused};

pub const FINDERS: &[Finder] = &[
    find::<Refused>,
    find::<KeyringError>,
    find::<NoServerName>,
    find::<NewCode>,
    find::<PlayersError>,
    find::<Interrupted>,
    find::<NotOnServer>,
    find::<NewDatabase>,
    find::<Unpublishable>,
    find::<CannotListen>,
];

impl Advice for Refused {
    fn advice(&self) -> Option<String> {
        let advice = match self.code? {
            ProblemCode::NoToken => {
                "get one with `wordyard scores join URL --player NAME`, and --invite CODE or your own --code CODE"
            }
            ProblemCode::WrongInvitation => {
                "join with `wordyard scores join URL --player NAME --invite CODE`, or with --code CODE if you have a personal code"
            }
            ProblemCode::WrongCode => "check both, or ask whoever runs the server for a new code",
            ProblemCode::NameNotAllowed => "choose another with --player",
            ProblemCode::NameTaken => {
                "if it is yours, sign in with `wordyard scores join URL --player NAME --code CODE`, or else choose another with --player"
            }
            ProblemCode::NoClues => "leave out --show clues",
            ProblemCode::ShowsTooMuch => "leave out --show",
            ProblemCode::NoPuzzle => "the menu lists them",
            ProblemCode::NoTheme => "`wordyard dict list` shows them",
            ProblemCode::Unknown => return None,
        };
        Some(advice.into())
    }
}

impl Advice for KeyringError {
    fn advice(&self) -> Option<String> {
        let Self::Clash { joined, free, .. } = self else { return None };
        let (joined, free) = (quote(joined), quote(&free.to_string()));
        Some(format!("if that is you, use --player {joined}, or else another name, such as --player {free}"))
    }
}

impl Advice for NoServerName {
    fn advice(&self) -> Option<String> {
        Some("give one with --player, which other players will see".into())
    }

    fn exit(&self) -> Exit {
        Exit::Misuse
    }
}

impl Advice for NewCode {
    fn advice(&self) -> Option<String> {
        let (server, name) = (quote(&self.server.to_string()), quote(&self.name));
        Some(format!(
            "it signs you in elsewhere, in a browser or with `wordyard scores join {server} --player {name} --code CODE`"
        ))
    }

    /// A code that `--quiet` dropped would be lost.
    fn is_omission(&self) -> bool {
        true
    }
}

impl Advice for PlayersError {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::Clash { .. } => "add an initial or a number to tell them apart",
            Self::Twice(_) => "if they are two people, add an initial or a number to tell them apart",
            Self::Joined(_) => {
                "a namesake needs an initial or a number, and `wordyard scores player code` replaces a code"
            }
            Self::NotForCards(_) => "end the name with .pdf, .svg or .png",
            Self::CardsExist(_) => "give --cards another name",
        };
        Some(advice.into())
    }

    fn is_omission(&self) -> bool {
        matches!(self, Self::Joined(_))
    }
}

impl Advice for Interrupted {
    fn advice(&self) -> Option<String> {
        None
    }

    fn exit(&self) -> Exit {
        Exit::Interrupted
    }
}

impl Advice for NotOnServer {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::Score(_) => "`wordyard scores --server URL` shows the IDs",
            Self::Player(_) | Self::Puzzle(_) => "check that --db names the server's database",
        };
        Some(advice.into())
    }
}

impl Advice for NewDatabase {
    fn advice(&self) -> Option<String> {
        Some("if the server has one already, name it with --db".into())
    }
}

impl Advice for Unpublishable {
    fn advice(&self) -> Option<String> {
        let advice = match self {
            Self::TooLarge(_) => "make a smaller one",
            Self::NoClues(..) => "give the list a clue column, or publish it with --show words",
            Self::BlockedWord(_) => "see it with search check, and make the puzzle again",
        };
        Some(advice.into())
    }
}

impl Advice for CannotListen {
    fn advice(&self) -> Option<String> {
        Some("--listen takes another ADDRESS:PORT".into())
    }
}
