//! The operator's limits, and the meters that enforce the rates.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::time::Duration;

use axum::http::HeaderMap;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::refusal::Refusal;

#[derive(Clone, Debug)]
pub struct Limits {
    /// In bytes.
    pub max_body: usize,
    /// How long a request may take to arrive, and a connection may be idle.
    pub timeout: Duration,
    pub max_connections: NonZeroU32,
    /// Unfinished games that a player may have begun in the last hour.
    pub max_open_games: NonZeroU32,
    /// Requests a second from one player.
    pub player_rate: NonZeroU32,
    /// Requests a second from one address.
    pub address_rate: NonZeroU32,
    /// Attempts to join in an hour from one address.
    pub join_rate: NonZeroU32,
    /// The least time that a person needs for a word.
    pub floor: Duration,
    /// Proxies whose `X-Forwarded-For` header gives the address that counts.
    pub trusted_proxies: Vec<IpAddr>,
}

impl Limits {
    /// Whom a request counts against.
    pub fn address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let is_proxy = self.trusted_proxies.contains(&peer.to_canonical());
        let forwarded = if is_proxy { forwarded_for(headers) } else { None };
        match forwarded.unwrap_or(peer).to_canonical() {
            // One subscriber has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        }
    }
}

/// The address that a proxy saw, which it appends. Anything before that is the client's own claim.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let addresses = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
    addresses.rsplit(',').next()?.trim().parse().ok()
}

pub struct Meter<Key: Hash + Eq + Clone> {
    limiter: DefaultKeyedRateLimiter<Key>,
    complaint: &'static str,
}

impl<Key: Hash + Eq + Clone> Meter<Key> {
    pub fn new(quota: Quota, complaint: &'static str) -> Self {
        Self { limiter: RateLimiter::keyed(quota), complaint }
    }

    pub fn take(&self, key: &Key) -> Result<(), Refusal> {
        self.limiter.check_key(key).map_err(|until| Refusal::Busy {
            why: self.complaint,
            wait: until.wait_time_from(self.limiter.clock().now()),
        })
    }

    /// Forgets those who have been quiet, so that memory does not grow with every visitor.
    pub fn sweep(&self) {
        self.limiter.retain_recent();
    }
}
