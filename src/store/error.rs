//! What can go wrong with a database, in words for its user.

use std::io;
use std::path::PathBuf;

use rusqlite::types::FromSqlError;
use rusqlite::{ErrorCode, ffi};

use crate::diagnostic::{Code, Diagnosis, Diagnostic, WayOut};
use crate::id::PuzzleId;

/// A game or one of its moves cannot be read. The rest of the database can still be used.
pub const DAMAGED_GAME: Code = "database_game_damaged";
const READ_ONLY: Code = "database_read_only";
const DISK_FULL: Code = "database_disk_full";
const NOT_COPIED: Code = "database_not_copied";

/// [`super::DatabaseFile::error`] adds the file's name.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Fault {
    #[error("it does not exist")]
    Missing,
    #[error("it is not a wordyard database")]
    Foreign,
    #[error("it is from a newer release of wordyard")]
    Newer,
    #[error("another program has kept it locked for too long")]
    Locked,
    #[error("interrupted while another program had it locked")]
    Interrupted,
    #[error("it is read-only")]
    ReadOnly,
    #[error("it or its folder cannot be opened for writing")]
    NoAccess,
    #[error("the disk is full")]
    DiskFull,
    /// SQLite does not say whether such a write met a full disk, a quota or a faulty device.
    #[error("the disk is full or failing")]
    WriteFailed,
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("{0} is damaged")]
    DamagedRecord(StoredItem),
    #[error("it is upgraded only once it is copied, and {} cannot be written: {cause}", .copy.display())]
    NoCopy { copy: PathBuf, cause: Box<Fault> },
    #[error("{0}")]
    Other(String),
}

// Every code starts with `database_`, for `is_database_error`.
diagnose! { Fault,
    Self::Missing => failure!("database_missing"; Db, " names another"),
    Self::Foreign => failure!("database_foreign"; Db, " names another"),
    Self::Newer => failure!("database_newer"; "upgrade wordyard, or name another with ", Db),
    Self::Locked => failure!("database_locked"; "end that program and try again, or name another with ", Db),
    Self::Interrupted => interruption!("database_wait_interrupted"),
    Self::ReadOnly | Self::NoAccess =>
        failure!(READ_ONLY; "allow writing to it and its folder, or name another with ", Db),
    Self::DiskFull | Self::WriteFailed =>
        failure!(DISK_FULL; "make room and try again, or name one on another disk with ", Db),
    Self::Damaged(_) => failure!("database_damaged"; replace_database()),
    Self::DamagedRecord(StoredItem::Puzzle(_)) =>
        failure!("database_puzzle_damaged"; "save or publish it again, from its file or its seed"),
    Self::DamagedRecord(_) => failure!(DAMAGED_GAME; replace_database()),
    Self::NoCopy { cause, .. } => failure!(NOT_COPIED; cause.diagnosis().way_out),
    Self::Other(_) => failure!("database_failed"; Db, " names another"),
}

fn replace_database() -> WayOut {
    way_out![
        "move it and any -wal file beside it away, and then put a backup in its place or start afresh, ",
        "or name another with ",
        Db
    ]
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum StoredItem {
    #[error("game {0}")]
    Game(i64),
    #[error("move {number} of game {game}")]
    Move { game: i64, number: u32 },
    #[error("saved puzzle {0}")]
    Puzzle(PuzzleId),
}

pub fn is_database_error(error: &Diagnostic) -> bool {
    error.diagnosis.code.starts_with("database_")
}

/// Whether only writing failed, so that the database may still be read.
pub(super) fn is_of_writing(diagnosis: &Diagnosis) -> bool {
    [READ_ONLY, DISK_FULL, NOT_COPIED].contains(&diagnosis.code)
}

impl Fault {
    pub(super) fn unreadable_row<E>(_: E) -> Self {
        Self::Damaged("a row cannot be read".into())
    }

    /// The migrations never change, so they keep the error type that they were written with.
    pub(super) fn of_migration(error: anyhow::Error) -> Self {
        match error.downcast::<rusqlite::Error>() {
            Ok(error) => error.into(),
            Err(error) => Self::unreadable_row(error),
        }
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::unreadable_row(error)
    }
}

impl From<FromSqlError> for Fault {
    fn from(error: FromSqlError) -> Self {
        Self::unreadable_row(error)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{FileTooLarge, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Self::NoAccess,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        const FAILED_WRITES: [i32; 5] = [
            ffi::SQLITE_IOERR_WRITE,
            ffi::SQLITE_IOERR_FSYNC,
            ffi::SQLITE_IOERR_TRUNCATE,
            ffi::SQLITE_IOERR_SHMOPEN,
            ffi::SQLITE_IOERR_SHMSIZE,
        ];
        let (failure, message) = match &error {
            rusqlite::Error::SqliteFailure(failure, _) => (failure, error.to_string()),
            // Its own text has the whole statement.
            rusqlite::Error::SqlInputError { error, msg, .. } => (error, msg.clone()),
            _ => return Self::unreadable_row(error),
        };
        match failure.code {
            ErrorCode::DatabaseBusy => Self::Locked,
            ErrorCode::ReadOnly => Self::ReadOnly,
            ErrorCode::CannotOpen => Self::NoAccess,
            ErrorCode::DiskFull => Self::DiskFull,
            ErrorCode::SystemIoFailure if FAILED_WRITES.contains(&failure.extended_code) => Self::WriteFailed,
            ErrorCode::NotADatabase => Self::Foreign,
            // The second is a sound statement that the file does not suit: it lacks a table, say.
            ErrorCode::DatabaseCorrupt | ErrorCode::Unknown => Self::Damaged(message),
            _ => Self::Other(message),
        }
    }
}
