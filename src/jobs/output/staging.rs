//! Writes files so that they appear whole and together, or not at all.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::claims::resolve;
use super::error::cannot_write;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::jobs::pending::Pending;
use crate::platform;
use crate::words::text::join_with_and;

pub type Stream = BufWriter<Box<dyn Write + Send>>;

const BUFFER_SIZE: usize = 128 << 10;
const PREFIX: &str = ".wordyard-staging-";
/// A staging folder holds the new files, the old ones while they are being replaced, and an empty file that its
/// run keeps locked. The system unlocks that file however the run ends.
const NEW: &str = "new";
const OLD: &str = "old";
const IN_USE: &str = "in-use";
/// Another run may take a folder for a leftover in the moment before it is locked.
const MAX_FOLDERS_TRIED: usize = 10;

/// A hidden folder beside the real files, from which they are moved when all are complete.
pub struct Staging {
    folder: PathBuf,
    destination: PathBuf,
    in_use: Option<File>,
    pending: Pending,
}

pub const PARTLY_WRITTEN: Code = "partly_written";

/// A file that has been put in place, with the one that it replaced.
struct Replaced {
    path: PathBuf,
    old: Option<PathBuf>,
}

pub fn buffered(stream: impl Write + Send + 'static) -> Stream {
    BufWriter::with_capacity(BUFFER_SIZE, Box::new(stream))
}

/// Opens a file through its staging folder. A device or a pipe has none, since it must be written to, not replaced.
pub fn open_file(path: &Path, pending: &Pending) -> Result<(Stream, Option<Staging>)> {
    let open = || {
        if path.metadata().is_ok_and(|existing| !existing.is_file() && !existing.is_dir()) {
            return Ok((buffered(File::create(path)?), None));
        }
        let path = if path.exists() { resolve(path) } else { path.to_owned() };
        let staging = Staging::beside(&path, pending)?;
        Ok((staging.create(&path)?, Some(staging)))
    };
    open().map_err(|error| cannot_write(&path.display().to_string(), error))
}

impl Staging {
    /// Stages files that will go in the same folder as `path`.
    pub fn beside(path: &Path, pending: &Pending) -> Result<Self> {
        let destination = std::path::absolute(path)?.parent().ok_or_else(not_a_file_name)?.to_owned();
        clear_leftovers(&destination);
        let mut unfinished = pending.lock();
        for _ in 0..MAX_FOLDERS_TRIED {
            let folder = TempDir::with_prefix_in(PREFIX, &destination)?.keep();
            let mut staging =
                Self { folder, destination: destination.clone(), in_use: None, pending: pending.clone() };
            if staging.mark_in_use()? {
                fs::create_dir(staging.folder.join(NEW))?;
                unfinished.folders.push(staging.folder.clone());
                return Ok(staging);
            }
        }
        Err(io::Error::from(io::ErrorKind::ResourceBusy).into())
    }

    /// False if another run has cleared the folder away first.
    fn mark_in_use(&mut self) -> io::Result<bool> {
        let path = self.folder.join(IN_USE);
        let file = match File::create(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(false),
            file => self.in_use.insert(file?),
        };
        // On a disk that has no locks, no other run can get this one either, and so none clears the folder.
        _ = file.lock();
        Ok(platform::is_same_file(file, &path))
    }

    /// Where the file that will be `path` is until then.
    pub fn path_of(&self, path: &Path) -> Result<PathBuf> {
        Ok(self.folder.join(NEW).join(path.file_name().ok_or_else(not_a_file_name)?))
    }

    pub fn create(&self, path: &Path) -> Result<Stream> {
        ensure!(
            !path.is_dir(),
            failure!("output_is_a_folder", "cannot write {}: it is a folder", path.display();
                "name a file in it")
        );
        // A file that appeared while its folder was being removed would keep the folder there.
        let _not_now = self.pending.lock();
        let staged = self.path_of(path)?;
        let file = step(|| File::create(&staged))?;
        if let Ok(existing) = path.metadata() {
            ensure!(
                !existing.permissions().readonly(),
                failure!("output_read_only", "cannot write {}: it is read-only", path.display();
                    "write somewhere else")
            );
            file.set_permissions(existing.permissions())?;
        }
        Ok(buffered(file))
    }

    /// Puts the files of each in place, in order. If one cannot be, the old files are put back.
    pub fn commit_all(stagings: &[(String, Self)]) -> Result<()> {
        let mut replaced = Vec::new();
        for (index, (name, staging)) in stagings.iter().enumerate() {
            staging.pending.lock().is_committed = true;
            if let Err(error) = staging.commit(index + 1 == stagings.len(), &mut replaced) {
                let error = cannot_write(name, error.into());
                return Err(match put_back(&replaced) {
                    Ok(()) => error,
                    Err(names) => failure!(PARTLY_WRITTEN,
                        "only {} could be written, so run the command again: {error}", join_with_and(&names);
                        error.diagnosis.way_out),
                });
            }
        }
        Ok(())
    }

    fn commit(&self, is_last: bool, replaced: &mut Vec<Replaced>) -> io::Result<()> {
        let new = self.folder.join(NEW);
        let names: Vec<OsString> =
            fs::read_dir(&new)?.map(|file| Ok(file?.file_name())).collect::<io::Result<_>>()?;
        for (index, name) in names.iter().enumerate() {
            let path = self.destination.join(name);
            // Nothing can fail after the very last file, so it never has to be put back.
            let is_final = is_last && index + 1 == names.len();
            let old = if is_final { None } else { self.keep_old(&path, name)? };
            step(|| fs::rename(new.join(name), &path))?;
            replaced.push(Replaced { path, old });
        }
        Ok(())
    }

    /// Keeps a link to any file at `path`, or a copy of it, so that it can be put back.
    fn keep_old(&self, path: &Path, name: &OsString) -> io::Result<Option<PathBuf>> {
        match path.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            found => found?,
        };
        let folder = self.folder.join(OLD);
        fs::create_dir_all(&folder)?;
        let old = folder.join(name);
        // A memory stick has no hard links.
        step(|| fs::hard_link(path, &old).or_else(|_| fs::copy(path, &old).map(drop)))?;
        Ok(Some(old))
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        remove(&self.folder, self.in_use.take());
    }
}

fn not_a_file_name() -> Diagnostic {
    failure!("not_a_file_name", "it is not a file name")
}

/// Goes backwards and stops at a failure, so that a file is new only if those before it are.
/// The error has the names of the new files that stayed in place.
fn put_back(replaced: &[Replaced]) -> Result<(), Vec<String>> {
    for (index, Replaced { path, old }) in replaced.iter().enumerate().rev() {
        let outcome = step(|| match old {
            Some(old) => fs::rename(old, path),
            None => fs::remove_file(path),
        });
        if outcome.is_err() {
            let name = |file: &Replaced| file.path.file_name().unwrap_or_default().display().to_string();
            return Err(replaced[..=index].iter().map(name).collect());
        }
    }
    Ok(())
}

/// Removes the staging folders that killed runs have left in a folder. What cannot be removed does no harm.
pub fn clear_leftovers(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_staging = entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())
            && entry.file_type().is_ok_and(|kind| kind.is_dir());
        if !is_staging {
            continue;
        }
        let folder = entry.path();
        let in_use = folder.join(IN_USE);
        if !in_use.is_file() {
            // This fails unless it is empty.
            _ = fs::remove_dir(&folder);
        } else if let Ok(file) = File::options().write(true).open(&in_use)
            && file.try_lock().is_ok()
        {
            remove(&folder, Some(file));
        }
    }
}

/// The locked file goes last, so that a folder whose removal is cut short is still known for a leftover.
fn remove(folder: &Path, in_use: Option<File>) {
    let is_gone = |name| match fs::remove_dir_all(folder.join(name)) {
        Ok(()) => true,
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    };
    if is_gone(NEW) && is_gone(OLD) {
        _ = fs::remove_file(folder.join(IN_USE));
        // Windows keeps a folder while a file of it is open.
        drop(in_use);
        _ = fs::remove_dir(folder);
    }
}

/// One change to the disk. Tests interrupt a job at each in turn.
fn step<T>(change: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    #[cfg(test)]
    BEFORE_STEP.with_borrow_mut(|hook| hook())?;
    change()
}

#[cfg(test)]
type Hook = Box<dyn FnMut() -> io::Result<()>>;

#[cfg(test)]
thread_local! {
    pub static BEFORE_STEP: std::cell::RefCell<Hook> = std::cell::RefCell::new(Box::new(|| Ok(())));
}
