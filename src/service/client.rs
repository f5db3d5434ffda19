//! Calls a score server.

use std::fmt;
use std::str::FromStr;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::RequestBuilder;
use ureq::http::Uri;

use super::protocol::{FirstCode, Join, Joined, Membership, Problem, ProblemCode, Profile, SignIn};
use crate::diagnostic::{Diagnostic, Result, internal};
use crate::online::retry::{Received, Reply, RetryPolicy, Sent};
use crate::online::{Route, USER_AGENT};
use crate::play::interrupt::{self, POLL};
use crate::scores::{Board, BoardFilter, ListedPuzzle, PlayerName, Stats};
use crate::words::text::{defused, one_line};

#[derive(Clone, Debug)]
pub struct ServerUrl(String);

#[derive(Debug, thiserror::Error)]
#[error("a server's address begins with http:// or https://")]
pub struct BadUrl;

impl FromStr for ServerUrl {
    type Err = BadUrl;

    fn from_str(text: &str) -> Result<Self, BadUrl> {
        let text = text.trim_end_matches('/');
        let uri: Uri = text.parse().map_err(|_| BadUrl)?;
        let is_web = matches!(uri.scheme_str(), Some("http" | "https"));
        if !is_web || uri.host().is_none() || uri.query().is_some() {
            return Err(BadUrl);
        }
        Ok(Self(text.to_owned()))
    }
}

impl fmt::Display for ServerUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[derive(Clone)]
pub struct Client {
    url: ServerUrl,
    route: Route,
    /// It goes with every request.
    token: Option<String>,
}

/// The server's reason for refusing a request.
#[derive(Debug, thiserror::Error)]
#[error("the server says: {reason}")]
pub struct Refused {
    pub status: u16,
    pub code: Option<ProblemCode>,
    reason: String,
}

diagnose!(Refused, Self { code, .. } => code.unwrap_or(ProblemCode::Unknown).diagnosis());

/// A reply that sends the client elsewhere.
#[derive(Debug, thiserror::Error)]
pub enum Redirect {
    #[error("{old} has moved to {new}, where nothing was sent; if you trust that address, use it instead")]
    Moved { old: ServerUrl, new: ServerUrl },
    /// Such as to the page on which a school's network asks people to sign in.
    #[error("{server} redirects to {page}, where nothing was sent; check its address in a browser")]
    ToPage { server: ServerUrl, page: String },
}

diagnose! { Redirect,
    Self::Moved { .. } => failure!("server_moved"),
    Self::ToPage { .. } => failure!("server_redirects"),
}

/// Why a request failed, for a caller that acts on the difference.
#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error(transparent)]
    Refused(#[from] Refused),
    #[error(transparent)]
    Redirect(#[from] Redirect),
    #[error(transparent)]
    Other(#[from] Diagnostic),
}

diagnose! { RequestError,
    Self::Refused(refused) => refused.diagnosis(),
    Self::Redirect(redirect) => redirect.diagnosis(),
    Self::Other(error) => error.diagnosis.clone(),
}

impl Redirect {
    /// From the `location` that a request for `path` was given.
    fn new(server: &ServerUrl, path: &str, location: &str) -> Self {
        let location = one_line(location.split(['?', '#']).next().unwrap_or_default());
        let (scheme, rest) = server.0.split_once("://").unwrap_or_default();
        let page = if location.starts_with("//") {
            format!("{scheme}:{location}")
        } else if location.starts_with('/') {
            format!("{scheme}://{}{location}", rest.split('/').next().unwrap_or_default())
        } else {
            location
        };
        match page.strip_suffix(path).and_then(|base| base.parse::<ServerUrl>().ok()) {
            Some(new) if new.0 != server.0 => Self::Moved { old: server.clone(), new },
            _ => Self::ToPage { server: server.clone(), page },
        }
    }
}

impl Client {
    pub fn new(url: ServerUrl) -> Self {
        // It follows no redirect, which could take a token somewhere else.
        Self { route: Route::to(&url.0, USER_AGENT, 0), url, token: None }
    }

    pub fn url(&self) -> &ServerUrl {
        &self.url
    }

    pub(super) fn signed_in(&self, member: &Membership) -> Self {
        Self { token: Some(member.token.clone()), ..self.clone() }
    }

    pub(super) fn join(&self, member: &Membership, invite: Option<&str>) -> Result<Joined, RequestError> {
        let Membership { name, token } = member.clone();
        self.post("/v1/players", &Join { name, invite: invite.map(str::to_owned), token: Some(token) })
    }

    pub(super) fn sign_in(&self, name: &PlayerName, code: &str) -> Result<Membership, RequestError> {
        self.post("/v1/sessions", &SignIn { name: name.to_string(), code: code.to_owned() })
    }

    pub(super) fn sign_out(&self) -> Result<(), RequestError> {
        let path = "/v1/sessions";
        let (url, token) = (format!("{}{path}", self.url), self.token.clone());
        self.call::<Value>(path, move |agent| authorized(agent.delete(&url), token.as_deref()).call())
            .map(drop)
    }

    pub(super) fn profile(&self) -> Result<Profile, RequestError> {
        self.get("/v1/me", Vec::new())
    }

    pub(super) fn first_code(&self) -> Result<String, RequestError> {
        self.post("/v1/me/code", &()).map(|FirstCode { code }| code)
    }

    pub fn puzzles(&self) -> Result<Vec<ListedPuzzle>> {
        Ok(self.get("/v1/puzzles", Vec::new())?)
    }

    pub fn boards(&self, filter: &BoardFilter) -> Result<Vec<Board>> {
        let query = [
            ("game", filter.game.map(|game| game.name().to_owned())),
            ("puzzle", filter.puzzle.map(|id| id.to_string())),
            ("player", filter.player.clone()),
            ("limit", filter.limit.map(|limit| limit.to_string())),
        ];
        Ok(self.get(
            "/v1/boards",
            query.into_iter().filter_map(|(name, value)| Some((name, value?))).collect(),
        )?)
    }

    pub fn stats(&self, player: &PlayerName) -> Result<Stats> {
        Ok(self.get("/v1/stats", vec![("player", player.to_string())])?)
    }

    fn get<T: DeserializeOwned>(
        &self,
        path: &str,
        query: Vec<(&'static str, String)>,
    ) -> Result<T, RequestError> {
        let (url, token) = (format!("{}{path}", self.url), self.token.clone());
        self.call(path, move |agent| {
            authorized(agent.get(&url), token.as_deref()).query_pairs(query.clone()).call()
        })
    }

    pub(super) fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        body: &impl Serialize,
    ) -> Result<T, RequestError> {
        let (url, token) = (format!("{}{path}", self.url), self.token.clone());
        let body = serde_json::to_vec(body).map_err(internal)?;
        self.call(path, move |agent| {
            authorized(agent.post(&url), token.as_deref()).content_type("application/json").send(&body)
        })
    }

    fn call<T: DeserializeOwned>(
        &self,
        path: &str,
        send: impl Fn(&ureq::Agent) -> Sent + Send + 'static,
    ) -> Result<T, RequestError> {
        let agent = self.route.agent.clone().map_err(Diagnostic::from)?;
        match exchange(move || send(&agent)).map_err(Diagnostic::from)? {
            Ok(reply) if (200..300).contains(&reply.status) => Ok(self.parse(&reply.body)?),
            Ok(Reply { location: Some(location), .. }) => bail!(Redirect::new(&self.url, path, &location)),
            Ok(reply) => Err(self.refusal(&reply).into()),
            // Not kept as a cause, or a broken connection would be taken for a closed standard output.
            Err(error) => {
                bail!(failure!("server_unreachable", "cannot reach {}{} ({error})",
                    self.url, self.route.through;
                    "check its address, or try again later"))
            }
        }
    }

    fn refusal(&self, reply: &Reply) -> Refused {
        let status = reply.status;
        match self.parse(&reply.body) {
            Ok(Problem { error, code }) => Refused { status, code, reason: error },
            Err(_) => Refused { status, code: None, reason: format!("error {status}; check its address") },
        }
    }

    fn parse<T: DeserializeOwned>(&self, body: &[u8]) -> Result<T> {
        let parsed = serde_json::from_slice(body).and_then(|mut json| {
            make_printable(&mut json);
            serde_json::from_value(json)
        });
        parsed.map_err(|_| {
            failure!("not_a_server", "{} did not answer as a wordyard server does", self.url;
                "check its address")
        })
    }
}

fn authorized<Body>(request: RequestBuilder<Body>, token: Option<&str>) -> RequestBuilder<Body> {
    match token {
        Some(token) => request.header("Authorization", format!("Bearer {token}")),
        None => request,
    }
}

/// A server's text may hold escape sequences, so it is cleaned as a file's is.
fn make_printable(json: &mut Value) {
    match json {
        Value::String(text) => *text = one_line(text),
        Value::Array(items) => items.iter_mut().for_each(make_printable),
        Value::Object(fields) => {
            for (name, field) in fields {
                match field {
                    // A result to share is the one text that has several lines.
                    Value::String(text) if name == "share" => *text = defused(text),
                    _ => make_printable(field),
                }
            }
        }
        _ => {}
    }
}

const RETRIES: RetryPolicy =
    RetryPolicy { pauses_ms: &[100, 200, 400, 800, 1600, 3200], pause_after, max_reply_bytes: 10 << 20 };
/// How long a reply is still waited for after Ctrl-C, which may itself have sent a last move.
const GRACE: Duration = Duration::from_millis(600);

#[derive(Debug, thiserror::Error)]
#[error("interrupted while waiting for the server")]
struct Interrupted;

diagnose!(Interrupted, _ => interruption!("interrupted_at_server"));

/// One request to a server: tried again while the server is briefly away, and given up at Ctrl-C.
/// A socket cannot be interrupted on every system, so another thread waits on it.
fn exchange(send: impl Fn() -> Sent + Send + 'static) -> Result<Received, Interrupted> {
    let (done, outcome) = mpsc::channel();
    std::thread::spawn(move || _ = done.send(RETRIES.send(send)));
    let mut interrupted_at: Option<Instant> = None;
    while interrupted_at.is_none_or(|time| time.elapsed() < GRACE) {
        match outcome.recv_timeout(POLL) {
            Ok(reply) => return Ok(reply),
            Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) => {}
        }
        if interrupted_at.is_none() && interrupt::is_requested() {
            interrupted_at = Some(Instant::now());
        }
    }
    Err(Interrupted)
}

fn pause_after(received: &Received) -> Option<Duration> {
    let Ok(reply) = received else { return Some(Duration::ZERO) };
    (reply.status == 429 || reply.status >= 500).then(|| reply.retry_after.unwrap_or_default())
}
