//! Calls a score server, retrying when it is briefly away.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::http::{Response, Uri};

use super::protocol::{Join, Membership, Problem, ProblemCode};
use crate::online::USER_AGENT;
use crate::scores::{Board, BoardFilter, Listing};
use crate::words::text::one_line;

const TIMEOUT: Duration = Duration::from_secs(5);
const RETRY_PAUSES_MS: [u64; 6] = [100, 200, 400, 800, 1600, 3200];
/// A server that asks for a longer pause than this is not tried again.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(5);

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
    agent: ureq::Agent,
}

/// The server's own word on why it will not do something.
#[derive(Debug, thiserror::Error)]
#[error("the server says: {reason}")]
pub struct Refused {
    pub status: u16,
    pub code: Option<ProblemCode>,
    reason: String,
}

/// What a server sent back.
struct Reply {
    status: u16,
    retry_after: Option<Duration>,
    body: Vec<u8>,
}

impl Reply {
    fn read(mut response: Response<ureq::Body>) -> Result<Self, ureq::Error> {
        let seconds =
            response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.body_mut().read_to_vec()?;
        Ok(Self { status: response.status().as_u16(), retry_after: seconds.map(Duration::from_secs), body })
    }

    /// The least pause before the request is sent again, if that could help.
    fn pause_before_retry(&self) -> Option<Duration> {
        let pause = self.retry_after.unwrap_or_default();
        let may_pass = self.status == 429 || self.status >= 500;
        (may_pass && pause <= MAX_RETRY_AFTER).then_some(pause)
    }
}

impl Client {
    pub fn new(url: ServerUrl) -> Self {
        // A redirect could take a token somewhere else.
        let config = ureq::Agent::config_builder()
            .timeout_global(Some(TIMEOUT))
            .http_status_as_error(false)
            .max_redirects(0);
        Self { url, agent: config.user_agent(USER_AGENT).build().into() }
    }

    pub fn url(&self) -> &ServerUrl {
        &self.url
    }

    pub(super) fn join(&self, member: &Membership, invite: Option<&str>) -> Result<Membership> {
        let Membership { name, token } = member.clone();
        self.post("/v1/players", None, &Join { name, invite: invite.map(str::to_owned), token: Some(token) })
    }

    /// The HTTP status of a failure, if the server itself refused.
    pub fn refusal_status(failure: &anyhow::Error) -> Option<u16> {
        failure.downcast_ref().map(|refused: &Refused| refused.status)
    }

    pub fn puzzles(&self) -> Result<Vec<Listing>> {
        self.call(|| self.agent.get(format!("{}/v1/puzzles", self.url)).call())
    }

    pub fn boards(&self, filter: &BoardFilter) -> Result<Vec<Board>> {
        let query = [
            ("game", filter.game.map(|game| game.name().to_owned())),
            ("puzzle", filter.puzzle.map(|id| id.to_string())),
            ("player", filter.player.clone()),
            ("limit", filter.limit.map(|limit| limit.to_string())),
        ];
        let pairs = || query.iter().filter_map(|(name, value)| Some((*name, value.as_deref()?)));
        self.call(|| self.agent.get(format!("{}/v1/boards", self.url)).query_pairs(pairs()).call())
    }

    pub(super) fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        member: Option<&Membership>,
        body: &impl Serialize,
    ) -> Result<T> {
        self.call(|| {
            let mut request = self.agent.post(format!("{}{path}", self.url));
            if let Some(member) = member {
                request = request.header("Authorization", format!("Bearer {}", member.token));
            }
            request.send_json(body)
        })
    }

    fn call<T: DeserializeOwned>(
        &self,
        send: impl Fn() -> Result<Response<ureq::Body>, ureq::Error>,
    ) -> Result<T> {
        let attempt = || send().and_then(Reply::read);
        let mut reply = attempt();
        for usual_pause in RETRY_PAUSES_MS.map(Duration::from_millis) {
            let asked_pause = match &reply {
                Ok(reply) => reply.pause_before_retry(),
                Err(_) => Some(Duration::ZERO),
            };
            let Some(asked_pause) = asked_pause else { break };
            std::thread::sleep(asked_pause.max(usual_pause));
            reply = attempt();
        }
        match reply {
            Ok(reply) if (200..300).contains(&reply.status) => self.parse(&reply.body),
            Ok(reply) => Err(self.refusal(&reply).into()),
            // Not kept as a cause, or a broken connection would be taken for a closed standard output.
            Err(error) => bail!("cannot reach {} ({error}); check its address, or try again later", self.url),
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
        parsed.ok().with_context(|| {
            format!("{} did not answer as a wordyard server does; check its address", self.url)
        })
    }
}

/// A server is no more trusted with the terminal than a file is.
fn make_printable(json: &mut Value) {
    match json {
        Value::String(text) => *text = one_line(text),
        Value::Array(items) => items.iter_mut().for_each(make_printable),
        Value::Object(fields) => fields.values_mut().for_each(make_printable),
        _ => {}
    }
}
