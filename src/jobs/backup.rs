//! Copies the database to a file.

use std::fmt::Display;
use std::path::Path;

use super::Context;
use super::output::{Staging, resolve};
use crate::diagnostic::Result;
use crate::store::{COPY_NOT_WRITTEN, is_unused_copy, side_file};

pub fn run(context: &Context, path: &Path) -> Result<()> {
    let database = context.database_file()?;
    let cannot_write = |cause: &dyn Display| {
        failure!("cannot_write_backup", "cannot write the backup {}: {cause}", path.display();
            "name another file to write; ", Db, " names the database to copy")
    };
    let target = resolve(path);
    check_target(&resolve(&context.database_path()?), path).map_err(|cause| cannot_write(&cause))?;
    let staging = Staging::beside(&target, &context.pending).map_err(|cause| cannot_write(&cause))?;
    match database.back_up(&staging.path_of(&target)?) {
        Err(error) if error.is(COPY_NOT_WRITTEN) => Err(cannot_write(&error)),
        copied => copied.and_then(|()| Staging::commit_all(&[(path.display().to_string(), staging)])),
    }
}

/// Only an earlier backup is replaced, since it is easy to name here the database that was to be backed up.
fn check_target(database: &Path, path: &Path) -> Result<(), String> {
    let target = &resolve(path);
    let is_database = |suffix| target.as_os_str() == side_file(database, suffix);
    ensure!(
        !["", "-wal", "-shm", "-journal"].into_iter().any(is_database),
        String::from("it is the database itself")
    );
    let names_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    let folder = if names_folder { Some(path) } else { target.parent() };
    ensure!(folder.is_none_or(Path::is_dir), String::from("its folder does not exist"));
    if let Ok(existing) = target.metadata() {
        let is_replaceable = existing.is_file() && (existing.len() == 0 || is_unused_copy(target));
        ensure!(!existing.is_dir(), String::from("it is a folder"));
        ensure!(
            is_replaceable,
            String::from("it exists, and is not a backup or has been used as a database")
        );
        ensure!(!existing.permissions().readonly(), String::from("it is read-only"));
    }
    Ok(())
}
