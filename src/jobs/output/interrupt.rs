//! Lets a job that writes files be stopped at any moment, and leave nothing behind.
//!
//! A job may be deep in one hard puzzle when the user presses Ctrl-C, so it is not asked to notice. Another
//! thread calls [`abandon`] and ends the process.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// What this process has begun to write.
pub struct Pending {
    /// The folders of the files that are not yet in place.
    pub folders: Vec<PathBuf>,
    /// Files that are of use only while it runs.
    pub files: Vec<PathBuf>,
    /// Whether the job has begun to keep its results. It must then finish, or only some would be kept.
    pub is_committed: bool,
}

/// Nothing can be abandoned while this is held.
pub fn pending() -> MutexGuard<'static, Pending> {
    static PENDING: Mutex<Pending> =
        Mutex::new(Pending { folders: Vec::new(), files: Vec::new(), is_committed: false });
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every unfinished file and calls `exit`, unless it is too late to stop.
pub fn abandon(exit: impl FnOnce()) {
    let pending = pending();
    if pending.is_committed {
        return;
    }
    for folder in &pending.folders {
        _ = std::fs::remove_dir_all(folder);
    }
    for file in &pending.files {
        _ = std::fs::remove_file(file);
    }
    exit();
}
