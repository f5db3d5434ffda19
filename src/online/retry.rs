//! Sends a request again after a failure that may pass, and obeys `Retry-After`.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use ureq::http::Response;

/// A server that asks for a longer pause than this is not waited for.
pub const MAX_WAIT: Duration = Duration::from_secs(5);

pub type Sent = Result<Response<ureq::Body>, ureq::Error>;
pub type Received = Result<Reply, ureq::Error>;

/// What a server sent back.
pub struct Reply {
    pub status: u16,
    pub retry_after: Option<Duration>,
    /// Where a redirect points.
    pub location: Option<String>,
    pub body: Vec<u8>,
}

/// How a client treats its server.
pub struct RetryPolicy {
    /// The least pause before each further try.
    pub pauses_ms: &'static [u64],
    /// The pause that a failure calls for, or `None` if trying again would not help.
    pub pause_after: fn(&Received) -> Option<Duration>,
    pub max_reply_bytes: u64,
}

impl RetryPolicy {
    /// What the last try gave.
    pub fn send(&self, request: impl Fn() -> Sent) -> Received {
        let mut received = self.read(request());
        for &least in self.pauses_ms {
            let Some(pause) = (self.pause_after)(&received).filter(|&pause| pause <= MAX_WAIT) else { break };
            std::thread::sleep(pause.max(Duration::from_millis(least)));
            received = self.read(request());
        }
        received
    }

    fn read(&self, sent: Sent) -> Received {
        let mut response = sent?;
        let header = |name| response.headers().get(name).and_then(|value| value.to_str().ok());
        let retry_after = header("retry-after").and_then(time_until);
        let location = header("location").filter(|_| response.status().is_redirection()).map(str::to_owned);
        let body = response.body_mut().with_config().limit(self.max_reply_bytes).read_to_vec()?;
        Ok(Reply { status: response.status().as_u16(), retry_after, location, body })
    }
}

/// A `Retry-After` header gives either a number of seconds or a date.
fn time_until(retry_after: &str) -> Option<Duration> {
    if let Ok(seconds) = retry_after.trim().parse() {
        return Some(Duration::from_secs(seconds));
    }
    let time = DateTimeParser::new().parse_timestamp(retry_after).ok()?;
    // A time in the past calls for no pause.
    Some(time.duration_since(Timestamp::now()).try_into().unwrap_or_default())
}
