//! What the routes share.

use std::net::IpAddr;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use governor::Quota;
use tokio::sync::oneshot;

use super::host::Host;
use super::limits::{Limits, Meter};
use super::refusal::Refusal;
use super::{dealing, door, names};
use crate::calendar::today;
use crate::diagnostic::{AddContext, internal};
use crate::id::PuzzleId;
use crate::scores::{Board, BoardFilter, ListedPuzzle, PlayerName, SearchKind, Venue};
use crate::service::codes::Invitation;
use crate::service::protocol::{Join, Joined, new_secret};
use crate::store::Store;

const MIN_TOKEN_LENGTH: usize = 32;
const MAX_BOARDS: u32 = 50;
const MAX_ROWS: u32 = 100;

/// Who may join, and who may see the boards.
pub enum Access {
    Open,
    Invited { invitation: Invitation, has_public_boards: bool },
}

pub struct App {
    pub limits: Limits,
    host: Worker<Host>,
    /// Whether the host has failed since it last showed that it can write.
    host_has_failed: AtomicBool,
    /// A second connection, so that reading never holds up a move.
    pub reader: Worker<Store>,
    pub addresses: Meter<IpAddr>,
    pub joins: Meter<IpAddr>,
    access: Access,
}

impl App {
    pub fn new(host: Worker<Host>, reader: Worker<Store>, limits: Limits, access: Access) -> Self {
        Self {
            addresses: Meter::new(
                Quota::per_second(limits.address_rate),
                "there are too many requests from your address",
            ),
            joins: Meter::new(
                Quota::per_hour(limits.join_rate),
                "there are too many new players at your address",
            ),
            limits,
            host,
            host_has_failed: AtomicBool::new(false),
            reader,
            access,
        }
    }

    pub fn sweep(&self) {
        self.addresses.sweep();
        self.joins.sweep();
    }

    pub fn needs_invitation(&self) -> bool {
        matches!(self.access, Access::Invited { .. })
    }

    /// Whether those who have not joined may see players' names, and the titles of puzzles.
    pub fn has_public_boards(&self) -> bool {
        matches!(self.access, Access::Open | Access::Invited { has_public_boards: true, .. })
    }

    /// Every route that can show a name asks this first.
    pub async fn check_may_read(&self, token: Option<&str>) -> Result<(), Refusal> {
        if self.has_public_boards() {
            return Ok(());
        }
        let token = token.ok_or(Refusal::NoToken)?.to_owned();
        self.reader.run(move |store| door::token_holder(store, &token)).await.map(drop)
    }

    pub async fn on_host<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Host) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let outcome = self.host.run(job).await;
        if matches!(outcome, Err(Refusal::Internal(_))) {
            self.host_has_failed.store(true, Ordering::Relaxed);
        }
        outcome
    }

    /// It tries a write only after a failure, so that health checks do not hold up moves.
    pub async fn check_health(&self) -> Result<(), Refusal> {
        if self.host_has_failed.load(Ordering::Relaxed) {
            self.host.run(|host| host.check_writable()).await?;
            self.host_has_failed.store(false, Ordering::Relaxed);
        }
        self.reader.run(|store| Ok(store.player(Venue::Server, "")?)).await.map(drop)
    }

    pub async fn join(&self, Join { name, invite, token }: Join) -> Result<Joined, Refusal> {
        if let Access::Invited { invitation, .. } = &self.access
            && !invite.is_some_and(|typed| invitation.accepts(&typed))
        {
            return Err(Refusal::WrongInvitation);
        }
        let name: PlayerName = name.parse().map_err(Refusal::invalid)?;
        let token = token.map_or_else(new_secret, Ok)?;
        if token.len() < MIN_TOKEN_LENGTH {
            return Err(Refusal::Invalid(format!(
                "a token is at least {MIN_TOKEN_LENGTH} random characters"
            )));
        }
        // The first checks have to index a dictionary, so they are kept off the thread that handles moves.
        let text = name.to_string();
        let verdict = tokio::task::spawn_blocking(move || names::check(&text))
            .await
            .map_err(internal)
            .context("cannot check a name")?;
        self.on_host(move |host| host.door().join(&name, token, verdict)).await
    }

    /// The newest published puzzles, today's among them.
    pub async fn listings(&self) -> Result<Vec<ListedPuzzle>, Refusal> {
        let read = |store: &mut Store| {
            // The newest is listed first.
            for kind in [SearchKind::Winding, SearchKind::Straight] {
                dealing::daily_puzzle(store, kind, today())?;
            }
            Ok(store.listings(Venue::Server)?)
        };
        self.reader.run(read).await
    }

    pub async fn listing(&self, id: PuzzleId) -> Result<Option<ListedPuzzle>, Refusal> {
        self.reader.run(move |store| Ok(store.published_listing(id)?)).await
    }

    pub async fn boards(&self, mut filter: BoardFilter) -> Result<Vec<Board>, Refusal> {
        filter.limit = Some(filter.limit.unwrap_or(MAX_ROWS).min(MAX_ROWS));
        self.reader.run(move |store| Ok(store.boards(Venue::Server, &filter, MAX_BOARDS)?)).await
    }
}

const UPKEEP_INTERVAL: Duration = Duration::from_secs(1);

type Job<State> = Box<dyn FnOnce(&mut State) + Send>;

/// A thread that owns a database connection, and does the jobs that are sent to it in turn.
/// Under load the thread goes straight from one job to the next. A lock would have to wake a thread for each.
pub struct Worker<State> {
    jobs: Sender<Job<State>>,
}

impl<State: Send + 'static> Worker<State> {
    /// `upkeep` is called between jobs, about once a second. The thread ends after the worker is dropped.
    pub fn spawn(state: State, upkeep: fn(&mut State)) -> (Self, JoinHandle<()>) {
        let (jobs, waiting) = mpsc::channel();
        (Self { jobs }, std::thread::spawn(move || work(state, &waiting, upkeep)))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut State) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, replied) = oneshot::channel();
        // If the thread has gone, so has `reply`, and that is reported below.
        _ = self.jobs.send(Box::new(move |state| {
            // Nothing is done for a client that has hung up, or it could make the queue as long as it liked.
            if !reply.is_closed() {
                _ = reply.send(job(state));
            }
        }));
        replied.await.map_err(internal).context("a request was dropped")?
    }
}

fn work<State>(mut state: State, waiting: &Receiver<Job<State>>, upkeep: fn(&mut State)) {
    let mut last_upkeep = Instant::now();
    loop {
        match waiting.recv_timeout(UPKEEP_INTERVAL) {
            // A bug that one request meets must not stop the server for everyone.
            Ok(job) => _ = catch_unwind(AssertUnwindSafe(|| job(&mut state))),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if last_upkeep.elapsed() >= UPKEEP_INTERVAL {
            upkeep(&mut state);
            last_upkeep = Instant::now();
        }
    }
}
