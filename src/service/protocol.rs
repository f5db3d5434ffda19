//! What the client and the server send each other. `openapi.json` describes the same.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use crate::diagnostic::Result;
use crate::entropy::secret_bytes;
use crate::id::PuzzleId;
use crate::scores::Date;
use crate::scramble::Level;
use crate::search::game::Finale;
use crate::search::{Layout, Show};
use crate::wheel::WheelDifficulty;
use crate::words::Audience;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Join {
    pub name: String,
    pub invite: Option<String>,
    /// With none, the server makes one. A client that brings its own can safely send this twice.
    pub token: Option<String>,
}

/// A player's name, and the secret that proves it is theirs.
#[derive(Clone, Serialize, Deserialize)]
pub struct Membership {
    pub name: String,
    pub token: String,
}

#[derive(Serialize, Deserialize)]
pub struct Joined {
    #[serde(flatten)]
    pub member: Membership,
    /// The personal code. A join that is sent again has none if its token was not the player's first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
}

/// Asks for a token for one more device.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SignIn {
    pub name: String,
    pub code: String,
}

/// The player who holds a token.
#[derive(Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub has_code: bool,
}

#[derive(Serialize, Deserialize)]
pub struct FirstCode {
    pub code: String,
}

/// Starts a game, or resumes the player's open one on the same board.
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase", deny_unknown_fields)]
pub enum NewGame {
    Search {
        /// With none, the daily.
        puzzle: Option<PuzzleId>,
        /// The day of the daily. With none, today.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        date: Option<Date>,
        /// The winding one asks for the winding daily. No other is taken.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        layout: Option<Layout>,
        /// With none, as it was published. It may tell less than that, and never more.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        show: Option<Show>,
        #[serde(default)]
        finale: Finale,
        #[serde(default)]
        restart: bool,
    },
    Scramble {
        theme: Option<String>,
        level: Option<Level>,
        /// Who the theme's words are for.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        audience: Option<Audience>,
        /// The daily, which has its own words and level.
        #[serde(default)]
        daily: bool,
        /// The day of the daily. With none, today.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        date: Option<Date>,
    },
    Wheel {
        /// Without it, the server draws a wheel.
        #[serde(default = "daily_by_default")]
        daily: bool,
        /// The day of the daily. With none, today.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        date: Option<Date>,
        /// Of a wheel that is not the daily.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        difficulty: Option<WheelDifficulty>,
        #[serde(default)]
        restart: bool,
    },
}

fn daily_by_default() -> bool {
    true
}

impl NewGame {
    /// Whether an open game on the board is abandoned, instead of being resumed.
    pub fn restarts(&self) -> bool {
        match *self {
            Self::Search { restart, .. } | Self::Wheel { restart, .. } => restart,
            Self::Scramble { .. } => false,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NumberedMove<Move> {
    /// From 1.
    pub number: u32,
    #[serde(rename = "move")]
    pub action: Move,
}

/// The body of every reply that is not a success.
#[derive(Serialize, Deserialize)]
pub struct Problem {
    /// The facts, in English.
    pub error: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<ProblemCode>,
}

/// Names a problem that a player can mend, so that each client can say how in its own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProblemCode {
    NoToken,
    WrongInvitation,
    WrongCode,
    NameNotAllowed,
    NameTaken,
    NoClues,
    ShowsTooMuch,
    NoPuzzle,
    NoTheme,
    NoDaily,
    /// A code that this client does not know.
    #[serde(other)]
    Unknown,
}

diagnose! { ProblemCode,
    Self::NoToken => failure!("no_token";
        "get one with ", command!(ScoresJoin, " URL ", Player, " NAME"),
        ", and ", Invite, " CODE or your own ", Code, " CODE"),
    Self::WrongInvitation => failure!("wrong_invitation";
        "join with ", command!(ScoresJoin, " URL ", Player, " NAME ", Invite, " CODE"),
        ", or with ", Code, " CODE if you have a personal code"),
    Self::WrongCode => failure!("wrong_code"; "check both, or ask whoever runs the server for a new code"),
    Self::NameNotAllowed => failure!("name_not_allowed"; "choose another with ", Player),
    Self::NameTaken => failure!("name_taken";
        "if it is yours, sign in with ", command!(ScoresJoin, " URL ", Player, " NAME ", Code, " CODE"),
        ", or else choose another with ", Player),
    Self::NoClues => failure!("no_clues_on_server"; "leave out ", Show),
    Self::ShowsTooMuch => failure!("shows_too_much"; "leave out ", Show),
    Self::NoPuzzle => failure!("no_puzzle_on_server"; "the menu lists them"),
    Self::NoTheme => failure!("no_theme_on_server"; command!(DictList), " shows them"),
    Self::NoDaily => failure!("no_daily_on_server"; "choose another ", Date),
    Self::Unknown => failure!("server_refused"),
}

/// A token, or a seed, that nobody can guess.
pub fn new_secret() -> Result<String> {
    Ok(BASE64_URL_SAFE_NO_PAD.encode(secret_bytes::<32>()?))
}
