//! Requests to one dictionary service, limited in time and size, which pause when it asks.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{env, fmt};

use serde::de::DeserializeOwned;
use ureq::http::Uri;

use super::pace::Pace;
use super::retry::{MAX_WAIT, Received, RetryPolicy};
use super::{BadProxy, Route};
use crate::words::text::count;

pub const USER_AGENT: &str = concat!("wordyard/", env!("CARGO_PKG_VERSION"));
const CONTACT_VARIABLE: &str = "WORDYARD_CONTACT";
const CONTACT_ADVICE: &str =
    "to your e-mail address or web page, since services allow more to those who give one";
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

impl OnlineError {
    /// `None` unless the service may be asked again after a pause.
    pub fn pause(&self) -> Option<Pause> {
        let (Fault::Busy(seconds) | Fault::BusyForStrangers(seconds)) = self.fault else { return None };
        let lacks_contact = matches!(self.fault, Fault::BusyForStrangers(_));
        Some(Pause { length: Duration::from_secs(seconds.max(1)), service: self.service, lacks_contact })
    }

    /// Whether the service sent anything back.
    pub fn was_answered(&self) -> bool {
        !matches!(self.fault, Fault::Silent | Fault::Unreachable(_) | Fault::Proxy(_) | Fault::BadAddress(_))
    }
}

/// How long a service must be left alone.
pub struct Pause {
    pub length: Duration,
    service: &'static str,
    lacks_contact: bool,
}

impl fmt::Display for Pause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = usize::try_from(self.length.as_secs()).unwrap_or(usize::MAX);
        write!(out, "{} needs a pause of {}", self.service, count(seconds, "second"))?;
        if self.lacks_contact {
            write!(out, "; set {CONTACT_VARIABLE} {CONTACT_ADVICE}")?;
        }
        Ok(())
    }
}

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
    #[error("is busy; try again in {0} seconds, and set {CONTACT_VARIABLE} {CONTACT_ADVICE}")]
    BusyForStrangers(u64),
    #[error("refused the request with error {status}; check {url_variable}, and that this network allows it")]
    Refused { status: u16, url_variable: &'static str },
    #[error("refused the request with error 403; set {CONTACT_VARIABLE} {CONTACT_ADVICE}")]
    RefusedToStrangers,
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
    pub allowance: Allowance,
    /// One for the whole program, so that a new game keeps to the limits that the last one met.
    pub pace: &'static Mutex<Pace>,
}

/// The most requests in a minute.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub with_contact: usize,
    pub without_contact: usize,
}

impl Allowance {
    pub const UNLIMITED: Self = Self { with_contact: usize::MAX, without_contact: usize::MAX };
}

pub struct Service {
    provider: Provider,
    base_url: String,
    /// The query of the user's URL, which goes with every request. It may hold a key, so no message shows it.
    own_query: String,
    has_contact: bool,
    route: Route,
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
        }
    }

    /// The JSON at a path that the service must have.
    pub fn get<T: DeserializeOwned>(&self, path: &str, query: &[(&str, &str)]) -> Result<T, OnlineError> {
        self.fetch(path, query).map_err(|fault| self.error(fault))
    }

    /// The JSON at a path, or `None` if the service has nothing there.
    pub fn find<T: DeserializeOwned>(&self, path: &str) -> Result<Option<T>, OnlineError> {
        match self.fetch(path, &[]) {
            Err(Fault::Refused { status: 404, .. }) => Ok(None),
            outcome => outcome.map(Some).map_err(|fault| self.error(fault)),
        }
    }

    fn error(&self, fault: Fault) -> OnlineError {
        let fault = match fault {
            Fault::Busy(seconds) if !self.has_contact => Fault::BusyForStrangers(seconds),
            Fault::Refused { status: 403, .. } if !self.has_contact => Fault::RefusedToStrangers,
            fault => fault,
        };
        let may_be_the_proxy = matches!(fault, Fault::Silent | Fault::Unreachable(_));
        let through = if may_be_the_proxy { self.route.through.clone() } else { String::new() };
        OnlineError { service: self.provider.name, through, fault }
    }

    fn pace(&self) -> MutexGuard<'static, Pace> {
        self.provider.pace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How long until so many requests may be sent.
    fn wait_for(&self, requests: usize) -> Duration {
        let Allowance { with_contact, without_contact } = self.provider.allowance;
        let per_minute = if self.has_contact { with_contact } else { without_contact };
        self.pace().wait_for(requests, per_minute, Instant::now())
    }

    fn url(&self, path: &str) -> Result<Uri, Fault> {
        let separator = if self.own_query.is_empty() { "" } else { "?" };
        let url = format!("{}{path}{separator}{}", self.base_url, self.own_query).parse::<Uri>().ok();
        let is_for_the_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https"));
        url.filter(is_for_the_web).ok_or(Fault::BadAddress(self.provider.url_variable))
    }

    fn fetch<T: DeserializeOwned>(&self, path: &str, query: &[(&str, &str)]) -> Result<T, Fault> {
        let wait = self.wait_for(1);
        if wait > MAX_WAIT {
            return Err(Fault::busy_for(wait));
        }
        std::thread::sleep(wait);
        let agent = self.route.agent.as_ref().map_err(|&fault| Fault::Proxy(fault))?;
        let url = self.url(path)?;
        // A second try counts towards the limit too.
        let policy =
            if self.wait_for(2).is_zero() { RETRIES } else { RetryPolicy { pauses_ms: &[], ..RETRIES } };
        let received = policy.send(|| {
            self.pace().note_request(Instant::now());
            agent.get(&url).query_pairs(query.iter().copied()).call()
        });
        if let Some(pause) = pause_if_busy(&received) {
            self.pace().note_pause(pause, Instant::now());
            return Err(Fault::busy_for(pause));
        }
        let reply = received?;
        let url_variable = self.provider.url_variable;
        match reply.status {
            200 => serde_json::from_slice(&reply.body).map_err(|_| Fault::Garbled),
            status @ 401..=403 if self.provider.may_need_key => Err(Fault::NeedsKey { status, url_variable }),
            // Of these, only a timeout may pass by itself.
            status @ 400..500 if status != 408 => Err(Fault::Refused { status, url_variable }),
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
