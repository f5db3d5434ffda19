//! What can go wrong with a database, in words for its user.

use std::io;
use std::path::PathBuf;

use rusqlite::types::FromSqlError;
use rusqlite::{ErrorCode, ffi};

use super::Store;
use crate::id::PuzzleId;

#[derive(Debug, thiserror::Error)]
#[error("cannot use the database {}: {fault}", .path.display())]
pub struct DatabaseError {
    pub path: PathBuf,
    pub fault: Fault,
}

diagnose!(DatabaseError, Self { fault, .. } => fault.diagnosis());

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
    /// The rest of the database can still be used.
    #[error("{0} is damaged")]
    DamagedRecord(StoredItem),
    #[error("it is upgraded only once it is copied, and {} cannot be written: {cause}", .copy.display())]
    NoCopy { copy: PathBuf, cause: Box<Fault> },
    #[error("{0}")]
    Other(String),
}

diagnose! { Fault,
    Self::Missing => failure!("no_database"; Db, " names another"),
    Self::Foreign => failure!("not_a_database"; Db, " names another"),
    Self::Newer => failure!("newer_database"; "upgrade wordyard, or name another with ", Db),
    Self::Locked => failure!("database_locked"; "end that program and try again, or name another with ", Db),
    Self::Interrupted => interruption!("interrupted_at_database"),
    Self::ReadOnly | Self::NoAccess =>
        failure!("database_read_only"; "allow writing to it and its folder, or name another with ", Db),
    Self::DiskFull | Self::WriteFailed =>
        failure!("database_disk_full"; "make room and try again, or name one on another disk with ", Db),
    Self::DamagedRecord(StoredItem::Puzzle(_)) =>
        failure!("damaged_saved_puzzle"; "save or publish it again, from its file or its seed"),
    Self::Damaged(_) | Self::DamagedRecord(_) => failure!("damaged_database";
        "move it and any -wal file beside it away, and then put a backup in its place or start afresh, ",
        "or name another with ", Db),
    Self::NoCopy { cause, .. } => cause.diagnosis(),
    Self::Other(_) => failure!("database_failed"; Db, " names another"),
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

impl DatabaseError {
    /// The ID of the damaged game, if that is what the error is about.
    pub fn damaged_game(error: &anyhow::Error) -> Option<i64> {
        match error.downcast_ref::<Self>()?.fault {
            Fault::DamagedRecord(StoredItem::Game(game) | StoredItem::Move { game, .. }) => Some(game),
            _ => None,
        }
    }
}

impl Fault {
    /// The fault behind an error from SQLite, or from reading a value that it gave.
    fn behind(error: &anyhow::Error) -> Option<Self> {
        if let Some(fault) = error.downcast_ref::<Self>() {
            Some(fault.clone())
        } else if error.is::<serde_json::Error>() || error.is::<FromSqlError>() {
            Some(Self::Damaged("a row cannot be read".into()))
        } else {
            error.downcast_ref().map(Self::of_sqlite)
        }
    }

    /// As [`Self::behind`], for work on the file itself, where every failure is the database's.
    pub(super) fn of_file(error: &anyhow::Error) -> Self {
        use io::ErrorKind::{FileTooLarge, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        if let Some(error) = error.downcast_ref::<DatabaseError>() {
            return error.fault.clone();
        }
        match error.downcast_ref().map(io::Error::kind) {
            Some(StorageFull | QuotaExceeded | FileTooLarge) => Self::DiskFull,
            Some(PermissionDenied | ReadOnlyFilesystem) => Self::NoAccess,
            _ => Self::behind(error).unwrap_or_else(|| Self::Other(format!("{error:#}"))),
        }
    }

    fn of_sqlite(error: &rusqlite::Error) -> Self {
        const FAILED_WRITES: [i32; 5] = [
            ffi::SQLITE_IOERR_WRITE,
            ffi::SQLITE_IOERR_FSYNC,
            ffi::SQLITE_IOERR_TRUNCATE,
            ffi::SQLITE_IOERR_SHMOPEN,
            ffi::SQLITE_IOERR_SHMSIZE,
        ];
        let (failure, message) = match error {
            rusqlite::Error::SqliteFailure(failure, _) => (failure, error.to_string()),
            // Its own text has the whole statement.
            rusqlite::Error::SqlInputError { error, msg, .. } => (error, msg.clone()),
            _ => return Self::Damaged("a row cannot be read".into()),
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

    /// Whether only writing failed, so that the database may still be read.
    pub(super) fn is_of_writing(&self) -> bool {
        matches!(
            self,
            Self::ReadOnly | Self::NoAccess | Self::DiskFull | Self::WriteFailed | Self::NoCopy { .. }
        )
    }
}

impl Store {
    /// Turns a failure of the database into a [`DatabaseError`]. Any other error stays as it is.
    pub(super) fn explain(&self, error: impl Into<anyhow::Error>) -> anyhow::Error {
        let error = error.into();
        match (Fault::behind(&error), &self.why_read_only) {
            (Some(Fault::ReadOnly), Some(cause)) => self.file.error(cause.clone()),
            (Some(fault), _) => self.file.error(fault),
            (None, _) => error,
        }
    }
}
