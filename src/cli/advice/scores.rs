//! Advice on the score service.

use super::{Advice, Exit, Finder, find};
use crate::jobs::operate::NewDatabase;
use crate::jobs::operate::NotOnServer;
use crate::jobs::publish::Unpublishable;
use crate::service::server::CannotListen;
use crate::service::{Interrupted, ProblemCode, Refused};

pub const FINDERS: &[Finder] = &[
    find::<Refused>,
    find::<Interrupted>,
    find::<NotOnServer>,
    find::<NewDatabase>,
    find::<Unpublishable>,
    find::<CannotListen>,
];

impl Advice for Refused {
    fn advice(&self) -> Option<String> {
        let advice = match self.code? {
            ProblemCode::NoToken => "get one with `wordyard scores join`",
            ProblemCode::WrongInvitation => "join with `wordyard scores join URL --invite CODE`",
            ProblemCode::WrongCode => "check both, or ask whoever runs the server for a new code",
            ProblemCode::NameNotAllowed | ProblemCode::NameTaken => "choose another with --player",
            ProblemCode::NoClues => "leave out --show clues",
            ProblemCode::ShowsTooMuch => "leave out --show",
            ProblemCode::NoPuzzle => "the menu lists them",
            ProblemCode::NoTheme => "`wordyard dict list` shows them",
            ProblemCode::Unknown => return None,
        };
        Some(advice.into())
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
