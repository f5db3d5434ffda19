//! Serves connections within their limits. `axum::serve` can neither cap them nor time them out.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Weak};
use std::time::Duration;

use axum::http::header;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio_io_timeout::TimeoutStream;

use super::limits::{Limits, subscriber};
use super::refusal::Refusal;

/// Connections past a limit that are told so. Any more are only closed.
const MAX_TURNED_AWAY: usize = 100;
const MAX_HEADER_BYTES: usize = 32 << 10;

pub struct Connections {
    limits: Limits,
    routes: Router,
    places: Arc<Semaphore>,
    /// Each lives as long as a connection holds one of its places.
    places_by_address: HashMap<IpAddr, Weak<Semaphore>>,
    places_to_turn_away: Arc<Semaphore>,
    shutdown: GracefulShutdown,
}

fn take(places: &Arc<Semaphore>) -> Option<OwnedSemaphorePermit> {
    Arc::clone(places).try_acquire_owned().ok()
}

impl Connections {
    pub fn new(routes: Router, limits: Limits) -> Self {
        Self {
            routes,
            places: Arc::new(Semaphore::new(limits.max_connections.get() as usize)),
            places_by_address: HashMap::new(),
            places_to_turn_away: Arc::new(Semaphore::new(MAX_TURNED_AWAY)),
            shutdown: GracefulShutdown::new(),
            limits,
        }
    }

    pub fn accept(&mut self, stream: TcpStream, peer: SocketAddr) {
        match self.admit(peer.ip()) {
            Ok(places) => self.serve(stream, self.routes.clone().layer(Extension(peer)), places),
            Err(why) => {
                let Some(place) = take(&self.places_to_turn_away) else { return };
                let wait = Duration::from_secs(1);
                let refuse = async move || ([(header::CONNECTION, "close")], Refusal::Busy { why, wait });
                self.serve(stream, Router::new().fallback(refuse), vec![place]);
            }
        }
    }

    /// The places that a connection holds while it lasts, or why it can have none.
    fn admit(&mut self, peer: IpAddr) -> Result<Vec<OwnedSemaphorePermit>, &'static str> {
        let mut held = vec![take(&self.places).ok_or("the server is full")?];
        // A proxy carries everyone's requests, and has limits of its own.
        if !self.limits.is_trusted_proxy(peer) {
            let known = self.places_by_address.entry(subscriber(peer)).or_default();
            let fresh = || Arc::new(Semaphore::new(self.limits.address_connections.get() as usize));
            let places = known.upgrade().unwrap_or_else(fresh);
            *known = Arc::downgrade(&places);
            held.push(take(&places).ok_or("there are too many connections from your address")?);
        }
        Ok(held)
    }

    fn serve(&self, stream: TcpStream, routes: Router, places: Vec<OwnedSemaphorePermit>) {
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(self.limits.timeout));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(self.limits.timeout).max_buf_size(MAX_HEADER_BYTES);
        let connection =
            http.serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(routes));
        let connection = self.shutdown.watch(connection);
        tokio::spawn(async move {
            _ = connection.await;
            drop(places);
        });
    }

    /// Forgets the addresses that have no connection.
    pub fn sweep(&mut self) {
        self.places_by_address.retain(|_, places| places.strong_count() > 0);
    }

    /// Waits a while for the requests in hand.
    pub async fn close(self) {
        _ = tokio::time::timeout(self.limits.timeout, self.shutdown.shutdown()).await;
    }
}
