//! Copies of a database: a backup, and the one that is kept before an upgrade.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::TempPath;

use super::error::is_of_writing;
use super::file::{APPLICATION_ID, side_file, uri, version};
use super::{DatabaseFile, Fault};
use crate::diagnostic::{Code, Diagnose, Result};
use crate::platform;

/// A backup failed because its own file could not be written.
pub const COPY_NOT_WRITTEN: Code = "copy_not_written";

impl DatabaseFile {
    /// Writes the database as it is at one moment, in its own format, to a new file. Others may go on writing.
    pub fn back_up(&self, copy: &Path) -> Result<()> {
        let connection = self.connect_to_copy().map_err(|fault| self.error(fault))?;
        write_copy(&connection, copy).map_err(|fault| {
            if is_of_writing(&fault.diagnosis()) {
                failure!(COPY_NOT_WRITTEN, "{fault}")
            } else {
                self.error(fault)
            }
        })
    }

    fn connect_to_copy(&self) -> Result<Connection, Fault> {
        ensure!(self.path.try_exists()?, Fault::Missing);
        let checked = |connection| {
            ensure!(version(&connection)? > 0, Fault::Foreign);
            Ok(connection)
        };
        // Only a connection that can write removes SQLite's side files when it closes.
        match self.connect_to_write().and_then(checked) {
            Err(fault) if is_of_writing(&fault.diagnosis()) => self.connect_to_read().and_then(checked),
            connected => connected,
        }
    }

    /// Keeps a copy beside the database, and gives its path. The caller holds the writers' lock, so the copy has
    /// all that will be migrated, and no other process is making one.
    pub(super) fn keep_copy(&self, version: usize) -> Result<PathBuf, Fault> {
        let name = |ending: &str| side_file(&self.path, &format!(".format-{version}.{ending}"));
        let keep = || {
            let staged = TempPath::try_from_path(name("partial"))?;
            // A run that was killed may have left one.
            _ = fs::remove_file(&staged);
            // The caller's connection cannot copy within its transaction.
            write_copy(&self.connect_to_write()?, &staged)?;
            let (mut copy, mut number) = (name("bak"), 1);
            while copy.symlink_metadata().is_ok() {
                if has_same_bytes(&copy, &staged).unwrap_or(false) {
                    return Ok(copy);
                }
                number += 1;
                copy = name(&format!("{number}.bak"));
            }
            staged.persist_noclobber(&copy).map_err(io::Error::from)?;
            Ok(copy)
        };
        keep().map_err(|fault| Fault::NoCopy { copy: name("bak"), cause: Box::new(fault) })
    }
}

/// Whether a file is a copy that nothing has used as a database. Opening one turns on its write-ahead log.
pub fn is_unused_copy(path: &Path) -> bool {
    // The places in a file's header, from https://www.sqlite.org/fileformat.html.
    const JOURNAL_MODE: usize = 18;
    const APPLICATION: usize = 68;
    let mut header = [0; APPLICATION + 4];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header[JOURNAL_MODE] == 1
        && header[APPLICATION..] == APPLICATION_ID.to_be_bytes()
}

fn write_copy(connection: &Connection, copy: &Path) -> Result<(), Fault> {
    // It holds all of the database's secrets. SQLite fills an empty file, and leaves its permissions alone.
    let file = platform::private_file().create_new(true).write(true).open(copy)?;
    connection.execute("VACUUM INTO ?", [uri(copy)?])?;
    Ok(file.sync_all()?)
}

fn has_same_bytes(one: &Path, other: &Path) -> io::Result<bool> {
    Ok(one.metadata()?.len() == other.metadata()?.len() && fs::read(one)? == fs::read(other)?)
}
