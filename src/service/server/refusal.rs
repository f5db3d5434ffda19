//! Every way in which the server says no.

use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::referee::MoveError;
use crate::service::protocol::Problem;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    Invalid(String),
    #[error("this needs a player's token; get one with `wordyard scores join`")]
    NoToken,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("{0}")]
    NotFound(String),
    #[error("this route does not take that method; see /v1/openapi.json")]
    WrongMethod,
    #[error("the request took too long to arrive; send it again")]
    TooSlow,
    #[error("{0}")]
    Conflict(String),
    #[error("the body is larger than the limit of {0} bytes")]
    TooLarge(usize),
    #[error("{0}; try again in {seconds} seconds", seconds = whole_seconds(*.1))]
    Busy(&'static str, Duration),
    #[error("the server failed; try again later")]
    Internal(#[from] anyhow::Error),
}

fn whole_seconds(wait: Duration) -> u64 {
    wait.as_secs() + u64::from(wait.subsec_nanos() > 0)
}

impl Refusal {
    pub fn invalid(fault: impl ToString) -> Self {
        Self::Invalid(fault.to_string())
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
        let (status, extra_header) = match &self {
            Self::Invalid(_) => (StatusCode::BAD_REQUEST, None),
            Self::NoToken => (
                StatusCode::UNAUTHORIZED,
                Some((header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"))),
            ),
            Self::Forbidden(_) => (StatusCode::FORBIDDEN, None),
            Self::NotFound(_) => (StatusCode::NOT_FOUND, None),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, None),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, None),
            Self::Conflict(_) => (StatusCode::CONFLICT, None),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, None),
            Self::Busy(_, wait) => {
                (StatusCode::TOO_MANY_REQUESTS, Some((header::RETRY_AFTER, whole_seconds(*wait).into())))
            }
            Self::Internal(error) => {
                tracing::error!("{error:#}");
                (StatusCode::INTERNAL_SERVER_ERROR, None)
            }
        };
        let mut response = (status, Json(Problem { error: self.to_string() })).into_response();
        response.headers_mut().extend(extra_header);
        response
    }
}
