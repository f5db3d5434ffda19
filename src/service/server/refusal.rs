//! Every way in which the server says no.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::names::NameFault;
use crate::id::PuzzleId;
use crate::referee::MoveError;
use crate::scores::PlayerName;
use crate::service::protocol::{Problem, ProblemCode};

/// Each states the facts. The way out depends on the client, which finds it by the [`ProblemCode`].
#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    NameNotAllowed(NameFault),
    #[error("this puzzle lacks clues")]
    NoClues,
    #[error("this needs a player's token")]
    NoToken,
    #[error("this server needs the right invitation code")]
    WrongInvitation,
    #[error("you are banned from this server")]
    Banned,
    #[error("there is no such route; see /v1/openapi.json")]
    NoRoute,
    #[error("there is no puzzle {0} here")]
    NoPuzzle(PuzzleId),
    #[error("a server plays only the built-in themes")]
    NoTheme,
    #[error("you have no game {0}")]
    NoGame(i64),
    #[error("this route does not take that method; see /v1/openapi.json")]
    WrongMethod,
    #[error("the request took too long to arrive; send it again")]
    TooSlow,
    #[error("the name \"{0}\" or one like it is taken")]
    NameTaken(PlayerName),
    #[error("{0}")]
    Conflict(String),
    #[error("the body is larger than the limit of {0} bytes")]
    TooLarge(usize),
    #[error("{why}; try again in {seconds} seconds", seconds = whole_seconds(*.wait))]
    Busy { why: &'static str, wait: Duration },
    #[error("the server failed; try again later")]
    Internal(#[from] anyhow::Error),
}

/// Rounded up.
fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs() + u64::from(wait.subsec_nanos() > 0)
}

impl Refusal {
    pub fn invalid(fault: impl ToString) -> Self {
        Self::Invalid(fault.to_string())
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Invalid(_) | Self::NameNotAllowed(_) | Self::NoClues => StatusCode::BAD_REQUEST,
            Self::NoToken => StatusCode::UNAUTHORIZED,
            Self::WrongInvitation | Self::Banned => StatusCode::FORBIDDEN,
            Self::NoRoute | Self::NoPuzzle(_) | Self::NoTheme | Self::NoGame(_) => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::NameTaken(_) | Self::Conflict(_) => StatusCode::CONFLICT,
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Busy { .. } => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    fn code(&self) -> Option<ProblemCode> {
        match self {
            Self::NoToken => Some(ProblemCode::NoToken),
            Self::WrongInvitation => Some(ProblemCode::WrongInvitation),
            Self::NameNotAllowed(_) => Some(ProblemCode::NameNotAllowed),
            Self::NameTaken(_) => Some(ProblemCode::NameTaken),
            Self::NoClues => Some(ProblemCode::NoClues),
            Self::NoPuzzle(_) => Some(ProblemCode::NoPuzzle),
            Self::NoTheme => Some(ProblemCode::NoTheme),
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
            Self::Internal(error) => tracing::error!("{error:#}"),
            _ => {}
        }
        response
    }
}
