//! The operator's limits, and the meters that enforce the rates.

use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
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
    /// How long a request may take to arrive, a reply may go unread, and a connection may be idle.
    pub timeout: Duration,
    pub max_connections: NonZeroU32,
    /// Connections from one address, unless it is a trusted proxy.
    pub address_connections: NonZeroU32,
    /// The bytes of games and moves that one player may store in a day.
    pub player_bytes: u64,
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
    pub fn is_trusted_proxy(&self, peer: IpAddr) -> bool {
        self.trusted_proxies.iter().any(|proxy| proxy.to_canonical() == peer.to_canonical())
    }

    /// Whom a request counts against.
    pub fn address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = if self.is_trusted_proxy(peer) { forwarded_for(headers) } else { None };
        subscriber(forwarded.unwrap_or(peer))
    }
}

/// One address for all of those that a household or a school has, which in IPv6 is a whole /64.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// The address that a proxy saw, which it appends. Anything before that is the client's own claim.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let line = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(line.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    // Some proxies add the port, and some put brackets round an IPv6 address without one.
    match last.parse::<SocketAddr>() {
        Ok(with_port) => Some(with_port.ip()),
        Err(_) => last.trim_matches(['[', ']']).parse().ok(),
    }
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

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    #[test]
    fn a_forwarded_address_is_read_in_every_form_that_proxies_write() {
        let cases: [(&[u8], _); 7] = [
            (b"192.0.2.1", Some("192.0.2.1")),
            (b"192.0.2.9, 192.0.2.1:4711", Some("192.0.2.1")),
            (b"\xff,192.0.2.1", Some("192.0.2.1")),
            (b"2001:db8::1", Some("2001:db8::1")),
            (b"[2001:db8::1]", Some("2001:db8::1")),
            (b"[2001:db8::1]:4711", Some("2001:db8::1")),
            (b"192.0.2.1, unknown", None),
        ];
        for (line, address) in cases {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", HeaderValue::from_bytes(line).unwrap());
            assert_eq!(forwarded_for(&headers), address.map(|it| it.parse().unwrap()));
        }
    }
}
