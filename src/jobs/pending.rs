//! Lets a job that writes files be stopped at any moment, and leave nothing behind.
//!
//! A job may be deep in one hard puzzle when the user presses Ctrl-C, so it is not asked to notice. Another
//! thread calls [`Pending::abandon`] and ends the process.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What a job has begun to write. Its clones share it.
#[derive(Clone, Default)]
pub struct Pending(Arc<Mutex<Unfinished>>);

#[derive(Default)]
pub struct Unfinished {
    /// The folders of the files that are not yet in place.
    pub folders: Vec<PathBuf>,
    /// Files that are of use only while the job runs.
    pub files: Vec<PathBuf>,
    /// Whether the job has begun to keep its results. It must then finish, or only some would be kept.
    pub is_committed: bool,
}

impl Pending {
    /// Nothing can be abandoned while this is held.
    pub fn lock(&self) -> MutexGuard<'_, Unfinished> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Removes every unfinished file and calls `exit`, unless it is too late to stop.
    pub fn abandon(&self, exit: impl FnOnce()) {
        let unfinished = self.lock();
        if unfinished.is_committed {
            return;
        }
        for folder in &unfinished.folders {
            _ = std::fs::remove_dir_all(folder);
        }
        for file in &unfinished.files {
            _ = std::fs::remove_file(file);
        }
        exit();
    }
}
