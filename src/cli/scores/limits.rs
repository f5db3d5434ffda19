use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use crate::cli::options::{Declare, Scope};
use crate::service::server::Limits;

/// The defaults fit a classroom of 40 behind one address with room to spare.
#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitOptions {
    /// The largest request body, in bytes
    #[arg(long, value_name = "N", default_value_t = 16_384, scope = Scope::Command)]
    max_body: usize,
    /// The seconds that a request may take to arrive, a reply may go unread, and a connection may be idle
    #[arg(long, value_name = "N", default_value = "10", scope = Scope::Command)]
    request_seconds: NonZeroU32,
    /// Connections at one time
    #[arg(long, value_name = "N", default_value = "800", scope = Scope::Command)]
    max_connections: NonZeroU32,
    /// Connections at one time from one address, other than a trusted proxy
    #[arg(long, value_name = "N", default_value = "300", scope = Scope::Command)]
    address_connections: NonZeroU32,
    /// Kilobytes of games and moves that one player may store in a day; one address may store 20 times as much
    #[arg(long, value_name = "N", default_value = "2000", scope = Scope::Command)]
    player_kb: NonZeroU32,
    /// Unfinished games that a player may have begun in the last hour
    #[arg(long, value_name = "N", default_value = "20", scope = Scope::Command)]
    max_open_games: NonZeroU32,
    /// Requests a second from one player
    #[arg(long, value_name = "N", default_value = "20", scope = Scope::Command)]
    player_rate: NonZeroU32,
    /// Requests a second from one address
    #[arg(long, value_name = "N", default_value = "400", scope = Scope::Command)]
    address_rate: NonZeroU32,
    /// Attempts to join in an hour from one address
    #[arg(long, value_name = "N", default_value = "200", scope = Scope::Command)]
    join_rate: NonZeroU32,
    /// The human floor: a game with fewer milliseconds than this for a word is not ranked
    #[arg(long, value_name = "N", default_value_t = 1000, scope = Scope::Command)]
    floor_ms: u32,
    /// A proxy whose X-Forwarded-For header gives the address that counts; may be repeated
    #[arg(long, value_name = "ADDRESS", scope = Scope::Command)]
    trusted_proxy: Vec<IpAddr>,
}

impl From<LimitOptions> for Limits {
    fn from(options: LimitOptions) -> Self {
        Self {
            max_body: options.max_body,
            timeout: Duration::from_secs(options.request_seconds.get().into()),
            max_connections: options.max_connections,
            address_connections: options.address_connections,
            player_bytes: u64::from(options.player_kb.get()) * 1000,
            max_open_games: options.max_open_games,
            player_rate: options.player_rate,
            address_rate: options.address_rate,
            join_rate: options.join_rate,
            floor: Duration::from_millis(options.floor_ms.into()),
            trusted_proxies: options.trusted_proxy,
        }
    }
}
