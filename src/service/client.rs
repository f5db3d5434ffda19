//! Calls a score server, retrying when it is briefly away.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use ureq::http::{Response, Uri};

use super::protocol::{Join, Membership, Problem};
use crate::online::USER_AGENT;
use crate::scores::{Board, BoardFilter, Listing};
use crate::words::text::one_line;

const TIMEOUT: Duration = Duration::from_secs(5);
/// The pause before each retry, in milliseconds.
const RETRIES: [u64; 6] = [100, 200, 400, 800, 1600, 3200];
const LONGEST_WAIT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct ServerUrl(String);

impl FromStr for ServerUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_usable = |uri: Uri| {
            matches!(uri.scheme_str(), Some("http" | "https"))
                && uri.host().is_some()
                && uri.query().is_none()
        };
        let url = Self(text.trim_end_matches('/').to_owned());
        url.0
            .parse()
            .is_ok_and(is_usable)
            .then_some(url)
            .ok_or("a server's address begins with http:// or https://")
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
struct Refused {
    status: u16,
    reason: String,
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
            let request = self.agent.post(format!("{}{path}", self.url));
            member
                .iter()
                .fold(request, |request, member| {
                    request.header("Authorization", format!("Bearer {}", member.token))
                })
                .send_json(body)
        })
    }

    fn call<T: DeserializeOwned>(
        &self,
        send: impl Fn() -> Result<Response<ureq::Body>, ureq::Error>,
    ) -> Result<T> {
        let mut pauses = RETRIES.into_iter().map(Duration::from_millis);
        loop {
            let reply = send().and_then(|mut reply| {
                let retry_after =
                    reply.headers().get("retry-after").and_then(|value| value.to_str().ok()?.parse().ok());
                Ok((
                    reply.status().as_u16(),
                    retry_after.map(Duration::from_secs),
                    reply.body_mut().read_to_vec()?,
                ))
            });
            let (failure, asked_pause) = match reply {
                Ok((200..=299, _, body)) => return self.parse(&body),
                Ok((status, retry_after, body)) => {
                    let reason = self
                        .parse(&body)
                        .map_or(format!("error {status}; check its address"), |problem: Problem| {
                            problem.error
                        });
                    let may_pass = (status == 429 || status >= 500)
                        && retry_after.is_none_or(|wait| wait <= LONGEST_WAIT);
                    (Refused { status, reason }.into(), may_pass.then(|| retry_after.unwrap_or_default()))
                }
                // Not kept as a cause: a broken pipe here is not the quiet end of the output.
                Err(error) => (
                    anyhow!("cannot reach {} ({error}); check its address, or try again later", self.url),
                    Some(Duration::ZERO),
                ),
            };
            let Some((asked, usual)) = asked_pause.zip(pauses.next()) else { return Err(failure) };
            std::thread::sleep(asked.max(usual));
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
