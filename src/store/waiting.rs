//! Who is using a database file, and how they wait while another program has it locked.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::Connection;

use super::Store;
use crate::diagnostic::Result;

/// Long enough to wait out the largest import.
const MAX_WAIT: Duration = Duration::from_secs(120);
/// A shorter wait is normal between writers. It is neither reported nor interrupted, so that a game which is
/// left with Ctrl-C is still saved.
const BRIEF_WAIT: Duration = Duration::from_secs(1);
const MAX_PAUSE: Duration = Duration::from_millis(20);

/// Whoever is using a database, and is told what happens to it.
pub trait Observer: Send + Sync {
    fn upgraded(&self, _notice: &str) {}
    /// Called when another program has kept the database locked for more than a moment.
    fn waiting(&self, _notice: &str) {}
    /// Asked often during such a wait.
    fn should_stop_waiting(&self) -> bool {
        false
    }
}

/// An observer that does nothing.
impl Observer for () {}

/// A database that is not yet open.
#[derive(Clone)]
pub struct DatabaseFile {
    pub(super) path: PathBuf,
    pub(super) observer: Arc<dyn Observer>,
}

/// One wait for a lock.
pub(super) struct Wait {
    file: DatabaseFile,
    began: Instant,
    is_reported: bool,
}

impl Wait {
    pub fn new(file: &DatabaseFile) -> Self {
        Self { file: file.clone(), began: Instant::now(), is_reported: false }
    }

    /// Pauses, and says whether to try for the lock again.
    pub fn pause(&mut self) -> bool {
        let waited = self.began.elapsed();
        if waited > BRIEF_WAIT {
            if waited > MAX_WAIT || self.file.observer.should_stop_waiting() {
                return false;
            }
            if !std::mem::replace(&mut self.is_reported, true) {
                let path = self.file.path.display();
                self.file
                    .observer
                    .waiting(&format!("Waiting for another program to release the database {path}."));
            }
        }
        std::thread::sleep(waited.clamp(Duration::from_millis(1), MAX_PAUSE));
        true
    }
}

/// Makes every statement of the connection [`Wait`] for the locks that it needs.
pub(super) fn wait_for_locks(connection: &mut Connection, file: &DatabaseFile) -> rusqlite::Result<()> {
    let mut wait = Wait::new(file);
    let handler = move |earlier_tries| {
        if earlier_tries == 0 {
            wait = Wait::new(&wait.file);
        }
        wait.pause()
    };
    connection.busy_handler(Some(handler))
}

impl Store {
    /// For work in the background, whose waits hold nobody up and so are not reported.
    pub fn waiting_silently(self) -> Result<Self> {
        self.connection.busy_timeout(MAX_WAIT).map_err(|error| self.explain(error))?;
        Ok(self)
    }
}
