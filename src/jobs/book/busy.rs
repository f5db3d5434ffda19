//! Makes the builds of one book take turns, and lets a build that is killed leave its report to the next.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};

use crate::jobs::Context;
use crate::jobs::output::clear_leftovers;
use crate::jobs::pending::Pending;
use crate::platform;
use crate::words::text::one_line;

/// A hidden file beside the lock file, which a build holds from before it reads that until all is written.
pub struct BusyFile {
    path: PathBuf,
    file: File,
    pending: Pending,
}

impl BusyFile {
    /// Waits for any other build. There is none in a read-only folder, where no build can change the lock file.
    pub fn hold(context: &Context, lock: &Path) -> Option<Self> {
        let mut name = OsString::from(".");
        name.extend([lock.file_name()?, ".busy".as_ref()]);
        let path = std::path::absolute(lock).ok()?.with_file_name(name);
        let file = loop {
            if path.is_symlink() {
                return None;
            }
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(&path).ok()?;
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                context.notice("Waiting for another build of this book to end.");
                _ = file.lock();
            }
            // The build that held it has removed it.
            if platform::is_same_file(&file, &path) {
                break file;
            }
        };
        context.pending.lock().files.push(path.clone());
        clear_leftovers(path.parent()?);
        let mut busy = Self { path, file, pending: context.pending.clone() };
        busy.pass_on_report(context);
        Some(busy)
    }

    fn pass_on_report(&mut self, context: &Context) {
        let mut report = String::new();
        if self.file.read_to_string(&mut report).is_ok_and(|length| length > 0) {
            context.notice(format!(
                "The last build was stopped while it wrote its files, so make any cover again. It was to say: {}",
                one_line(&report)
            ));
        }
        _ = self.file.set_len(0).and_then(|()| self.file.rewind());
    }

    /// Once the new lock file is in place, no later build could work out which puzzles this one changed.
    pub fn leave_report(&self, sentences: &[String]) {
        _ = (&self.file).write_all(sentences.join(" ").as_bytes());
    }
}

impl Drop for BusyFile {
    fn drop(&mut self) {
        let mut pending = self.pending.lock();
        pending.files.retain(|path| *path != self.path);
        if fs::remove_file(&self.path).is_err() {
            _ = self.file.set_len(0);
        }
    }
}
