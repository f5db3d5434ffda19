//! Listens for connections, and stops cleanly on a signal.

mod allowance;
mod app;
mod connections;
mod dealing;
mod door;
mod guesses;
mod host;
mod limits;
mod live;
mod names;
mod page;
mod refusal;
mod routes;

use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub use app::Access;
use app::{App, Worker};
use connections::Connections;
use host::Host;
pub use limits::Limits;

use crate::diagnostic::Result;
use crate::platform;
use crate::store::{DatabaseFile, Observer, Store};

const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
/// Accepting fails when the process is out of files, and would fail again at once.
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(100);

/// Logs what happens to the database.
#[derive(Default)]
struct DatabaseLog {
    has_stopped: AtomicBool,
}

impl Observer for DatabaseLog {
    fn upgraded(&self, notice: &str) {
        tracing::info!("{notice}");
    }

    fn waiting(&self, notice: &str) {
        tracing::warn!("{notice}");
    }

    fn should_stop_waiting(&self) -> bool {
        self.has_stopped.load(Ordering::Relaxed)
    }
}

pub fn listen(address: &str) -> Result<TcpListener> {
    TcpListener::bind(address).map_err(|error| {
        failure!("cannot_listen", "cannot listen on {address}: {error}";
            Listen, " takes another ADDRESS:PORT")
    })
}

/// Serves until SIGTERM or SIGINT, then finishes the requests in hand. `ready` is called once it can.
pub fn serve(
    listener: TcpListener,
    database: &Path,
    limits: Limits,
    access: Access,
    ready: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let log = Arc::new(DatabaseLog::default());
    let database = DatabaseFile::new(database, log.clone());
    let writer = database.open()?;
    writer.check_writable()?;
    writer.leave_checkpoints_to_others()?;
    let (reader, reader_thread) = Worker::spawn(database.open()?, checkpoint);
    let (host, host_thread) = Worker::spawn(Host::new(writer, limits.clone()), Host::sweep);
    let app = App::new(host, reader, limits, access);

    // The runtime owns the app, so the workers are dropped with it, and their threads then close the database.
    let served =
        tokio::runtime::Runtime::new()?.block_on(accept_until_stopped(listener, Arc::new(app), ready));
    log.has_stopped.store(true, Ordering::Relaxed);
    _ = reader_thread.join();
    _ = host_thread.join();
    served
}

fn checkpoint(store: &mut Store) {
    if let Err(error) = store.checkpoint() {
        tracing::warn!("cannot copy the log into the database: {error}");
    }
}

async fn accept_until_stopped(
    listener: TcpListener,
    app: Arc<App>,
    ready: impl FnOnce() -> Result<()>,
) -> Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let mut termination = Box::pin(platform::termination()?);
    let mut connections = Connections::new(routes::router(Arc::clone(&app)), app.limits.clone());
    let mut sweeps = tokio::time::interval(SWEEP_INTERVAL);
    ready()?;
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => connections.accept(stream, peer),
                Err(error) => {
                    tracing::warn!("cannot accept a connection: {error}");
                    tokio::time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
                }
            },
            _ = sweeps.tick() => {
                app.sweep();
                connections.sweep();
            }
            () = &mut termination => break,
        }
    }
    drop(listener);
    connections.close().await;
    tracing::info!("stopped");
    Ok(())
}
