//! Polite, bounded requests to one service.

use std::cell::Cell;
use std::env;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;

pub const USER_AGENT: &str = concat!("wordyard/", env!("CARGO_PKG_VERSION"));
const TIMEOUT: Duration = Duration::from_secs(5);
const MAX_REPLY_BYTES: u64 = 4 << 20;
/// A service that asks for a longer pause than this is reported as busy instead of waited for.
const MAX_WAIT: Duration = Duration::from_secs(3);
/// How long to leave a busy service alone if it does not say.
const DEFAULT_PAUSE_SECONDS: u64 = 60;

#[derive(Debug, thiserror::Error)]
#[error("{service} {fault}")]
pub struct OnlineError {
    service: &'static str,
    fault: Fault,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("did not answer in time; try again later")]
    Silent,
    #[error("cannot be reached ({0}); check the connection")]
    Unreachable(ureq::Error),
    #[error("is busy; try again in {0} seconds")]
    Busy(u64),
    #[error("answered with error {0}; try again later")]
    Status(u16),
    #[error("sent more than the limit of {} MB; try again later", MAX_REPLY_BYTES >> 20)]
    TooLarge,
    #[error("sent a reply that could not be understood; try again later")]
    Garbled,
}

impl From<ureq::Error> for Fault {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::Silent,
            ureq::Error::BodyExceedsLimit(_) => Self::TooLarge,
            other => Self::Unreachable(other),
        }
    }
}

pub struct Service {
    name: &'static str,
    base_url: String,
    agent: ureq::Agent,
    /// When the service last asked for a pause, and for how long.
    pause: Cell<Option<(Instant, Duration)>>,
}

impl Service {
    pub fn new(name: &'static str, url_variable: &str, default_url: &str) -> Self {
        let base_url =
            env::var(url_variable).unwrap_or_else(|_| default_url.into()).trim_end_matches('/').to_owned();
        let contact = env::var("WORDYARD_CONTACT").unwrap_or_else(|_| "word-puzzle toolkit".into());
        let config = ureq::Agent::config_builder().timeout_global(Some(TIMEOUT)).http_status_as_error(false);
        let agent = config.user_agent(format!("{USER_AGENT} ({contact})")).build().into();
        Self { name, base_url, agent, pause: Cell::new(None) }
    }

    /// The JSON at a path, or `None` if the service has nothing there.
    pub fn get<T: DeserializeOwned>(
        &self,
        path: &str,
        query: &[(&str, &str)],
    ) -> Result<Option<T>, OnlineError> {
        let outcome = match self.get_once(path, query) {
            Err(Fault::Busy(_)) => self.get_once(path, query),
            outcome => outcome,
        };
        outcome.map_err(|fault| OnlineError { service: self.name, fault })
    }

    fn get_once<T: DeserializeOwned>(&self, path: &str, query: &[(&str, &str)]) -> Result<Option<T>, Fault> {
        let wait =
            self.pause.get().map_or(Duration::ZERO, |(since, pause)| pause.saturating_sub(since.elapsed()));
        if wait > MAX_WAIT {
            return Err(Fault::Busy(wait.as_secs().saturating_add(1)));
        }
        std::thread::sleep(wait);
        let mut reply =
            self.agent.get(format!("{}{path}", self.base_url)).query_pairs(query.iter().copied()).call()?;
        let retry_after =
            reply.headers().get("retry-after").and_then(|value| value.to_str().ok()?.trim().parse().ok());
        match (reply.status().as_u16(), retry_after) {
            (200, _) => {
                let body = reply.body_mut().with_config().limit(MAX_REPLY_BYTES).read_to_vec()?;
                serde_json::from_slice(&body).map(Some).map_err(|_| Fault::Garbled)
            }
            (404, _) => Ok(None),
            (429, _) | (503, Some(_)) => {
                let seconds = retry_after.unwrap_or(DEFAULT_PAUSE_SECONDS);
                self.pause.set(Some((Instant::now(), Duration::from_secs(seconds))));
                Err(Fault::Busy(seconds))
            }
            (status, _) => Err(Fault::Status(status)),
        }
    }
}
