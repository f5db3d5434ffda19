//! One request to a server: tried again while the server is briefly away, and given up at Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use ureq::http::Response;

use crate::play::interrupt;

const RETRY_PAUSES_MS: [u64; 6] = [100, 200, 400, 800, 1600, 3200];
/// A server that asks for a longer pause than this is not tried again.
const MAX_RETRY_AFTER: Duration = Duration::from_secs(5);
const POLL: Duration = Duration::from_millis(20);
/// How long a reply is still waited for after Ctrl-C, which may itself have sent a last move.
const GRACE: Duration = Duration::from_millis(600);

pub type Sent = Result<Response<ureq::Body>, ureq::Error>;

#[derive(Debug, thiserror::Error)]
#[error("interrupted while waiting for the server")]
pub struct Interrupted;

diagnose!(Interrupted, _ => interruption!("interrupted_at_server"));

/// What a server sent back.
pub struct Reply {
    pub status: u16,
    retry_after: Option<Duration>,
    /// Where a redirect points.
    pub location: Option<String>,
    pub body: Vec<u8>,
}

impl Reply {
    fn read(mut response: Response<ureq::Body>) -> Result<Self, ureq::Error> {
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
        let retry_after =
            header("retry-after").and_then(|seconds| seconds.parse().ok()).map(Duration::from_secs);
        let location = header("location").filter(|_| response.status().is_redirection()).map(str::to_owned);
        let body = response.body_mut().read_to_vec()?;
        Ok(Self { status: response.status().as_u16(), retry_after, location, body })
    }

    /// The least pause before the request is sent again, if that could help.
    fn pause_before_retry(&self) -> Option<Duration> {
        let pause = self.retry_after.unwrap_or_default();
        let may_pass = self.status == 429 || self.status >= 500;
        (may_pass && pause <= MAX_RETRY_AFTER).then_some(pause)
    }
}

/// A socket cannot be interrupted on every system, so another thread waits on it.
pub fn run(send: impl Fn() -> Sent + Send + 'static) -> Result<Result<Reply, ureq::Error>, Interrupted> {
    let (done, outcome) = mpsc::channel();
    std::thread::spawn(move || _ = done.send(send_with_retries(send)));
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

fn send_with_retries(send: impl Fn() -> Sent) -> Result<Reply, ureq::Error> {
    let mut reply = send().and_then(Reply::read);
    for usual_pause in RETRY_PAUSES_MS.map(Duration::from_millis) {
        let asked_pause = match &reply {
            Ok(reply) => reply.pause_before_retry(),
            Err(_) => Some(Duration::ZERO),
        };
        let Some(asked_pause) = asked_pause else { break };
        std::thread::sleep(asked_pause.max(usual_pause));
        reply = send().and_then(Reply::read);
    }
    reply
}
