//! Copies the database to a file.

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, ensure};

use super::Context;
use super::output::{Staging, resolve};
use crate::store::{CopyNotWritten, is_unused_copy, side_file};

/// The context of a failure that another file, or another place, would avoid.
#[derive(Debug, thiserror::Error)]
#[error("cannot write the backup {}", .0.display())]
pub struct CannotBackUp(PathBuf);

diagnose! { CannotBackUp,
    _ => failure!("cannot_write_backup"; "name another file to write; ", Db, " names the database to copy")
}

pub fn run(context: &Context, path: &Path) -> Result<()> {
    let database = context.database_file()?;
    let cannot_write = || CannotBackUp(path.to_owned());
    let target = resolve(path);
    check_target(&resolve(&context.database_path()?), path).with_context(cannot_write)?;
    let staging = Staging::beside(&target, &context.pending).with_context(cannot_write)?;
    match database.back_up(&staging.path_of(&target)?) {
        Err(error) if error.is::<CopyNotWritten>() => Err(error.context(cannot_write())),
        copied => copied.and_then(|()| Staging::commit_all(&[(path.display().to_string(), staging)])),
    }
}

/// Only an earlier backup is replaced, since it is easy to name here the database that was to be backed up.
fn check_target(database: &Path, path: &Path) -> Result<()> {
    let target = &resolve(path);
    let is_database = |suffix| target.as_os_str() == side_file(database, suffix);
    ensure!(!["", "-wal", "-shm", "-journal"].into_iter().any(is_database), "it is the database itself");
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    let folder = if names_folder { Some(path) } else { target.parent() };
    ensure!(folder.is_none_or(Path::is_dir), "its folder does not exist");
    if let Ok(existing) = target.metadata() {
        let is_replaceable = existing.is_file() && (existing.len() == 0 || is_unused_copy(target));
        ensure!(!existing.is_dir(), "it is a folder");
        ensure!(is_replaceable, "it exists, and is not a backup or has been used as a database");
        ensure!(!existing.permissions().readonly(), "it is read-only");
    }
    Ok(())
}
