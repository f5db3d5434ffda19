//! Opening the database file, whatever state it is in, and looking after its write-ahead log.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::{SCHEMA_VERSION, Store, migrations};
use crate::platform;

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"WYRD");
/// Long enough to wait out the largest import.
const BUSY_TIMEOUT: Duration = Duration::from_secs(120);
/// About 40 MB. Starting the log again holds up writers for a moment, so it should be rare.
const MAX_LOG_PAGES: i64 = 10_000;
/// How long starting the log again may hold up writers while it waits for a reader, such as a backup.
const LOG_RESTART_TIMEOUT: Duration = Duration::from_millis(10);

/// The context of every failure to open a database.
#[derive(Debug, thiserror::Error)]
#[error("cannot use the database {}", .0.display())]
pub struct UnusableDatabase(pub PathBuf);

#[derive(Debug, thiserror::Error)]
#[error("it is read-only")]
struct ReadOnly;

/// One of the files that SQLite keeps beside a database.
fn side_file(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// SQLite gives these files the database's permissions when it makes them. Those that it made for a read-only
/// database would keep it read-only for good.
fn unlock_side_files(path: &Path) -> Result<()> {
    for file in ["-wal", "-shm"].map(|suffix| side_file(path, suffix)) {
        if file.metadata().is_ok_and(|file| file.permissions().readonly()) {
            fs::set_permissions(file, path.metadata()?.permissions())?;
        }
    }
    Ok(())
}

/// Whether opening failed only because nothing could be written: to the file, its folder or its disk.
fn is_write_failure(error: &anyhow::Error) -> bool {
    use ErrorCode::{CannotOpen, DiskFull, SystemIoFailure};
    let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
    error.is::<ReadOnly>()
        || matches!(code, Some(ErrorCode::ReadOnly | CannotOpen | DiskFull | SystemIoFailure))
}

impl Store {
    /// Opens the database, creating it and its folder if need be.
    pub fn open(path: &Path) -> Result<Self> {
        Self::open_to_write(path).with_context(|| UnusableDatabase(path.to_owned()))
    }

    /// For reading: the database if there is one, else an empty one that leaves no file.
    pub fn open_or_empty(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Self::in_memory();
        }
        let store = match Self::open_to_write(path) {
            Err(error) if is_write_failure(&error) => Self::open_to_read(path),
            opened => opened,
        };
        store.with_context(|| UnusableDatabase(path.to_owned()))
    }

    pub fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory()?)
    }

    fn open_to_write(path: &Path) -> Result<Self> {
        if !path.exists() {
            if let Some(folder) = path.parent() {
                fs::create_dir_all(folder)?;
            }
            // A server's database holds every key and its secret.
            platform::private_file().create(true).write(true).open(path)?;
        }
        // An absolute path cannot be mistaken for `:memory:` or a URI.
        let connection = Connection::open(std::path::absolute(path)?)?;
        ensure!(!connection.is_readonly(MAIN_DB)?, ReadOnly);
        unlock_side_files(path)?;
        Self::prepare(connection)
    }

    /// Opens a database without changing it or making any file beside it.
    fn open_to_read(path: &Path) -> Result<Self> {
        // SQLite reads an "immutable" file without its side files, which is right only if the log is empty.
        let has_log = side_file(path, "-wal").metadata().is_ok_and(|log| log.len() > 0);
        let path = std::path::absolute(path)?;
        let encoded = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
        let uri = format!("file:{encoded}?immutable={}", u8::from(!has_log));
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        let mut store = Self { connection: Connection::open_with_flags(uri, flags)? };
        if store.version()? < SCHEMA_VERSION {
            // It cannot be migrated where it is, so a copy is.
            let mut copy = Connection::open_in_memory()?;
            Backup::new(&store.connection, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
            store = Self::prepare(copy)?;
        }
        store.connection.pragma_update(None, "query_only", true)?;
        Ok(store)
    }

    /// Whether the database could be opened only for reading.
    pub fn is_read_only(&self) -> Result<bool> {
        Ok(self.connection.pragma_query_value(None, "query_only", |row| row.get(0))?)
    }

    /// Makes a write that changes nothing, since only a write shows that there is room for one.
    pub fn check_writable(&self) -> Result<()> {
        let rewrite = || self.connection.pragma_update(None, "application_id", APPLICATION_ID);
        self.write(|| rewrite().context("cannot write to it"))
    }

    /// Stops this connection from copying the log into the database, which waits for the disk. Another
    /// connection must then call [`Self::checkpoint`] from time to time.
    pub fn leave_checkpoints_to_others(&self) -> Result<()> {
        Ok(self.connection.pragma_update(None, "wal_autocheckpoint", 0)?)
    }

    /// Copies the log into the database while others go on writing.
    pub fn checkpoint(&self) -> Result<()> {
        let checkpoint = |mode| {
            let sql = format!("PRAGMA wal_checkpoint({mode})");
            self.connection.query_row(&sql, [], |row| row.get::<_, i64>("log"))
        };
        // A log that is written to without a pause never starts again by itself. That needs the writers' lock,
        // so what arrived during the first copy is copied before the lock is taken.
        if checkpoint("PASSIVE")? > MAX_LOG_PAGES {
            checkpoint("PASSIVE")?;
            self.connection.busy_timeout(LOG_RESTART_TIMEOUT)?;
            let restarted = checkpoint("RESTART");
            self.connection.busy_timeout(BUSY_TIMEOUT)?;
            restarted?;
        }
        Ok(())
    }

    fn prepare(connection: Connection) -> Result<Self> {
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(64);
        // Otherwise SQLite compiles a statement afresh whenever its LIMIT is bound, which is most of a small read.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        let store = Self { connection };
        let is_current = store.version()? == SCHEMA_VERSION;
        store.use_write_ahead_log()?;
        store.connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA cache_size = -50000")?;
        if !is_current {
            store.upgrade()?;
        }
        store.connection.pragma_update(None, "foreign_keys", true)?;
        Ok(store)
    }

    fn upgrade(&self) -> Result<()> {
        self.connection.pragma_update(None, "foreign_keys", false)?;
        self.write(|| {
            // Read again under the lock, since another process may have just migrated it.
            migrations::apply(&self.connection, self.version()?..SCHEMA_VERSION)?;
            self.renew_derived_columns()?;
            Ok(self.connection.pragma_update(None, "application_id", APPLICATION_ID)?)
        })
    }

    /// How many migrations the file has had. Refuses one that is not ours to change.
    fn version(&self) -> Result<usize> {
        let sql = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                   FROM pragma_application_id, pragma_user_version";
        match self.connection.query_row(sql, [], |row| <(i32, i64, i64)>::try_from(row)) {
            Ok((0, 0, 0)) => Ok(0),
            Ok((APPLICATION_ID, version, _)) => {
                let version = usize::try_from(version).unwrap_or(usize::MAX);
                ensure!(
                    version <= SCHEMA_VERSION,
                    "it is from a newer release of wordyard; upgrade to use it"
                );
                Ok(version)
            }
            Err(error) if error.sqlite_error_code() != Some(ErrorCode::NotADatabase) => Err(error.into()),
            _ => bail!("it is not a wordyard database"),
        }
    }

    /// Changing the journal mode does not wait for the busy timeout, so two first runs must take turns.
    fn use_write_ahead_log(&self) -> Result<()> {
        let started = Instant::now();
        loop {
            match self.connection.pragma_update(None, "journal_mode", "WAL") {
                Err(error)
                    if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
                        && started.elapsed() < BUSY_TIMEOUT =>
                {
                    std::thread::sleep(Duration::from_millis(10));
                }
                outcome => return Ok(outcome?),
            }
        }
    }
}
