//! One request to a server: tried again while the server is briefly away, and given up at Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::online::retry::{Received, RetryPolicy, Sent};
use crate::play::interrupt;

const RETRIES: RetryPolicy =
    RetryPolicy { pauses_ms: &[100, 200, 400, 800, 1600, 3200], pause_after, max_reply_bytes: 10 << 20 };
const POLL: Duration = Duration::from_millis(20);
/// How long a reply is still waited for after Ctrl-C, which may itself have sent a last move.
const GRACE: Duration = Duration::from_millis(600);

#[derive(Debug, thiserror::Error)]
#[error("interrupted while waiting for the server")]
pub struct Interrupted;

diagnose!(Interrupted, _ => interruption!("interrupted_at_server"));

/// A socket cannot be interrupted on every system, so another thread waits on it.
pub fn run(send: impl Fn() -> Sent + Send + 'static) -> Result<Received, Interrupted> {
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
