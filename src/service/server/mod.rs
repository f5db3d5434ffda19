//! Listens for connections, and stops cleanly on a signal.

mod host;
mod limits;
mod live;
mod page;
mod refusal;
mod routes;

use std::net::{SocketAddr, TcpListener};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use axum::http::header;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
pub use limits::Limits;
use refusal::Refusal;
use routes::App;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::Semaphore;

use crate::store::Store;

/// Connections past the limit that are told so. Any more are only closed.
const MAX_TURNED_AWAY: usize = 100;
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);

/// The context of a failure to listen.
#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {0}")]
pub struct CannotListen(String);

pub fn listen(address: &str) -> Result<TcpListener> {
    TcpListener::bind(address).with_context(|| CannotListen(address.to_owned()))
}

/// Serves until SIGTERM or SIGINT, then finishes the requests in hand. `ready` is called once it can.
pub fn serve(
    listener: TcpListener,
    database: &Path,
    limits: Limits,
    invite: Option<String>,
    ready: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let app = Arc::new(App::new(Store::open(database)?, Store::open(database)?, limits.clone(), invite));
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Runtime::new()?;
    runtime.block_on(async {
        let mut terminate = signal(SignalKind::terminate())?;
        let mut interrupt = signal(SignalKind::interrupt())?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let connections = Connections::new(&app, &limits);
        let mut sweeps = tokio::time::interval(SWEEP_INTERVAL);
        ready()?;
        loop {
            tokio::select! {
                accepted = listener.accept() => match accepted {
                    Ok((stream, peer)) => connections.serve(stream, peer),
                    Err(error) => {
                        tracing::warn!("cannot accept a connection: {error}");
                        tokio::time::sleep(Duration::from_millis(100)).await;
                    }
                },
                _ = sweeps.tick() => app.sweep(),
                _ = terminate.recv() => break,
                _ = interrupt.recv() => break,
            }
        }
        drop(listener);
        _ = tokio::time::timeout(connections.timeout, connections.shutdown.shutdown()).await;
        tracing::info!("stopped");
        Ok(())
    })
}

/// `axum::serve` can neither cap connections nor time out a request that never finishes its headers.
struct Connections {
    /// Who may be served and how: first those within the limit, then those who are told to come back.
    tiers: [(Arc<Semaphore>, Router); 2],
    timeout: Duration,
    shutdown: GracefulShutdown,
}

impl Connections {
    fn new(app: &Arc<App>, limits: &Limits) -> Self {
        let full = async || {
            (
                [(header::CONNECTION, "close")],
                Refusal::Busy { why: "the server is full", wait: Duration::from_secs(1) },
            )
        };
        let tiers = [
            (limits.max_connections.get() as usize, routes::router(Arc::clone(app))),
            (MAX_TURNED_AWAY, Router::new().fallback(full)),
        ];
        Self {
            tiers: tiers.map(|(places, router)| (Arc::new(Semaphore::new(places)), router)),
            timeout: limits.timeout,
            shutdown: GracefulShutdown::new(),
        }
    }

    fn serve(&self, stream: tokio::net::TcpStream, peer: SocketAddr) {
        let admit = |(places, router): &(Arc<Semaphore>, Router)| {
            Some((Arc::clone(places).try_acquire_owned().ok()?, router.clone()))
        };
        let Some((place, router)) = self.tiers.iter().find_map(admit) else { return };
        _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(router.layer(Extension(peer)));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(self.timeout).max_buf_size(32 << 10);
        let connection = self.shutdown.watch(http.serve_connection(TokioIo::new(stream), service));
        tokio::spawn(async move {
            _ = connection.await;
            drop(place);
        });
    }
}
