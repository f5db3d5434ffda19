//! Requests to one dictionary service, limited in time and size, which pause when it asks.

use std::cell::Cell;
use std::env;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use ureq::http::Uri;

use super::retry::{MAX_WAIT, Received, RetryPolicy};
use super::{BadProxy, Route};

pub const USER_AGENT: &str = concat!("wordyard/", env!("CARGO_PKG_VERSION"));
const CONTACT_VARIABLE: &str = "WORDYARD_CONTACT";
const MAX_REDIRECTS: u32 = 10;
const MAX_REPLY_BYTES: u64 = 4 << 20;
/// How long to leave a busy service alone if it does not say.
const DEFAULT_PAUSE: Duration = Duration::from_secs(60);
/// A busy service is tried once more. Any other failure is reported at once.
const RETRIES: RetryPolicy =
    RetryPolicy { pauses_ms: &[0], pause_after: pause_if_busy, max_reply_bytes: MAX_REPLY_BYTES };

#[derive(Debug, thiserror::Error)]
#[error("{service}{through} {fault}")]
pub struct OnlineError {
    service: &'static str,
    /// Names the proxy's variable, if the proxy may be at fault.
    through: String,
    fault: Fault,
}

diagnose!(OnlineError, _ => failure!("online_service_failed"));

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("did not answer in time; try again later")]
    Silent,
    #[error("cannot be reached ({0}); check the connection")]
    Unreachable(ureq::Error),
    #[error("was not asked, because {0}")]
    Proxy(BadProxy),
    #[error("has an address that is not valid; check {0}")]
    BadAddress(&'static str),
    #[error(
        "refused the request with error {status}, so a key is needed; put yours in the query of {url_variable}"
    )]
    NeedsKey { status: u16, url_variable: &'static str },
    #[error("is busy; try again in {0} seconds")]
    Busy(u64),
    #[error(
        "is busy; try again in {0} seconds, and set {CONTACT_VARIABLE} to your e-mail address or web page, since services allow more to those who give one"
    )]
    BusyForStrangers(u64),
    #[error("answered with error {0}; try again later")]
    Status(u16),
    #[error("sent more than the limit of {} MB; try again later", MAX_REPLY_BYTES >> 20)]
    TooLarge,
    #[error("sent a reply that could not be understood; try again later")]
    Garbled,
}

impl Fault {
    /// The seconds are rounded up, so that the user does not come back early.
    fn busy_for(pause: Duration) -> Self {
        Self::Busy(pause.as_secs_f64().ceil() as u64)
    }
}

impl From<ureq::Error> for Fault {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::Silent,
            ureq::Error::BodyExceedsLimit(_) => Self::TooLarge,
            // Their messages may show an address, which may hold a key.
            ureq::Error::BadUri(_) | ureq::Error::Protocol(_) => Self::Garbled,
            other => Self::Unreachable(other),
        }
    }
}

/// What is fixed about a service.
#[derive(Clone, Copy)]
pub struct Provider {
    pub name: &'static str,
    pub default_url: &'static str,
    /// The environment variable that replaces the URL.
    pub url_variable: &'static str,
    /// Whether a refusal is likely to be for want of a key.
    pub may_need_key: bool,
}

pub struct Service {
    provider: Provider,
    base_url: String,
    /// The query of the user's URL, which goes with every request. It may hold a key, so no message shows it.
    own_query: String,
    has_contact: bool,
    route: Route,
    /// When the service last asked for a pause, and for how long.
    pause: Cell<Option<(Instant, Duration)>>,
}

impl Service {
    pub fn new(provider: Provider) -> Self {
        let url = env::var(provider.url_variable).unwrap_or_else(|_| provider.default_url.into());
        let (base_url, own_query) = url.split_once('?').unwrap_or((&url, ""));
        let contact = env::var(CONTACT_VARIABLE).ok().filter(|contact| !contact.is_empty());
        let user_agent = format!("{USER_AGENT} ({})", contact.as_deref().unwrap_or("word-puzzle toolkit"));
        Self {
            provider,
            base_url: base_url.trim_end_matches('/').to_owned(),
            own_query: own_query.to_owned(),
            has_contact: contact.is_some(),
            route: Route::to(base_url, &user_agent, MAX_REDIRECTS),
            pause: Cell::new(None),
        }
    }

    /// The JSON at a path, or `None` if the service has nothing there.
    pub fn get<T: DeserializeOwned>(
        &self,
        path: &str,
        query: &[(&str, &str)],
    ) -> Result<Option<T>, OnlineError> {
        self.fetch(path, query).map_err(|fault| {
            let fault = match fault {
                Fault::Busy(seconds) if !self.has_contact => Fault::BusyForStrangers(seconds),
                fault => fault,
            };
            let may_be_the_proxy = matches!(fault, Fault::Silent | Fault::Unreachable(_));
            let through = if may_be_the_proxy { self.route.through.clone() } else { String::new() };
            OnlineError { service: self.provider.name, through, fault }
        })
    }

    fn url(&self, path: &str) -> Result<Uri, Fault> {
        let separator = if self.own_query.is_empty() { "" } else { "?" };
        let url = format!("{}{path}{separator}{}", self.base_url, self.own_query).parse::<Uri>().ok();
        let is_for_the_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https"));
        url.filter(is_for_the_web).ok_or(Fault::BadAddress(self.provider.url_variable))
    }

    fn fetch<T: DeserializeOwned>(&self, path: &str, query: &[(&str, &str)]) -> Result<Option<T>, Fault> {
        let wait =
            self.pause.get().map_or(Duration::ZERO, |(since, pause)| pause.saturating_sub(since.elapsed()));
        if wait > MAX_WAIT {
            return Err(Fault::busy_for(wait));
        }
        std::thread::sleep(wait);
        let agent = self.route.agent.as_ref().map_err(|&fault| Fault::Proxy(fault))?;
        let url = self.url(path)?;
        let received = RETRIES.send(|| agent.get(&url).query_pairs(query.iter().copied()).call());
        if let Some(pause) = pause_if_busy(&received) {
            self.pause.set(Some((Instant::now(), pause)));
            return Err(Fault::busy_for(pause));
        }
        let reply = received?;
        match reply.status {
            200 => serde_json::from_slice(&reply.body).map(Some).map_err(|_| Fault::Garbled),
            status @ (401 | 403) if self.provider.may_need_key => {
                Err(Fault::NeedsKey { status, url_variable: self.provider.url_variable })
            }
            404 => Ok(None),
            status => Err(Fault::Status(status)),
        }
    }
}

fn pause_if_busy(received: &Received) -> Option<Duration> {
    let reply = received.as_ref().ok()?;
    match reply.status {
        429 => Some(reply.retry_after.unwrap_or(DEFAULT_PAUSE)),
        503 => reply.retry_after,
        _ => None,
    }
}
