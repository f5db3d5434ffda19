//! A thread that owns a database connection, and does the jobs that are sent to it in turn.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::refusal::Refusal;
use crate::diagnostic::{AddContext, internal};

const UPKEEP_INTERVAL: Duration = Duration::from_secs(1);

type Job<State> = Box<dyn FnOnce(&mut State) + Send>;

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
