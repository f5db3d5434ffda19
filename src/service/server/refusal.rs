//! The errors that the server replies with.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::names::NameFault;
use crate::diagnostic::Diagnostic;
use crate::id::PuzzleId;
use crate::referee::MoveError;
use crate::scores::{Date, PlayerName, title_suffix};
use crate::search::Show;
use crate::service::protocol::{Problem, ProblemCode};
use crate::words::text::count;

/// Each states the facts. The way out depends on the client, which finds it by the [`ProblemCode`].
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    NameNotAllowed(NameFault),
    #[error("this puzzle lacks clues")]
    NoClues,
    #[error("this puzzle was published to be played{}", title_suffix(*.0).trim_start_matches(','))]
    ShowsTooMuch(Show),
    #[error("this needs a player's token")]
    NoToken,
    #[error("this server needs the right invitation code")]
    WrongInvitation,
    #[error("that name and code do not go together")]
    WrongCode,
    #[error("you are banned from this server")]
    Banned,
    #[error("there is no such route; see /v1/openapi.json")]
    NoRoute,
    #[error("there is no puzzle {0} here")]
    NoPuzzle(PuzzleId),
    #[error("a server plays only the built-in themes")]
    NoTheme,
    #[error("this server has dailies from {first} to its today, {today}")]
    NoDaily { first: Date, today: Date },
    #[error("you have no game {0}")]
    NoGame(i64),
    #[error("game {0} is damaged in the server's database, and has been closed; start again")]
    DamagedGame(i64),
    #[error("this route does not take that method; see /v1/openapi.json")]
    WrongMethod,
    #[error("the request took too long to arrive; send it again")]
    TooSlow,
    #[error("the name \"{0}\" or one like it is taken")]
    NameTaken(PlayerName),
    #[error("{0}")]
    Conflict(String),
    #[error("the body is larger than the limit of {0} bytes")]
    BodyTooLarge(usize),
    #[error("the move is larger than the limit of {0} bytes")]
    MoveTooLarge(usize),
    #[error("{why}; try again in {}", in_words(*.wait))]
    Busy { why: &'static str, wait: Duration },
    #[error("the server cannot write to its database")]
    CannotWrite,
    #[error("the server failed; try again later")]
    Internal(#[from] Diagnostic),
}

/// Rounded up.
fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs() + u64::from(wait.subsec_nanos() > 0)
}

/// Rounded up, in the largest unit of which there are at least two.
fn in_words(wait: Duration) -> String {
    let seconds = whole_seconds(wait) as usize;
    match seconds {
        ..120 => count(seconds, "second"),
        120..7200 => count(seconds.div_ceil(60), "minute"),
        _ => count(seconds.div_ceil(3600), "hour"),
    }
}

impl Refusal {
    pub fn invalid(fault: impl ToString) -> Self {
        Self::Invalid(fault.to_string())
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Invalid(_) | Self::NameNotAllowed(_) | Self::NoClues | Self::ShowsTooMuch(_) => {
                StatusCode::BAD_REQUEST
            }
            Self::NoToken => StatusCode::UNAUTHORIZED,
            Self::WrongInvitation | Self::WrongCode | Self::Banned => StatusCode::FORBIDDEN,
            Self::NoRoute
            | Self::NoPuzzle(_)
            | Self::NoTheme
            | Self::NoDaily { .. }
            | Self::NoGame(_)
            | Self::DamagedGame(_) => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::NameTaken(_) | Self::Conflict(_) => StatusCode::CONFLICT,
            Self::BodyTooLarge(_) | Self::MoveTooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Busy { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::CannotWrite => StatusCode::SERVICE_UNAVAILABLE,
            Self::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn code(&self) -> Option<ProblemCode> {
        match self {
            Self::NoToken => Some(ProblemCode::NoToken),
            Self::WrongInvitation => Some(ProblemCode::WrongInvitation),
            Self::WrongCode => Some(ProblemCode::WrongCode),
            Self::NameNotAllowed(_) => Some(ProblemCode::NameNotAllowed),
            Self::NameTaken(_) => Some(ProblemCode::NameTaken),
            Self::NoClues => Some(ProblemCode::NoClues),
            Self::ShowsTooMuch(_) => Some(ProblemCode::ShowsTooMuch),
            Self::NoPuzzle(_) => Some(ProblemCode::NoPuzzle),
            Self::NoTheme => Some(ProblemCode::NoTheme),
            Self::NoDaily { .. } => Some(ProblemCode::NoDaily),
            _ => None,
        }
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Store(error) => Self::Internal(error),
            other => Self::Conflict(other.to_string()),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let problem = Problem { error: self.to_string(), code: self.code() };
        let mut response = (self.status(), Json(problem)).into_response();
        let headers = response.headers_mut();
        match self {
            Self::NoToken => _ = headers.insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer")),
            Self::Busy { wait, .. } => _ = headers.insert(header::RETRY_AFTER, whole_seconds(wait).into()),
            Self::Internal(error) => tracing::error!("{error}"),
            _ => {}
        }
        response
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_is_told_as_a_person_would_say_it() {
        for (milliseconds, words) in
            [(50, "1 second"), (18_000, "18 seconds"), (3_599_000, "60 minutes"), (42_000_000, "12 hours")]
        {
            let refusal = Refusal::Busy { why: "it is full", wait: Duration::from_millis(milliseconds) };
            assert_eq!(refusal.to_string(), format!("it is full; try again in {words}"));
        }
    }
}
